"""A window that prints what its stage is told. It opens and ends as the game does."""

import sys

from ethnos.ui.geometry import fit_canvas
from ethnos.ui.screen import Screen
from ethnos.ui.stage import Stage
from ethnos.ui.window.game_window import GameWindow


class Probe(Stage):
    def press(self, key):
        if key == "f11":
            self.platform.set_fullscreen(not window.fullscreen)
        print("press", key)

    def click(self, at, other_button=False):
        print("click", *at)

    def lose_focus(self):
        print("left")


sys.stdout.reconfigure(line_buffering=True)
window = GameWindow(sys.argv[1])
probe = Probe(window.platform)
probe.show(Screen())
print("open")
window.run_stage(probe, fit_canvas)
print("closed at", window.note_place())
