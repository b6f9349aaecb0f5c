"""Turns mouse and keyboard input into actions of the top screen's spots.

An input answers what was on show, so a control that has only just appeared takes none. One that the player has just
asked for is ready at once, unless it lies under the very input that asked, or acts for another player.
"""

import math
from collections.abc import Hashable
from pathlib import Path

from ethnos.ui.geometry import Point, Size
from ethnos.ui.input_guard import SECONDS_TO_HAND_OVER, SECONDS_TO_SEE, InputGuard
from ethnos.ui.platform import Platform
from ethnos.ui.screen_stack import ScreenStack
from ethnos.ui.spots import DIRECTIONS, MAIN_KEY, Action, Spot, SpotName, spot_at, spot_for_key, spot_named
from ethnos.ui.text_field import TextField

TIP_DELAY = 0.4
HOLD_SECONDS = 0.35
MOUSE = "mouse"
LEAST_DRAG = 6

Input = Point | str
"""A click's place, or a key's name."""


class Stage(ScreenStack):
    def __init__(self, platform: Platform) -> None:
        super().__init__()
        self.platform = platform
        self._pressed_at: Point = (0, 0)
        self._held: dict[str, Action] = {}
        """What to do when a key, or the `MOUSE`, is released."""
        self._holding: dict[str, tuple[float, Action]] = {}
        """What to do if it is still down at that time."""
        self._guard = InputGuard()
        self._on_show: set[Hashable] = set()
        self._players: set[Hashable] = set()
        """Those for whom the controls act. A sheet that lies over the table for a while does not pass the turn."""
        self._asked_by: Input | None = None
        """The input that the next picture answers."""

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
        is_seen = seen is not None and self._is_seen(seen)
        if (is_seen and not other_button and self._hold(seen, MOUSE)) or not self._begin_input():
            return
        # Skipping an animation may move things, and the click belongs to what the player saw.
        spot = spot_named(self.canvas.spots, seen.name) if seen and (seen.is_control or seen.drag) else None
        if spot and not (is_seen and self._is_ready(spot.name)):
            self._ignore()
            return
        self.notice = None
        self._pointing.clicked(spot)
        if spot and spot.drag and not other_button:
            self._dragged = spot.name
            spot.drag(at)
        elif spot and spot.cargo and not other_button:
            self._dragged, self._pressed_at = spot.name, at
        elif spot:
            self._activate(spot, MOUSE, other_button)
        self._answer(at)

    def drag(self, at: Point) -> None:
        spot = spot_named(self.canvas.spots, self._dragged)
        if spot and spot.drag:
            spot.drag(at)
            self._answer(at)
        elif spot and spot.cargo:
            if self._carried_to or math.dist(at, self._pressed_at) >= LEAST_DRAG:
                self._carried_to, self.stale = at, True
        else:
            self.point(at)

    def release(self) -> None:
        """The mouse button is up."""
        name, carried, self._dragged, self._carried_to = self._dragged, self._carried_to, None, None
        if name is not None and (spot := spot_named(self.canvas.spots, name)) and spot.cargo and self._is_ready(name):
            if carried:
                spot.cargo.drop(carried)
            else:
                self._activate(spot, MOUSE)
            self._answer(carried or self._pressed_at)
        self.release_key(MOUSE)

    def release_key(self, key: str) -> None:
        self._holding.pop(key, None)
        if let_go := self._held.pop(key, None):
            let_go()
            self.repaint(behind_too=True)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for key, (due, hold) in tuple(self._holding.items()):
            if self._clock >= due:
                del self._holding[key]
                hold()
                self.repaint()

    def lose_focus(self) -> None:
        """Keys and buttons that are down will be released unseen."""
        self._dragged = self._carried_to = None
        for key in tuple(self._held):
            self.release_key(key)
        for screen in self.screens:
            screen.lose_focus()
        self.repaint(behind_too=True)

    def resize(self, size: Size) -> None:
        if size != self.size:
            super().resize(size)
            self._answer("resize")

    def scroll(self, rows: int) -> None:
        """Positive is down."""
        self.top.scroll(rows)
        self._answer("wheel")

    def press(self, key: str) -> None:
        """A key by name, such as `d`, `enter`, `shift+tab` or `ctrl+z`."""
        spot = spot_for_key(self.canvas.spots, key)
        if key in self._held or (spot and self._is_seen(spot) and self._hold(spot, key)):
            return
        # What these keys do depends on the screen, and the player has not yet seen the one that a skip leads to.
        only_skips = key in ("enter", MAIN_KEY) and self.top.is_telling()
        if not self._begin_input() or only_skips:
            return
        spot = self._target(self.canvas.spots, key)
        if key == "escape" or (self._is_seen(spot) if spot else self._is_ready(None)):  # Escape only backs out
            self.notice = None
            self._handle_key(key, spot)
            self._answer(key)
        else:
            self._ignore()

    def lead_focus_to(self, name: SpotName) -> None:
        """As if the keyboard had moved it there."""
        self._pointing.mouse, self._tip_at = None, self._clock + TIP_DELAY
        self.focus(name)

    def type_text(self, text: str) -> None:
        if field := self._field():
            if not field.insert(text):
                self.field_is_full(field)
            self._answer(text)

    def _hold(self, spot: Spot | None, by: str) -> bool:
        """A control that acts only while it is down skips no animation. Says whether the spot is one."""
        if spot is None or spot.let_go is None or spot.hold:
            return False
        self._activate(spot, by)
        self._answer(by)
        return True

    def _begin_input(self) -> bool:
        """Any input first skips what is moving. Says whether the same screen is still on top."""
        screen = self.top
        self._tip_at, self.stale = None, True
        screen.skip()
        return screen is self.top

    def _handle_key(self, key: str, spot: Spot | None) -> None:
        field = self._field()
        if field and self._edit(field, key):
            return
        moves_focus = key in (*DIRECTIONS, "tab", "shift+tab") or (field and key == "enter")
        if moves_focus and not (spot and key in spot.keys):
            self._pointing.move_focus(self.canvas.spots, key)
            self._tip_at = self._clock + TIP_DELAY
        elif spot:
            self._activate(spot, key, key == "shift+enter")
        elif key == "escape":
            self.top.back()
        else:
            self.top.other_key(key)
            self.other_key(key)

    def _target(self, spots: list[Spot], by: Input) -> Spot | None:
        """The spot that an input is aimed at."""
        if not isinstance(by, str):
            return spot_at(spots, by)
        if (spot := spot_for_key(spots, by)) or by not in ("enter", "shift+enter", MAIN_KEY):
            return spot
        return spot_named(spots, None if self._pointing.mouse else self._pointing.focus) or spot_for_key(
            spots, MAIN_KEY
        )

    # What the player has had time to see

    def _answer(self, by: Input) -> None:
        self._asked_by = by
        self.repaint()

    def _appeared(self, spots: list[Spot], when: float) -> None:
        situation = self.top, self.top.situation()
        controls = {(situation, spot.name, spot.rect) for spot in spots}
        if self._asked_by is not None:
            under = self._target(spots, self._asked_by)
            asked_for = controls - {(situation, under.name, under.rect)} if under else controls
            self._guard.show(self._on_show | asked_for, now=-math.inf)
        held = (spot.name for spot in spots if spot.let_go)
        self._players = {self.top.player(name) for name in (None, *held)} - {None} or self._players
        self._on_show = controls | self._players
        self._guard.show(self._on_show, when)
        self._asked_by = None

    def _is_seen(self, spot: Spot) -> bool:
        control = (self.top, self.top.situation()), spot.name, spot.rect
        is_new = spot.name not in self.top.unguarded and self._guard.wait(control, self._clock) > 0
        return self._is_ready(spot.name) and not is_new

    def _is_ready(self, name: SpotName) -> bool:
        """Whether the player for whom it acts has had the turn for long enough. A control of their own needs less."""
        player = self.top.player(name)
        seconds = SECONDS_TO_HAND_OVER if player == self.top.player(None) else SECONDS_TO_SEE
        return player is None or name in self.top.unguarded or not self._guard.wait(player, self._clock, seconds)

    def _ignore(self) -> None:
        if not self._is_ready(None):
            self.turn_has_just_passed()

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
            if spot.hold:
                self._holding[by] = (self._clock + HOLD_SECONDS, spot.hold)
            self.activated()
            action()

    # For the application to fill in

    def activated(self) -> None:
        """A control is about to act."""

    def turn_has_just_passed(self) -> None:
        """An input was ignored, lest it act for the next player."""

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
