"""Glory by source, as a score sheet: a line for each source, and a column for each player."""

from collections.abc import Sequence
from typing import NamedTuple

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.pieces import crest
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.results import AgeResult, Earnings
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, NIGHT, SAND, STONE, WHITE

LABEL_WIDTH, FIGURE_WIDTH = 84, 34
NAMES_HEIGHT, LINE_HEIGHT, TOTAL_HEIGHT = 30, 16, 24
RIM = 3


class GlorySource(NamedTuple):
    icon: str
    name: str
    glory: int


def sources(earnings: Earnings, tribes: Sequence[Tribe]) -> list[GlorySource]:
    """Those that a game with these tribes has."""
    optional = (
        (Tribe.MERFOLK, tr("Track"), earnings.merfolk),
        (Tribe.GIANT, tr("Giants"), earnings.giant),
        (Tribe.ORC, tr("Horde"), earnings.horde),
    )
    return [
        *(GlorySource(crest(kingdom), kingdom.label, earnings.kingdoms[kingdom]) for kingdom in KINGDOMS),
        *(GlorySource(f"icon/{tribe}", name, glory) for tribe, name, glory in optional if tribe in tribes),
        GlorySource("ui/band", tr("Bands"), earnings.bands),
    ]


def earnings_height(tribes: Sequence[Tribe], ages: Sequence[AgeResult]) -> int:
    lines = len(sources(Earnings(), tribes)) + len(_subtotals(ages))
    return 2 * RIM + NAMES_HEIGHT + LINE_HEIGHT * lines + TOTAL_HEIGHT


def paint_earnings(
    canvas: Canvas,
    area: Rect,
    seating: Seating,
    tribes: Sequence[Tribe],
    ages: Sequence[AgeResult],
    hides_totals: bool = False,
) -> None:
    """What these Ages paid, and the totals after the last of them. Players keep their seats' order."""
    players, kinds, subtotals = len(seating.names), sources(Earnings(), tribes), _subtotals(ages)
    paid = [_paid(ages, seat, tribes) for seat in range(players)]
    most = max(1, *map(max, paid))
    canvas.panel("panel/field", area)
    names, body = area.inset(RIM).cut_top(NAMES_HEIGHT)
    totals, body = body.cut_bottom(TOTAL_HEIGHT)
    count = len(kinds) + len(subtotals)
    rows = body.rows(body.h // count, count)
    for row in rows[: len(kinds) : 2]:
        canvas.fill(row, NIGHT)
    for seat, cell in enumerate(_cells(names, players)):
        _paint_name(canvas, cell.cut_bottom(2)[1], seating, seat)
    for index, (kind, row) in enumerate(zip(kinds, rows, strict=False)):
        canvas.paste_centred(kind.icon, (row.x + 9, row.centre[1]))
        canvas.text(kind.name, row.cut_left(LABEL_WIDTH)[0].cut_left(20)[1])
        for seat, cell in enumerate(_cells(row, players)):
            _paint_gain(canvas, cell, paid[seat][index], most, seating, seat)
    for index, ((label, figures), row) in enumerate(zip(subtotals, rows[len(kinds) :], strict=True)):
        if index == 0:
            canvas.fill(row.cut_top(1)[0], STONE)
        canvas.text(label, row.cut_left(LABEL_WIDTH)[0].cut_left(4)[1], SAND)
        for figure, cell in zip(figures, _cells(row, players), strict=True):
            canvas.text(str(figure), _figure_room(cell), SAND, "right")
    canvas.fill(totals.cut_top(1)[0], STONE)
    canvas.text(tr("Total"), totals.cut_left(4)[1].moved(0, 1), GOLD, font=HEADING)
    for glory, cell in zip(ages[-1].glory, _cells(totals.moved(0, 1), players), strict=True):
        total = "?" if hides_totals else str(glory)
        canvas.text(total, cell.cut_left(max(FIGURE_WIDTH, width(total, HEADING)))[0], GOLD, "right", HEADING)


def _cells(row: Rect, players: int) -> list[Rect]:
    return row.cut_left(LABEL_WIDTH)[1].columns(players, gap=2)


def _figure_room(cell: Rect) -> Rect:
    return cell.cut_left(FIGURE_WIDTH)[0]


def _paint_name(canvas: Canvas, tile: Rect, seating: Seating, seat: int) -> None:
    """On the player's colour, in two lines if it needs them."""
    canvas.fill(tile, seating.ink(seat))
    room = tile.cut_left(2)[1]
    if tile.w >= 90:
        emblem, room = room.cut_left(15)
        canvas.paste_centred(seating.emblem(seat), emblem.centre)
    words = " ".join(shortened(word, room.w) for word in seating.names[seat].split())
    first, *rest = wrapped(words, room.w)
    lines = [first, shortened(" ".join(rest), room.w)] if rest else [first]
    for line, row in zip(lines, room.centred(room.w, BODY.line * len(lines)).rows(BODY.line, 2), strict=False):
        canvas.text(line, row, INK)


def _paint_gain(canvas: Canvas, cell: Rect, glory: int, most: int, seating: Seating, seat: int) -> None:
    """A figure and a bar. A source that paid nothing leaves its cell empty."""
    if glory:
        figure = _figure_room(cell)
        canvas.text(str(glory), figure, WHITE, "right")
        room = cell.cut_left(figure.w + 4)[1].cut_right(2)[1]
        canvas.fill(room.centred(room.w, 8).cut_left(max(3, room.w * glory // most))[0], seating.ink(seat))


def _subtotals(ages: Sequence[AgeResult]) -> list[tuple[str, list[int]]]:
    """Where the sheet is about one later Age: what that Age paid each seat, and what the earlier ones did."""
    result = ages[0]
    if result.age == 1:
        return []
    gains = [earnings.total for earnings in result.earnings]
    earlier = [glory - gain for glory, gain in zip(result.glory, gains, strict=True)]
    return [(tr("Age {age}", age=age_numeral(result.age)), gains), (tr("Before"), earlier)]


def _paid(ages: Sequence[AgeResult], seat: int, tribes: Sequence[Tribe]) -> list[int]:
    """By source, over these Ages."""
    each_age = [[source.glory for source in sources(age.earnings[seat], tribes)] for age in ages]
    return [sum(source) for source in zip(*each_age, strict=True)]
