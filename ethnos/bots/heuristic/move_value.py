"""A quick score, in Glory, for each move of one position."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from ethnos.bots.candidates import sensible_bands
from ethnos.bots.heuristic.band_value import marker_worth, swap_gain
from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.bots.heuristic.plans import HandPlanner, draw_odds
from ethnos.bots.heuristic.weights import Weights
from ethnos.state.bands import band_glory
from ethnos.state.cards import KINGDOMS, SKELETON, Cards, Tribe, without
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Swap, Take, TakeTroll
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.view import View

ORC_BANDS_PER_AGE = 1.5


class Evaluation:
    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.weights = view, weights
        self.board = BoardValue(view, view.turn, weights)
        self.planner = HandPlanner(self.board, draw_odds(view))

    def shortlist(self, moves: Iterable[Move], breadth: int) -> list[Move]:
        """The best few moves of each kind, within as many Glory of the best of all. Best first."""
        scores = {move: self.score(move) for move in moves}
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        listed: Counter[type] = Counter()
        shortlist = []
        for move in ranked:
            listed[type(move)] += 1
            if listed[type(move)] <= breadth and scores[move] >= scores[ranked[0]] - breadth:
                shortlist.append(move)
        return shortlist

    def score(self, move: Move) -> float:
        view = self.view
        match move:
            case Take(card):
                return self._hand((*view.hand, card), without(view.display, (card,)))
            case Band():
                return self._band(move, view.hand)
            case Draw() if view.question is Question.WIZARD_DRAW:
                return 1.0
            case Draw():
                return self._draw()
            case Place(kingdom):
                return self.board.marker_worth[kingdom]
            case Keep(cards):
                return self._hand(cards, view.display + without(view.hand, cards))
            case TakeTroll(value):
                return self.weights.troll * value
            case Swap():
                gain = swap_gain(self.board, move, band_glory(view.rules, view.band))
                return gain - self.weights.gift * len(view.hand)
            case Pillage():
                return self._plunder(len(view.mover.horde)) + self._final_plunder(0)
            case Pass() if view.question is Question.PILLAGE:
                return self._final_plunder(len(view.mover.horde))
            case Pass():
                return -self.weights.gift * len(view.hand)
            case _:
                assert_never(move)

    def _hand(self, hand: Cards, display: Cards) -> float:
        promises = [plan.promise for plan in self.planner.plans(hand, display)[:2]]
        best, second = [*promises, 0.0, 0.0][:2]
        return best + self.weights.fallback * second + self.weights.card * len(hand)

    def _draw(self) -> float:
        view, weights, planner = self.view, self.weights, self.planner
        score = self._hand(view.hand, view.display) + weights.card
        if plans := planner.plans(view.hand, view.display):
            promise, leader, trait, size, skeletons, on_display = plans[0]
            room = view.rules.hand_limit - len(view.hand) - 1
            hit = planner.plan(leader, trait, size + 1, skeletons, on_display, room).promise
            miss = planner.plan(leader, trait, size, skeletons, max(0, on_display - 1), room).promise
            chance = planner.odds[trait] / 100
            score += chance * hit + (1 - chance) * miss - promise + weights.draw
        else:
            score += weights.first_draw
        return score * (1 - chance_age_ends(view))

    def _band(self, band: Band, hand: Cards) -> float:
        worth = self.planner.worth(band.leader, band.size, band.cards.count(SKELETON)) + self.weights.band
        rest = without(hand, band.cards)
        discarding = -self.weights.gift * len(rest)
        if band.leader.tribe is Tribe.ELF and rest:
            kept = min(1.0, band.size / len(rest))
            return worth + kept * self._hand(rest, self.view.display) + (1 - kept) * discarding
        if band.leader.tribe is Tribe.CENTAUR and marker_worth(self.board, band.leader, band.size) is not None:
            return worth + max([discarding, *self._encores(band, rest)])
        return worth + discarding

    def _encores(self, first: Band, hand: Cards) -> list[float]:
        """The scores of the bands that could follow a Centaur's, looking no further down a chain."""
        return [
            self.planner.worth(band.leader, band.size, band.cards.count(SKELETON))
            - self.weights.gift * (len(hand) - band.size)
            for band in sensible_bands(self.view, hand)
            if band.leader.kingdom is not first.leader.kingdom or band.size > first.size
        ]

    def _final_plunder(self, horde: int) -> float:
        """What a horde of this size should pay if it is left to grow until the game ends."""
        size = float(horde)
        for _ in range(self.view.age, self.view.last_age):
            size += ORC_BANDS_PER_AGE * (1 - size / len(KINGDOMS))
        whole = int(size)
        return self._plunder(whole) + (size - whole) * (self._plunder(whole + 1) - self._plunder(whole))

    def _plunder(self, horde: int) -> int:
        return self.view.rules.horde_glory[min(horde, len(KINGDOMS)) - 1] if horde else 0
