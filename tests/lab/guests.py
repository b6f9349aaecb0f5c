"""Bots that someone else might enter."""

import os
import time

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


class Fickle(First):
    """Fails in the third game, once it holds three cards."""

    def __init__(self, seed):
        self.is_doomed = seed.startswith("2/")

    def choose(self, view):
        if self.is_doomed and len(view.hand) == 3:
            raise LookupError("three is a crowd")
        return super().choose(view)


class Sleepy(First):
    naps = (0.6,)

    def choose(self, view):
        for nap in self.naps:
            time.sleep(nap)
        self.naps = ()
        return super().choose(view)


def die(number):
    os._exit(1)
