"""What the player is pointing at, with the mouse or with the keyboard's focus."""

from collections.abc import Sequence

from ethnos.ui import spots as find
from ethnos.ui.geometry import Point
from ethnos.ui.spots import DIRECTIONS, MAIN_KEY, Spot, SpotName


class Pointing:
    def __init__(self) -> None:
        self.mouse: Point | None = None
        """None while the keyboard is in use."""
        self.focus: SpotName = None
        self._focus_place: Point = (0, 0)

    def settle(self, spots: Sequence[Spot]) -> SpotName:
        """The name of the spot pointed at in a new picture. A focus whose spot has gone moves to the nearest."""
        if self.mouse is not None:
            spot = find.spot_at(spots, self.mouse)
            return spot.name if spot else None
        if self.focus is not None and not find.spot_named(spots, self.focus):
            self._focus_on(find.nearest_control(spots, self._focus_place))
        return self.focus

    def move_focus(self, spots: Sequence[Spot], key: str) -> None:
        """An arrow goes that way, `tab` and `shift+tab` from control to control, and `enter` to the next field."""
        focused = find.spot_named(spots, self.focus)
        if key == "enter":
            spots = [spot for spot in spots if spot.field or MAIN_KEY in spot.keys]
        if focused is None:
            spot = find.first_spot(spots)
        elif key in DIRECTIONS:
            spot = find.neighbour(spots, focused, key)
        else:
            spot = find.next_control(spots, focused, -1 if key == "shift+tab" else 1)
        self.mouse = None
        self._focus_on(spot)

    def clicked(self, spot: Spot | None) -> None:
        """Only a text field keeps the focus after a click: all selected at first, and then with a caret."""
        if spot and spot.field and spot.name == self.focus:
            spot.field.press("end")
        else:
            self._focus_on(spot if spot and spot.field else None)

    def _focus_on(self, spot: Spot | None) -> None:
        self.focus = spot.name if spot else None
        if spot:
            self._focus_place = spot.rect.centre
            if spot.field:
                spot.field.select_all()
