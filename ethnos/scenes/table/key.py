"""The line under the island that says what the board's signs mean, and the switch for the sums."""

from PIL import Image

from ethnos.language import say, tr
from ethnos.narration.scores import describe_lead
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag
from ethnos.scenes.table.stacks import LEADS, TIES
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Tribe
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, MIST
from ethnos.ui.spots import Action
from ethnos.ui.sprites import sprite
from ethnos.ui.widgets import Button

_GAP = 8


def sums_switch(is_on: bool, toggle: Action) -> Button:
    tip = tr("Lays the payments, the bands needed and the totals over the board (V)")
    return Button("sums", tr("Sums"), toggle, "ui/switch_on" if is_on else "ui/switch_off", ("v",), tip)


def paint_key(canvas: Canvas, table: TablePicture, row: Rect) -> None:
    """From the right, the signs that there is room for. The track's name takes what is left."""
    for picture, meaning in reversed(_signs(table, row.w)):
        words = canvas.text(meaning, row, MIST, "right")
        sign = canvas.paste_centred(picture, (words.x - 3 - picture.width // 2, row.centre[1]))
        row = row._replace(w=sign.x - _GAP - row.x)
    if Tribe.MERFOLK in table.view.tribes and width(name := tr("Merfolk track")) <= row.w:
        canvas.text(name, row, AQUA)


def _signs(table: TablePicture, room: int) -> list[tuple[Image.Image, str]]:
    if table.projects and table.is_tied_at_the_top:
        why = say(describe_lead(table.if_ended, table.seating.names))
        if width(why) + 16 <= room:
            return [(sprite("ui/score"), why)]
    signs = [(sprite(LEADS), tr("leads")), (sprite(TIES), tr("tied"))]
    if Tribe.TROLL in table.view.tribes:
        signs.append((sprite(TROLL_BADGE), tr("won a tie")))
    if table.projects:
        signs.insert(0, (payment_tag("n"), tr("if the Age ended now")))
    while sum(picture.width + 3 + width(meaning) + _GAP for picture, meaning in signs) - _GAP > room:
        signs.pop()
    return signs
