"""The game's real window, on a virtual X screen, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from PIL import ImageChops, ImageGrab

from ethnos.records.settings import Settings, save_settings
from ethnos.scenes.launch.window import picture
from ethnos.ui.geometry import fit_canvas
from tests.scenes.driver import Driver

needs_xvfb = pytest.mark.skipif(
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
        save_settings(Settings(animation="off", tutorial_offered=True, peeking_explained=True, window="1280x720+0+0"))
        self._errors = errors
        self.start_game()

    def start_game(self):
        self.game = subprocess.Popen([sys.executable, "-m", "ethnos"], env=self.environment, stderr=self._errors)
        self.twin = Driver()

    def kill_game(self):
        self.game.kill()
        self.game.wait()

    def screenshot(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self.display)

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
            return max(most for _, most in ImageChops.difference(self.screenshot(), expected).getextrema())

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


@contextmanager
def open_desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-noreset", "-nolisten", "tcp"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with server, (tmp_path / "errors").open("w") as errors:
        desktop = Desktop(f":{server.stdout.readline().strip()}", errors)
        try:
            desktop.resize((1280, 720))
            assert desktop.matches_its_twin()
            yield desktop
        finally:
            desktop.kill_game()
            server.terminate()
