"""Running the command line in a test, with a stand-in for the window."""

import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from ethnos.cli import main


@pytest.fixture
def window(monkeypatch):
    """What the command asked the window to do."""
    asked = []

    def opener(name):
        return lambda *arguments: asked.append((name, *arguments)) or 0

    def screenshot(replay, move, size):
        asked.append(("screenshot", move))
        return Image.new("RGB", size)

    launch = SimpleNamespace(
        open_title=opener("title"), open_game=opener("game"), open_replay=opener("replay"), screenshot=screenshot
    )
    monkeypatch.setitem(sys.modules, "ethnos.scenes.launch.window", launch)
    return asked


@pytest.fixture
def ethnos(capsys, window):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert len(err.splitlines()) <= 2
        return SimpleNamespace(status=status, out=out, err=err)

    return run
