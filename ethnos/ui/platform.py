"""What the screens need from the system they run on."""


class Platform:
    """Does nothing outside itself, which suits screenshots and tests. The Arcade window has the real one."""

    def __init__(self) -> None:
        self._clipboard = ""
        self.closed = False
        self.has_focus = True
        self.is_serving = False
        """Whether input may come from elsewhere, so that time must pass at the full rate even without the focus."""

    def play_sound(self, name: str, volume: float) -> None:
        pass

    def play_music(self, name: str, volume: float) -> None:
        """Says what should be playing now, so it may be called at every frame."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        pass

    def copy(self, text: str) -> None:
        self._clipboard = text

    def paste(self) -> str:
        return self._clipboard

    def close(self) -> None:
        self.closed = True
