"""The sound effects, played through Arcade."""

from contextlib import suppress

import arcade
from pyglet.media import Player

from ethnos.ui.assets import ASSETS


class Speaker:
    """One voice for each sound, so that quick play neither piles up noise nor leaks players."""

    def __init__(self) -> None:
        self._sounds: dict[str, arcade.Sound] = {}
        self._voices: dict[str, Player] = {}

    def play(self, name: str, volume: float) -> None:
        # Audio drivers fail in many ways of their own, and none is a reason to stop a game.
        with suppress(Exception):
            if name not in self._sounds:
                self._sounds[name] = arcade.Sound(ASSETS / "sounds" / f"{name}.wav")
            if voice := self._voices.pop(name, None):
                self._sounds[name].stop(voice)
            self._voices[name] = self._sounds[name].play(volume)
