"""The bands that some cards could grow into, as the network sees them."""

from collections import Counter
from typing import NamedTuple

from ethnos.bots.heuristic.plans import Trait, count_traits
from ethnos.bots.network.kingdom_features import BoardForecast
from ethnos.state.bands import glory_by_size
from ethnos.state.cards import KINGDOMS, SKELETON, TRIBES, Cards, Tribe

GROWTH = (0, 1, 2)
"""A band is valued as it is, and with this many more cards."""
_TRAITS: list[Trait] = [*[tribe for tribe in TRIBES if tribe is not Tribe.SKELETON], *KINGDOMS]


class PossibleBand(NamedTuple):
    trait: Trait
    leaders: Cards
    size: int
    glory: list[int]
    marker: list[float]
    """With the best leader for it, for each step of `GROWTH`, as `glory` is."""

    def worth(self, added: int) -> float:
        return self.glory[added] + self.marker[added]


def possible_bands_in(board: BoardForecast, seat: int, cards: Cards) -> list[PossibleBand]:
    rules, skeletons = board.view.rules, cards.count(SKELETON)
    counts, found = count_traits(cards, rules.kingdom_bands), []
    for trait in filter(counts.__contains__, _TRAITS):
        leaders = tuple([card for card in cards if card.tribe is trait or card.kingdom is trait])
        sizes = [len(leaders) + skeletons + added for added in GROWTH]
        glory = [max([glory_by_size(rules, leader, size, skeletons) for leader in leaders]) for size in sizes]
        marker = [max([board.marker_worth(seat, leader, size) for leader in leaders]) for size in sizes]
        found.append(PossibleBand(trait, leaders, sizes[0], glory, marker))
    return found


def best_first(found: list[PossibleBand], shown: Counter[Trait]) -> list[PossibleBand]:
    """`shown` counts the display. This order only has to put like bands in like places for the network."""

    def promise(band: PossibleBand) -> float:
        trait, _, size, glory, marker = band
        return round(glory[0] + marker[0] / 2 + marker[1] / 4 + 2 * size + min(shown[trait], 2), 4)

    return sorted(found, key=promise, reverse=True)
