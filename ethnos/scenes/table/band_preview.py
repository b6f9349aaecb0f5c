"""The preview of a band, put into lines of notes."""

from ethnos.language import say, tr, trn
from ethnos.narration.scores import describe_band, describe_change
from ethnos.scenes.seating import Seating
from ethnos.state.cards import Kingdom
from ethnos.state.moves import Band
from ethnos.state.preview import Preview
from ethnos.state.prizes import MarkerChange, marker_change
from ethnos.state.view import View
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import Line


def preview_lines(view: View, seat: int, band: Band, preview: Preview, seating: Seating) -> list[Line]:
    """The band's Glory, its marker, its power, what they come to, and what is given away."""
    changes = {kingdom: marker_change(view, seat, kingdom) for kingdom in preview.targets}
    lines = [Line(say(describe_band(view.rules, band)), "ui/crown"), _marker_line(preview, changes, seating)]
    if preview.power:
        by_marker = max((change.glory for change in changes.values()), default=0)
        by_power = preview.gain + preview.glory_swapped_away - preview.glory - by_marker
        text = tr("{power} Worth +{glory}.", power=preview.power, glory=by_power) if by_power else say(preview.power)
        lines.append(Line(text, f"power/{band.leader.tribe}"))
    if preview.glory_swapped_away:
        lines.append(Line(tr("Your Fairies leave: –{glory} Glory.", glory=preview.glory_swapped_away), "power/fairy"))
    if preview.may_gain_more:
        lines.append(Line(tr("In all: {glory} or more.", glory=f"{preview.gain:+}"), "ui/glory"))
    elif preview.gain != preview.glory:
        lines.append(Line(tr("In all: {glory}.", glory=f"{preview.gain:+}"), "ui/glory"))
    count = len(preview.given_away)
    if preview.may_give_fewer:
        lines.append(Line(trn("Gives away up to {n} card.", "Gives away up to {n} cards.", count), "ui/falling"))
    elif count:
        lines.append(Line(trn("Gives away {n} card.", "Gives away {n} cards.", count), "ui/falling"))
    return lines


def _marker_line(preview: Preview, changes: dict[Kingdom, MarkerChange], seating: Seating) -> Line:
    """It is green only if the marker gains Glory as things stand."""
    if preview.obstacle:
        reason = say(preview.obstacle)
        if preview.cards_short:
            reason = trn("{n} card short. {reason}", "{n} cards short. {reason}", preview.cards_short, reason=reason)
        return Line(reason, "ui/marker", RED)
    kingdom = max(changes, key=lambda kingdom: changes[kingdom].glory)
    change, colour = describe_change(changes[kingdom]), GREEN if changes[kingdom].glory > 0 else None
    if len(changes) > 1:
        best = changes[kingdom].glory
        text = tr("A marker in any of {count} kingdoms: up to +{glory} Glory.", count=len(changes), glory=best)
        return Line(text, "ui/marker", colour)
    if preview.ousts:
        name = seating.names[preview.ousts[0][1]]
        text = tr("Ousts {name} in {kingdom}: {change}.", name=name, kingdom=kingdom, change=change)
        return Line(text, "ui/oust", colour)
    return Line(tr("{kingdom}: {change}.", kingdom=kingdom, change=change), "ui/marker", colour)
