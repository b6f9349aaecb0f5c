"""A table as a phone has it: which panes there are, and where, upright and sideways."""

from collections.abc import Sequence
from functools import partial

from ethnos.hosting.frames import Frame
from ethnos.scenes.compact.blocks import Block, PaneCanvas, height_of, stacked
from ethnos.scenes.compact.glory import glory_blocks, result_blocks
from ethnos.scenes.compact.hand import hand_blocks, hand_shortcuts
from ethnos.scenes.compact.header import header_blocks, status_line, tabs_block
from ethnos.scenes.compact.island import MAP, STRIP_HEIGHT, kingdom_blocks, painted_map
from ethnos.scenes.compact.log import latest_block, log_blocks, pager_blocks
from ethnos.scenes.compact.phone import Tab
from ethnos.scenes.compact.rivals import rival_blocks
from ethnos.scenes.compact.turn import advice_blocks, choice_blocks, note_blocks
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.guest.fitting import COLUMN, Fit, Shape
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.teaching import unseen_tip
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK
from ethnos.ui.spots import Action

_LEAST_GAP, _LEAST_MAP = 64, 110
_TAB_BLOCKS = {Tab.MAP: kingdom_blocks, Tab.RIVALS: rival_blocks, Tab.LOG: log_blocks, Tab.GLORY: glory_blocks}


class PhoneScreen:
    """Paints itself when made. A sheet's buttons lie over the tabs, so a second tap on one can make no move."""

    def __init__(self, picture: PhonePicture, fit: Fit) -> None:
        self._picture = picture
        self.painted: list[tuple[str, Rect, PaneCanvas]] = []
        self.room = fit.canvas
        """What the open tab has, between the strips that are always there."""
        column_of_tabs = (self._upright if fit.shape is Shape.UPRIGHT else self._sideways)(fit.canvas)
        shortcuts, phone = self._shortcuts(), picture.phone
        phone.places = {}
        for _, place, canvas in self.painted:
            picture.mark(canvas)
            phone.places |= {spot.name: spot.rect.moved(*place.corner).centre for spot in canvas.spots}
        self.frame = Frame(
            "",
            status_line(picture),
            advice=(picture.hint and picture.hint.subject, picture.guide and picture.guide.situation()),
            panes=tuple(canvas.as_pane(name, place, self._starts_at_end(name)) for name, place, canvas in self.painted),
            keys={"escape": "menu", **{key: key for key in shortcuts}, **self._keys()},
            shortcuts=shortcuts,
            sheet_place=column_of_tabs,
        )

    def _starts_at_end(self, pane: str) -> bool:
        """The log opens at the move on show."""
        return pane.startswith(Tab.LOG.name) and not isinstance(self._picture.scene, ViewerScene)

    def _shortcuts(self) -> dict[str, Action]:
        picture, session = self._picture, self._picture.session
        unseen = picture.explaining(partial(unseen_tip, picture.view))
        return {"n": unseen, **(hand_shortcuts(picture, session) if session and not picture.phone.is_asking else {})}

    def _keys(self) -> dict[str, str]:
        """Where two panes want a key, the one painted later has it: the choices, before the hand and the tabs."""
        return {key: name for _, _, canvas in self.painted for key, name in canvas.keys.items()}

    # Each of these lays out one shape, and returns the column that ends in the tabs.

    def _upright(self, whole: Rect) -> Rect:
        picture, tab = self._picture, self._picture.phone.tab
        self.room = room = self._advice(self._hand(self._tabs(self._header(whole))))
        if tab is Tab.TURN:
            self._turn(room, note_blocks(picture, room.w), [latest_block(picture)])
        else:
            self._tab(self._map(room, at_top=True) if tab is Tab.MAP else room, tab)
        return whole

    def _sideways(self, whole: Rect) -> Rect:
        """Above the hand there is a gap for what explains the tab, unless the hand needs the room."""
        picture, tab = self._picture, self._picture.phone.tab
        own, column = whole.cut_right(COLUMN)
        gap, page = self._hand(self._header(own)), self._tabs(column)
        self.room = page = self._advice(page)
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
        return column

    def _turn(self, room: Rect, notes: list[Block], filling: list[Block]) -> None:
        """The Turn tab. It shows the map too, if there are kingdoms to choose from or room to spare."""
        picture = self._picture
        if isinstance(picture.scene, HostedResult):
            return self._pane("result", room, result_blocks(picture, picture.scene, room.w))
        choices = choice_blocks(picture, room.w)
        lesson = None if picture.hosted else picture.guide
        is_about_the_map = lesson.shown() and not lesson.click if lesson else len(picture.table.lit) > 1
        spare = room.h - height_of(notes) - (0 if is_about_the_map else height_of(choices))
        if picture.places or spare >= _LEAST_MAP:
            left = self._map(room if picture.places else room.cut_bottom(spare)[0], at_top=False)
            room = room._replace(h=left.bottom - room.y)
        blocks = notes + choices + filling or [latest_block(picture)]
        return self._pane(f"{self._turn_name()} {bool(notes)}", room, blocks)

    def _turn_name(self) -> str:
        """It changes whenever there is something new at the top of the pane, which then scrolls back there."""
        return f"turn {self._picture.last_own_move} {self._picture.view.age}"

    def _tab(self, room: Rect, tab: Tab) -> None:
        name = tab.name
        if tab is Tab.LOG:
            name = f"{name} {self._picture.phone.log_page}"
            room = self._strip("pager", room, pager_blocks(self._picture), at_top=False)
        self._pane(name, room, _TAB_BLOCKS[tab](self._picture, room.w))

    # Each of these adds a pane at an edge of the room, and returns what is left.

    def _header(self, room: Rect) -> Rect:
        return self._strip("header", room, header_blocks(self._picture, room.w), at_top=True)

    def _tabs(self, room: Rect) -> Rect:
        return self._strip("tabs", room, [tabs_block(self._picture)], at_top=False)

    def _hand(self, room: Rect) -> Rect:
        return self._strip("hand", room, hand_blocks(self._picture, room.w), at_top=False)

    def _advice(self, room: Rect) -> Rect:
        blocks = advice_blocks(self._picture, room.w) if self._picture.phone.tab is Tab.TURN else []
        place, rest = room.cut_top(min(height_of(blocks), room.h * 3 // 5))
        self._pane(f"advice {self._picture.moves_made}", place, blocks)
        return rest

    def _map(self, room: Rect, at_top: bool) -> Rect:
        """Where it has to be small, it loses the buttons that a finger could not hit."""
        width = min(room.w, room.h * MAP.w // MAP.h)
        place, rest = (room.cut_top if at_top else room.cut_bottom)(-(-MAP.h * width // MAP.w))
        canvas, least = painted_map(self._picture), self._picture.touch * MAP.w / width
        canvas.buttons = [each for each in canvas.buttons if each.move or min(each.rect.size) >= least]
        if not any(each.name == "sums" for each in canvas.buttons):
            canvas.fill(MAP.cut_bottom(STRIP_HEIGHT)[0], INK)
        self.painted.append(("map", place.centred(width, place.h), canvas))
        return rest

    def _strip(self, name: str, room: Rect, blocks: Sequence[Block], at_top: bool) -> Rect:
        place, rest = (room.cut_top if at_top else room.cut_bottom)(min(room.h, height_of(blocks)))
        self._pane(name, place, blocks)
        return rest

    def _pane(self, name: str, place: Rect, blocks: Sequence[Block]) -> None:
        if place.h > 0:
            self.painted.append((name, place, stacked(blocks, place.size)))
