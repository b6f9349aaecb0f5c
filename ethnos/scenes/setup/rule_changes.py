"""A panel that says what house rules change."""

from ethnos.language import say, tr, trn
from ethnos.narration.rules import differences
from ethnos.state.rules import RULE_SETS, Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE
from ethnos.ui.spots import Line
from ethnos.ui.widgets import draw_lines, lines_height


def paint_changes(canvas: Canvas, rect: Rect, rules: Rules) -> None:
    """As many as fit, and a count of the rest."""
    canvas.panel("panel/cloth", rect)
    title, room = rect.inset(8, 6).cut_top(BODY.line + 3)
    base = RULE_SETS[rules.base]
    heading = tr("Changes to Conquest") if rules.base == "conquest" else tr("Changes to Classic")
    canvas.text(heading, title, GOLD)
    lines = [Line(say(sentence), "ui/quill") for sentence in differences(rules, base=base).values()]
    shown = lines or [Line(tr("Nothing is changed."), colour=SAND)]
    left_out = 0
    while lines_height(shown, room.w) > room.h:
        left_out += 1
        more = Line(trn("…and {n} more change.", "…and {n} more changes.", left_out), colour=SAND)
        shown = [*lines[:-left_out], more]
    draw_lines(canvas, room, shown, WHITE)
