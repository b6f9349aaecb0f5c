"""The settings screen."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import LANGUAGES, current_language, set_language, system_language, tr
from ethnos.records.settings import LOUDEST
from ethnos.scenes.base import Scene
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet


class SettingsScene(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        rows: list[tuple[str, Sequence[Button]]] = [
            (tr("Volume"), self._volumes()),
            (tr("Animation"), self._speeds()),
            (tr("Screen"), self._screens()),
            (tr("Language"), self._languages()),
        ]
        if self.app.settings.backdrop:
            rows.append((tr("Backdrop"), [Button("backdrop", tr("Remove my photo"), self._remove_photo)]))
        foot, body = sheet(canvas, 400, 68 + 26 * len(rows), tr("Settings")).cut_bottom(20)
        for (label, buttons), row in zip(rows, body.moved(0, 6).rows(20, len(rows), gap=6), strict=True):
            name, room = row.cut_left(90)
            canvas.text(label, name, INK)
            button_row(canvas, room, buttons)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "centre")

    def _volumes(self) -> list[Button]:
        now = self.app.settings.volume
        return [
            Button(f"volume {level}", str(level), partial(self._set_volume, level), chosen=level == now)
            for level in range(LOUDEST + 1)
        ]

    def _set_volume(self, level: int) -> None:
        self.app.change_settings(volume=level)
        self.app.sound("coin")

    def _speeds(self) -> list[Button]:
        now, change = self.app.settings.animation, self.app.change_settings
        labels = {"off": tr("Off"), "slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        return [
            Button(f"animation {speed}", label, partial(change, animation=speed), chosen=speed == now)
            for speed, label in labels.items()
        ]

    def _screens(self) -> list[Button]:
        now = self.app.settings.fullscreen
        return [
            Button(name, label, partial(self.app.set_fullscreen, full), chosen=full == now)
            for name, label, full in (("windowed", tr("Window"), False), ("fullscreen", tr("Fullscreen"), True))
        ]

    def _languages(self) -> list[Button]:
        follows_system = self.app.settings.language is None
        buttons = [Button("language system", tr("System"), partial(self._speak, None), chosen=follows_system)]
        for code, name in LANGUAGES.items():
            chosen = not follows_system and code == current_language()
            buttons.append(Button(f"language {code}", name, partial(self._speak, code), chosen=chosen))
        return buttons

    def _speak(self, code: str | None) -> None:
        set_language(code or system_language())
        self.app.change_settings(language=code)

    def _remove_photo(self) -> None:
        self.app.backdrops = Backdrops()
        self.app.change_settings(backdrop=None)
