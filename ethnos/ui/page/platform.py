"""What a browser does for the screens. Each thing waits here until the next frame takes it to the page."""

from ethnos.ui.page.panes import Sound
from ethnos.ui.platform import Platform


class PagePlatform(Platform):
    def __init__(self) -> None:
        super().__init__()
        self.has_focus = False  # so nothing moves while the game is idle, and a still page is sent nothing
        self.music: Sound | None = None
        self._sounds: list[Sound] = []
        self._errands: list[tuple[str, ...]] = []

    def play_sound(self, name: str, volume: float) -> None:
        self._sounds.append(Sound(name, volume))

    def play_music(self, name: str, volume: float) -> None:
        self.music = Sound(name, volume) if volume else None

    def copy(self, text: str) -> None:
        self._errands.append(("copy", text))

    def download(self, file_name: str, text: str) -> None:
        self._errands.append(("download", text, file_name))

    def take_sounds(self) -> tuple[Sound, ...]:
        sounds, self._sounds = self._sounds, []
        return tuple(dict.fromkeys(sounds))

    def take_errands(self) -> tuple[tuple[str, ...], ...]:
        errands, self._errands = self._errands, []
        return tuple(errands)
