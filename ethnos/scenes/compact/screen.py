"""A table as one browser sees it: which panes there are, and where, for each shape of browser."""

from collections.abc import Callable, Sequence
from functools import partial

from ethnos.hosting.frames import Frame
from ethnos.hosting.host import Host
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.scenes.compact.blocks import Block, PaneCanvas, height_of, panel_block, stacked
from ethnos.scenes.compact.dialogs import top_sheet
from ethnos.scenes.compact.display import display_blocks
from ethnos.scenes.compact.fitting import COLUMN, Shape, fit_viewport
from ethnos.scenes.compact.glory import glory_blocks, result_blocks, story_blocks
from ethnos.scenes.compact.hand import hand_blocks, hand_shortcuts
from ethnos.scenes.compact.header import header_blocks, status_line, tabs_block
from ethnos.scenes.compact.island import MAP, kingdom_blocks, painted_map
from ethnos.scenes.compact.log import latest_block, log_blocks
from ethnos.scenes.compact.rivals import rival_blocks
from ethnos.scenes.compact.seat import Tab
from ethnos.scenes.compact.teaching import unseen_tip
from ethnos.scenes.compact.turn import choice_blocks, note_blocks
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.ui.geometry import Rect
from ethnos.ui.spots import Action

_LEAST_GAP, _BELOW_THE_MAP = 64, 160
_TAB_BLOCKS = {Tab.MAP: kingdom_blocks, Tab.RIVALS: rival_blocks, Tab.LOG: log_blocks, Tab.GLORY: glory_blocks}


class PhoneScreen:
    """Paints itself when made. A sheet's buttons lie over the tabs, so a second tap on one can make no move."""

    def __init__(self, host: Host, table: HostedTable, visitor: Visitor) -> None:
        fit = fit_viewport(visitor.viewport)
        self._picture = picture = PhonePicture(host, table, visitor, fit.touch)
        self.painted: list[tuple[str, Rect, PaneCanvas]] = []
        wide = self._television if picture.seat is None and not table.is_over else self._wide
        lay_out = {Shape.UPRIGHT: self._upright, Shape.SIDEWAYS: self._sideways, Shape.WIDE: wide}[fit.shape]
        column_of_tabs, phone = lay_out(fit.canvas), picture.phone
        shortcuts, sheet = self._shortcuts(), top_sheet(picture)
        name = tr("Watching") if picture.seat is None else picture.seating.names[picture.seat]
        self.frame = Frame(
            title=tr("Your turn, {name}!", name=name) if phone.is_to_move else f"{name} · Ethnos",
            status=status_line(picture),
            your_turn=phone.is_to_move,
            position=table.match.version,
            hint=picture.hint and picture.hint.subject,
            scale=fit.scale,
            panes=tuple(canvas.as_pane(pane, place) for pane, place, canvas in self.painted),
            keys={"escape": "menu", **{key: key for key in shortcuts}, **self._keys()},
            shortcuts=shortcuts,
            sheet=sheet,
            sheet_place=column_of_tabs if sheet else None,
        )

    def _shortcuts(self) -> dict[str, Action]:
        picture, session = self._picture, self._picture.phone.session
        unseen = picture.explaining(partial(unseen_tip, picture.view))
        return {"n": unseen, **(hand_shortcuts(picture, session) if session else {})}

    def _keys(self) -> dict[str, str]:
        """Where two panes want a key, the one painted later has it: the choices, before the hand and the tabs."""
        return {key: name for _, _, canvas in self.painted for key, name in canvas.keys.items()}

    # Each of these lays out one shape, and returns the column that ends in the tabs.

    def _upright(self, whole: Rect) -> Rect:
        picture, tab = self._picture, self._picture.phone.tab
        room = self._hand(self._tabs(self._header(whole), tuple(Tab), tab))
        if tab is Tab.TURN:
            self._turn(room, note_blocks(picture, room.w), [latest_block(picture)])
        else:
            self._tab(self._map(room, at_top=True) if tab is Tab.MAP else room, tab)
        return whole

    def _sideways(self, whole: Rect) -> Rect:
        """Above the hand there is a gap for what explains the tab, unless the hand needs the room."""
        picture, tab = self._picture, self._picture.phone.tab
        own, column = whole.cut_right(COLUMN)
        gap, page = self._hand(self._header(own)), self._tabs(column, tuple(Tab), tab)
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

    def _wide(self, whole: Rect) -> Rect:
        """The players, the map and the choices are always on show, so they need no tab."""
        picture, is_over = self._picture, self._picture.view.is_over
        rivals, room = whole.cut_left(228 + (whole.w - 912) // 3)
        middle, column = room.cut_left(MAP.w)
        tabs = (Tab.TURN, Tab.GLORY, Tab.LOG) if is_over and picture.seat is not None else (Tab.LOG, Tab.MAP, Tab.GLORY)
        tab = picture.phone.tab if picture.phone.tab in tabs else tabs[0]
        side = self._hand(self._tabs(self._header(column), tabs, tab))
        if notes := note_blocks(picture, side.w):
            side = self._strip("notes", side, notes, at_top=False)
        if tab is Tab.TURN:
            self._pane("story", side, [*story_blocks(picture, side.w), panel_block("panel/cloth")])
        else:
            self._tab(side, tab)
        self._tab(rivals, Tab.RIVALS)
        choices = partial(result_blocks if is_over else display_blocks if picture.places else choice_blocks, picture)
        self._shrunk_pane(self._turn_name(), self._map(middle, at_top=True), choices)
        return column

    def _television(self, whole: Rect) -> Rect:
        """A watcher has no hand, so the map takes its room."""
        picture, tabs = self._picture, (Tab.RIVALS, Tab.GLORY, Tab.LOG)
        room, column = whole.cut_left(min(whole.w - COLUMN, (whole.h - _BELOW_THE_MAP) * MAP.w // MAP.h))
        tab = picture.phone.tab if picture.phone.tab in tabs else tabs[0]
        side = self._tabs(self._header(column), tabs, tab)
        if tab is Tab.RIVALS:
            self._shrunk_pane(tab.name, side, partial(rival_blocks, picture))
        else:
            self._tab(side, tab)
        log, display = self._map(room, at_top=True).cut_right(room.w * 2 // 5)
        self._shrunk_pane("display", display, partial(display_blocks, picture))
        self._pane("latest", log, [latest_block(picture)])
        return column

    def _turn(self, room: Rect, notes: list[Block], filling: list[Block]) -> None:
        """The Turn tab. It shows the map too, if there are kingdoms to choose from or room to spare."""
        picture = self._picture
        if picture.view.is_over:
            blocks = [*result_blocks(picture, room.w), *story_blocks(picture, room.w), panel_block("panel/cloth")]
            return self._pane("result", room, blocks)
        choices = choice_blocks(picture, room.w)
        spare = room.h - MAP.h * room.w // MAP.w - height_of(notes)
        if picture.places or spare >= (0 if len(picture.table.lit) > 1 else height_of(choices)):
            room = self._map(room, at_top=False)
        blocks = notes + choices + filling or [latest_block(picture)]
        return self._pane(f"{self._turn_name()} {bool(notes)}", room, blocks)

    def _turn_name(self) -> str:
        """It changes whenever there is something new at the top of the pane, which then scrolls back there."""
        return f"turn {self._picture.last_own_move} {self._picture.view.age}"

    def _tab(self, room: Rect, tab: Tab) -> None:
        self._pane(tab.name, room, _TAB_BLOCKS[tab](self._picture, room.w))

    # Each of these adds a pane at an edge of the room, and returns what is left.

    def _header(self, room: Rect) -> Rect:
        return self._strip("header", room, header_blocks(self._picture, room.w), at_top=True)

    def _tabs(self, room: Rect, tabs: Sequence[Tab], chosen: Tab) -> Rect:
        return self._strip("tabs", room, [tabs_block(self._picture, tabs, chosen)], at_top=False)

    def _hand(self, room: Rect) -> Rect:
        picture, session = self._picture, self._picture.phone.session
        if picture.view.is_over or not session:
            return room
        return self._strip("hand", room, hand_blocks(picture, session, room.w), at_top=False)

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

    def _shrunk_pane(self, name: str, place: Rect, blocks_for: Callable[[int], list[Block]]) -> None:
        """Painted as much wider than its place as it needs so that, once the page has shrunk it, nothing scrolls."""
        for width in range(place.w, 2 * place.w, 20):
            blocks, height = blocks_for(width), place.h * width // place.w
            if height_of(blocks) <= height:
                break
        self.painted.append((name, place, stacked(blocks, (width, height))))
