"""A window that prints the keys that it is given. It ends as the game does."""

import sys

from ethnos.ui.screen import Screen
from ethnos.ui.stage import Stage
from ethnos.ui.window.game_window import GameWindow


class Probe(Stage):
    def press(self, key):
        if key == "f11":
            self.host.set_fullscreen(not window.fullscreen)
        print("press", key)

    def release_key(self, key):
        print("release", key)

    def lose_focus(self):
        pass


sys.stdout.reconfigure(line_buffering=True)
window = GameWindow("700x400+20+30")
probe = Probe(window.host)
probe.show(Screen())
window.run_stage(probe)
print("closed at", window.note_place())
