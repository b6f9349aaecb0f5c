"""The game's real window, beside a twin without one that says what it should show."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from attrs import evolve
from PIL import ImageChops, ImageGrab
from Xlib import X, display
from Xlib.protocol import event

from benchmarks.desktop.driver import Program, returning_player, virtual_screen, wait_until, xdotool
from ethnos.records.settings import save_settings
from ethnos.scenes.launch.window import picture
from ethnos.ui.geometry import fit_canvas
from tests.scenes.driver import Driver

needs_xvfb = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))), reason="needs Xvfb, xdotool and setxkbmap"
)


class Desktop:
    def __init__(self, screen):
        self.screen = screen
        subprocess.run(["setxkbmap", "br"], check=True)
        save_settings(evolve(returning_player(), animation="off", window="1280x720+0+0"))
        self.start_game()

    def start_game(self):
        self.game = Program(self.screen, "-m", "ethnos")
        self.twin = Driver()

    def kill_game(self):
        with self.game:
            assert not self.game.errors

    def screenshot(self):
        return ImageGrab.grab((0, 0, *self.size), xdisplay=os.environ["DISPLAY"])

    def resize(self, size):
        found = wait_until(lambda: xdotool("search", "--onlyvisible", "--name", "^Ethnos$", check=False).split())
        self.size, self.window = size, int(found[0])
        xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, *size)
        xdotool("windowfocus", self.window, "mousemove", 2, 2, "click", 2)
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

        return wait_until(lambda: difference() <= tolerance)

    def point_at(self, name, *then):
        place, scale = self.twin.place_of(name), fit_canvas(self.size)[1]
        xdotool("mousemove", *(round((part + 0.5) * scale) for part in place), *then)
        self.twin.app.point(place)

    def drop(self, kind, text):
        """Drags something in from another program, by the XDND protocol."""
        server = display.Display()
        atom, target = server.intern_atom, server.create_resource_object("window", self.window)
        source = server.screen().root.create_window(0, 0, 1, 1, 0, 0)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        for name, *values in (("XdndEnter", 5 << 24, atom(kind)), ("XdndPosition", 0, 0), ("XdndDrop", 0, 0)):
            data = (32, [source.id, *values, 0, 0])
            target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=data))
        server.flush()
        while kind == "text/uri-list":
            wait_until(server.pending_events)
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
def open_desktop():
    with virtual_screen((2560, 1440), managed=False) as screen:
        desktop = Desktop(screen)
        try:
            desktop.resize((1280, 720))
            assert desktop.matches_its_twin()
            yield desktop
        finally:
            desktop.kill_game()
