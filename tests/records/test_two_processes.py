"""Two processes share a data folder. No move that was shown is lost, and no result that counted changes."""

import json
import os
import random
import shutil
import subprocess
import sys
from collections import Counter

import pytest
from attrs import evolve

from ethnos.records.files import read_record, write_record
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.library import saved_games
from tests.people.shelf import game, hall_of_fame
from tests.records.samples import ROOT

ROUNDS = 150
NAMES = ("Ana", "Anna", "Bruno", "Bia")
WEIGHTS = {"move": 12, "begin": 3, "open": 5, "leave": 1, "retitle": 2, "peek": 1, "rename": 2, "undo": 1, "fill": 2}


class Process:
    def __init__(self, temporary):
        self.child = subprocess.Popen(
            [sys.executable, "-m", "tests.records.holder"],
            cwd=ROOT,
            env=os.environ | {"TMPDIR": str(temporary)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.holds = None

    def send(self, *order):
        print(json.dumps(order), file=self.child.stdin, flush=True)

    def read(self):
        return json.loads(self.child.stdout.readline())

    def kill(self):
        """Gives the screens that it had yet shown."""
        self.child.kill()
        with self.child:
            return [json.loads(line) for line in self.child.stdout if line.endswith("\n")]


class Evening:
    """The orders are seeded. Both processes carry theirs out at once, so which of them wins a race is not."""

    def __init__(self, seed, folder):
        self.dice, self.folder, self.seen = random.Random(seed), folder, Counter()
        self.shown, self.last_in, self.edited = set(), {}, set()
        self.results, self.renamings = {}, []
        self.sources = [game(name, "Bruno", seed=seed) for name, seed in (("Ana", "1"), ("Anna", "2"))]
        for number, record in enumerate(self.sources):
            write_record(folder / f"{number}.source", record)
        self.processes = [Process(folder), Process(folder)]

    def order(self, kind=None):
        dice = self.dice
        paths = sorted(str(saved.path) for saved in saved_games()[:5])
        kind = kind or (dice.choices(list(WEIGHTS), WEIGHTS.values())[0] if paths else "begin")
        source, path = dice.randrange(2), dice.choice(paths or [None])
        arguments = {
            "move": (dice.randint(1, 9), dice.random()),
            "begin": (str(self.folder / f"{source}.source"), len(self.sources[source].moves) - 9),
            "retitle": (path, str(dice.random())),
            "rename": dice.sample(NAMES, 2),
            "undo": [dice.choice(NAMES)],
            "fill": dice.choice([[], [], [], [], [str(games_folder())], [str(data_folder())], ["/"]]),
            "leave": (),
        }
        return kind, *arguments.get(kind, [path])

    def play_round(self):
        for process in self.processes:
            process.send(*self.order())
        for process in self.processes:
            self.hear(process)
        one, other = (process.holds for process in self.processes)
        assert one is None or one != other, "a game has two holders"

    def hear(self, process):
        while "moves" in (answer := process.read()):
            self.note(answer)
        process.holds = answer["holds"]
        self.seen[answer["refusal"]] += 1

    def note(self, screen):
        assert screen["is_saved"] or screen["warns"], "a screen hid that its game is not saved"
        self.seen["saved elsewhere" if screen["is_saved"] else "not saved"] += screen["warns"]
        if screen["is_saved"]:
            path, moves = screen["path"], tuple(screen["moves"])
            before = self.last_in.get(path, ())
            assert path in self.edited or moves[: len(before)] == before, "a game was opened at an earlier move"
            self.last_in[path] = moves
            self.shown.add((screen["game"], moves))

    def kill_in_play(self):
        """Half the time the library is full. Then the game is opened again."""
        victim = self.processes[0]
        for order in (("fill",), self.order("begin"), ("fill", *self.dice.choice([[], [str(games_folder())]]))):
            victim.send(*order)
            self.hear(victim)
        victim.send("move", 30, 0)
        for screen in (first := victim.read(), *victim.kill()):
            if "moves" in screen:
                self.note(screen)
        self.processes = [self.processes[1], heir := Process(self.folder)]
        heir.send("open", first["path"])
        self.hear(heir)
        assert heir.holds == first["id"], "a kill did not free the game"

    def meddle(self):
        """From outside, a game gets a title or a second file. This is how old libraries came by their split games."""
        if paths := [saved.path for saved in saved_games()[:2]]:
            path = self.dice.choice(sorted(paths))
            if self.dice.random() < 0.5:
                self.edited.add(str(path))
                write_record(path, evolve(read_record(path), title=str(self.dice.random())))
            else:
                shutil.copy(path, games_folder() / f"{self.dice.random()}.json")

    def check_moves(self):
        """A line of play takes its moves to a new id if its file was changed from outside."""
        files = [*data_folder().glob("[ge]*/*.json"), *self.folder.glob("*.json")]  # games, exports and temporary
        stored = [json.loads(path.read_bytes()) for path in files]
        lines = [(each.get("split_from", each["id"]), tuple(each["moves"])) for each in stored]
        for game_id, shown in self.shown:
            assert any(line == game_id and moves[: len(shown)] == shown for line, moves in lines)

    def check_results(self):
        hall = hall_of_fame()
        results = {game.id: [score[1:] for score in game.scores] for game in hall.counted}
        assert len(results) == len(hall.counted), "a game counts twice"
        assert {key: results.get(key) for key in self.results} == self.results
        self.seen["renamings"] += hall.renamings != self.renamings
        self.results, self.renamings = results, hall.renamings


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", "2"))))
def test_no_move_that_was_shown_is_lost_and_no_counted_result_changes(seed, tmp_path):
    evening = Evening(seed, tmp_path)
    try:
        for number in range(1, ROUNDS + 1):
            evening.play_round()
            if number % 25 == 0:
                evening.kill_in_play()
            if number % 7 == 0:
                evening.meddle()
            evening.check_results()
            if number % 5 == 0:
                evening.check_moves()
    finally:
        for process in evening.processes:
            process.kill()
    assert len(evening.results) >= 3 and hall_of_fame().left_out
    assert all(evening.seen[what] for what in ("GameInUseError", "saved elsewhere", "renamings"))
