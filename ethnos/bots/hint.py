"""The strongest bot's move for a player, with a reason that is true of it."""

from attrs import frozen

from ethnos.bots.roster import make_bot
from ethnos.state.bands import band_glory, marker_targets, possible_bands
from ethnos.state.cards import SKELETON, Card, Kingdom, Tribe, in_order
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Swap, Take, TakeTroll
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.powers import Orc, power_of
from ethnos.state.view import View

LIKELY = 0.25
"""A chance that is worth a warning."""


@frozen
class Hint:
    move: Move
    reason: Message


def hint(view: View) -> Hint:
    move = make_bot("smart", "hint").choose(view)
    return Hint(move, reason_for(view, move))


def reason_for(view: View, move: Move) -> Message:
    if len(view.legal_moves) == 1:
        return message("It is your only move.")
    match move:
        case Take(card):
            return _why_take(view, card)
        case Draw():
            return _why_draw(view)
        case Band():
            return _why_band(view, move)
        case Place(kingdom):
            return _why_place(view, kingdom)
        case Keep(()):
            return message("A fresh start looks better than these cards.")
        case Keep():
            return message("These cards make the best start on your next band.")
        case TakeTroll(value):
            return message("It adds {value} to your Trolls, who break ties.", value=value)
        case Swap():
            return message("You play this band at once, with its marker and its power.")
        case Pillage():
            return message("Your horde pays {glory} Glory now.", glory=Orc.plunder(view, view.turn))
        case Pass():
            return _why_pass(view)


def _why_take(view: View, card: Card) -> Message:
    if card is SKELETON:
        return message("A Skeleton fits any band.")
    bands = possible_bands(view.rules, in_order((*view.hand, card)))
    size = max(band.size for band in bands if band.cards.count(card) > view.hand.count(card))
    if size > 1:
        return message("With this card you hold a band of {size}.", size=size)
    return message("It starts a new band, and the deck stays as it is.")


def _why_draw(view: View) -> Message:
    if view.question is Question.WIZARD_DRAW:
        return counted("The Wizard draws {n} free card.", "The Wizard draws {n} free cards.", view.band.size)
    if not view.display:
        return message("The display is empty, and a band can wait.")
    return message("The deck promises more than the display does.")


def _why_band(view: View, band: Band) -> Message:
    glory, targets = band_glory(view.rules, band), marker_targets(view, view.turn, band)
    if glory and chance_age_ends(view, len(view.players)) >= LIKELY:
        return message("The Age may end soon: make sure of {glory} Glory.", glory=glory)
    if targets and power_of(band).flies:
        return message("It flies a marker to a kingdom that you choose.")
    if targets and band.leader.tribe is Tribe.CENTAUR and set(view.hand) - {SKELETON, *band.cards}:
        return message("It places a marker in {kingdom} and earns another band.", kingdom=targets[0])
    if targets and glory:
        return message("It places a marker in {kingdom} and scores {glory} Glory.", kingdom=targets[0], glory=glory)
    if targets:
        return message("It places a marker in {kingdom}.", kingdom=targets[0])
    if glory:
        return message("It scores {glory} Glory when the Age ends.", glory=glory)
    return message("This hand is not worth building on any longer.")


def _why_place(view: View, kingdom: Kingdom) -> Message:
    markers = list(view.markers_in(kingdom))
    lead = markers.pop(view.turn) - max(markers)
    if lead > 0:
        return message("It widens your lead in {kingdom}.", kingdom=kingdom)
    if lead == 0:
        return message("It gives you the most markers in {kingdom}.", kingdom=kingdom)
    return message("It gains ground in {kingdom}, where that should pay best.", kingdom=kingdom)


def _why_pass(view: View) -> Message:
    if view.question is Question.PILLAGE:
        return message("Your horde should pay more once it has grown.")
    if view.question is Question.WIZARD_DRAW:
        return message("Drawing would bring the end of the Age closer.")
    return message("No second band is worth playing.")
