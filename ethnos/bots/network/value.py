"""The network's value of a move: the margin that the game should end with, and the chance of winning it."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from ethnos.bots.candidates import candidates
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.plans import draw_odds
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.network.features import FeatureReader
from ethnos.bots.network.layers import Network, trained_network
from ethnos.bots.network.race_features import Features, margin
from ethnos.bots.options import Value
from ethnos.bots.whole_turns import WholeTurn, whole_turns
from ethnos.state.game import State
from ethnos.state.moves import Draw, Move, Take
from ethnos.state.view import view

ANSWERS = 3
"""How many answers are tried to the first question that a move raises."""
ODDS_PER_GLORY = 0.15
"""The network gives the logarithm of the odds of winning on the scale of Glory."""


class Outcome(NamedTuple):
    """The end of a turn, as the network sees it."""

    visible_lead: float
    features: Features


def outcomes(state: State, moves: Iterable[Move], answers: int = ANSWERS) -> list[tuple[WholeTurn, Outcome]]:
    """The ways to finish a turn that begin with these moves. No hidden card affects them. Not for pillaging."""
    seat, seen = state.turn, view(state, state.turn)
    now, found = FeatureReader(seen, seat, draw_odds(seen)), []
    for move in moves:
        for turn in whole_turns(state, move, answers):
            reader = now if isinstance(move, Take | Draw) else FeatureReader(turn.after, seat, now.odds)
            found.append((turn, Outcome(reader.lead, reader.features(turn.after, turn.cards_coming))))
    return found


def values_of(ends: Sequence[Outcome], network: Network | None = None) -> list[Value]:
    """The network says what should be added to the visible lead, for the margin and for the odds."""
    leads, rows = zip(*ends, strict=True)
    outputs = (network or trained_network()).predict(rows)
    return [
        Value(lead + to_margin, _logistic(ODDS_PER_GLORY * (lead + to_odds)))
        for lead, (to_margin, to_odds) in zip(leads, outputs, strict=True)
    ]


def position_value(state: State, seat: int) -> Value:
    """A quick look, for a seat whose turn is beginning or whose game is over."""
    if state.is_over:
        return final_value(state, seat)
    seen = view(state, seat)
    moves = Evaluation(seen, tuned_weights()).shortlist(candidates(seen), 2)
    return max(values_of([outcome for _, outcome in outcomes(state, moves, 1)]), key=lambda value: value.merit)


def final_value(state: State, seat: int) -> Value:
    return Value(margin(state.glory, seat), (seat in state.winners) / len(state.winners))


def mean_value(values: Sequence[Value]) -> Value:
    return Value(*[fsum(column) / len(values) for column in zip(*values, strict=True)])


def _logistic(x: float) -> float:
    """By repeated squaring, as `math.exp` need not give the same bits on every machine."""
    odds = 1 + max(-30.0, min(30.0, x)) / 2**16
    for _ in range(16):
        odds *= odds
    return odds / (1 + odds)
