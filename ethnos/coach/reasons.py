"""Why one move is better than another: the weightiest thing that is true of it, and less true of the other."""

from collections.abc import Iterator, Sequence

from ethnos.bots.endings import Fate
from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.options import Option
from ethnos.coach.claims import Claim, about_bands, about_cards, about_dragons
from ethnos.coach.effects import Effects
from ethnos.state.messages import Message, message
from ethnos.state.moves import Pillage
from ethnos.state.phases import Question
from ethnos.state.powers.orc import Orc
from ethnos.state.view import View

CLOSE_CALL = 0.5
"""Two moves within this much Glory of each other count as nearly equal."""


def reason(view: View, best: Option, others: Sequence[Option]) -> Message:
    """Against the first of the other moves from which anything plain sets it apart."""
    if not others:
        return message("It is your only move.") if len(view.legal_moves) == 1 else message("No other move makes sense.")
    for other in others:
        if told := difference(view, best, other):
            return told
        if best.value.merit - other.value.merit >= CLOSE_CALL:
            break
    if best.value.merit - others[0].value.merit < CLOSE_CALL:
        return message("A close call: another move is nearly as good.")
    return message("No one thing decides it, but it should pay better in the end.")


def difference(view: View, best: Option, other: Option) -> Message | None:
    if best.fate > other.fate:
        return _about_the_end(best, other)
    if view.question is Question.PILLAGE:
        return _about_pillage(view, best)
    claims = _claims(view, Effects(view, best.turn), Effects(view, other.turn))
    weightiest = max(claims, key=lambda claim: claim.weight, default=None)
    return weightiest and weightiest.text


def _claims(view: View, best: Effects, other: Effects) -> Iterator[Claim]:
    yield from about_dragons(best, other)
    if best.chance_to_end_age < 1 or best.bands_played:  # cards drawn as the Age ends are of no use
        board = BoardValue(view, view.turn, tuned_weights())
        yield from about_bands(best, other, board)
        yield from about_cards(best, other, board)


def _about_the_end(best: Option, other: Option) -> Message:
    if best.fate is Fate.WON:
        return message("It lets you end the game this turn, as the winner.")
    if other.fate is Fate.LOST:
        return message("Drawing would end the game, and you would lose.")
    return message("It stops the next player from winning with the last Dragon.")


def _about_pillage(view: View, best: Option) -> Message | None:
    pays, size = Orc.plunder(view, view.turn), len(view.mover.horde)
    if isinstance(best.move, Pillage):
        return message("Your horde pays {glory} Glory now, and can start again.", glory=pays)
    for more in view.rules.horde_glory[size : size + 1]:
        return message("With one more marker your horde pays {more} Glory, not {glory}.", more=more, glory=pays)
    return None
