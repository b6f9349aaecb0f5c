"""A seeded monkey sends input of every kind to every scene, during animations and bots' thinking too.

    python -m tools.monkey [--inputs 200000] [--seed 1] [--jobs 1]

It works in runs of 1,000 inputs, each with a data folder and a seed of its own. A failure names the run, and
`--run NAME` repeats that one alone.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from attrs import evolve

from benchmarks.scratch import scratch_home
from ethnos.language import set_language
from ethnos.match.match import Control
from ethnos.records.settings import load_settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.menus.title import TitleScene
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.table.names import Peek
from ethnos.scenes.table.scene import TableScene
from ethnos.ui.platform import Platform
from ethnos.ui.spots import Action, Spot
from ethnos.ui.stage import HOLD_SECONDS
from tools.monkey.fixtures import RULES, furnish, game_under_way
from tools.monkey.gestures import Gesture, Gestures
from tools.monkey.late_worker import LateWorker
from tools.monkey.onlooker import sparing_pixels, taking_notes
from tools.monkey.referee import Referee

RUN_LENGTH = 1000
PAUSES = (0.0, 0.016, 0.016, 0.1, 0.3, 0.6, 1.1, 2.0)
SHARE_WITH_PIXELS = 0.1
"""No check reads pixels, and the other runs are much quicker without them."""
PATIENCE = 60
"""A game that this many earnest inputs cannot move on, or a scene that they cannot leave, is a dead end."""

Tally = Counter[tuple[str, str]]
"""Counts by heading and name."""
SENT = ("Inputs sent", "in all")


class RefereedApp(App):
    def __init__(self, worker: LateWorker, referee: Referee) -> None:
        super().__init__(Platform(), load_settings(), Navigator, worker)
        self.referee = referee
        self._peeks: dict[str, tuple[int, float]] = {}
        self._draws: dict[str, int] = {}

    def _activate(self, spot: Spot, by: str, other: bool = False) -> None:
        if spot.action and not other:
            self.referee.pressed(self, spot.name)
            if isinstance(spot.name, Peek):
                self._peeks[by] = spot.name.seat, self.clock
            if spot.hold:
                spot = evolve(spot, hold=partial(self._held_a_draw, spot.hold, by, self.top.match.to_move))
        super()._activate(spot, by, other)

    def _held_a_draw(self, hold: Action, by: str, seat: int) -> None:
        self.referee.pressed(self, ("held draw", seat))
        self._draws[by] = seat
        hold()

    def release_key(self, key: str) -> None:
        if (peek := self._peeks.pop(key, None)) and not self.settings.peek_toggles:
            self.referee.let_go(peek[0], was_a_tap=self.clock - peek[1] < HOLD_SECONDS)
        if key in self._draws:
            self.referee.let_go(self._draws.pop(key))
        super().release_key(key)

    def lose_focus(self) -> None:
        self.referee.lose_focus()
        super().lose_focus()


class Monkey:
    def __init__(self, dice: Random, files: Sequence[Path]) -> None:
        """`files` are there to be dropped on the window."""
        self.dice, self.files = dice, files
        self.worker, self.referee = LateWorker(dice), Referee()
        self.tally: Tally = Counter()
        self._launch()

    def send(self, inputs: int) -> Tally:
        """It makes its way to a game or to the title, or stays where it is, and then goes wild."""
        while self.tally[SENT] < inputs:
            whim = self.dice.choices(("new table", "play on", "title", "stay"), (3, 2, 5, 6))[0]
            if whim == "new table":
                self.app.go.game(game_under_way(self.dice), phones=self.dice.random() < 0.2)
            if whim in ("new table", "play on"):
                self.play_on(self.dice.randint(20, 120))
            elif whim == "title":
                self.go_home()
            for _ in range(self.dice.randint(10, 90)):
                self._send(*self.hands.wild())
        self.go_home()
        self.tally["Moves made", "by people and bots"] = self.referee.moves
        for game in self.referee.finished:
            rules = next((name for name, rules in RULES.items() if rules == game.record.rules), "others")
            self.tally["Games played to their ends, by rules", rules] += 1
        return self.tally

    def play_on(self, inputs: int) -> None:
        stuck = 0
        self._send("lose focus", self.app.lose_focus)  # lets go of any peek, for which bots would wait
        for _ in range(inputs):
            moves, was_playing = self.referee.moves, isinstance(self.app.top, PlayScene) and not self.app.top.coach
            self._send(*self.hands.earnest())
            stuck = stuck + 1 if was_playing and moves == self.referee.moves else 0
            assert stuck < PATIENCE, "a game can always be played on"
            if isinstance(self.app.top, FinalScene):
                return

    def go_home(self) -> None:
        for _ in range(PATIENCE):
            if isinstance(self.app.top, TitleScene):
                return
            self._send("step back", self.hands.go_back)
        raise AssertionError("the title can always be reached")

    def _launch(self) -> None:
        self.app = RefereedApp(self.worker, self.referee)
        self.hands = Gestures(self.app, self.dice, self.files)
        self.app.go.title()

    def _send(self, kind: str, gesture: Gesture) -> None:
        scene = self.app.top
        self.tally.update([SENT, ("Inputs by kind", kind), ("Inputs by scene", type(scene).__name__)])
        self.tally["Inputs sent", "during an animation"] += isinstance(scene, TableScene) and bool(scene.animator.beat)
        self.tally["Inputs sent", "while a bot was thinking"] += self.worker.is_busy
        gesture()
        if self.app.platform.closed:
            self._launch()
        self.worker.maybe_finish_one()
        self._move_for_a_phone()
        self.app.update(self.dice.choice(PAUSES))
        self.referee.check(self.app, self.app.frame())

    def _move_for_a_phone(self) -> None:
        """A phone's move may come at any moment, whatever covers the table."""
        table = self.app.screens[0]
        if isinstance(table, PlayScene) and table.match.control_to_move is Control.PHONE and self.dice.random() < 0.5:
            seat = table.match.to_move
            table.match.play(seat, self.dice.choice(table.match.view(seat).legal_moves))
            self.tally["Moves made", "from phones"] += 1


def run(name: str, inputs: int = RUN_LENGTH) -> Tally:
    """At least that many inputs. Raises whatever goes wrong."""
    dice = Random(name)
    pixels = nullcontext() if dice.random() < SHARE_WITH_PIXELS else sparing_pixels()
    with scratch_home(), patch("secrets.choice", dice.choice), taking_notes(), pixels:
        set_language("en")
        monkey = Monkey(dice, furnish(dice))
        try:
            return monkey.send(inputs)
        except Exception as failure:
            scenes = " > ".join(type(screen).__name__ for screen in monkey.app.screens)
            failure.add_note(f"Run {name!r}, input {monkey.tally[SENT]}, in {scenes}")
            raise


def report(tally: Tally) -> None:
    for heading in sorted({heading for heading, _ in tally}):
        print(heading)
        for (group, name), count in tally.most_common():
            if group == heading:
                print(f"  {count:8,} {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--run", help="repeat this one alone")
    arguments = parser.parse_args()

    count = -(-arguments.inputs // RUN_LENGTH)
    names = [arguments.run] if arguments.run else [f"{arguments.seed}/{n}" for n in range(count)]
    total: Tally = Counter()
    start = time.monotonic()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for tally in pool.map(run, names):
            total.update(tally)
            print(f"{total[SENT]:,} inputs, {time.monotonic() - start:.0f} s", file=sys.stderr)
            if total[SENT] >= arguments.inputs:  # a run goes a little over
                break
    report(total)
    print(f"{total[SENT]:,} inputs: no exception, dead end, illegal state or secret card.")


if __name__ == "__main__":
    main()
