"""The one card that shows a first hot-seat table how its hands stay secret."""

from ethnos.language import tr
from ethnos.scenes.base import Scene
from ethnos.scenes.table.pieces import card_face, mini_face
from ethnos.state.cards import parse_card
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, INK, WINE
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

_BAND = tuple(map(parse_card, ("dwarf:rhea", "dwarf:althea", "dwarf:straton")))


class HotSeatCard(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 600, 228, tr("One screen, secret hands")).cut_bottom(20)
        if self.app.settings.peek_toggles:
            peek = tr("Press your number at any time, and again to stop. Cover the bottom right corner with your palm.")
        else:
            peek = tr("Hold your number at any time, and cover the bottom right corner with your palm.")
        steps = (
            (
                _paint_recruiting,
                tr("Recruit face down"),
                tr("Click a display card or the deck. Hold the deck, or D, to see what you drew."),
            ),
            (_paint_peeking, tr("Peek to plan"), peek),
            (
                _paint_band,
                tr("Play a band"),
                tr("On your turn, tap your number: the corner stays open, and you pick your cards there."),
            ),
        )
        for (paint_figure, title, text), column in zip(steps, body.moved(0, 4).columns(3, gap=12), strict=True):
            figure, words = column.cut_top(76)
            canvas.panel("panel/cloth", figure)
            paint_figure(canvas, figure)
            name, words = words.cut_top(22)
            canvas.text(title, name, WINE, "centre")
            canvas.paragraph(text, words, align="centre")
        button_row(canvas, foot, [Button("got it", tr("Got it"), self.back, "ui/check", (MAIN_KEY,))], "centre")

    def leave(self) -> None:
        self.app.change_settings(peeking_explained=True)


def _paint_recruiting(canvas: Canvas, figure: Rect) -> None:
    x, y = figure.centre
    canvas.paste_centred(card_face(_BAND[0]), (x - 24, y))
    canvas.paste_centred(card_face(None), (x + 24, y))


def _paint_peeking(canvas: Canvas, figure: Rect) -> None:
    corner = figure.inset(4).cut_bottom(36)[0].cut_right(76)[0]
    canvas.fill(corner, INK)
    canvas.frame(corner, AQUA)
    for index, card in enumerate(_BAND):
        canvas.paste(mini_face(card), (corner.x + 4 + 23 * index, corner.y + 4))
    for index, key in enumerate(Rect(figure.x + 12, figure.y + 14, 72, 22).columns(3, gap=3)):
        canvas.panel("button/normal" if index else "button/chosen", key)
        canvas.text(str(index + 1), key, align="centre")


def _paint_band(canvas: Canvas, figure: Rect) -> None:
    x, y = figure.centre
    for index, card in enumerate(_BAND):
        canvas.paste_centred(card_face(card), (x - 39 + 39 * index, y + 3))
    canvas.paste_centred("ui/crown", (x - 39, y - 28))
