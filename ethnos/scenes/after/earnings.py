"""Glory by source, as a table and as bars."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import tr
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.pieces import crest
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.results import AgeResult, Earnings
from ethnos.state.rules import Numbers
from ethnos.ui import palette
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, STONE, WHITE, WINE
from ethnos.ui.spots import Spot, Tip
from ethnos.ui.sprites import sprite

ROW_HEIGHT = 24
HEADER_HEIGHT = 22

_COLOURS = {
    "althea": palette.GREEN,
    "duris": palette.PURPLE,
    "ithys": palette.ORANGE,
    "pelagon": palette.STONE,
    "rhea": palette.RED,
    "straton": palette.BLUE,
    "merfolk": palette.TEAL,
    "giant": palette.OAK,
    "orc": palette.PINE,
    "band": palette.SAND,
}


def _sources(earnings: Earnings, tribes: Sequence[Tribe]) -> list[tuple[str, str, int]]:
    """Each source that this game has: its sprite, its name, and what it paid."""
    optional = (
        (Tribe.MERFOLK, tr("Merfolk track"), earnings.merfolk),
        (Tribe.GIANT, tr("Giants"), earnings.giant),
        (Tribe.ORC, tr("Orc horde"), earnings.horde),
    )
    return [
        *((crest(kingdom), kingdom.label, earnings.kingdoms[kingdom]) for kingdom in KINGDOMS),
        *((f"icon/{tribe}", name, glory) for tribe, name, glory in optional if tribe in tribes),
        ("ui/band", tr("Bands"), earnings.bands),
    ]


def paint_earnings(
    canvas: Canvas, area: Rect, seating: Seating, tribes: Sequence[Tribe], ages: Sequence[AgeResult]
) -> None:
    """What these Ages paid, and the totals after the last of them. The leader comes first."""
    header, body = area.cut_top(HEADER_HEIGHT)
    totals, sources = ages[-1].glory, _sources(Earnings(), tribes)

    def cells(row: Rect) -> tuple[Rect, list[Rect], Rect, Rect]:
        name, rest = row.inset(6, 0).cut_left(150)
        total, rest = rest.cut_right(44)
        gained, rest = rest.cut_right(48)
        return name, rest.columns(len(sources)), gained, total

    _, columns, gained, total = cells(header)
    for (icon, title, _), cell in zip(sources, columns, strict=True):
        canvas.add(Spot(f"source {icon}", cell, tip=partial(Tip, title)))
        canvas.paste_centred(icon, cell.centre)
    canvas.text(tr("Total"), total, WINE, "centre")
    if len(ages) == 1:
        canvas.text(tr("Age"), gained, WINE, "centre")

    for seat, row in zip(_leader_first(totals), body.rows(ROW_HEIGHT, len(totals)), strict=True):
        canvas.panel("panel/wood_lit" if totals[seat] == max(totals) else "panel/wood", row)
        name, columns, gained, total = cells(row)
        canvas.paste_centred(seating.emblem(seat), (name.x + 8, name.centre[1]))
        canvas.text(shortened(seating.names[seat], name.w - 17), name.cut_left(17)[1])
        for glory, cell in zip(_paid(ages, seat, tribes), columns, strict=True):
            canvas.text(str(glory) if glory else "·", cell, WHITE if glory else STONE, "centre")
        if len(ages) == 1:
            canvas.text(f"+{ages[0].earnings[seat].total}", gained, SAND, "centre")
        canvas.text(str(totals[seat]), total, GOLD, "centre")


def paint_earnings_bars(
    canvas: Canvas, area: Rect, seating: Seating, tribes: Sequence[Tribe], ages: Sequence[AgeResult]
) -> None:
    """The same as a bar for each player, with a stretch for each source."""
    totals, icons = ages[-1].glory, [icon for icon, _, _ in _sources(Earnings(), tribes)]
    canvas.panel("panel/field", area)
    rows = area.inset(6, 3).rows((area.h - 6) // len(totals), len(totals))
    for seat, row in zip(_leader_first(totals), rows, strict=True):
        emblem, room = row.centred(row.w, min(28, row.h - 1)).cut_left(16)
        canvas.paste_centred(seating.emblem(seat), (emblem.x + 5, emblem.centre[1]))
        for icon, glory in zip(icons, _paid(ages, seat, tribes), strict=True):
            stretch, room = room.cut_left((row.w - 16) * glory // max(1, *totals))
            canvas.fill(stretch.cut_right(1)[1], _COLOURS[icon.split("/")[1]])
            if stretch.w > sprite(icon).width and stretch.h >= sprite(icon).height - 2:
                canvas.paste_centred(icon, stretch.centre)


def _leader_first(totals: Numbers) -> list[int]:
    return sorted(range(len(totals)), key=lambda seat: -totals[seat])


def _paid(ages: Sequence[AgeResult], seat: int, tribes: Sequence[Tribe]) -> list[int]:
    """By source, over these Ages."""
    each_age = [[glory for _, _, glory in _sources(age.earnings[seat], tribes)] for age in ages]
    return [sum(source) for source in zip(*each_age, strict=True)]
