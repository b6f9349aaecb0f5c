"""Kills `ethnos host` while two phones play over loopback, and serves the same file again."""

import json
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from threading import Thread
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from ethnos import legal_moves, play
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from tools.kills.window import half_saved

_PATIENCE_SECONDS = 60


class Phone:
    """Plays one seat as the page would. `position` is that of the last frame that it was sent."""

    def __init__(self, socket: ClientConnection, seat: int, link: str) -> None:
        self.socket = socket
        self._send("hello", device=f"{seat:032x}", link=link, code="", width=390, height=664, density=3)
        assert self._receive()["type"] == "seated", "the phone gets its seat"
        self.position = -1

    def wait_for(self, position: int) -> None:
        while self.position < position:
            self.position = self._receive().get("position", self.position)

    def play(self, move: str) -> None:
        self._send("play", move=move, position=self.position)
        self.wait_for(self.position + 1)

    def _send(self, kind: str, **fields: object) -> None:
        self.socket.send(json.dumps({"type": kind, **fields}))

    def _receive(self) -> dict:
        return json.loads(self.socket.recv(_PATIENCE_SECONDS))


def kill_the_host(kills: int, dice: Random) -> Counter[str]:
    tally: Counter[str] = Counter()
    path, links = games_folder() / "game.json", {}
    while tally["kills"] < kills:
        if not path.exists() or replay(read_record(path)).ended:
            seed, links = str(dice.getrandbits(32)), {}
            write_record(path, Record(seed, (Seat("Ana"), Seat("Bruno")), id=seed))
        before = len(read_record(path).moves)
        shown = _play_until_killed(path, links, dice, in_a_save=tally["kills"] % 2 == 0)
        saved = read_record(path).moves
        assert saved[: len(shown)] == shown and len(saved) <= len(shown) + 1, "every move that was shown is saved"
        assert list(games_folder().glob("*.json")) == [path], "the game stays in its own file"
        tally.update({"kills": 1, "in the middle of a save": bool(half_saved()), "moves made": len(saved) - before})
        for leftover in half_saved():
            leftover.unlink()
    return tally


def _play_until_killed(path: Path, links: dict[int, str], dice: Random, in_a_save: bool) -> tuple[str, ...]:
    """Gives the moves whose result a phone was shown. Phones keep the `links` that they were first given."""
    game = replay(read_record(path))
    state, shown = game.final, game.record.moves
    command = [sys.executable, "-m", "ethnos", "host", path, "--listen", "127.0.0.1", "--port", "0", "--json"]
    with ExitStack() as cleanup:
        host = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        cleanup.callback(host.kill)
        phones = []
        for seat in json.loads(host.stdout.readline())["seats"]:
            url = urlsplit(seat["url"])
            socket = connect(f"ws://{url.netloc}/socket", origin=f"http://{url.netloc}", proxy=None, max_size=None)
            link = links.setdefault(seat["seat"], url.fragment)
            phones.append(Phone(cleanup.enter_context(socket), seat["seat"], link))
            phones[-1].wait_for(0)
        Thread(target=_kill, args=(host, dice.uniform(0, 1), in_a_save)).start()
        with suppress(ConnectionClosed):
            while not state.is_over:
                phone, move = phones[state.to_move], dice.choice(legal_moves(state))
                phone.wait_for(max(other.position for other in phones))
                phone.play(str(move))
                state, shown = play(state, move)[0], (*shown, str(move))
        host.wait()
    return shown


def _kill(host: subprocess.Popen, after: float, in_a_save: bool) -> None:
    time.sleep(after)
    deadline = time.monotonic() + 2
    while in_a_save and not half_saved() and time.monotonic() < deadline:
        time.sleep(0.0002)
    host.kill()
