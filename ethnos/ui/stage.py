"""Turns mouse and keyboard input into actions of the top screen's spots."""

import math
from pathlib import Path

from ethnos.ui.geometry import Point
from ethnos.ui.platform import Platform
from ethnos.ui.repeats import Input
from ethnos.ui.screen_stack import ScreenStack
from ethnos.ui.spots import DIRECTIONS, MAIN_KEY, Action, Spot, SpotName, spot_at, spot_for_key, spot_named
from ethnos.ui.text_field import TextField

TIP_DELAY = 0.4
MOUSE = "mouse"
LEAST_DRAG = 6


class Stage(ScreenStack):
    def __init__(self, platform: Platform) -> None:
        super().__init__()
        self.platform = platform
        self._pressed_at: Point = (0, 0)
        self._held: dict[str, Action] = {}
        """What to do when a key, or the `MOUSE`, is released."""

    def point(self, at: Point) -> None:
        """The mouse has moved."""
        canvas = self.canvas
        was_keyboard, self._pointing.mouse = self._pointing.mouse is None, at
        if was_keyboard or self._pointing.settle(canvas.spots) != canvas.pointed:
            self._tip_at = self._clock + TIP_DELAY
            self.repaint()

    def click(self, at: Point, other_button: bool = False) -> None:
        self._pointing.mouse = at
        seen = spot_at(self.canvas.spots, at)
        if not other_button and self._hold(seen, MOUSE):
            return
        if not self._begin_input(at):
            return
        # Skipping an animation may move things, and the click belongs to what the player saw.
        spot = spot_named(self.canvas.spots, seen.name) if seen and (seen.is_control or seen.drag) else None
        self._pointing.clicked(spot)
        if spot and spot.drag and not other_button:
            self._dragged = spot.name
            spot.drag(at)
        elif spot and spot.cargo and not other_button:
            self._dragged, self._pressed_at = spot.name, at
        elif spot:
            self._activate(spot, MOUSE, other_button)
        self.repaint()

    def drag(self, at: Point) -> None:
        spot = spot_named(self.canvas.spots, self._dragged)
        if spot and spot.drag:
            spot.drag(at)
            self.repaint()
        elif spot and spot.cargo:
            if self._carried_to or math.dist(at, self._pressed_at) >= LEAST_DRAG:
                self._carried_to, self.stale = at, True
        else:
            self.point(at)

    def release(self) -> None:
        """The mouse button is up."""
        name, carried, self._dragged, self._carried_to = self._dragged, self._carried_to, None, None
        if name is not None and (spot := spot_named(self.canvas.spots, name)) and spot.cargo:
            if carried:
                spot.cargo.drop(carried)
            else:
                self._activate(spot, MOUSE)
            self.repaint()
        self.release_key(MOUSE)

    def release_key(self, key: str) -> None:
        if let_go := self._held.pop(key, None):
            let_go()
            self.repaint(behind_too=True)

    def lose_focus(self) -> None:
        """Keys and buttons that are down will be released unseen."""
        self._dragged = self._carried_to = None
        for key in tuple(self._held):
            self.release_key(key)
        for screen in self.screens:
            screen.lose_focus()
        self.repaint(behind_too=True)

    def scroll(self, rows: int) -> None:
        """Positive is down."""
        self.top.scroll(rows)
        self.repaint()

    def press(self, key: str) -> None:
        """A key by name, such as `d`, `enter`, `shift+tab` or `ctrl+z`."""
        if key in self._held or self._hold(spot_for_key(self.canvas.spots, key), key):
            return
        # What these keys do depends on the screen, and the player has not yet seen the one that a skip leads to.
        only_skips = key in ("enter", MAIN_KEY) and self.top.is_telling()
        if self._begin_input(key) and not only_skips:
            self._handle_key(key)
            self.repaint()

    def lead_focus_to(self, name: SpotName) -> None:
        """As if the keyboard had moved it there."""
        self._pointing.mouse, self._tip_at = None, self._clock + TIP_DELAY
        self.focus(name)

    def type_text(self, text: str) -> None:
        if field := self._field():
            if not field.insert(text):
                self.field_is_full(field)
            self.repaint()

    def _hold(self, spot: Spot | None, by: str) -> bool:
        """A control that is held down acts at once and skips no animation. Says whether the spot is one."""
        if spot is None or spot.let_go is None:
            return False
        self._activate(spot, by)
        self.repaint()
        return True

    def _begin_input(self, new: Input) -> bool:
        """Any input first skips what is moving. Says whether it should then take effect."""
        screen, is_new = self.top, self._repeats.lets_through(new, self._clock)
        self._tip_at, self.stale = None, True
        if is_new:
            self.notice = None
        screen.skip()
        return is_new and screen is self.top

    def _handle_key(self, key: str) -> None:
        field, spots = self._field(), self.canvas.spots
        if field and self._edit(field, key):
            return
        if spot := spot_for_key(spots, key):
            self._activate(spot, key)
        elif key in DIRECTIONS or key in ("tab", "shift+tab") or (field and key == "enter"):
            self._pointing.move_focus(spots, key)
            self._tip_at = self._clock + TIP_DELAY
        elif key in ("enter", "shift+enter", MAIN_KEY):
            if spot := spot_named(spots, None if self._pointing.mouse else self._pointing.focus):
                self._activate(spot, key, key == "shift+enter")
            elif spot := spot_for_key(spots, MAIN_KEY):
                self._activate(spot, key)
        elif key == "escape":
            self.top.back()
        else:
            self.top.other_key(key)
            self.other_key(key)

    def _field(self) -> TextField | None:
        spots = self.canvas.spots
        spot = spot_named(spots, self._pointing.focus)
        return spot.field if spot else None

    def _edit(self, field: TextField, key: str) -> bool:
        """Says whether the key belongs to the field. Letters do, though they arrive through `type_text`."""
        if key == "ctrl+v":
            self.type_text(self.platform.paste().strip())
        elif key in ("ctrl+c", "ctrl+x"):
            self.platform.copy(field.text)
            if key == "ctrl+x":
                field.set("")
        else:
            return field.press(key) or len(key) == 1 or key == "space"
        return True

    def _activate(self, spot: Spot, by: str, other: bool = False) -> None:
        if action := spot.other_action if other else spot.action:
            if spot.let_go:
                self._held[by] = spot.let_go
            self.activated()
            action()

    # For the application to fill in

    def activated(self) -> None:
        """A control is about to act."""

    def other_key(self, key: str) -> None:
        """A key that the screen has no use for."""

    def field_is_full(self, field: TextField) -> None:
        """Some typed text did not fit."""

    def ask_to_close(self) -> None:
        """The player is closing the window."""
        self.platform.close()

    def drop(self, path: Path) -> None:
        """A file has been dropped on the window."""

    def recover(self, error: Exception) -> None:
        """Something unforeseen went wrong while handling input, time or drawing."""
        raise error
