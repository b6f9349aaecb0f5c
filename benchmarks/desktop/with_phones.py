"""Measurements of the window in this process, serving six phones in another. Each gives lines to print."""

import asyncio
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from statistics import median, quantiles
from unittest.mock import patch

import psutil
from attrs import evolve

from benchmarks.desktop.frames import FRAME, Stopwatch, cost_of, draw, open_window, run_for
from benchmarks.desktop.tables import seats, worst_table
from benchmarks.handsets import Tapped, seated
from ethnos import play, view
from ethnos.bots import make_bot
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.online.seat_codes import PhoneSheet
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.moves import Move
from ethnos.ui.window.game_window import GameWindow

GAME = Record("phones", seats(*[None] * 6))
IDLE_SECONDS, HEARTBEAT_SECONDS = 10, 2
STARTS = 15
TITLE = """
from ethnos.scenes.launch.window import App, Platform, Navigator, Settings
app = App(Platform(), Settings(), Navigator)
app.go.title()
app.frame()
"""
WITHOUT_PHONES = """
import sys, types
sys.modules["ethnos.scenes.online.phones"] = types.SimpleNamespace(Phones=lambda *_: types.SimpleNamespace(close=int))
"""


async def make_moves(urls: Sequence[str], turns: Sequence[tuple[int, Move]], pause: float) -> list[Tapped]:
    phones = await seated(urls)
    return [tap for seat, move in turns for tap in await phones[seat].make(move, phones, pause)]


async def idle(urls: Sequence[str], seconds: int) -> None:
    phones = await seated(urls)
    for _ in range(seconds // HEARTBEAT_SECONDS):
        await asyncio.gather(asyncio.sleep(HEARTBEAT_SECONDS), *(each.send(type="heartbeat") for each in phones))


async def reconnect(urls: Sequence[str], times: int) -> None:
    """In turn: by closing the socket, and by cutting it."""
    phones = await seated(urls)
    for number in range(times):
        phone = phones[number % len(phones)]
        if number // len(phones) % 2:
            await phone.socket.close()
        else:
            phone.socket.transport.abort()
        await phone.connect()
    await asyncio.gather(*(phone.socket.close() for phone in phones))


def run_job(job: Callable, *arguments: object) -> object:
    return asyncio.run(job(*arguments))


class Table:
    def __init__(self, window: GameWindow, app: App, record: Record, others: ProcessPoolExecutor) -> None:
        self.window, self.app, self._others = window, app, others
        app.go.game(record, phones=True)
        scene, sheet = app.screens
        assert isinstance(scene, PlayScene) and isinstance(sheet, PhoneSheet)
        self.scene, self.match, self.hosting = scene, scene.match, sheet.hosting
        app.pop()

    def start(self, job: Callable, *arguments: object) -> Future:
        urls = [self.hosting.server.url(self.hosting.table.listing.chairs[seat].token) for seat in self.match.people]
        return self._others.submit(run_job, job, urls, *arguments)

    def serve(self, job: Future):
        """In the game's own event loop, until the phones are done."""
        while not job.done():
            run_for(self.window, self.app, 2)
        return job.result()


@contextmanager
def open_table(record: Record) -> Iterator[Table]:
    with open_window() as (window, app), ProcessPoolExecutor(1, get_context("spawn")) as others:
        table = Table(window, app, record, others)
        yield table
        table.hosting.stop()


def whole_game() -> list[tuple[int, Move]]:
    state, bot, turns = GAME.start(), make_bot("chaser", "phones"), []
    while not state.is_over:
        turns.append((state.turn, bot.choose(view(state, state.turn))))
        state, _ = play(state, turns[-1][1])
    return turns


def taps() -> Iterator[str]:
    """A whole game, tapped so fast that the window is nearly always animating."""
    on_show: dict[int, float] = {}
    with open_table(GAME) as table:
        flip = table.window.flip

        def noted_flip() -> None:
            flip()
            on_show.setdefault(len(table.match.moves), time.monotonic())

        with patch.object(table.window, "flip", noted_flip):
            tapped = table.serve(table.start(make_moves, whole_game(), 0.1))
        assert table.match.to_move is None

    def shown(move: int) -> float:
        return min(when for number, when in on_show.items() if number >= move)

    made = enumerate((tap for tap in tapped if tap.move), 1)
    moves = [max(tap.arrived, shown(number)) - tap.at for number, tap in made]
    picks = [tap.arrived - tap.at for tap in tapped if not tap.move]
    for what, waits in (("Move, to six phones and the window", moves), ("Picked card, to its phone", picks)):
        yield (
            f"{what}: {sum(wait <= 0.1 for wait in waits) / len(waits):.1%} of {len(waits)} within 100 ms; "
            f"median {1000 * median(waits):.0f} ms, 95th percentile {1000 * quantiles(waits, n=20)[-1]:.0f} ms"
        )


def animation() -> Iterator[str]:
    """The game's first 60 moves, with a tap every half second. Frames that answer a tap are counted too."""
    with open_table(GAME) as table:
        window, app, watch = table.window, table.app, Stopwatch(table.window, table.app)
        job = table.start(make_moves, whole_game()[:60], 0.5)
        while not job.done():
            next_frame = time.monotonic() + FRAME
            if table.scene.animator.beat:
                watch.time("animation", partial(app.update, FRAME))
            else:
                app.update(FRAME)
                if app.stale:
                    draw(window, app)
            time.sleep(max(0, next_frame - time.monotonic()))
        job.result()
    yield f"Animation frame: {watch.describe('animation')}"


def idling() -> Iterator[str]:
    """The worst table with its music on, and the phones' heartbeats."""
    with open_table(evolve(worst_table(), open_hands=False)) as table:
        job = table.start(idle, 2 * IDLE_SECONDS + 12)
        while len(table.match.connected) < 6 and not job.done():
            run_for(table.window, table.app, 1)
        for animation in ("normal", "off"):
            table.app.change_settings(animation=animation)
            run_for(table.window, table.app, 2)
            cost = cost_of(partial(run_for, table.window, table.app, IDLE_SECONDS))
            assert len(table.match.connected) == 6 and table.app.platform.has_focus
            yield f"Idle, animation {animation}: {cost.processor / cost.clock:.1%} of one core over {IDLE_SECONDS} s"
        table.serve(job)


def start() -> Iterator[str]:
    """A process that paints the title, in turns with one from which the phones are cut out."""

    def processor_time(code: str) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run([sys.executable, "-c", code], check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    pairs = [(processor_time(TITLE), processor_time(WITHOUT_PHONES + TITLE)) for _ in range(STARTS)]
    whole, cut = map(median, zip(*pairs, strict=True))
    yield f"Start: {whole / cut:.2f}× ({whole:.3f} s to {cut:.3f}) in processor time, the medians of {STARTS}"


def memory() -> Iterator[str]:
    with open_table(evolve(worst_table(), open_hands=False)) as table:
        sizes = []
        for _ in range(5):
            table.serve(table.start(reconnect, 250))
            sizes.append(f"{psutil.Process().memory_info().rss / 2**20:.1f}")
    yield f"Resident MB after 250 reconnections, and after each 250 more: {', '.join(sizes)}"
