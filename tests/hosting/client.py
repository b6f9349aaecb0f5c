"""Speaks to the server as the page does, without a browser."""

import json
import time

from websockets.sync.client import connect

LOOPBACK = "127.0.0.1"


def open_socket(port, origin=None, **options):
    origin = origin or f"http://{LOOPBACK}:{port}"
    return connect(f"ws://{LOOPBACK}:{port}/socket", origin=origin, proxy=None, max_size=None, **options).__enter__()


def hello(device=1, link="", languages="en", width=390, height=664, density=3):
    fields = {"link": link, "languages": languages, "width": width, "height": height, "density": density}
    return json.dumps({"type": "hello", "device": f"{device:032x}", **fields})


def until(condition, step=lambda: None, seconds=20):
    """Takes steps until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        step()
        time.sleep(0.002)
    return result
