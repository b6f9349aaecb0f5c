"""One real window under a real window manager: keyboard layouts, focus, fullscreen and its place."""

import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from Xlib.display import Display

from benchmarks.desktop.driver import Program, another_window, virtual_screen, wait_until, xdotool
from tests.ui.desktop import needs_xvfb

pytestmark = [needs_xvfb, pytest.mark.skipif(not shutil.which("openbox"), reason="needs openbox")]

PLACE = "700x400+120+130"
# X11's codes for the keys that are 1, Q and D on a US keyboard.
ONE, Q, D = 10, 24, 40


class Session:
    def __init__(self, probe, server, log):
        self.probe, self.server, self._log, self._read = probe, server, log, 0
        self.lines_until("open")

    def lines_until(self, start):
        """The new lines, once the last of them starts so."""

        def new():
            return self._log.read_text().splitlines()[self._read :]

        wait_until(lambda: any(line.startswith(start) for line in new()))
        lines = new()
        self._read += len(lines)
        return lines

    def window(self):
        """Once it is the active one."""
        wait_until(lambda: xdotool("getactivewindow", "getwindowname", check=False) == "Ethnos\n")
        return self.server.create_resource_object("window", int(xdotool("getactivewindow")))


@pytest.fixture
def session(tmp_path):
    with (
        virtual_screen((1280, 800)) as screen,
        closing(Display()) as server,
        (tmp_path / "log").open("w") as log,
        Program(screen, Path(__file__).with_name("probe.py"), PLACE, output=log) as probe,
    ):
        yield Session(probe.process, server, tmp_path / "log")


def check_layouts(session):
    for layout, letters in (("ru", "qd"), ("gr", ";d"), ("fr", "ad"), ("us", "qd")):
        subprocess.run(["setxkbmap", layout], check=True)
        xdotool("key", f"alt+{D}", ONE, Q, D)
        assert session.lines_until("press d") == [f"press {key}" for key in ("1", *letters)], layout


def check_the_refocusing_click(session):
    window = session.window()
    with another_window():
        session.lines_until("left")
        for x in (600, 620):
            xdotool("mousemove", "--window", window.id, x, 20, "click", 1)
        assert session.lines_until("click") == ["click 567 18"]


def check_fullscreen_and_back(session):
    for size in ((1280, 800), (700, 400)):
        session.window()
        xdotool("key", "F11")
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
