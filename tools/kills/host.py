"""Kills `ethnos host` while two phones play over loopback, and serves the same file again."""

import asyncio
import json
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from threading import Thread

from websockets.exceptions import ConnectionClosed

from benchmarks.handsets import in_step, seated
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from tools.kills.window import half_saved


def kill_the_host(kills: int, dice: Random) -> Counter[str]:
    tally: Counter[str] = Counter()
    path, links = games_folder() / "game.json", {}
    while tally["kills"] < kills:
        if not path.exists() or replay(read_record(path)).ended:
            seed, links = str(dice.getrandbits(32)), {}
            write_record(path, Record(seed, (Seat("Ana"), Seat("Bruno")), id=seed))
        before = len(read_record(path).moves)
        shown = asyncio.run(_play_until_killed(path, links, dice, in_a_save=tally["kills"] % 2 == 0))
        saved = read_record(path).moves
        assert saved[: len(shown)] == shown and len(saved) <= len(shown) + 1, "every move that was shown is saved"
        assert list(games_folder().glob("*.json")) == [path], "the game stays in its own file"
        tally.update({"kills": 1, "in the middle of a save": bool(half_saved()), "moves made": len(saved) - before})
        for leftover in half_saved():
            leftover.unlink()
    return tally


async def _play_until_killed(path: Path, links: dict[int, str], dice: Random, in_a_save: bool) -> tuple[str, ...]:
    """Gives the moves whose result a phone was shown. Phones keep the `links` that they were first given."""
    shown = read_record(path).moves
    command = [sys.executable, "-m", "ethnos", "host", path, "--listen", "127.0.0.1", "--port", "0", "--json"]
    with ExitStack() as cleanup:
        host = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        cleanup.callback(host.kill)
        urls = [seat["url"].partition("#") for seat in json.loads(host.stdout.readline())["seats"]]
        phones = await seated([f"{url}#{links.setdefault(seat, link)}" for seat, (url, _, link) in enumerate(urls)])
        assert all(phone.frame["panes"] for phone in phones), "each phone gets its seat"
        Thread(target=_kill, args=(host, dice.uniform(0, 3), in_a_save)).start()
        with suppress(ConnectionClosed, ConnectionError):
            while phone := next((phone for phone in phones if phone.frame["your_turn"]), None):
                move = await phone.some_move(dice)
                await phone.play(move, [phone])
                shown = (*shown, move)
                await in_step(phones)
        host.wait()
    return shown


def _kill(host: subprocess.Popen, after: float, in_a_save: bool) -> None:
    time.sleep(after)
    deadline = time.monotonic() + 2
    while in_a_save and not half_saved() and time.monotonic() < deadline:
        time.sleep(0.0002)
    host.kill()
