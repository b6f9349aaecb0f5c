"""Why one move is better than another: the weightiest thing that is true of it, and less true of the other."""

from collections.abc import Iterator, Sequence

from ethnos.bots.endings import Fate
from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.options import Option
from ethnos.coach.claims import Claim, about_bands, about_cards, about_dragons, about_markers, about_powers
from ethnos.coach.effects import Effects
from ethnos.narration.moves import describe_move
from ethnos.state.messages import Message, message
from ethnos.state.moves import Pillage
from ethnos.state.phases import Question
from ethnos.state.powers.orc import Orc
from ethnos.state.view import View


def reason(view: View, best: Option, others: Sequence[Option]) -> Message:
    """Against the first of the others that it differs from. Where nothing on the table sets it apart, it says so."""
    found = next(filter(None, (_difference(view, best, other) for other in others)), None)
    return found or message("Nothing plain sets it apart from this: {move}.", move=describe_move(others[0].move))


def _difference(view: View, best: Option, other: Option) -> Message | None:
    if best.fate > other.fate:
        return _about_the_end(best, other)
    if view.question is Question.PILLAGE:
        return _about_pillage(view, best)
    claims = _claims(view, Effects(view, best.turn), Effects(view, other.turn))
    weightiest = max(claims, key=lambda claim: claim.weight, default=None)
    return weightiest.text if weightiest else None


def _claims(view: View, best: Effects, other: Effects) -> Iterator[Claim]:
    yield from about_dragons(best, other)
    if best.chance_to_end_age < 1 or best.bands_played:  # cards drawn as the Age ends are of no use
        board = BoardValue(view, view.turn, tuned_weights())
        yield from about_markers(best, other, board)
        yield from about_bands(best, other)
        yield from about_powers(best, other)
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
