"""The strongest bot: the network values every sensible move, and close calls are played out for a round."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.endings import Fate, fates
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.hidden import imagine
from ethnos.bots.network.value import mean_value, outcomes, position_value, values_of
from ethnos.bots.options import Option, Value
from ethnos.bots.search import a_round_later
from ethnos.bots.whole_turns import WholeTurn
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

BREADTH = 12
"""The most moves of each kind that it values. This bounds the work for a huge hand or display."""
FINALISTS = 3
CLOSE_CALL = 0.6
"""Ways to play the turn that are within this much of the best one's merit are played out."""
GUESSES = 8
FIRST_IMPRESSION = 4
"""The network's own value counts as much as this many guesses."""


@frozen
class Master:
    seed: str

    def choose(self, view: View) -> Move:
        moves = candidates(view)
        return moves[0] if len(moves) == 1 else ranked_options(view, self.seed)[0].move


def ranked_options(view: View, seed: str, also: Sequence[Move] = ()) -> list[Option]:
    """The first impressions, with the close calls played out."""
    options = first_impressions(view, seed, also)
    best = options[0]
    finalists = [
        o for o in options[:FINALISTS] if o.fate is best.fate and best.value.merit - o.value.merit < CLOSE_CALL
    ]
    if len(finalists) == 1 or best.fate is Fate.WON or view.question is Question.PILLAGE:
        return options
    return _best_first([_reconsidered(view, option, seed) for option in finalists]) + options[len(finalists) :]


def first_impressions(view: View, seed: str, also: Sequence[Move] = ()) -> list[Option]:
    """The best first. `also` are legal moves that are to be valued even if they make no sense."""
    if view.question is Question.PILLAGE:
        return _best_first([_pillage_option(view, move, seed) for move in view.legal_moves])
    return _best_first(_options(view, seed, also))


def _best_first(options: Sequence[Option]) -> list[Option]:
    """Of those that begin with the same move, only the best is kept."""
    best: dict[Move, Option] = {}
    for option in sorted(options, key=lambda option: (option.fate, option.value.merit), reverse=True):
        best.setdefault(option.move, option)
    return list(best.values())


def _reconsidered(view: View, option: Option, seed: str) -> Option:
    values = [option.value] * FIRST_IMPRESSION + played_out(view, option.turn, GUESSES, seed)
    return option._replace(value=mean_value(values))


def played_out(view: View, turn: WholeTurn, guesses: int, seed: str) -> list[Value]:
    return [position_value(state, view.turn) for state in a_round_later(view, turn.moves, guesses, seed)]


def _options(view: View, seed: str, also: Sequence[Move]) -> list[Option]:
    fate = fates(view, dict.fromkeys([*candidates(view), *also]))
    best_fate = max(fate.values())
    evaluation = Evaluation(view, tuned_weights())
    viable = evaluation.shortlist([move for move in fate if fate[move] is best_fate], BREADTH)
    others = [move for move in fate if fate[move] is not best_fate][:BREADTH]
    found, ends = zip(*outcomes(imagine(view, seed), dict.fromkeys([*viable, *others, *also])), strict=True)
    return [Option(turn, value, fate[turn.moves[0]]) for turn, value in zip(found, values_of(ends), strict=True)]


def _pillage_option(view: View, move: Move, seed: str) -> Option:
    """The network knows no position between two Ages, so it is asked about the first turn of the next."""
    turn = WholeTurn((move,), view, 0)
    return Option(turn, mean_value(played_out(view, turn, GUESSES, seed)), Fate.OPEN)
