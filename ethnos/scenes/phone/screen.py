"""A seat's whole screen: which panes there are, and where, for each shape of browser."""

from collections.abc import Sequence

from ethnos.hosting.frames import Frame
from ethnos.hosting.messages import Viewport
from ethnos.language import tr
from ethnos.scenes.phone.blocks import Block, PaneCanvas, height_of, stacked
from ethnos.scenes.phone.fitting import COLUMN, Shape, fit_viewport
from ethnos.scenes.phone.glory import glory_blocks
from ethnos.scenes.phone.hand import hand_blocks
from ethnos.scenes.phone.header import header_block, status_line, tabs_block
from ethnos.scenes.phone.island import MAP, kingdom_blocks, painted_map
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.phone.reading import latest_block, log_blocks, tribe_blocks
from ethnos.scenes.phone.rivals import rival_blocks
from ethnos.scenes.phone.seat import PhoneSeat, Tab
from ethnos.scenes.phone.turn import choice_blocks, note_blocks
from ethnos.ui.geometry import Rect

_LEAST_GAP = 64
_TAB_BLOCKS = {
    Tab.MAP: kingdom_blocks,
    Tab.RIVALS: rival_blocks,
    Tab.LOG: log_blocks,
    Tab.TRIBES: tribe_blocks,
    Tab.GLORY: glory_blocks,
}
_WIDE_TABS = (Tab.LOG, Tab.MAP, Tab.TRIBES, Tab.GLORY)


class PhoneScreen:
    """Paints itself when made. `frame` is for the page, and `actions` say what its buttons do."""

    def __init__(self, phone: PhoneSeat, viewport: Viewport) -> None:
        fit = fit_viewport(viewport)
        self._picture = picture = PhonePicture(phone, fit.touch)
        self.painted: list[tuple[str, Rect, PaneCanvas]] = []
        {Shape.UPRIGHT: self._upright, Shape.SIDEWAYS: self._sideways, Shape.WIDE: self._wide}[fit.shape](fit.canvas)
        self.actions = {name: action for _, _, canvas in self.painted for name, action in canvas.actions.items()}
        name = picture.seating.names[phone.seat]
        self.frame = Frame(
            position=phone.match.version,
            scale=fit.scale,
            panes=tuple(canvas.as_pane(pane, place) for pane, place, canvas in self.painted),
            title=tr("Your turn, {name}!", name=name) if phone.is_to_move else f"{name} · Ethnos",
            status=status_line(picture),
            your_turn=phone.is_to_move,
        )

    def _upright(self, room: Rect) -> None:
        picture, tab = self._picture, self._picture.phone.tab
        room = self._hand(self._tabs(self._header(room), tuple(Tab), tab))
        if tab is Tab.TURN:
            self._turn(room, note_blocks(picture, room.w), [latest_block(picture)])
        else:
            self._tab(self._map(room, at_top=True) if tab is Tab.MAP else room, tab)

    def _sideways(self, room: Rect) -> None:
        """Above the hand there is a gap for what explains the tab, unless the hand needs the room."""
        picture, tab = self._picture, self._picture.phone.tab
        own, page = room.cut_right(COLUMN)
        gap, page = self._hand(self._header(own)), self._tabs(page, tuple(Tab), tab)
        has_gap = gap.h >= _LEAST_GAP
        if tab is Tab.TURN:
            self._turn(page, [] if has_gap else note_blocks(picture, page.w), [])
        elif tab is Tab.MAP and has_gap:
            self._pane("below the map", self._map(page, at_top=True), [latest_block(picture)])
        else:
            self._tab(self._map(page, at_top=True) if tab is Tab.MAP else page, tab)
        if has_gap and (notes := note_blocks(picture, gap.w)):
            self._pane("notes", gap, notes)
        elif has_gap and tab is Tab.MAP:
            self._tab(gap, tab)
        else:
            self._pane("latest", gap, [latest_block(picture)])

    def _wide(self, room: Rect) -> None:
        """The players, the map and the choices are always on show, so they need no tab."""
        picture = self._picture
        rivals, room = room.cut_left(228 + (room.w - 912) // 3)
        middle, side = room.cut_left(MAP.w)
        tab = picture.phone.tab if picture.phone.tab in _WIDE_TABS else Tab.LOG
        side = self._hand(self._tabs(self._header(side), _WIDE_TABS, tab))
        if notes := note_blocks(picture, side.w):
            side = self._strip("notes", side, notes, at_top=False)
        turn = self._map(middle, at_top=True)
        self._pane(self._turn_name(), turn, self._choices(turn.w) or [latest_block(picture)])
        self._tab(side, tab)
        self._tab(rivals, Tab.RIVALS)

    def _turn(self, room: Rect, notes: list[Block], filling: list[Block]) -> None:
        """The Turn tab. It shows the map too, if there are kingdoms to choose from or room to spare."""
        picture, choices = self._picture, self._choices(room.w)
        spare = room.h - MAP.h * room.w // MAP.w - height_of(notes)
        if picture.places or spare >= (0 if len(picture.table.lit) > 1 else height_of(choices)):
            room = self._map(room, at_top=False)
        self._pane(f"{self._turn_name()} {bool(notes)}", room, notes + choices + filling or [latest_block(picture)])

    def _turn_name(self) -> str:
        """It changes whenever there is something new at the top of the pane, which then scrolls back there."""
        return f"turn {self._picture.last_own_move} {self._picture.phone.is_to_move} {self._picture.view.age}"

    def _choices(self, room: int) -> list[Block]:
        return (glory_blocks if self._picture.view.is_over else choice_blocks)(self._picture, room)

    def _tab(self, room: Rect, tab: Tab) -> None:
        name = f"{tab.name} {self._picture.phone.examined}" if tab is Tab.MAP else tab.name
        self._pane(name, room, _TAB_BLOCKS[tab](self._picture, room.w))

    # Each of these adds a pane at an edge of the room, and returns what is left.

    def _header(self, room: Rect) -> Rect:
        return self._strip("header", room, [header_block(self._picture, room.w)], at_top=True)

    def _tabs(self, room: Rect, tabs: Sequence[Tab], chosen: Tab) -> Rect:
        return self._strip("tabs", room, [tabs_block(self._picture, tabs, chosen)], at_top=False)

    def _hand(self, room: Rect) -> Rect:
        if self._picture.view.is_over:
            return room
        return self._strip("hand", room, hand_blocks(self._picture, room.w), at_top=False)

    def _map(self, room: Rect, at_top: bool) -> Rect:
        width = min(room.w, room.h * MAP.w // MAP.h)
        place, rest = (room.cut_top if at_top else room.cut_bottom)(-(-MAP.h * width // MAP.w))
        self.painted.append(("map", place.centred(width, place.h), painted_map(self._picture)))
        return rest

    def _strip(self, name: str, room: Rect, blocks: Sequence[Block], at_top: bool) -> Rect:
        place, rest = (room.cut_top if at_top else room.cut_bottom)(min(room.h, height_of(blocks)))
        self._pane(name, place, blocks)
        return rest

    def _pane(self, name: str, place: Rect, blocks: Sequence[Block]) -> None:
        if place.h > 0:
            self.painted.append((name, place, stacked(blocks, place.size)))
