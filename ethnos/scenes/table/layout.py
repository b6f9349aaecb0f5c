"""Where everything on the table lies: a function from the canvas's size to rectangles."""

from functools import lru_cache

from attrs import frozen

from ethnos.state.cards import Kingdom
from ethnos.ui.geometry import Point, Rect, Size

CARD = (38, 54)
MINI_CARD = (22, 28)
CHIP = (18, 18)
ISLAND = (384, 196)
KINGDOM_BOX = (106, 83)
MARKER = (17, 17)
LARGEST_TABLE = (1070, 600)
WIDE_TABLE = (820, 440)
"""From this size, the table has room for the log and the tribes' powers."""
INSET = (392, 372)
"""The canvas on which a phone plays out a move."""
TIGHT_PANEL, ROOMY_PANEL = 56, 84
LEAST_SIDE = 60
KEY_ROOM = 17
_GROUND = 63
"""How far down a kingdom's box its stacks stand."""

# The corner, on the island's picture, of the box in which each kingdom's pieces stand.
_KINGDOM_CORNERS = {
    Kingdom.PELAGON: (20, 12),
    Kingdom.STRATON: (139, 8),
    Kingdom.RHEA: (258, 12),
    Kingdom.ITHYS: (20, 104),
    Kingdom.ALTHEA: (139, 102),
    Kingdom.DURIS: (258, 104),
}


@frozen
class Layout:
    players: tuple[Rect, ...]
    side: Rect
    """Below the players, for the log or a coach. With many players it has no height."""
    sea: Rect
    island: Rect
    track: Rect
    supply: Rect
    """Beside the sea: the Age, the tools, the tribes, the loose tokens and the deck."""
    prompt: Rect
    cards: Rect
    """Shared by the display and the hand on show."""
    controls: Rect
    """For the hand's buttons. It has no height when every hand is on a phone."""
    powers: Rect
    """For the tribes' powers. Only a wide table gives it any width."""
    log: Rect
    """Above the sea of a wide table whose players leave the log no room beside it. Otherwise it has no height."""

    @property
    def key(self) -> Rect:
        """Under the track, for what the board's signs mean. The smallest table has no room for it."""
        has_room = self.sea.bottom - self.track.bottom >= KEY_ROOM
        return Rect(self.track.x + 2, self.track.bottom + 1, self.track.w - 4, 11 if has_room else 0)

    @property
    def deck(self) -> Rect:
        return Rect(self.supply.x + 4, self.supply.bottom - CARD[1] - 26, *CARD)

    @property
    def discard_pile(self) -> Rect:
        return Rect(self.deck.right + 17, self.deck.bottom - MINI_CARD[1], *MINI_CARD)

    @property
    def stage(self) -> Rect:
        """Where a band is laid down for all to see."""
        return self.cards.cut_right(280)[0]

    def dragon(self, index: int) -> Rect:
        return Rect(self.deck.right + 1, self.deck.y + 1 + 18 * index, 16, 16)

    def kingdom(self, kingdom: Kingdom) -> Rect:
        x, y = _KINGDOM_CORNERS[kingdom]
        return Rect(self.island.x + x, self.island.y + y, *KINGDOM_BOX)

    def camp(self, kingdom: Kingdom) -> Point:
        """The middle of the ground on which markers stand."""
        box = self.kingdom(kingdom)
        return box.centre[0], box.y + _GROUND - 10

    def marker_place(self, kingdom: Kingdom, seat: int) -> Rect:
        """Where the lowest marker of a stack lies. Each player has the same place in every kingdom."""
        box, players = self.kingdom(kingdom), len(self.players)
        ground = Rect(box.x, box.y + _GROUND - MARKER[1], box.w, MARKER[1])
        return ground.centred(min(box.w + 2, 25 * players), ground.h).columns(players)[seat].centred(*MARKER)


@lru_cache(maxsize=16)
def table_layout(size: Size, players: int, coached: bool = False, has_hand: bool = True) -> Layout:
    """Spare room goes to the panels, the prompt and the sea. Beyond `LARGEST_TABLE` it goes to the backdrop."""
    if size == INSET:
        return _inset_layout(players)
    table = Rect(0, 0, *size).centred(min(size[0], LARGEST_TABLE[0]), min(size[1], LARGEST_TABLE[1]))
    is_wide = table.w >= WIDE_TABLE[0] and table.h >= WIDE_TABLE[1]
    powers, table = table.cut_right(min(300, table.w - 640) if is_wide else 0)
    spare_width, spare_height = table.w - 640, table.h - 340
    seats, rest = table.cut_left(168 + min(40, spare_width * 2 // 3))
    controls, rest = rest.cut_bottom(20 if has_hand else 0)
    cards, rest = rest.cut_bottom(66)
    prompt, rest = rest.cut_bottom(32 + min(4, max(0, spare_height - 16)))  # the key under the sea comes first
    supply, sea = rest.cut_right(84)
    panel = TIGHT_PANEL if coached else ROOMY_PANEL
    needs_log = is_wide and not coached and seats.h - panel * players < 3 * LEAST_SIDE
    log, sea = sea.cut_top(min(sea.h - 262, 164) if needs_log else 0)
    if seats.h - panel * players < LEAST_SIDE or needs_log:
        panel = seats.h // players
    water = sea.inset(2).centred(ISLAND[0], ISLAND[1] + 22)
    water = water._replace(y=max(sea.y + 3, min(water.y, sea.bottom - KEY_ROOM - water.h)))
    return Layout(
        players=tuple(seats.rows(panel, players)),
        side=seats.cut_top(panel * players)[1],
        sea=sea,
        island=water.cut_top(ISLAND[1])[0],
        track=water.cut_bottom(22)[0].inset(4, 0),
        supply=supply,
        prompt=prompt,
        cards=cards,
        controls=controls.inset(2, 1) if has_hand else controls,
        powers=powers,
        log=log,
    )


def _inset_layout(players: int) -> Layout:
    """Only what a move's telling needs. Beside each player's plaque there is room for the sum that they gain."""
    columns = 2 if players in (2, 4) else 3
    plaques, rest = Rect(0, 0, *INSET).cut_top(24 * -(-players // columns))
    cells = [cell for row in plaques.rows(24, 2) for cell in row.columns(columns)]
    prompt, rest = rest.cut_top(32)
    cards, rest = rest.cut_top(66)
    sea, rest = rest.cut_top(ISLAND[1] + 30)
    nothing = rest._replace(w=0, h=0)
    return Layout(
        players=tuple(cell.cut_right(34)[1] for cell in cells[:players]),
        side=nothing,
        sea=sea,
        island=Rect(4, sea.y + 5, *ISLAND),
        track=Rect(8, sea.bottom - 24, ISLAND[0] - 8, 22),
        supply=Rect(0, cards.y, 84, cards.h + 12),
        prompt=prompt,
        cards=cards,
        controls=nothing,
        powers=nothing,
        log=nothing,
    )


def hand_width(row: Rect, held: int, piles: int) -> int:
    """A hand's share of the row that it has in common with the display. Its cards overlap before the display's do."""
    spread, squeezed = held * (CARD[0] + 1) + 10, (held - 1) * 22 + CARD[0] + 10
    return max(130, min(spread, max(squeezed, row.w - piles * (CARD[0] + 1) - 10), row.w - 130))


def fan(row: Rect, count: int) -> list[Rect]:
    """Cards side by side in the middle of a row, overlapping if they must."""
    step = min(CARD[0] + 1, (row.w - CARD[0]) // max(1, count - 1))
    x = row.centred(step * (count - 1) + CARD[0], row.h).x
    return [Rect(x + index * step, row.y, *CARD) for index in range(count)]


def grid(room: Rect, count: int, size: Size) -> list[Rect]:
    """Pictures of one size in rows from the left. In a row that must overlap, each gets the part of it that shows."""
    rows = max(1, room.h // size[1])
    columns = max(room.w // size[0], -(-count // rows), 1)
    step = min(size[0] + 1, (room.w - size[0]) // max(1, columns - 1))
    down = min(size[1] + 1, room.h // rows)
    shown = min(step, size[0])
    return [Rect(room.x + n % columns * step, room.y + n // columns * down, shown, size[1]) for n in range(count)]


def display_cards(area: Rect, count: int) -> list[Rect]:
    """The largest kind of card of which that many fit."""
    room = area.inset(5, 4)
    for size in (CARD, MINI_CARD):
        if count <= (room.w // size[0]) * (room.h // size[1]):
            return grid(room.centred(room.w, min(room.h, room.h // size[1] * (size[1] + 1))), count, size)
    return grid(room, count, CHIP)
