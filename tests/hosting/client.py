"""Speaks to the server as the page does, without a browser."""

import json
import time

from websockets.sync.client import connect

LOOPBACK = "127.0.0.1"


def open_socket(port, origin=None, **options):
    origin = origin or f"http://{LOOPBACK}:{port}"
    return connect(f"ws://{LOOPBACK}:{port}/socket", origin=origin, proxy=None, max_size=None, **options).__enter__()


def hello(device=1, link="", code="", width=390, height=664, density=3):
    fields = {"link": link, "code": code, "width": width, "height": height, "density": density}
    return json.dumps({"type": "hello", "device": f"{device:032x}", **fields})


def until(condition, step=lambda: None, seconds=20):
    """Takes steps until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        step()
        time.sleep(0.002)
    return result


class Client:
    """`step` runs the game's loop once, while the client waits for an answer."""

    def __init__(self, port, step, **greeting):
        self.socket, self.step = open_socket(port), step
        self.socket.send(hello(**greeting))
        self.greeting = self.receive()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        return until(self._poll, self.step)

    def _poll(self):
        try:
            return json.loads(self.socket.recv(0))
        except TimeoutError:
            return None
