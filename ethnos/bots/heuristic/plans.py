"""The bands that a hand could grow into, and whether the wait would pay."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ethnos.bots.heuristic.band_value import band_worth
from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.bots.hidden import unseen_cards
from ethnos.state.cards import SKELETON, Card, Cards, Kingdom, Tribe
from ethnos.state.view import View

Trait = Tribe | Kingdom
"""What the cards of a band share."""

LONGEST_WAIT = 4
"""The most cards that a plan looks to add."""


class Plan(NamedTuple):
    """To play a band of this trait under this leader, now or when it has grown."""

    promise: float
    """Its worth at the best size to stop at, less the turns that it takes."""
    leader: Card
    trait: Trait
    size: int
    skeletons: int
    on_display: int


def count_traits(cards: Iterable[Card], by_kingdom: bool) -> dict[Trait, int]:
    """How many cards have each trait. Skeletons count under their tribe alone."""
    counts: dict[Trait, int] = {}
    for card in cards:
        counts[card.tribe] = counts.get(card.tribe, 0) + 1
        if by_kingdom and card.kingdom is not None:
            counts[card.kingdom] = counts.get(card.kingdom, 0) + 1
    return counts


def draw_odds(view: View) -> Counter[Trait]:
    """The percentage of unseen cards that have each trait."""
    unseen = unseen_cards(view)
    counts = count_traits(unseen, view.rules.kingdom_bands)
    return Counter({trait: 100 * count // len(unseen) for trait, count in counts.items()})


class HandPlanner:
    """Weighs hands against one map, remembering the sums that they have in common."""

    def __init__(self, board: BoardValue, odds: Counter[Trait]) -> None:
        self.board, self.odds = board, odds
        self._worths: dict[tuple[Card, int, int], float] = {}
        self._plans: dict[tuple[Card, Trait, int, int, int, int], Plan] = {}

    def worth(self, leader: Card, size: int, skeletons: int) -> float:
        key = leader, size, skeletons
        if (worth := self._worths.get(key)) is None:
            worth = self._worths[key] = band_worth(self.board, *key)
        return worth

    def plans(self, hand: Cards, display: Cards) -> list[Plan]:
        """The best plan for each trait in the hand, the most promising first."""
        rules = self.board.view.rules
        held, shown = count_traits(hand, rules.kingdom_bands), count_traits(display, rules.kingdom_bands)
        skeletons, room = hand.count(SKELETON), rules.hand_limit - len(hand)
        best: dict[Trait, Plan] = {}
        for leader in hand:
            if leader.kingdom is None:
                continue
            traits: tuple[Trait, ...] = (leader.tribe, leader.kingdom) if rules.kingdom_bands else (leader.tribe,)
            for trait in traits:
                plan = self.plan(leader, trait, held[trait] + skeletons, skeletons, shown.get(trait, 0), room)
                if trait not in best or plan.promise > best[trait].promise:
                    best[trait] = plan
        return sorted(best.values(), key=attrgetter("promise"), reverse=True)

    def plan(self, leader: Card, trait: Trait, size: int, skeletons: int, on_display: int, room: int) -> Plan:
        key = leader, trait, size, skeletons, on_display, room
        if (plan := self._plans.get(key)) is None:
            plan = self._plans[key] = Plan(self._promise(*key), leader, trait, size, skeletons, on_display)
        return plan

    def _promise(self, leader: Card, trait: Trait, size: int, skeletons: int, on_display: int, room: int) -> float:
        weights, clock = self.board.weights, self.board.clock
        draws_a_round = weights.pace * len(self.board.view.players)
        search = max(1.0, 100 / (weights.luck * (self.odds[trait] + 2)))
        best, turns = 0.0, 1.0
        for added in range(LONGEST_WAIT + 1):
            gain = self.worth(leader, size + added, skeletons) - weights.turn * (turns - 1)
            gain *= clock.chance_to_last(turns * draws_a_round)
            if gain > best:
                best = gain
            turns += min(search, 1 + weights.crowding * (added + 1)) if added < on_display else search
            if turns > room + 2 or added == room:
                break
        return best - weights.turn * clock.chance_to_last(3 * draws_a_round)
