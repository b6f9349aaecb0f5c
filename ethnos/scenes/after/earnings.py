"""Glory by source, as a table with a row for each player."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import tr
from ethnos.scenes.table.pieces import crest
from ethnos.scenes.table.sight import Cast
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.results import AgeResult, Earnings
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, STONE, WHITE, WINE
from ethnos.ui.spots import Spot, Tip

ROW_HEIGHT = 24
HEADER_HEIGHT = 22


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


def paint_earnings(canvas: Canvas, area: Rect, cast: Cast, tribes: Sequence[Tribe], ages: Sequence[AgeResult]) -> None:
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

    seats = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    for seat, row in zip(seats, body.rows(min(40, body.h // len(seats)), len(seats)), strict=True):
        canvas.panel("panel/wood_lit" if totals[seat] == max(totals) else "panel/wood", row)
        name, columns, gained, total = cells(row)
        canvas.paste_centred(cast.emblem(seat), (name.x + 8, name.centre[1]))
        canvas.text(shortened(cast.names[seat], name.w - 17), name.cut_left(17)[1])
        paid = [[glory for _, _, glory in _sources(age.earnings[seat], tribes)] for age in ages]
        for glory, cell in zip(map(sum, zip(*paid, strict=True)), columns, strict=True):
            canvas.text(str(glory) if glory else "·", cell, WHITE if glory else STONE, "centre")
        if len(ages) == 1:
            canvas.text(f"+{ages[0].earnings[seat].total}", gained, SAND, "centre")
        canvas.text(str(totals[seat]), total, GOLD, "centre")
