"""Each feature through each way in, on a small input and a large one, in seconds of processor time.

Run with `python -m benchmarks.breadth [--games 2000] [--seed S]`. The window is its real scenes with no screen, timed
until all their background work is done. The browser is the host's work for one laptop, up to the messages that it
would send. A command is a whole process, so it includes starting Python.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import typer
from attrs import evolve

import ethnos
from benchmarks.library import NAMES, fill_library
from benchmarks.scratch import scratch_home
from benchmarks.venue import LAPTOP, Handset, Venue
from ethnos.bots import make_bot
from ethnos.hosting.frames import Showing
from ethnos.hosting.games import chairs_for
from ethnos.hosting.group import Listing, Stage
from ethnos.hosting.writer import FrameWriter
from ethnos.lab.tournament import Tournament
from ethnos.match.match import Match
from ethnos.match.starting import new_match
from ethnos.people.cache import cache_folder
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.house_rules import rules_text
from ethnos.records.record import BranchPoint, Record, Seat
from ethnos.records.replay import Replay
from ethnos.records.settings import Settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.people.hall import HallScene
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.analysis import AnalysisScene
from ethnos.scenes.replay.ask import AskScene
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.replay.review import ReviewScene
from ethnos.state.rules import CLASSIC, CONQUEST, Rules
from ethnos.ui.platform import Platform

LARGE_RULES = evolve(CLASSIC, tribe_count=(12,) * 5, copies=3)
"""Three times the usual deck, and so three times the moves."""
SMALL_LIBRARY = 10

Work = Callable[[], object]


class Window:
    def __init__(self) -> None:
        self.app = App(Platform(), Settings(animation="off"), Navigator)

    def wait(self) -> None:
        self.app.update(0.05)

    def draw(self) -> None:
        self.app.update(0)
        self.app.frame()

    def start(self, record: Record) -> Match:
        self.app.go.game(record)
        return next(screen for screen in self.app.screens if isinstance(screen, PlayScene)).match

    def list_games(self) -> None:
        self.app.go.library()


class Laptop(Handset):
    """A page with every animation on, in a lobby whose group has played all the games of the library."""

    def __init__(self) -> None:
        self._writer, venue = FrameWriter(), Venue(has_lobby=True)
        for path in games_folder().glob("*.json"):
            record = read_record(path)
            venue.lobby.add(Listing(stage=Stage.FINISHED, chairs=chairs_for(record), game=record.id, file=path.name))
        super().__init__(venue, venue.lobby.group.link, viewport=LAPTOP)
        self.tap("save name", name="Visitor")

    def show(self, showing: Showing) -> None:
        super().show(showing)
        self._writer.text(showing)

    def wait(self) -> None:
        self.venue.think(0.05)

    def draw(self) -> None:
        self.venue.pause(0.05)

    def start(self, record: Record) -> Match:
        table = self.venue.hold(new_match(record))
        self.open(table.listing.invite)
        self.tap("watch")
        return table.match

    def list_games(self) -> None:
        self.open(self.venue.lobby.group.link)


class Feature(NamedTuple):
    """What to time through each way in, or None where the feature has no such way."""

    name: str
    screen: Callable[[Window | Laptop], object] | None = None
    command: tuple[object, ...] | None = None
    api: Work | None = None
    forgets: Path | None = None
    """A folder of stored results, which is deleted before each timing."""


def game_of(players: int, seed: str, rules: Rules) -> Record:
    """A finished game that a bot of middling strength played in the people's seats."""
    record = Tournament(("planner",) * players, seed, rules).play(0).record
    return evolve(record, players=tuple(map(Seat, NAMES[:players])), id=seed)


def features(record: Record) -> list[Feature]:
    file, picture, reviews = (data_folder() / name for name in ("game.json", "table.png", "reviews"))
    write_record(file, record)
    game = ethnos.replay(record)
    halfway, seats = len(record.moves) // 2, len(record.players)
    seen = ethnos.view(game.states[halfway], game.states[halfway].turn)
    solo = ethnos.replay(
        evolve(record, players=(record.players[0], *(evolve(s, bot="smart") for s in record.players[1:])))
    )
    (rules_file := data_folder() / "rules.toml").write_text(rules_text(record.rules), "utf-8")

    def shown(scene: Callable[[App], Any], is_done: Callable[[Any], object]) -> Callable[[Window | Laptop], None]:
        def work(way: Window | Laptop) -> None:
            way.app.show(opened := scene(way.app))
            while not is_done(opened):
                way.wait()
            way.draw()

        return work

    def watch(way: Window | Laptop, opened: Replay, move: int = 0) -> None:
        way.app.go.watch(opened, move)
        way.draw()

    def play_on_screen(way: Window | Laptop) -> None:
        match = way.start(evolve(record, moves=(), id=None, branched_from=BranchPoint(0)))
        for state, move in zip(game.states, game.moves[:-1], strict=False):
            while not isinstance(way.app.top, PlayScene):
                way.app.pop()
            match.play(state.turn, move)
            way.draw()
        way.app.go.title()

    def play_by_the_api(choose: Callable[[ethnos.State, int], ethnos.Move]) -> None:
        state, number = game.states[0], 0
        while not state.is_over:
            state, number = ethnos.play(state, choose(state, number))[0], number + 1

    def a_round_of_bots() -> None:
        bot = make_bot("smart", 1)
        for _ in range(seats):
            play_by_the_api(lambda state, _: bot.choose(ethnos.view(state, state.turn)))

    hall, stats = shown(lambda app: HallScene(app), lambda scene: not scene.reading), ("stats", "--json")
    bots = ("--games", seats, "--jobs", 1, "--rules", rules_file)
    return [
        Feature(
            "Open a replay",
            lambda way: watch(way, ethnos.replay(ethnos.read_record(file))),
            ("replay", file, "--text"),
            lambda: ethnos.replay(ethnos.read_record(file)),
        ),
        Feature("Draw a position", lambda way: watch(way, game, halfway), ("screenshot", file, "--out", picture)),
        Feature("Play every move", play_on_screen, api=lambda: play_by_the_api(lambda _, n: game.moves[n])),
        Feature(
            "A hint",
            shown(lambda app: AskScene(app, game, halfway), lambda scene: scene.session.hint),
            api=lambda: make_bot("master", 1).choose(seen),
        ),
        Feature(
            "A review",
            shown(lambda app: ReviewScene(app, solo), lambda scene: scene.review.story),
            ("review", file, "--player", record.names[0]),
            forgets=reviews,
        ),
        Feature(
            "The same review again",
            shown(lambda app: ReviewScene(app, solo), lambda scene: scene.review.story),
            ("review", file, "--player", record.names[0]),
        ),
        Feature(
            "The chart of chances",
            shown(lambda app: AnalysisScene(app, game), lambda scene: scene.chances.batch.is_done),
        ),
        Feature("The hall of fame, first", hall, stats, forgets=cache_folder()),
        Feature("The hall of fame again", hall, stats),
        Feature(
            "The result, with its changes to the hall of fame",
            shown(
                lambda app: FinalScene(app, ethnos.replay(ethnos.read_record(games_folder() / "0.json"))),
                lambda scene: scene.news.task.is_done,
            ),
        ),
        Feature("The list of saved games", lambda way: (way.list_games(), way.draw())),
        Feature("Check house rules", command=("rules", rules_file)),
        Feature(
            "Simulating 2 / 6 games of bots",
            None,
            ("simulate", "--bots", ",".join(["smart"] * seats), *bots),
            a_round_of_bots,
        ),
        Feature("The lab, on 2 / 6 games", command=("lab", "--players", seats, *bots)),
    ]


def seconds(work: Work | tuple[object, ...] | None, forgets: Path | None) -> str:
    """The processor time of a piece of work or of a command, as a cell of the table."""
    if work is None:
        return f"{'-':>9}"
    if forgets:
        shutil.rmtree(forgets, ignore_errors=True)
    before = sum(os.times()[:4])
    if callable(work):
        work()
    else:
        subprocess.run([sys.executable, "-m", "ethnos", *map(str, work)], check=True, capture_output=True)
    return f"{sum(os.times()[:4]) - before:9.2f}"


def main(games: int = 2000, seed: str = "breadth") -> None:
    """`games` is the size of the large library."""
    for size, library, players, rules in (("Small", SMALL_LIBRARY, 2, CONQUEST), ("Large", games, 6, LARGE_RULES)):
        with scratch_home():
            fill_library(library, seed)
            record = game_of(players, seed, rules)
            print(f"{size}: {players} players, {len(record.moves)} moves, a library of {library}")
            print(f"{'':28}   window  browser  command      API")
            screens = Window(), Laptop()
            for feature in features(record):
                on_screen = (feature.screen and partial(feature.screen, screen) for screen in screens)
                cells = (seconds(way, feature.forgets) for way in (*on_screen, feature.command, feature.api))
                print(f"{feature.name:28}", *cells, sep="", flush=True)


if __name__ == "__main__":
    typer.run(main)
