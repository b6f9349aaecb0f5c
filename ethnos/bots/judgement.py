"""The value of a move: the margin in Glory that the game should end with, once the move's turn is over."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ethnos.bots.candidates import candidates
from ethnos.bots.card_features import card_features
from ethnos.bots.chaser import Chaser
from ethnos.bots.evaluation import Evaluation
from ethnos.bots.map_features import Features, map_features, visible_lead
from ethnos.bots.network import Network, trained_network
from ethnos.bots.outlook import Outlook
from ethnos.bots.plans import Planner
from ethnos.bots.weights import tuned_weights
from ethnos.state.dragons import recruit_count
from ethnos.state.game import State
from ethnos.state.moves import Draw, Move, Take
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view


class Outcome(NamedTuple):
    """The end of a turn, as the network sees it."""

    visible_lead: float
    features: Features


def predict(network: Network, outcomes: Sequence[Outcome]) -> list[float]:
    additions = network.predict([outcome.features for outcome in outcomes])
    return [outcome.visible_lead + added for outcome, added in zip(outcomes, additions, strict=True)]


class Judgement:
    """Of the moves of one position, other than pillaging. No hidden card of the state affects it."""

    def __init__(self, state: State) -> None:
        self._state, self._view = state, view(state, state.turn)
        self.evaluation = Evaluation(self._view, tuned_weights())
        outlook = self.evaluation.outlook
        self._lead, self._map = visible_lead(outlook), map_features(outlook)

    def shortlist(self, breadth: int) -> list[Move]:
        """The best few moves of each kind by the quick evaluation, within as many Glory of its best. Best first."""
        scores = {move: self.evaluation.score(move) for move in candidates(self._view)}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        listed: Counter[type] = Counter()
        moves = []
        for move in ranked:
            listed[type(move)] += 1
            if listed[type(move)] <= breadth and scores[move] >= scores[ranked[0]] - breadth:
                moves.append(move)
        return moves

    def values(self, moves: Sequence[Move]) -> dict[Move, float]:
        return dict(zip(moves, predict(trained_network(), [self.outcome(move) for move in moves]), strict=True))

    def outcome(self, move: Move) -> Outcome:
        after, cards_coming = _end_of_turn(self._state, move)
        planner = self.evaluation.planner
        if isinstance(move, Take | Draw):  # the map stays as it is
            return Outcome(self._lead, self._map + card_features(planner, after, cards_coming))
        outlook = Outlook(after, self._state.turn, tuned_weights())
        cards = card_features(Planner(outlook, planner.odds), after, cards_coming)
        return Outcome(visible_lead(outlook), map_features(outlook) + cards)


def _end_of_turn(state: State, move: Move) -> tuple[View, int]:
    """The mover's view once the quick evaluation has answered any questions, and how many cards are yet to be drawn."""
    seat = state.turn
    while not isinstance(move, Draw):
        state, _ = play(state, move)
        if state.turn != seat:
            return view(state, seat), 0
        move = Chaser().choose(view(state, seat))
    is_wizard = state.question is Question.WIZARD_DRAW
    return view(state, seat), state.band.size if is_wizard else recruit_count(state, len(state.hand))
