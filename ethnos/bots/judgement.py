"""The smart bot's value of a move: the margin in Glory that the game should end with, once the move's turn is over."""

from collections.abc import Sequence

from ethnos.bots.candidates import candidates
from ethnos.bots.card_features import card_features
from ethnos.bots.heuristic.kingdom_value import Outlook
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.plans import Planner
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.lines import lines
from ethnos.bots.map_features import Features, map_features, margin, visible_lead
from ethnos.bots.network.layers import trained_network
from ethnos.state.game import State
from ethnos.state.moves import Draw, Move, Take
from ethnos.state.view import view


class Judgement:
    """Values the moves of one position with the smart bot's network. No hidden card affects it. Not for pillaging."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.evaluation = Evaluation(view(state, state.turn), tuned_weights())
        outlook = self.evaluation.outlook
        self._lead, self._map = visible_lead(outlook), map_features(outlook)

    def values(self, moves: Sequence[Move]) -> dict[Move, float]:
        leads, rows = zip(*map(self._inputs, moves), strict=True)
        outputs = trained_network("smart").predict(rows)
        return {move: lead + added for move, lead, (added,) in zip(moves, leads, outputs, strict=True)}

    def _inputs(self, move: Move) -> tuple[float, Features]:
        _, after, cards_coming = next(lines(self._state, move))
        planner = self.evaluation.planner
        if isinstance(move, Take | Draw):  # the map stays as it is
            return self._lead, self._map + card_features(planner, after, cards_coming)
        outlook = Outlook(after, self._state.turn, tuned_weights())
        cards = card_features(Planner(outlook, planner.odds), after, cards_coming)
        return visible_lead(outlook), map_features(outlook) + cards


def judge_position(state: State, seat: int) -> float:
    """For a seat whose turn is beginning, or whose game is over."""
    if state.is_over:
        return margin(state.glory, seat)
    judgement = Judgement(state)
    return max(judgement.values(judgement.evaluation.shortlist(candidates(view(state, seat)), 2)).values())
