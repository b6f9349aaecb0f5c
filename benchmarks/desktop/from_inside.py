"""Measurements that open the window in their own process. Each gives lines to print."""

import time
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random
from unittest.mock import patch

import psutil
from attrs import evolve

from benchmarks.desktop.frames import FRAME, Stopwatch, draw, mean_cost, open_window, run_for
from benchmarks.desktop.tables import hoarded, seats, worst_table
from ethnos.records.folders import games_folder
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.result import FinalScene
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.geometry import Size
from ethnos.ui.spots import spot_named


def animation(size: Size) -> Iterator[str]:
    """The first Age of the game that has the worst table. Animations are timed from that table to the Age's end."""
    table = worst_table()
    moves = replay(hoarded(evolve(table, moves=()), lambda state: state.age > 1)[0]).moves
    assert len(moves) > len(table.moves)
    with open_window(size) as (window, app):
        app.go.game(evolve(table, moves=()))
        app.pop()
        scene, watch = app.top, Stopwatch(window, app)
        assert isinstance(scene, PlayScene)
        for move in moves[: len(table.moves)]:
            watch.time("early move", partial(scene.attempt, move))
            while scene.animator.beat:
                app.update(0.3)
                draw(window, app)
        for move in moves[len(table.moves) :]:
            watch.time("late move", partial(scene.attempt, move))
            while beat := scene.animator.beat:
                watch.time(beat.sound, partial(app.update, FRAME))
    beats = [kind for kind in watch.frames if not kind.endswith("move")]
    yield f"Animation frame: {watch.describe(*beats)}"
    costliest = max(beats, key=lambda kind: mean_cost(watch.frames[kind]))
    yield f"  in the costliest animation ({costliest}): {watch.describe(costliest)}"
    yield f"The frame that plays and saves a move: {watch.describe('early move', 'late move')}"
    yield f"  from the worst table on: {watch.describe('late move')}"


def thinking() -> Iterator[str]:
    """In the real event loop. A bot thinks while the last move is still being shown."""
    frames: Counter[bool] = Counter()
    seconds: dict[bool, float] = {False: 0.0, True: 0.0}
    with open_window() as (window, app):
        app.change_settings(animation="fast")
        app.go.game(Record("thinking", seats(*["smart"] * 6), CONQUEST))
        app.pop()
        scene, flip = app.top, window.flip
        assert isinstance(scene, PlayScene)
        last: tuple[float, bool] | None = None

        def counted_flip() -> None:
            nonlocal last
            flip()
            now, job = time.perf_counter(), scene.driver.job
            if last:
                frames[last[1]] += 1
                seconds[last[1]] += now - last[0]
            last = (now, bool(job and not job.is_done)) if scene.animator.beat else None

        run_for(window, app, 3)  # the worker starts
        with patch.object(window, "flip", counted_flip):
            run_for(window, app, 25)
    for is_thinking, when in ((True, "while the smart bot thinks"), (False, "while it does not")):
        count = frames[is_thinking]
        yield f"Animation {when}: {count / seconds[is_thinking]:.1f} frames a second, over {count} frames"


def seeking() -> Iterator[str]:
    game, dice = replay(hoarded(Record("seeking", seats(*[None] * 6)))[0]), Random(1)
    with open_window() as (window, app):
        app.go.watch(game)
        timeline, watch = spot_named(app.canvas.spots, "timeline"), Stopwatch(window, app)
        assert timeline
        app.update(1)
        app.click(timeline.rect.centre)
        for _ in range(200):
            watch.time("seek", partial(app.drag, (dice.randint(timeline.rect.x, timeline.rect.right), 0)))
    yield f"Seeking among {len(game.moves)} moves: {watch.describe('seek')}"


def library() -> Iterator[str]:
    """The list of saved games. No two are the same record."""
    games = [hoarded(Record(str(seed), seats(None, None, None, None)))[0] for seed in range(20)]
    games_folder().mkdir(parents=True)
    for number in range(1000):
        text = record_text(evolve(games[number % len(games)], title=f"Game {number}"), ended=True)
        (games_folder() / f"{number}.json").write_text(text, "utf-8")
    with open_window() as (window, app):
        watch = Stopwatch(window, app)
        watch.time("the library opens", app.go.library)
        for _ in range(20):
            watch.time("a row scrolls in", partial(app.scroll, 1))
        for _ in range(10):
            watch.time("a page turns", partial(app.scroll, 70))
    for kind in watch.frames:
        yield f"With 1,000 games, {kind}: {watch.describe(kind)}"


def memory(size: Size) -> Iterator[str]:
    """Twelve games of six bots, one of them smart, with music. Time runs fast, but every beat is drawn."""
    own, game, workers = psutil.Process(), [], []
    with open_window(size) as (window, app):
        for number in range(12):
            rules = (CLASSIC, CONQUEST)[number % 2]
            app.go.game(Record(str(number), seats("smart", *["chaser"] * 5), rules))
            while not isinstance(app.top, FinalScene):
                if not isinstance(app.top, PlayScene):
                    app.top.back()
                app.update(2)
                window.platform.music.update(2)
                if app.stale:
                    draw(window, app)
                else:
                    time.sleep(0.002)
            assert any(player.playing for player in window.platform.music.players.values())
            game.append(own.memory_info().rss / 1e6)
            workers.append(sum(child.memory_full_info().uss for child in own.children()) / 1e6)
    for name, sizes in (("resident in the window's process", game), ("private to those that it starts", workers)):
        yield f"MB after each game, {name}: {', '.join(f'{each:.0f}' for each in sizes)}"
