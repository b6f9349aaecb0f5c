"""Markers as pieces: a stack for each player, with a crown on the leader's."""

from functools import cache

from PIL import Image

from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Kingdom
from ethnos.state.prizes import Share
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import INK, WHITE
from ethnos.ui.sprites import halo, silhouette, sprite

LEADS, TIES = "marker/leads", "marker/ties"
NUMBERED_FROM = 4
"""A stack of this many is too tall to count at a glance, so it bears its number."""
_THICKNESS, _MOST_RISE = 6, 25


def stack_places(table: TablePicture, kingdom: Kingdom, seat: int) -> list[Rect]:
    """Those of a player's markers, from the ground up. Where one stack would tower, all are pressed together alike."""
    counts, foot = table.view.markers_in(kingdom), table.layout.marker_place(kingdom, seat)
    step = min(_THICKNESS, _MOST_RISE / max(1, max(counts) - 1))
    return [foot.moved(0, -round(level * (int(step) or step))) for level in range(counts[seat])]


def tag_centre(table: TablePicture, kingdom: Kingdom, seat: int) -> Point:
    """A payment hangs at the foot of its stack."""
    foot = table.layout.marker_place(kingdom, seat)
    return foot.centre[0], foot.bottom + 6


def paint_stack(canvas: Canvas, table: TablePicture, kingdom: Kingdom, share: Share) -> None:
    places = stack_places(table, kingdom, share.seat)
    foot, top = places[0], places[-1]
    canvas.paste(_shadow(), (foot.x, foot.bottom - 7))
    for place in places:
        canvas.paste(table.seating.marker(share.seat), place.corner)
    if share.count >= NUMBERED_FROM:
        label = foot.cut_bottom(11)[0].centred(5 * len(str(share.count)) + 2, 9).moved(0, -1)
        canvas.fill(label, INK)
        canvas.number(share.count, (label.centre[0] + 1, label.centre[1]), WHITE, None)
    _paint_rank(canvas, (top.centre[0], top.y + 2), share)
    if share.has_prize and table.shows_payments(kingdom):
        canvas.paste_centred(payment_tag(share.glory), tag_centre(table, kingdom, share.seat))


def _paint_rank(canvas: Canvas, perch: Point, share: Share) -> None:
    """On top of a stack: a Troll if one won it a tie, and a crown if it leads, alone or tied."""
    crown = None if share.place > 1 else TIES if share.is_tied else LEADS
    if crown or (share.by_troll and share.has_prize):
        picture = _rank(crown, share.by_troll)
        canvas.paste(picture, (perch[0] - picture.width // 2, perch[1] - picture.height + 1))


@cache
def _rank(crown: str | None, troll: bool) -> Image.Image:
    """In a thick outline, since it stands against the scenery."""
    canvas = Canvas(Image.new("RGBA", (17, 20)))
    y = canvas.paste(TROLL_BADGE, (4, 8)).y + 2 if troll else 19
    if crown:
        canvas.paste_centred(crown, (8, y - 5))
    edge = halo(canvas.image.getchannel("A"), diagonals=False)
    edge.paste(0, (0, 17, 17, 20))
    canvas.paste(silhouette(edge, INK), (0, 0))
    return canvas.image


@cache
def _shadow() -> Image.Image:
    return silhouette(sprite("marker/shadow").getchannel("A").point(lambda alpha: alpha * 2 // 5), INK)
