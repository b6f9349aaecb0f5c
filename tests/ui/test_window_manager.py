"""One real window under a real window manager: keyboard layouts, focus, fullscreen and its place."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.ui.desktop import eventually, needs_xvfb

pytestmark = [needs_xvfb, pytest.mark.skipif(not shutil.which("openbox"), reason="needs openbox")]

PLACE = "700x400+120+130"
# X11's codes for the keys that are 1, Q and D on a US keyboard.
ONE, Q, D = 10, 24, 40


class Session:
    def __init__(self, cleanup, log):
        self._cleanup, self._log, self._read = cleanup, log, 0
        self.environment = {**os.environ, "LC_ALL": "C.UTF-8"}
        screen = self.start("Xvfb", "-displayfd", 1, "-screen", 0, "1280x800x24", "-noreset", "-nolisten", "tcp")
        self.environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        self.start("openbox", "--startup", "echo ready").stdout.readline()
        self.server = cleanup.enter_context(closing(pytest.importorskip("Xlib.display").Display(self.display)))
        output = cleanup.enter_context(log.open("w"))
        self.probe = self.start(sys.executable, Path(__file__).with_name("probe.py"), PLACE, output=output)
        self.lines_until("open")

    @property
    def display(self):
        return self.environment["DISPLAY"]

    def start(self, *command, output=subprocess.PIPE):
        words = list(map(str, command))
        process = subprocess.Popen(words, env=self.environment, stdout=output, stderr=subprocess.DEVNULL, text=True)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.terminate)
        return process

    def run(self, *command):
        return self.start(*command).communicate()[0].strip()

    def lines_until(self, start):
        """The new lines, once the last of them starts so."""

        def new():
            return self._log.read_text().splitlines()[self._read :]

        eventually(lambda: any(line.startswith(start) for line in new()))
        lines = new()
        self._read += len(lines)
        return lines

    def window(self):
        """Once it is the active one."""
        eventually(lambda: self.run("xdotool", "getactivewindow", "getwindowname") == "Ethnos")
        return self.server.create_resource_object("window", int(self.run("xdotool", "getactivewindow")))


@pytest.fixture
def session(tmp_path):
    with ExitStack() as cleanup:
        yield Session(cleanup, tmp_path / "log")


def check_layouts(session):
    for layout, letters in (("ru", "qd"), ("gr", ";d"), ("fr", "ad"), ("us", "qd")):
        session.run("setxkbmap", layout)
        session.run("xdotool", "key", f"alt+{D}", ONE, Q, D)
        assert session.lines_until("press d") == [f"press {key}" for key in ("1", *letters)], layout


def check_the_refocusing_click(session):
    window, other = session.window(), session.server.screen().root.create_window(0, 0, 40, 40, 0, 0)
    other.map()
    session.server.sync()
    session.run("xdotool", "windowactivate", "--sync", other.id)
    session.lines_until("left")
    for x in (600, 620):
        session.run("xdotool", "mousemove", "--window", window.id, x, 20, "click", 1)
    assert session.lines_until("click") == ["click 567 18"]
    other.destroy()
    session.server.sync()


def check_fullscreen_and_back(session):
    for size in ((1280, 800), (700, 400)):
        session.window()
        session.run("xdotool", "key", "F11")
        session.lines_until("press f11")
        shape = session.window().get_geometry()
        assert (shape.width, shape.height) == size
    window = session.window()
    hints = window.get_wm_normal_hints()
    assert (hints.min_width, hints.min_height) == (640, 340)
    assert window.get_full_property(session.server.intern_atom("_NET_WM_ICON"), 0)


def test_keys_focus_and_fullscreen_and_then_sigterm_finds_the_window_where_it_opened(session):
    session.window()
    check_layouts(session)
    check_the_refocusing_click(session)
    check_fullscreen_and_back(session)
    session.probe.terminate()
    assert session.lines_until("closed")[-1] == f"closed at {PLACE}"
