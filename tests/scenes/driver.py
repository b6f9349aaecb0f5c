"""Plays the real scenes as a person would: by clicking where things are drawn, and by pressing keys."""

import random
from pathlib import Path

from attrs import astuple, evolve

from ethnos.bots import make_bot
from ethnos.match.selection import slots
from ethnos.records.record import Record, Seat
from ethnos.records.settings import Settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.table.names import Crown, HandCard, Panel, Peek, Peeked, PlayedBand
from ethnos.state.legal import legal_moves
from ethnos.state.moves import Band, Keep
from ethnos.state.rules import CLASSIC
from ethnos.state.turn import play
from ethnos.state.view import view
from ethnos.ui.platform import Platform
from ethnos.ui.spots import spot_at

CASES = Path(__file__).parents[1] / "data" / "cases"
NAMES = ("Ana", "Bruno", "Clara", "Davi", "Elisa", "Fábio")
LONG_NAMES = (
    "Maximiliano Mota",
    "Wilhelmina Wyatt",
    "Bartholomew Dunn",
    "Conceição Amaral",
    "Gwendolyn Morgan",
    "Ângelo Guimarães",
)


WORDS = {HandCard: "hand", Crown: "lead", Panel: "player", Peek: "peek", Peeked: "peeked", PlayedBand: "played"}


def label(name):
    """A spot's name as words, such as `hand elf:rhea 0`."""
    if type(name) in WORDS:
        return " ".join([WORDS[type(name)], *map(str, astuple(name, recurse=False))])
    return " ".join(map(str, name)) if isinstance(name, tuple) else str(name)


class RecordingPlatform(Platform):
    def __init__(self):
        super().__init__()
        self.sounds = []
        self.fullscreen = False

    def play_sound(self, name, volume):
        self.sounds.append(name)

    def set_fullscreen(self, fullscreen):
        self.fullscreen = fullscreen


class Driver:
    def __init__(self, size=(640, 360), **settings):
        self.app = App(
            RecordingPlatform(),
            Settings(**{"animation": "off", "peeking_explained": True, **settings}),
            Navigator,
        )
        self.app.resize(size)
        self.app.go.title()

    @property
    def scene(self):
        return self.app.top

    @property
    def text(self):
        """All the words in the still picture."""
        return " ".join(text for _, text in self.app.canvas.texts)

    def spot(self, name):
        """By its name, or by that name as `label` writes it."""
        return next((spot for spot in self.app.canvas.spots if name in (spot.name, label(spot.name))), None)

    def labels(self, prefix=""):
        return [text for spot in self.app.canvas.spots if (text := label(spot.name)).startswith(prefix)]

    def place_of(self, name):
        """A point at which a click reaches the spot."""
        spots, spot = self.app.canvas.spots, self.spot(name)
        assert spot, f"no {name!r} among {self.labels()}"
        x, y, w, h = spot.rect
        for point in (spot.rect.centre, (x + 3, y + h // 2), (x + w // 2, y + 3)):
            if spot_at(spots, point) is spot:
                return point
        raise AssertionError(f"{name!r} is covered")

    def wait(self, seconds=1.05):
        self.app.update(seconds)

    def click(self, *names, other_button=False):
        """Each after a pause, so that none is half of a double click."""
        for name in names:
            self.wait()
            self.app.click(self.place_of(name), other_button)
            self.app.release()

    def press(self, *keys):
        for key in keys:
            self.wait()
            self.app.press(key)
            self.app.release_key(key)

    def hover(self, name):
        self.app.point(self.place_of(name))
        self.wait()

    def start(self, record):
        self.app.go.game(record)
        if self.spot("begin"):
            self.click("begin")
        return self.scene

    def make(self, move):
        """Makes a move with the mouse, from a hand that may be face down."""
        if isinstance(move, Band | Keep):
            if self.spot("open"):
                self.click("open")
            self.click(*(f"hand {slot.card} {slot.copy}" for slot in slots(move.cards)))
            self.click("play band" if isinstance(move, Band) else "keep")
        else:
            self.click(move)


def record_of(players=2, seed="1", rules=CLASSIC, tribes=None, bots=(), names=NAMES, **more):
    """`bots` fills the last seats."""
    kinds = [None] * (players - len(bots)) + list(bots)
    return Record(seed, tuple(Seat(name, bot) for name, bot in zip(names, kinds, strict=False)), rules, tribes, **more)


def played(record, until=lambda state: False, bot=None):
    """The record, played on by random moves or by a bot until the game ends or `until` holds."""
    state, moves, dice = record.start(), [], random.Random(record.seed)
    player = bot and make_bot(bot, "test")
    while not state.is_over and not until(state):
        move = player.choose(view(state, state.to_move)) if player else dice.choice(legal_moves(state))
        state, _ = play(state, move)
        moves.append(str(move))
    return evolve(record, moves=tuple(moves))
