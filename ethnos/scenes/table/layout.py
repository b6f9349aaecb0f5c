"""Where everything on the table lies: a function from the canvas's size to rectangles."""

from functools import lru_cache

from attrs import frozen

from ethnos.state.cards import Kingdom
from ethnos.ui.geometry import Point, Rect, Size

CARD = (38, 54)
MINI_CARD = (22, 28)
ISLAND = (320, 196)
LARGEST_TABLE = (860, 470)

# The corner, on the island's picture, of the box in which each kingdom's pieces stand.
_KINGDOM_CORNERS = {
    Kingdom.PELAGON: (18, 12),
    Kingdom.STRATON: (116, 8),
    Kingdom.RHEA: (214, 12),
    Kingdom.ITHYS: (18, 104),
    Kingdom.ALTHEA: (116, 102),
    Kingdom.DURIS: (214, 104),
}


@frozen
class Layout:
    players: tuple[Rect, ...]
    sea: Rect
    strip: Rect
    """Along the top of the sea: the Age, the banners and the tools."""
    island: Rect
    track: Rect
    supply: Rect
    """The deck, the Dragons and the loose tokens."""
    display: Rect
    prompt: Rect
    hand: Rect
    controls: Rect
    side: Rect
    """The log, or the preview of a band."""

    @property
    def deck(self) -> Rect:
        return Rect(self.supply.x + 5, self.supply.y + 4, *CARD)

    @property
    def discard_pile(self) -> Rect:
        return Rect(self.supply.right - 27, self.supply.y + 5, *MINI_CARD)

    def dragon(self, index: int) -> Rect:
        return Rect(self.deck.right + 6 + 18 * index, self.supply.y + 5, 16, 16)

    def kingdom(self, kingdom: Kingdom) -> Rect:
        x, y = _KINGDOM_CORNERS[kingdom]
        return Rect(self.island.x + x, self.island.y + y, 88, 78)

    def camp(self, kingdom: Kingdom) -> Point:
        """Where markers stand."""
        box = self.kingdom(kingdom)
        return box.centre[0], box.bottom - 14

    def hand_cards(self, count: int) -> list[Rect]:
        return fan(self.hand.inset(5, 0).cut_bottom(CARD[1])[0], count)


@lru_cache(maxsize=16)
def table_layout(size: Size, players: int) -> Layout:
    """Spare room goes to the sea and the log. Beyond `LARGEST_TABLE` it goes to the backdrop."""
    table = Rect(0, 0, *size).centred(min(size[0], LARGEST_TABLE[0]), min(size[1], LARGEST_TABLE[1]))
    spare_width, spare_height = table.w - 640, table.h - 340
    bottom, upper = table.cut_bottom(85 + 13 * min(3, (spare_height + 6) // 26))
    prompt, middle = upper.cut_bottom(18)
    seats, middle = middle.cut_left(150 + min(40, spare_width // 4))
    market, sea = middle.cut_right(164 + 39 * (spare_width >= 120))
    supply, display = market.cut_top(62)
    own, side = bottom.cut_left(400)
    controls, hand = own.centred(own.w, 85).cut_bottom(19)
    water = sea.inset(3, 0).cut_top(20)[1].cut_bottom(21)[1]
    return Layout(
        players=tuple(seats.rows(min(92, seats.h // players), players)),
        sea=sea,
        strip=Rect(sea.x + 4, sea.y + 4, sea.w - 8, 17),
        island=water.centred(*ISLAND),
        track=sea.cut_bottom(24)[0].centred(316, 20).moved(0, -1),
        supply=supply,
        display=display,
        prompt=prompt,
        hand=hand,
        controls=controls.inset(3, 0).cut_bottom(18)[0],
        side=side,
    )


def fan(row: Rect, count: int) -> list[Rect]:
    """Cards side by side in the middle of a row, overlapping if they must."""
    step = min(CARD[0] + 1, (row.w - CARD[0]) // max(1, count - 1))
    x = row.centred(step * (count - 1) + CARD[0], row.h).x
    return [Rect(x + index * step, row.y, *CARD) for index in range(count)]


def display_cards(area: Rect, count: int) -> list[Rect]:
    """Full cards if that many fit, or else small ones, whose rows overlap if they must."""
    room = area.inset(4, 3)
    w, h = CARD
    if count > (room.w // (w + 1)) * (room.h // (h + 1)):
        w, h = MINI_CARD
    columns = room.w // w if w == MINI_CARD[0] else room.w // (w + 1)
    rows = max(1, -(-count // columns))
    across, down = room.w // columns, min(h + 2, (room.h - h) // max(1, rows - 1))
    x = room.centred(across * (columns - 1) + w, h).x
    return [Rect(x + index % columns * across, room.y + 1 + index // columns * down, w, h) for index in range(count)]
