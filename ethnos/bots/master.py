"""The strongest bot: a larger network, which reads every rival's position, values every sensible move."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.bots.appraisal import appraise, appraise_position, mean_value, outcomes
from ethnos.bots.candidates import candidates
from ethnos.bots.endings import Fate, fates
from ethnos.bots.evaluation import Evaluation
from ethnos.bots.hidden import imagine
from ethnos.bots.lines import Line
from ethnos.bots.lookahead import a_round_later
from ethnos.bots.options import Option, Value
from ethnos.bots.weights import tuned_weights
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

BREADTH = 12
"""Of its shortlist. It is seldom reached, and bounds the work for a huge hand or display."""
PILLAGE_GUESSES = 6


@frozen
class Master:
    seed: str

    def choose(self, view: View) -> Move:
        moves = candidates(view)
        return moves[0] if len(moves) == 1 else ranked_options(view, self.seed)[0].move


def ranked_options(view: View, seed: str, also: Sequence[Move] = ()) -> list[Option]:
    """The best first. `also` are legal moves that are to be valued even if they make no sense."""
    if view.question is Question.PILLAGE:
        options = [_pillage_option(view, move, seed) for move in view.legal_moves]
    else:
        options = _options(view, seed, also)
    best: dict[Move, Option] = {}
    for option in sorted(options, key=lambda option: (option.fate, option.value.merit), reverse=True):
        best.setdefault(option.move, option)
    return list(best.values())


def played_out(view: View, line: Line, guesses: int, seed: str) -> list[Value]:
    return [appraise_position(state, view.turn) for state in a_round_later(view, line.moves, guesses, seed)]


def _options(view: View, seed: str, also: Sequence[Move]) -> list[Option]:
    fate = fates(view, dict.fromkeys([*candidates(view), *also]))
    best_fate = max(fate.values())
    evaluation = Evaluation(view, tuned_weights())
    viable = evaluation.shortlist([move for move in fate if fate[move] is best_fate], BREADTH)
    others = [move for move in fate if fate[move] is not best_fate][:BREADTH]
    found, ends = zip(*outcomes(imagine(view, seed), dict.fromkeys([*viable, *others, *also])), strict=True)
    return [Option(line, value, fate[line.moves[0]]) for line, value in zip(found, appraise(ends), strict=True)]


def _pillage_option(view: View, move: Move, seed: str) -> Option:
    """The network knows no position between two Ages, so it is asked about the first turn of the next."""
    line = Line((move,), view, 0)
    return Option(line, mean_value(played_out(view, line, PILLAGE_GUESSES, seed)), Fate.OPEN)
