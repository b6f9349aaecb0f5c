"""What all scenes share: the settings, sound, the worker and the ways to other scenes."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.match.worker import Worker
from ethnos.people.index import Group
from ethnos.records.settings import LOUDEST, SIZES, Settings, save_settings
from ethnos.scenes.routes import Routes
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.geometry import Size, fit_canvas
from ethnos.ui.platform import Platform
from ethnos.ui.stage import Stage
from ethnos.ui.text_field import TextField

if TYPE_CHECKING:  # the server is slow to import
    from ethnos.hosting.frames import Element
    from ethnos.hosting.host import Host
    from ethnos.hosting.visitor import Visitor

ANIMATION_TIME = {"off": 0.0, "slow": 1.6, "normal": 1.0, "fast": 0.5}


class App(Stage):
    is_guest = False
    """Whether it is a browser's, which knows nothing of this computer but the games of its `group`."""
    host: "Host"
    visitor: "Visitor"
    """These two are set while it visits a lobby: always in a browser, and in the window after Play online."""

    def __init__(
        self, platform: Platform, settings: Settings, navigator: Callable[["App"], Routes], worker: Worker | None = None
    ) -> None:
        super().__init__(platform)
        self.settings = self._saved_settings = settings
        self.worker = worker or Worker()
        self.backdrops = Backdrops()
        self.sheets: list[Callable[[], Element]] = []
        """A hosted table's sheets. They lie over every screen, and the last is on show."""
        self.go = navigator(self)

    @property
    def pace(self) -> float:
        """How long animations take, against normal; 0 when they are off."""
        return ANIMATION_TIME[self.settings.animation]

    @property
    def group(self) -> Group | None:
        """The only games that it may know of, or None for the whole library."""
        return None

    @property
    def is_member(self) -> bool:
        """Of the group whose lobby it visits."""
        person = self.visitor.person
        return bool(person and person.is_member and not person.is_removed and self.host.lobby.is_group)

    @property
    def is_phone(self) -> bool:
        return False

    def close_sheet(self) -> None:
        del self.sheets[-1:]

    @property
    def way_home(self) -> str:
        """The label of a button that calls `go.title`."""
        return tr("Leave for the title")

    def fit(self, window: Size) -> tuple[Size, float]:
        """The canvas that covers a window, and its scale, by the player's settings."""
        return fit_canvas(window, self.settings.exact_pixels, SIZES[self.settings.size])

    def change_settings(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)
        self._store_settings()
        self.repaint(behind_too=True)

    def _store_settings(self) -> None:
        if warning := save_settings(self.settings, since=self._saved_settings):
            self.notify(say(warning), is_trouble=True)
        else:
            self._saved_settings = self.settings

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.change_settings(fullscreen=fullscreen)
        self.platform.set_fullscreen(fullscreen)

    def sound(self, name: str) -> None:
        if self.settings.volume and not self.settings.muted:
            self.platform.play_sound(name, self.settings.volume / LOUDEST)

    def toggle_sums(self) -> None:
        self.change_settings(show_standings=not self.settings.show_standings)

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.notify(tr("Sound is off. M turns it on.") if self.settings.muted else tr("Sound is on."))

    def update(self, seconds: float) -> None:
        self.go.update(seconds)
        super().update(seconds)
        tune = next((screen.music for screen in reversed(self.screens) if screen.music), "title")
        self.platform.play_music(tune, 0 if self.settings.muted else self.settings.music / LOUDEST)

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.notify(reason, is_trouble=True)

    def copy_seed(self, seed: str) -> None:
        self.platform.copy(seed)
        self.notify(tr("The seed is on the clipboard."))

    def activated(self) -> None:
        self.sound("click")

    def turn_has_just_passed(self) -> None:
        self.notify(tr("The turn has just passed, so that did nothing."))

    def other_key(self, key: str) -> None:
        match key:
            case "f1":
                self.go.codex()
            case "f2":
                self.go.keys()
            case "m":
                self.toggle_mute()
            case "f11":
                self.set_fullscreen(not self.settings.fullscreen)

    def field_is_full(self, field: TextField) -> None:
        self.refuse(trn("There is room for {n} character.", "There is room for {n} characters.", field.limit))

    def drop(self, path: Path) -> None:
        self.go.watch_file(path)

    def ask_to_close(self) -> None:
        self.go.quit()

    def recover(self, error: Exception) -> None:
        self.go.crash(error)
