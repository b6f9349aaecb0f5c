"""The real Arcade window, on a virtual X screen, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from PIL import ImageChops, ImageGrab

from ethnos.records.files import read_record, write_record
from ethnos.records.library import saved_games
from ethnos.records.settings import Settings, load_settings, save_settings
from ethnos.scenes.launch import picture
from ethnos.ui.geometry import fit_canvas
from tests.scenes.driver import Driver, played, record_of

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs Xvfb, xdotool and setxkbmap"
)


def eventually(condition):
    deadline = time.monotonic() + 40
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Desktop:
    """The game in a window, and a twin without one that says what the window should show."""

    def __init__(self, display, errors):
        self.display = display
        self.environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self.run("setxkbmap", "br")
        save_settings(Settings(animation="off", tutorial_offered=True, window="1280x720+0+0"))
        self.game = subprocess.Popen([sys.executable, "-m", "ethnos"], env=self.environment, stderr=errors)
        self.twin = Driver()

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self.environment, capture_output=True, text=True).stdout

    def resize(self, size):
        found = eventually(lambda: self.run("xdotool", "search", "--onlyvisible", "--name", "^Ethnos$").split())
        self.size, self.window = size, int(found[0])
        self.run("xdotool", "windowmove", self.window, 0, 0, "windowsize", self.window, *size)
        self.run("xdotool", "windowfocus", self.window, "mousemove", 2, 2, "click", 2)
        self.twin.app.point((1, 1))

    def click(self, name):
        self.point_at(name, "click", 1, "mousemove", 2, 2)
        self.twin.click(name)
        self.twin.app.point((1, 1))

    def matches_its_twin(self):
        self.twin.wait()
        expected = picture(self.twin.app, self.size)
        # Between whole scales, OpenGL and Pillow round their blends differently.
        tolerance = 0 if fit_canvas(self.size, self.twin.app.settings.exact_pixels)[1] % 1 == 0 else 8

        def difference():
            shown = ImageGrab.grab((0, 0, *self.size), xdisplay=self.display)
            return max(most for _, most in ImageChops.difference(shown, expected).getextrema())

        return eventually(lambda: difference() <= tolerance)

    def point_at(self, name, *then):
        place, scale = self.twin.place_of(name), fit_canvas(self.size)[1]
        self.run("xdotool", "mousemove", *(round((part + 0.5) * scale) for part in place), *then)
        self.twin.app.point(place)

    def drop(self, kind, text):
        """Drags something in from another program, by the XDND protocol."""
        from Xlib import X, display
        from Xlib.protocol import event

        server = display.Display(self.display)
        atom, target = server.intern_atom, server.create_resource_object("window", self.window)
        source = server.screen().root.create_window(0, 0, 1, 1, 0, 0)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        for name, *values in (("XdndEnter", 5 << 24, atom(kind)), ("XdndPosition", 0, 0), ("XdndDrop", 0, 0)):
            data = (32, [source.id, *values, 0, 0])
            target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=data))
        server.flush()
        while kind == "text/uri-list":
            eventually(server.pending_events)
            asked = server.next_event()
            if asked.type == X.SelectionRequest:
                asked.requestor.change_property(asked.property, asked.target, 8, text.encode())
                answer = {
                    name: getattr(asked, name) for name in ("time", "requestor", "selection", "target", "property")
                }
                asked.requestor.send_event(event.SelectionNotify(**answer))
                break
        server.sync()
        return server


@pytest.fixture
def desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-noreset", "-nolisten", "tcp"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server, (tmp_path / "errors").open("w") as errors:
        desktop = Desktop(f":{server.stdout.readline().strip()}", errors)
        try:
            desktop.resize((1280, 720))
            assert desktop.matches_its_twin()
            yield desktop
        finally:
            desktop.game.kill()
            desktop.game.wait()
            server.terminate()


def test_the_window_shows_what_a_screenshot_does_at_each_scale_and_takes_dead_keys(desktop):
    for size in ((2560, 1440), (1367, 689), (701, 403), (1900, 1000)):
        desktop.resize(size)
        assert desktop.matches_its_twin()
    for name in ("new game", "name 0"):
        desktop.click(name)
    desktop.run("xdotool", "key", "J", "o", "dead_tilde", "a", "o", "x", "BackSpace")
    desktop.twin.app.type_text("João")
    assert desktop.matches_its_twin()
    desktop.point_at("start", "click", 1)
    assert read_record(eventually(saved_games)[0].path).names == ("João", "Player 2")


def test_a_tooltip_over_a_still_picture_is_drawn_exactly_and_leaves_nothing_behind(desktop):
    desktop.point_at("load")
    without_tip = desktop.twin.app.frame()
    assert desktop.matches_its_twin()
    assert desktop.twin.app.frame() != without_tip
    desktop.run("xdotool", "mousemove", 2, 2)
    desktop.twin.app.point((1, 1))
    assert desktop.matches_its_twin()


def test_a_record_dropped_on_the_window_opens_and_dropped_text_is_ignored(desktop, tmp_path):
    path = tmp_path / "jogo de sábado.json"
    write_record(path, played(record_of()))
    sources = [desktop.drop("text/plain", "hello"), desktop.drop("text/uri-list", path.as_uri() + "\r\n")]
    desktop.twin.app.drop(path)
    assert desktop.matches_its_twin()
    for source in sources:
        source.close()


def test_quit_ends_the_program_and_the_windows_place_is_remembered(desktop):
    desktop.resize((900, 500))
    assert desktop.matches_its_twin()
    desktop.click("quit")
    assert desktop.game.wait(60) == 0
    assert load_settings().window == "900x500+0+0"
