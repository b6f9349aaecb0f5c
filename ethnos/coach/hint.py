"""The strongest bot's move for a player, and what sets it apart from the next best."""

from attrs import frozen

from ethnos.coach.reasons import reason
from ethnos.state.messages import Message
from ethnos.state.moves import Move
from ethnos.state.view import View


@frozen
class Hint:
    move: Move
    reason: Message


def hint(view: View) -> Hint:
    from ethnos.bots.master import ranked_options  # needs NumPy, which the window leaves to its worker

    best, *others = ranked_options(view, "hint")
    return Hint(best.move, reason(view, best, others))
