"""The preview of a band, put into lines of notes."""

from ethnos.language import say, tr, trn
from ethnos.narration.scores import describe_change
from ethnos.scenes.seating import Seating
from ethnos.state.moves import Band
from ethnos.state.preview import Preview
from ethnos.state.prizes import marker_change
from ethnos.state.view import View
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import Line


def preview_lines(view: View, seat: int, band: Band, preview: Preview, seating: Seating) -> list[Line]:
    worth = Line(tr("Band of {size}: {glory} Glory.", size=band.size, glory=preview.glory), "ui/glory")
    lines = [worth, _marker_line(view, seat, preview, seating)]
    if preview.power:
        lines.append(Line(say(preview.power), f"power/{band.leader.tribe}"))
    count = len(preview.given_away)
    if preview.may_give_fewer:
        lines.append(Line(trn("Gives away up to {n} card.", "Gives away up to {n} cards.", count), "ui/falling"))
    elif count:
        lines.append(Line(trn("Gives away {n} card.", "Gives away {n} cards.", count), "ui/falling"))
    return lines


def _marker_line(view: View, seat: int, preview: Preview, seating: Seating) -> Line:
    if preview.obstacle:
        reason = say(preview.obstacle)
        if preview.cards_short:
            reason = trn("{n} card short. {reason}", "{n} cards short. {reason}", preview.cards_short, reason=reason)
        return Line(reason, "ui/marker", RED)
    if len(preview.targets) > 1:
        count = len(preview.targets)
        return Line(tr("A marker in any of the {count} lit kingdoms.", count=count), "ui/marker", GREEN)
    kingdom = preview.targets[0]
    change = describe_change(marker_change(view, seat, kingdom))
    if preview.ousts:
        name = seating.names[preview.ousts[0][1]]
        return Line(
            tr("Ousts {name} in {kingdom}: {change}.", name=name, kingdom=kingdom, change=change), "ui/oust", GREEN
        )
    return Line(tr("{kingdom}: {change}.", kingdom=kingdom, change=change), "ui/marker", GREEN)
