"""One of the processes of `test_two_processes`. It reads an order a line, and prints what its screen would show."""

import errno
import json
import os
import random
import sys
from pathlib import Path

from attrs import evolve

from ethnos.match.starting import new_match, open_match
from ethnos.people import renaming
from ethnos.records import library
from ethnos.records.files import read_record
from ethnos.state.legal import legal_moves
from ethnos.state.messages import EthnosError
from tests.people.shelf import hall_of_fame


class Holder:
    def __init__(self):
        self.match, self.full_folders = None, []
        replace = os.replace

        def replace_unless_full(source, target):
            if any(Path(target).is_relative_to(folder) for folder in self.full_folders):
                raise OSError(errno.ENOSPC, "No space left on device")
            replace(source, target)

        os.replace = replace_unless_full

    def fill(self, *folders):
        self.full_folders = folders

    def begin(self, source, moves):
        self.leave()
        record = read_record(source)
        self.match = new_match(evolve(record, moves=record.moves[:moves]))

    def open(self, path):
        self.leave()
        self.match = open_match(Path(path))

    def leave(self):
        if self.match:
            self.match.close()
            self.show()
        self.match = None

    def move(self, count, seed):
        dice = random.Random(seed)
        for _ in range(count):
            if self.match and self.match.to_move is not None:
                self.match.play(self.match.to_move, dice.choice(legal_moves(self.match.as_replay().final)))
                self.show()

    def retitle(self, path, title):
        library.rename(Path(path), title)

    def peek(self, path):
        library.open_secrets(Path(path))

    def rename(self, old, new):
        hall = hall_of_fame()
        renaming.rename(renaming.checked_renaming(hall.games, hall.renamings, hall.person(old).name, new))

    def undo(self, name):
        if last := hall_of_fame().last_renaming(hall_of_fame().person(name)):
            renaming.undo(last)

    def show(self):
        if match := self.match:
            shown = {"id": match.record.id, "path": str(match.path), "moves": match.record.moves}
            shown |= {"game": match.record.game_id, "is_saved": match.is_saved, "warns": bool(match.save_warning)}
            print(json.dumps(shown), flush=True)


if __name__ == "__main__":
    holder = Holder()
    for order, *arguments in map(json.loads, sys.stdin):
        refusal = None
        try:
            getattr(holder, order)(*arguments)
        except EthnosError as error:
            refusal = type(error).__name__
        holder.show()
        print(json.dumps({"holds": holder.match and holder.match.record.id, "refusal": refusal}), flush=True)
