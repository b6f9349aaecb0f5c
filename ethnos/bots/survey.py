"""Everything that the master's network is told about a position."""

from collections import Counter

from ethnos.bots.card_features import card_features
from ethnos.bots.map_features import Features, map_features, visible_lead
from ethnos.bots.outlook import Outlook
from ethnos.bots.plans import Planner, Trait
from ethnos.bots.prospect_features import prospect_features
from ethnos.bots.race_features import race_features
from ethnos.bots.weights import tuned_weights
from ethnos.state.view import View


class Survey:
    """Reads the map once for every seat, and then gives the network's inputs for any hand and display."""

    def __init__(self, view: View, seat: int, odds: Counter[Trait]) -> None:
        outlooks = [Outlook(view, each, tuned_weights()) for each in view.clockwise_from(seat)]
        leads = [visible_lead(outlook) for outlook in outlooks]
        self.lead, self.odds = leads[0], odds
        self._leader = max(range(1, len(leads)), key=leads.__getitem__)
        self._planners = [Planner(outlook, odds) for outlook in outlooks]
        self._map, self._race = map_features(outlooks[0]), race_features(outlooks, leads, self._leader)

    def features(self, view: View, cards_coming: int = 0) -> Features:
        cards = card_features(self._planners[0], view, cards_coming)
        return self._map + cards + self._race + prospect_features(self._planners, self._leader, view, cards_coming)
