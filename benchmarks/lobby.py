"""Many tables of laptops on loopback: how soon a tap shows, memory, idling, and starting beside a large library.

Run with `python -m benchmarks.lobby`. It fails if a target is missed.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from random import Random
from statistics import median, quantiles

import psutil
import typer

from benchmarks.handsets import LAPTOPS, Handset
from benchmarks.library import fill_library
from benchmarks.scratch import scratch_home

TABLES, SEATS, SECONDS_A_MOVE = 30, 4, 2
EVERY_NTH_HAS_MASTERS = 3
SECONDS_TO_PICK = 0.1
"""For the mean move, as one in five is a band, whose button takes no tap at first."""
SECONDS_FOR_BOTS = 10
"""To finish the turns that they had begun."""
IDLE_SECONDS, STARTS, LIBRARY = 20, 9, 1000
_devices = count()


@contextmanager
def lobby() -> Iterator[tuple[psutil.Process, str]]:
    command = [sys.executable, "-m", "ethnos", "host", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            yield psutil.Process(host.pid), json.loads(host.stdout.readline())["url"]
        finally:
            host.terminate()


def processor_time(host: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in (host, *host.children(recursive=True)))


def laptop(url: str) -> Handset:
    return Handset(device := next(_devices), url, LAPTOPS[device % len(LAPTOPS)])


async def new_table(url: str, masters: int) -> list[Handset]:
    def levels() -> list[str]:
        return [each["name"] for each in maker.elements if each["name"].startswith("level")]

    maker = await laptop(url).connect()
    await maker.tap("new table", {"name": f"Maker {maker.device}"})
    await maker.until(lambda: maker.frame["sheet"]["name"].startswith("room"))
    invitation = f"{maker.origin}/#{maker.frame['link']}"
    guests = []
    for _ in range(SEATS - 1 - masters):
        guests.append(guest := await laptop(invitation).connect())
        await guest.tap("sit down", {"name": f"Guest {guest.device}"})
    await maker.until(lambda: sum(each["name"].startswith("chair") for each in maker.elements) == 1 + len(guests))
    for added in range(1, masters + 1):
        await maker.tap("add bot")
        await maker.until(lambda added=added: len(levels()) == added)
        await maker.tap(levels()[-1], {levels()[-1]: "master"})
    await maker.until(lambda: sum(each["name"].startswith("chair") for each in maker.elements) == SEATS)
    while not maker.frame["panes"]:  # a button that has just moved takes no tap
        await maker.tap("start")
    for page in (maker, *guests):
        await page.until(lambda page=page: page.frame["panes"])
    return [maker, *guests]


async def keep_moving(pages: list[Handset], dice: Random, waits: list[float]) -> None:
    while True:
        await asyncio.sleep(dice.uniform(0.5, 1.5) * SECONDS_A_MOVE - SECONDS_TO_PICK)
        if mover := next((page for page in pages if page.frame["your_turn"]), None):
            tap = await mover.play(await mover.some_move(dice), pages)
            waits.append(tap.arrived - tap.at)


async def play(host: psutil.Process, url: str, tables: int, seconds: int) -> tuple[float, float]:
    """Gives the 95th percentile from a tap to all of its table's screens, and the megabytes then in use."""
    masters = [2 if number % EVERY_NTH_HAS_MASTERS == 1 else 0 for number in range(tables)]
    seated, waits = await asyncio.gather(*(new_table(url, each) for each in masters)), []
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await asyncio.gather(*(keep_moving(pages, Random(n), waits) for n, pages in enumerate(seated)))
    slow, megabytes = quantiles(waits, n=20)[-1], host.memory_info().rss / 2**20
    await asyncio.gather(*(page.socket.close() for pages in seated for page in pages))
    print(f"{tables} at once: {len(waits)} taps, median {1000 * median(waits):.0f} ms, 95% in {1000 * slow:.0f} ms")
    return slow, megabytes


def idle_share(host: psutil.Process) -> float:
    time.sleep(SECONDS_FOR_BOTS)
    before = processor_time(host)
    time.sleep(IDLE_SECONDS)
    return (processor_time(host) - before) / IDLE_SECONDS


def starting_time(games: int) -> float:
    times = []
    with scratch_home():
        fill_library(games)
        for _ in range(STARTS):
            with lobby() as (host, _):
                times.append(processor_time(host))
    return median(times)


def main(seconds: int = 120) -> None:
    with scratch_home(), lobby() as (host, url):
        empty = idle_share(host)
        alone, least = asyncio.run(play(host, url, 1, seconds))
    with scratch_home(), lobby() as (host, url):
        together, most = asyncio.run(play(host, url, TABLES, seconds))
        unwatched = idle_share(host)
    each, start = (most - least) / (TABLES - 1), starting_time(LIBRARY) / starting_time(0)
    print(f"95th percentile: {together / alone:.2f}× that of one table; {each:.1f} MB a table")
    print(f"With nobody looking: {unwatched:.2%} of a core, and {empty:.2%} with no table")
    print(f"Starting beside {LIBRARY} games: {start:.2f}× in processor time")
    raise typer.Exit(together > 3 * alone or each > 8 or unwatched > empty + 0.002 or start > 1.5)


if __name__ == "__main__":
    typer.run(main)
