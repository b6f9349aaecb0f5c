"""Bots that someone else might enter."""

import os

from ethnos import parse_move


class First:
    def choose(self, view):
        return view.legal_moves[0]


class Seeded(First):
    def __init__(self, seed):
        self.seed = seed


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Cheat:
    def choose(self, view):
        return parse_move("pillage")


class Broken:
    def choose(self, view):
        return 1 / 0


class Tired(First):
    """Presses Ctrl-C in the third game."""

    def __init__(self, seed):
        if seed.startswith("2/"):
            raise KeyboardInterrupt


def die(number):
    os._exit(1)
