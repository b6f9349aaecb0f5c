"""The settings screen."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import LANGUAGES, current_language, set_language, system_language, tr
from ethnos.records.settings import LOUDEST
from ethnos.scenes.base import Scene
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.slider import slider
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, sheet

ROW, GAP, LABEL_WIDTH = 20, 5, 80


class SettingsScene(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        settings = self.app.settings
        levels = [
            (tr("Effects"), "volume", settings.volume, self._set_volume),
            (tr("Music"), "music", settings.music, self._set_music),
        ]
        choices = self._choices()
        count = len(levels) + len(choices)
        foot, body = sheet(canvas, 420, 62 + (ROW + GAP) * count, tr("Settings")).cut_bottom(ROW)
        rows = (row.cut_left(LABEL_WIDTH) for row in body.moved(0, 2).rows(ROW, count, GAP))
        for label, name, level, change in levels:
            margin, room = next(rows)
            canvas.text(label, margin, INK)
            slider(canvas, room, name, level, LOUDEST, change, live=not settings.muted)
        for label, buttons in choices:
            margin, room = next(rows)
            canvas.text(label, margin, INK)
            for cell, choice in zip(room.columns(len(buttons), gap=2), buttons, strict=True):
                button(canvas, cell, choice)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "centre")

    def _choices(self) -> list[tuple[str, Sequence[Button]]]:
        choices: list[tuple[str, Sequence[Button]]] = [
            (tr("Sound"), self._sound()),
            (tr("Animation"), self._speeds()),
            (tr("Size"), self._sizes()),
        ]
        if not self.app.is_guest:  # a browser has its own full screen, and no hand to hide
            choices += [
                (tr("Screen"), self._screens()),
                (tr("Picture"), self._scalings()),
                (tr("Peeking"), self._peeking()),
            ]
        choices.append((tr("Language"), self._languages()))
        if self.app.settings.backdrop:
            choices.append((tr("Backdrop"), [Button("backdrop", tr("Remove my photo"), self._remove_photo)]))
        return choices

    def _choice(self, name: str, label: str, tip: str | None = None, **setting: object) -> Button:
        chosen = all(getattr(self.app.settings, key) == value for key, value in setting.items())
        return Button(name, label, partial(self.app.change_settings, **setting), tip=tip, chosen=chosen)

    def _set_volume(self, level: int) -> None:
        self.app.change_settings(volume=level, muted=False)
        self.app.sound("coin")

    def _set_music(self, level: int) -> None:
        self.app.change_settings(music=level, muted=False)

    def _sound(self) -> list[Button]:
        tip = tr("M turns all sound off and on, at any time.")
        return [
            self._choice("unmuted", tr("Sound on"), tip, muted=False),
            self._choice("muted", tr("Muted"), tip, muted=True),
        ]

    def _speeds(self) -> list[Button]:
        labels = {"off": tr("Off"), "slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        return [self._choice(f"animation {speed}", label, animation=speed) for speed, label in labels.items()]

    def _screens(self) -> list[Button]:
        now = self.app.settings.fullscreen
        return [
            Button(name, label, partial(self.app.set_fullscreen, full), chosen=full == now)
            for name, label, full in (("windowed", tr("Window"), False), ("fullscreen", tr("Fullscreen"), True))
        ]

    def _sizes(self) -> list[Button]:
        labels = {"large": tr("Large"), "medium": tr("Medium"), "small": tr("Small")}
        tip = tr("A smaller table leaves room for the log and the tribes' powers.")
        return [self._choice(f"size {size}", label, tip, size=size) for size, label in labels.items()]

    def _scalings(self) -> list[Button]:
        filled = tr("The table is as large as the window allows.")
        exact = tr("Every pixel is a sharp square, though the table may be smaller.")
        return [
            self._choice("fill window", tr("Fill the window"), filled, exact_pixels=False),
            self._choice("exact pixels", tr("Exact pixels"), exact, exact_pixels=True),
        ]

    def _peeking(self) -> list[Button]:
        held = tr("Your hand shows for as long as you hold the key or the mouse button.")
        toggled = tr("One press shows your hand, and the next hides it.")
        return [
            self._choice("peek held", tr("Hold to peek"), held, peek_toggles=False),
            self._choice("peek toggles", tr("Press on, press off"), toggled, peek_toggles=True),
        ]

    def _languages(self) -> list[Button]:
        follows_system = self.app.settings.language is None
        system = Button("language system", tr("System"), partial(self._speak, None), chosen=follows_system)
        buttons = [] if self.app.is_guest else [system]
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
