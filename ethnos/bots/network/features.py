"""The inputs of the network: the race, and then the hand, the display and the rivals' known cards."""

from collections import Counter

from ethnos.bots.heuristic.plans import Trait, count_traits
from ethnos.bots.network.band_features import PossibleBand, best_first, possible_bands_in
from ethnos.bots.network.kingdom_features import BoardForecast
from ethnos.bots.network.race_features import (
    KNOWN_TRIBES,
    MOST_RIVALS,
    Features,
    in_slots,
    race_features,
    richest_first,
    to_next_bonus,
)
from ethnos.state.cards import SKELETON, Cards, Tribe
from ethnos.state.odds import chance_age_ends
from ethnos.state.powers.giant import Giant
from ethnos.state.powers.orc import Orc
from ethnos.state.view import View


class FeatureReader:
    """Reads the map and the rivals once, and then gives the inputs for any hand and display."""

    def __init__(self, view: View, seat: int, odds: Counter[Trait]) -> None:
        self._view, self._seat, self.odds = view, seat, odds
        self._board = BoardForecast(view)
        self.lead, self._race = self._board.lead(seat), race_features(self._board, seat)
        known = {rival: view.players[rival].known for rival in view.clockwise_from(seat)[1:]}
        self._threats = {rival: possible_bands_in(self._board, rival, cards) for rival, cards in known.items()}
        self._next_holds, self._all_hold = self._count(next(iter(known.values()))), self._count(sum(known.values(), ()))

    def features(self, view: View, coming: int = 0) -> Features:
        """`coming` cards are about to be drawn into the hand."""
        held, shown, players = self._count(view.hand), self._count(view.display), len(view.players)
        best = best_first(possible_bands_in(self._board, self._seat, view.hand), shown)
        features = [*self._race, coming, coming > 0]
        features += [chance_age_ends(view, coming + later) for later in (0, 1, players - 1, 2 * players)]
        features += self._hand(view, best, coming) + _display(view, shown)
        traits: list[Trait] = [*KNOWN_TRIBES, *richest_first(view)]
        for trait in traits:
            features += [min(held[trait], 4), min(shown[trait], 3), self.odds[trait]]
        features += in_slots([self._band(band, shown, coming) for band in best[:4]], 4, 20)
        features += in_slots([_leaders(band) for band in best[:2]], 2, len(KNOWN_TRIBES))
        return features + in_slots([self._threat(rival, shown) for rival in self._threats], MOST_RIVALS, 7)

    def _count(self, cards: Cards) -> Counter[Trait]:
        return Counter(count_traits(cards, self._view.rules.kingdom_bands))

    def _hand(self, view: View, best: list[PossibleBand], coming: int) -> Features:
        hand, room = view.hand, view.rules.hand_limit - len(view.hand) - coming
        centaurs = [card for card in hand if card.tribe is Tribe.CENTAUR]
        return [
            *(len(hand), not hand, min(room, 4), room <= 0, len(hand) - (best[0].size if best else 0)),
            *[
                max([self._board.marker_worth(self._seat, centaur, size) for centaur in centaurs], default=0.0)
                for size in (1, len(centaurs) + hand.count(SKELETON))
            ],
        ]

    def _band(self, band: PossibleBand, shown: Counter[Trait], coming: int) -> Features:
        (trait, leaders, size, glory, marker), view, seat = band, self._view, self._seat
        tribes, homes = [card.tribe for card in leaders], [card.kingdom for card in leaders if card.tribe is Tribe.ORC]
        return [
            *(size, size >= 2, size >= 3, size >= 4, shown[trait] > 0, min(shown[trait], 4)),
            *(self.odds[trait], coming * self.odds[trait], self._next_holds[trait], self._all_hold[trait]),
            *(isinstance(trait, Tribe), *glory, *marker),
            any(home is not None and Orc.can_join(view, seat, home) for home in homes),
            Tribe.MERFOLK in tribes and size >= to_next_bonus(view, seat),
            Tribe.GIANT in tribes and size > Giant.size_to_beat(view),
        ]

    def _threat(self, rival: int, shown: Counter[Trait]) -> Features:
        """A rival's hand, the best band in the cards that it was seen to take, and what the display adds to that."""
        held, known = self._view.hand_sizes[rival], self._view.players[rival].known
        band: Features = [0.0] * 4
        for best in best_first(self._threats[rival], shown)[:1]:
            added = min(shown[best.trait], 2)
            band = [best.size, added, best.worth(0), best.worth(added) - best.worth(0)]
        return [held, held - len(known), held >= self._view.rules.hand_limit - 1, *band]


def _display(view: View, shown: Counter[Trait]) -> Features:
    count, players = len(view.display), len(view.players)
    return [
        *(count / players, count % players, *sorted([*shown.values(), 0, 0], reverse=True)[:2]),
        *[count >= least for least in (1, 2, players - 1, players, players + 1, 2 * players)],
    ]


def _leaders(band: PossibleBand) -> Features:
    tribes = [card.tribe for card in band.leaders]
    return [tribe in tribes for tribe in KNOWN_TRIBES]
