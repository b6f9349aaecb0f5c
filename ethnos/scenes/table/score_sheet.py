"""Glory by source, as a score sheet: a line for each source, and a column for each player."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.scores import describe_lead, describe_share
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.pieces import TROLL_BADGE, crest, prize_row
from ethnos.state.ages import as_scored, if_age_ended
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.powers.merfolk import track_shares, track_tokens
from ethnos.state.prizes import Share, kingdom_shares, share_of
from ethnos.state.results import AgeResult
from ethnos.state.rules import Numbers
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, MIST, NIGHT, SAND, SILVER, STONE, WHITE
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.widgets import Button, button_row, sheet

LABEL_WIDTH, FIGURE_WIDTH = 140, 29
NAMES_HEIGHT, LINE_HEIGHT, TOTAL_HEIGHT = 30, 16, 24
RIM = 3


class GlorySource(NamedTuple):
    icon: str
    name: str
    glory: Numbers
    """For each seat."""
    tokens: Numbers = ()
    """Those of a kingdom or the track."""
    shares: Sequence[Share] = ()
    is_track: bool = False


def sources(view: View, result: AgeResult) -> list[GlorySource]:
    """What paid in an Age, of the sources that this game has."""
    table, earnings = as_scored(view, result), result.earnings
    found = [
        GlorySource(crest(k), k.label, tuple(e.kingdoms[k] for e in earnings), view.tokens[k], kingdom_shares(table, k))
        for k in KINGDOMS
    ]
    if Tribe.MERFOLK in view.tribes:
        paid = tuple(each.merfolk for each in earnings)
        found.append(GlorySource("icon/merfolk", tr("Track"), paid, track_tokens(view), track_shares(table), True))
    if Tribe.GIANT in view.tribes:
        found.append(GlorySource("icon/giant", tr("Giants"), tuple(each.giant for each in earnings)))
    if Tribe.ORC in view.tribes:
        found.append(GlorySource("icon/orc", tr("Horde"), tuple(each.horde for each in earnings)))
    return [*found, GlorySource("ui/band", tr("Bands"), tuple(each.bands for each in earnings))]


def earning_lines(view: View, result: AgeResult, seat: int) -> list[Line]:
    """A player's column in words, for a screen that is too narrow for the sheet."""
    lines = []
    for source in sources(view, result):
        if share := share_of(seat, source.shares):
            lines.append(Line(f"{source.name}: {say(describe_share(share, source.is_track))}", source.icon))
        elif source.glory[seat]:
            lines.append(Line(f"{source.name}: +{source.glory[seat]}", source.icon))
    return lines


def share_lines(seating: Seating, shares: Sequence[Share], on_track: bool = False) -> list[Line]:
    """A row of the sheet in words."""
    return [
        Line(f"{seating.names[share.seat]}: {say(describe_share(share, on_track))}", seating.emblem(share.seat))
        for share in shares
    ]


class LiveScores(Scene):
    is_overlay = True

    def __init__(self, app: App, seating: Seating, view: View) -> None:
        super().__init__(app)
        self.seating, self.view = seating, view

    def paint(self, canvas: Canvas) -> None:
        scored = if_age_ended(self.view)
        numeral = age_numeral(scored.age)
        title = tr("The end of Age {age}", age=numeral) if scored.is_over else tr("If Age {age} ended now", age=numeral)
        lead = say(describe_lead(scored, self.seating.names))
        foot = paint_age_sheet(canvas, title, self.seating, scored, scored.history[-1], lead)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY, "g"))], "centre")


def paint_age_sheet(canvas: Canvas, title: str, seating: Seating, view: View, result: AgeResult, note: str) -> Rect:
    """What an Age paid, with the markers behind each payment. Returns the room for the buttons."""
    rows, gains = sources(view, result), [earnings.total for earnings in result.earnings]
    earlier = [glory - gain for glory, gain in zip(result.glory, gains, strict=True)]
    subtotals = [(tr("Age {age}", age=age_numeral(result.age)), gains), (tr("Before"), earlier)] if any(earlier) else []
    height = 2 * RIM + NAMES_HEIGHT + LINE_HEIGHT * (len(rows) + len(subtotals)) + TOTAL_HEIGHT
    foot, body = sheet(canvas, 632 if len(view.players) > 3 else 570, height + 74, title).cut_bottom(20)
    area, below = body.cut_top(height)
    key, lines = _paint_frame(canvas, area, seating, rows, view, result, subtotals)
    table = as_scored(view, result)
    for source, line in zip(rows, lines, strict=True):
        if source.tokens:
            prizes = prize_row(table, source.tokens, contenders=len(source.shares))
            canvas.paste(prizes, (line.x + LABEL_WIDTH - prizes.width - 2, line.y))
            words = partial(Tip, source.name, share_lines(seating, source.shares, source.is_track))
            canvas.add(Spot(("source", source.icon), line, tip=words))
        for seat, cell in enumerate(_cells(line, len(view.players))):
            _paint_payment(canvas, cell, seating, source, seat)
    if any(share.by_troll and share.has_prize for source in rows for share in source.shares):
        canvas.paste(TROLL_BADGE, (key.x + 5, key.y + 4))
        canvas.paragraph(tr("A Troll token broke the tie"), key.inset(0, 2).cut_left(20)[1].cut_right(14)[1], MIST)
    canvas.text(note, below, INK, "centre")
    return foot


def paint_game_sheet(canvas: Canvas, area: Rect, seating: Seating, view: View) -> None:
    """What all the finished Ages paid together, in figures and bars."""
    each_age = [sources(view, result) for result in view.history]
    paid = [[sum(age[row].glory[seat] for age in each_age) for seat in view.seats] for row in range(len(each_age[0]))]
    most = max(1, *map(max, paid))
    _, lines = _paint_frame(canvas, area, seating, each_age[0], view, view.history[-1], [])
    for figures, line in zip(paid, lines, strict=True):
        for seat, (glory, cell) in enumerate(zip(figures, _cells(line, len(figures)), strict=True)):
            if glory:
                figure, room = cell.cut_left(max(FIGURE_WIDTH, width(str(most))))
                canvas.text(str(glory), figure, WHITE, "right")
                bar = room.centred(room.w - 8, 8)
                canvas.fill(bar.cut_left(max(3, bar.w * glory // most))[0], seating.ink(seat))


def _paint_frame(
    canvas: Canvas,
    area: Rect,
    seating: Seating,
    rows: Sequence[GlorySource],
    view: View,
    result: AgeResult,
    subtotals: Sequence[tuple[str, list[int]]],
) -> tuple[Rect, list[Rect]]:
    """The names, the sources and the sums. Returns the empty corner, and each source's line."""
    canvas.panel("panel/field", area)
    names, body = area.inset(RIM).cut_top(NAMES_HEIGHT)
    last, body = body.cut_bottom(TOTAL_HEIGHT)
    totals = result.glory
    leaders = [seat for seat, glory in enumerate(totals) if glory == max(totals)]
    if view.winners and result == view.history[-1]:
        leaders = list(view.winners)
    players, count = len(totals), len(rows) + len(subtotals)
    lines = body.rows(body.h // count, count)
    for seat, cell in enumerate(_cells(names, players)):
        _paint_name(canvas, cell.cut_bottom(2)[1], seating, seat)
    for line in lines[: len(rows) : 2]:
        canvas.fill(line, NIGHT)
    for source, line in zip(rows, lines, strict=False):
        canvas.paste_centred(source.icon, (line.x + 9, line.centre[1]))
        canvas.text(source.name, line.cut_left(LABEL_WIDTH)[0].cut_left(20)[1])
    for line in (*lines[len(rows) :][:1], last):
        canvas.fill(line.cut_top(1)[0], STONE)
    for (label, figures), line in zip(subtotals, lines[len(rows) :], strict=True):
        canvas.text(label, line.cut_left(LABEL_WIDTH)[0].cut_left(4)[1], SAND)
        for figure, cell in zip(figures, _cells(line, players), strict=True):
            canvas.text(str(figure), cell.cut_left(max(FIGURE_WIDTH, width(str(figure))))[0], SAND, "right")
    canvas.text(tr("Total"), last.cut_left(4)[1].moved(0, 1), GOLD, font=HEADING)
    for seat, (glory, cell) in enumerate(zip(totals, _cells(last.moved(0, 1), players), strict=True)):
        room = cell.cut_left(max(FIGURE_WIDTH, width(str(glory), HEADING)))[0]
        drawn = canvas.text(str(glory), room, GOLD, "right", HEADING)
        if seat in leaders and len(leaders) < players:
            canvas.paste("ui/score", (drawn.right + 3, drawn.y + 2))
    return names.cut_left(LABEL_WIDTH)[0], lines[: len(rows)]


def _cells(row: Rect, players: int) -> list[Rect]:
    return row.cut_left(LABEL_WIDTH)[1].columns(players, gap=2)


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


def _paint_payment(canvas: Canvas, cell: Rect, seating: Seating, source: GlorySource, seat: int) -> None:
    """The figure, and then the pieces that won it. A prize of 0 is written, where no prize leaves a blank."""
    share, glory = share_of(seat, source.shares), source.glory[seat]
    figure, room = cell.cut_left(max(FIGURE_WIDTH, width(f"+{glory}")))
    if glory or (share and share.has_prize):
        canvas.text(f"+{glory}", figure, WHITE if glory else SILVER, "right")
    if share is None:
        return
    x, y = canvas.paste_centred(seating.emblem(seat), (room.x + 10, room.centre[1])).right, room.centre[1]
    count = str(share.count) if source.is_track else f"×{share.count}"
    x = canvas.number(count, (x + 1 + 5 * len(count) // 2, y), MIST, None).right
    if share.by_troll and share.has_prize:
        canvas.paste(TROLL_BADGE, (x + 1, y - 5))
