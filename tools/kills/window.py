"""Kills the real window, and checks what Continue then opens.

Two people and two bots play, the people by a stream of keys. Every other kill waits for a save's temporary file to
appear; if that file is still there afterwards, the game died in the middle of the save.
"""

import json
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from attrs import evolve

from benchmarks.desktop.driver import Program, Screen, returning_player, wait_until, xdotool
from ethnos import legal_moves
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import save_settings
from ethnos.state.cards import Tribe
from ethnos.state.rules import RULE_SETS

SEATS = (Seat("Ana"), Seat("Fox", "chaser"), Seat("Bruno"), Seat("Hare", "wanderer"))
TRIBES = (Tribe.CENTAUR, Tribe.DWARF, Tribe.ELF, Tribe.GIANT, Tribe.ORC, Tribe.WIZARD)
"""None of these asks for a kingdom, so four keys play the whole game."""
KEYS = ("space", "d", "space", "t", "space", "p")

Moves = tuple[str, ...]


def new_game(path: Path, dice: Random) -> Moves:
    """One move in, since a game without moves opens on its tribes."""
    record = Record(str(dice.getrandbits(32)), SEATS, dice.choice(list(RULE_SETS.values())), TRIBES)
    moves = (str(legal_moves(record.start())[0]),)
    write_record(path, Record(record.seed, SEATS, record.rules, TRIBES, moves))
    return moves


@contextmanager
def continued(screen: Screen, made: Moves, tally: Counter[str]) -> Iterator[Program]:
    """Starts the game, presses Continue, and checks the table against the moves made before the last kill."""
    _trace().write_text("")
    with Program(screen, "-m", "tools.kills.traced", _trace()) as game:
        game.wait_for_picture()
        game.press("space")
        wait_until(lambda: "\n" in _trace().read_text(), "Continue to open a table")
        opening = json.loads(_trace().read_text().splitlines()[0])
        assert tuple(opening["opened"]) in (made, made[:-1]), "at most the last move is missing"
        assert not opening["face_up"], "hands are hidden"
        tally["the last move was missing"] += len(made) - len(opening["opened"])
        yield game


def kill_in_play(game: Program, dice: Random, in_a_save: bool) -> None:
    with subprocess.Popen(["xdotool", "key", "--delay", "80", *dice.choices(KEYS, k=2000)]) as keys:
        try:
            moves = dice.randrange(6)
            deadline = time.monotonic() + 20  # the game may have ended
            wait_until(lambda: _trace().read_text().count("\n") > moves or time.monotonic() > deadline, "some moves")
            time.sleep(dice.uniform(0, 0.3))
            if in_a_save:
                wait_until(lambda: half_saved() or time.monotonic() > deadline, "a save", pause=0.0002)
            assert game.process.poll() is None, game.errors
            game.process.kill()
        finally:
            keys.terminate()
    xdotool("keyup", *set(KEYS))
    game.wait_until_gone()


def forget_rematches(finished: Path) -> int:
    """Keys that go on after a game's end press Rematch. Says how many games they began."""
    rematches = set(games_folder().glob("*.json")) - {finished}
    for rematch in rematches:
        assert read_record(rematch).seed != read_record(finished).seed, "the game stays in its own file"
        rematch.unlink()
    return len(rematches)


def kill_the_window(screen: Screen, kills: int, dice: Random) -> Counter[str]:
    """A kill after a game's last move leaves nothing to continue, and is not counted."""
    tally: Counter[str] = Counter()
    path = games_folder() / "game.json"
    made = new_game(path, dice)
    while tally["kills"] < kills:
        save_settings(evolve(returning_player(), animation=dice.choice(("off", "fast"))))
        with continued(screen, made, tally) as game:
            for leftover in half_saved():
                leftover.unlink()
            kill_in_play(game, dice, in_a_save=tally["kills"] % 2 == 0)
        if replay(read_record(path)).ended:
            tally.update({"games played to their ends": 1, "rematches begun": forget_rematches(path)})
            made = new_game(path, dice)
            continue
        assert list(games_folder().glob("*.json")) == [path], "the game stays in its own file"
        opening, *moves = map(json.loads, _trace().read_text().splitlines())
        made = (*opening["opened"], *(line["move"] for line in moves))
        tally.update({"kills": 1, "in the middle of a save": bool(half_saved()), "moves made": len(moves)})
    with continued(screen, made, tally):
        return tally


def _trace() -> Path:
    return data_folder() / "trace.jsonl"


def half_saved() -> list[Path]:
    return list(games_folder().glob(".ethnos-*.tmp"))
