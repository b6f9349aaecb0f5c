"""Each feature through each way in, on a small input and a large one, in seconds of processor time.

Run with `python -m benchmarks.breadth [--games 2000] [--seed S]`. The window is its real scenes with no screen, timed
until all their background work is done. A command is a whole process, so it includes starting Python.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import typer
from attrs import evolve

import ethnos
from benchmarks.library import NAMES, fill_library
from benchmarks.scratch import scratch_home
from ethnos.bots import make_bot
from ethnos.lab.tournament import Tournament
from ethnos.people.cache import cache_folder
from ethnos.records.files import write_record
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.house_rules import rules_text
from ethnos.records.record import BranchPoint, Record, Seat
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


class Feature(NamedTuple):
    """What to time through each way in, or None where the feature has no such way."""

    name: str
    window: Work | None = None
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
    game, app = ethnos.replay(record), App(Platform(), Settings(animation="off"), Navigator)
    halfway, seats = len(record.moves) // 2, len(record.players)
    seen = ethnos.view(game.states[halfway], game.states[halfway].turn)
    solo = ethnos.replay(
        evolve(record, players=(record.players[0], *(evolve(s, bot="smart") for s in record.players[1:])))
    )
    (rules_file := data_folder() / "rules.toml").write_text(rules_text(record.rules), "utf-8")

    def shown(scene: Callable[[], Any], is_done: Callable[[Any], object] = bool) -> Work:
        def work() -> None:
            app.show(opened := scene())
            while not is_done(opened):
                app.update(0.05)
            app.frame()

        return work

    def goes(route: Work) -> Work:
        return lambda: (route(), app.update(0), app.frame())

    def play_in_the_window() -> None:
        app.go.game(evolve(record, moves=(), branched_from=BranchPoint(0)))
        (table,) = (screen for screen in app.screens if isinstance(screen, PlayScene))
        for state, move in zip(game.states, game.moves[:-1], strict=False):
            while app.top is not table:
                app.pop()
            table.match.play(state.turn, move)
            app.update(0)
            app.frame()

    def play_by_the_api(choose: Callable[[ethnos.State, int], ethnos.Move]) -> None:
        state, number = game.states[0], 0
        while not state.is_over:
            state, number = ethnos.play(state, choose(state, number))[0], number + 1

    def a_round_of_bots() -> None:
        bot = make_bot("smart", 1)
        for _ in range(seats):
            play_by_the_api(lambda state, _: bot.choose(ethnos.view(state, state.turn)))

    hall, stats = shown(lambda: HallScene(app), lambda scene: not scene.reading), ("stats", "--json")
    bots = ("--games", seats, "--jobs", 1, "--rules", rules_file)
    return [
        Feature(
            "Open a replay",
            goes(lambda: app.go.watch_file(file)),
            ("replay", file, "--text"),
            lambda: ethnos.replay(ethnos.read_record(file)),
        ),
        Feature("Draw a position", goes(lambda: app.go.watch(game, halfway)), ("screenshot", file, "--out", picture)),
        Feature("Play every move", play_in_the_window, api=lambda: play_by_the_api(lambda _, n: game.moves[n])),
        Feature(
            "A hint",
            shown(lambda: AskScene(app, game, halfway), lambda scene: scene.session.hint),
            api=lambda: make_bot("master", 1).choose(seen),
        ),
        Feature(
            "A review",
            shown(lambda: ReviewScene(app, solo), lambda scene: scene.review.story),
            ("review", file, "--player", record.names[0]),
            forgets=reviews,
        ),
        Feature(
            "The same review again",
            shown(lambda: ReviewScene(app, solo), lambda scene: scene.review.story),
            ("review", file, "--player", record.names[0]),
        ),
        Feature(
            "The chart of chances", shown(lambda: AnalysisScene(app, game), lambda scene: scene.chances.batch.is_done)
        ),
        Feature("The hall of fame, first", hall, stats, forgets=cache_folder()),
        Feature("The hall of fame again", hall, stats),
        Feature(
            "A result and its news",
            shown(
                lambda: FinalScene(app, ethnos.replay(ethnos.read_record(games_folder() / "0.json"))),
                lambda scene: scene.news.task.is_done,
            ),
        ),
        Feature("The list of saved games", goes(app.go.library)),
        Feature("Check house rules", command=("rules", rules_file)),
        Feature(
            "A game of bots for each seat",
            None,
            ("simulate", "--bots", ",".join(["smart"] * seats), *bots),
            a_round_of_bots,
        ),
        Feature("The lab, as many games", command=("lab", "--players", seats, *bots)),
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
            print(f"{'':28}   window  command      API")
            for feature in features(record):
                cells = (seconds(way, feature.forgets) for way in (feature.window, feature.command, feature.api))
                print(f"{feature.name:28}", *cells, sep="", flush=True)


if __name__ == "__main__":
    typer.run(main)
