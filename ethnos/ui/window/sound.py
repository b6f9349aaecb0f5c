"""The sound effects and the music.

Audio drivers fail in many ways of their own, and none is a reason to stop a game.
"""

from contextlib import suppress
from pathlib import Path

import arcade
from pyglet.media import Player
from pyglet.media.codecs.base import AudioData
from pyglet.media.codecs.wave import WaveSource

from ethnos.ui.assets import ASSETS

FADE_SECONDS = 1.5


class SoundPlayer:
    """One voice for each sound, so that quick play neither piles up noise nor leaks players."""

    def __init__(self) -> None:
        self._sounds: dict[str, arcade.Sound] = {}
        self._voices: dict[str, Player] = {}

    def play(self, name: str, volume: float) -> None:
        with suppress(Exception):
            if name not in self._sounds:
                self._sounds[name] = arcade.Sound(ASSETS / "sounds" / f"{name}.wav")
            if voice := self._voices.pop(name, None):
                _rewind(voice)
                self._sounds[name].stop(voice)
            self._voices[name] = self._sounds[name].play(volume)


class MusicPlayer:
    """Fades each tune in when it is asked for, and out when another is. At no volume nothing plays."""

    def __init__(self) -> None:
        self.tune, self.volume = "", 0.0
        self.players: dict[str, Player] = {}
        self._fades: dict[str, float] = {}

    def update(self, seconds: float) -> None:
        if self.volume:
            self._fades.setdefault(self.tune, 0.0)
        for tune, before in tuple(self._fades.items()):
            fade = min(1.0, before + seconds / FADE_SECONDS * (1 if tune == self.tune else -1))
            if self.volume and fade >= 0:
                self._fades[tune] = fade
                self._play(tune, fade * self.volume)
            else:
                del self._fades[tune]
                self._stop(tune)

    def _play(self, tune: str, volume: float) -> None:
        with suppress(Exception):
            if tune not in self.players:
                player = self.players[tune] = Player()
                player.volume = volume
                player.queue(Loop(ASSETS / "music" / f"{tune}.wav"))
                player.play()
            elif self.players[tune].volume != volume:
                self.players[tune].volume = volume

    def _stop(self, tune: str) -> None:
        with suppress(Exception):
            player = self.players.pop(tune)
            _rewind(player)
            player.delete()


def _rewind(player: Player) -> None:
    """With OpenAL, pyglet never frees the samples that a deleted player still had queued. Seeking gives them back."""
    player.pause()
    player.seek(0)


class Loop(WaveSource):
    """A file that never ends. pyglet's own looping waits for a frame to start again, which leaves a gap."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)  # type: ignore[no-untyped-call]

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data: AudioData | None = super().get_audio_data(num_bytes)  # type: ignore[no-untyped-call]
        if data is None:
            self.seek(0)  # type: ignore[no-untyped-call]
            data = super().get_audio_data(num_bytes)  # type: ignore[no-untyped-call]
        return data
