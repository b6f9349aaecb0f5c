"""The preview of a band, put into lines for the side panel."""

from ethnos.language import say, tr, trn
from ethnos.scenes.seating import Seating
from ethnos.state.moves import Band
from ethnos.state.preview import Preview
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import Line


def preview_lines(band: Band, preview: Preview, seating: Seating) -> list[Line]:
    worth = Line(tr("Band of {size}: {glory} Glory.", size=band.size, glory=preview.glory), "ui/glory")
    lines = [worth, _marker_line(preview, seating)]
    if preview.power:
        lines.append(Line(say(preview.power), f"power/{band.leader.tribe}"))
    count = len(preview.given_away)
    if preview.may_give_fewer:
        lines.append(Line(trn("Gives away up to {n} card.", "Gives away up to {n} cards.", count), "ui/falling"))
    elif count:
        lines.append(Line(trn("Gives away {n} card.", "Gives away {n} cards.", count), "ui/falling"))
    return lines


def _marker_line(preview: Preview, seating: Seating) -> Line:
    if preview.obstacle:
        reason = say(preview.obstacle)
        if preview.cards_short:
            reason = trn("{n} card short. {reason}", "{n} cards short. {reason}", preview.cards_short, reason=reason)
        return Line(reason, "ui/marker", RED)
    if len(preview.targets) > 1:
        count = len(preview.targets)
        return Line(tr("A marker in any of the {count} lit kingdoms.", count=count), "ui/marker", GREEN)
    if preview.ousts:
        kingdom, rival = preview.ousts[0]
        return Line(tr("Ousts {name} in {kingdom}.", name=seating.names[rival], kingdom=kingdom), "ui/oust", GREEN)
    return Line(tr("A marker in {kingdom}.", kingdom=preview.targets[0]), "ui/marker", GREEN)
