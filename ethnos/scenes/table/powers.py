"""The powers of the tribes in play, which a wide table keeps on show."""

from ethnos.language import say
from ethnos.narration.tribes import power_text
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, shortened, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, MIST
from ethnos.ui.spots import Action, Spot

_NAME_HEIGHT, _MOST_GAP, _PORTRAIT_ROOM = 18, 16, 44


def paint_powers(canvas: Canvas, table: TablePicture, show_tribes: Action) -> None:
    """If they cannot all be told in full, the longest are cut short. A click opens them all."""
    view, area = table.view, table.layout.powers
    canvas.panel("panel/stone", area)
    canvas.add(Spot("powers", area, show_tribes))
    portraits, room = area.inset(7, 5).cut_left(_PORTRAIT_ROOM if area.w >= 250 else 0)
    powers = [wrapped(say(power_text(tribe, view.rules, len(view.players))), room.w) for tribe in view.tribes]
    space = (room.h - _NAME_HEIGHT * len(powers)) // BODY.line
    most = next(n for n in range(max(map(len, powers)), -1, -1) if sum(min(n, len(each)) for each in powers) <= space)
    gap = min(_MOST_GAP, (space - sum(min(most, len(lines)) for lines in powers)) * BODY.line // len(powers))
    for tribe, lines in zip(view.tribes, powers, strict=True):
        name, room = room.cut_top(_NAME_HEIGHT)
        if portraits.w and most >= 2:
            canvas.panel("panel/plaque", Rect(portraits.x, name.y + 3, 38, 38))
            canvas.paste(f"portrait/{tribe}", (portraits.x + 3, name.y + 6))
        else:
            name = name.cut_left(canvas.paste(f"icon/{tribe}", name.moved(0, 1).corner).w + 4)[1]
        after = canvas.text(say(tribe.label), name, GOLD).right
        canvas.paste(f"power/{tribe}", (after + 4, name.y + 3))
        for index in range(min(most, len(lines))):
            row, room = room.cut_top(BODY.line)
            canvas.text(lines[index] if index + 1 < most else shortened(" ".join(lines[index:]), row.w), row, MIST)
        room = room.cut_top(gap)[1]
