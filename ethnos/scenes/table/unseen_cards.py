"""The cards not yet seen in this Age, and what bands score."""

from collections import Counter

from ethnos.bots.hidden import unseen_cards
from ethnos.language import say, tr, trn
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.table.pieces import crest, glory_token
from ethnos.state.cards import KINGDOMS, SKELETON, Tribe
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, SAND, TAN, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

ROW = 16
NAME_WIDTH = 100


class TallyScene(Scene):
    is_overlay = True

    def __init__(self, app: App, view: View) -> None:
        """The cards of the view's own hand count as seen."""
        super().__init__(app)
        self.view = view

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        height = max(ROW * (len(view.tribes) + 2), ROW * len(view.rules.band_glory) + ROW) + 82
        foot, body = sheet(canvas, 520, height, tr("Cards and bands")).cut_bottom(20)
        bands, cards = body.cut_right(150)
        self._paint_unseen(canvas, cards.cut_right(16)[1])
        self._paint_band_glory(canvas, bands)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY, "n"))], "centre")

    def _paint_unseen(self, canvas: Canvas, room: Rect) -> None:
        unseen = unseen_cards(self.view)
        title, room = room.cut_top(22)
        canvas.text(tr("Not yet seen: in the deck or in hidden hands"), title, WINE)
        header, *rows, totals = room.rows(ROW, len(self.view.tribes) + 2)
        for kingdom, cell in zip(KINGDOMS, _cells(header), strict=False):
            canvas.paste_centred(crest(kingdom), cell.centre)
        for index, (tribe, row) in enumerate(zip(self.view.tribes, rows, strict=True)):
            if index % 2 == 0:
                canvas.fill(row, SAND)
            canvas.paste(f"icon/{tribe}", row.corner)
            canvas.text(say(tribe.label), row.cut_left(NAME_WIDTH)[0].cut_left(19)[1], INK)
            counts = Counter(card.kingdom for card in unseen if card.tribe is tribe)
            by_kingdom = [None if tribe is Tribe.SKELETON else counts[kingdom] for kingdom in KINGDOMS]
            _paint_counts(canvas, row, by_kingdom, counts.total())
        canvas.fill(totals.cut_top(1)[0], TAN)
        canvas.text(tr("Total"), totals.cut_left(19)[1], WINE)
        counts = Counter(card.kingdom for card in unseen if card is not SKELETON)
        _paint_counts(canvas, totals, [counts[kingdom] for kingdom in KINGDOMS], len(unseen))

    def _paint_band_glory(self, canvas: Canvas, room: Rect) -> None:
        scores = self.view.rules.band_glory
        title, room = room.cut_top(22)
        canvas.text(tr("Glory for a band"), title, WINE)
        for size, (glory, row) in enumerate(zip(scores, room.rows(ROW, len(scores)), strict=True), 1):
            is_last = size == len(scores)
            text = tr("{n} or more", n=size) if is_last else trn("{n} card", "{n} cards", size)
            canvas.text(text, row.cut_left(90)[0], INK)
            glory_token(canvas, (row.x + 92, row.y + 1), glory)


def _cells(row: Rect) -> list[Rect]:
    """One for each kingdom, and one for the total."""
    return row.cut_left(NAME_WIDTH)[1].columns(len(KINGDOMS) + 1)


def _paint_counts(canvas: Canvas, row: Rect, counts: list[int | None], total: int) -> None:
    *cells, last = _cells(row)
    for count, cell in zip(counts, cells, strict=True):
        if count is not None:
            canvas.text(str(count) if count else "·", cell, INK if count else WOOD, "centre")
    canvas.text(str(total), last, WINE, "centre")
