"""What a whole turn would do, in terms that a player can check against the table."""

from functools import cached_property

from ethnos.bots.heuristic.plans import count_traits
from ethnos.bots.hidden import unseen_cards
from ethnos.bots.whole_turns import WholeTurn
from ethnos.state.bands import band_glory, marker_targets
from ethnos.state.cards import KINGDOMS, SKELETON, Card, Kingdom, without
from ethnos.state.hands import belong_together, kingdom_mates, tribe_mates
from ethnos.state.moves import Band, Draw, Take
from ethnos.state.odds import chance_age_ends
from ethnos.state.prizes import kingdom_payout, marker_change
from ethnos.state.table import changed
from ethnos.state.view import View

REAL_RISK = 0.15
"""A chance that the Age ends."""


class Effects:
    def __init__(self, view: View, turn: WholeTurn) -> None:
        self.view, self.moves, self.after, self.cards_drawn = view, turn.moves, turn.after, turn.cards_coming
        self.move, self.seat = turn.moves[0], view.turn
        self.me, self._was = turn.after.players[view.turn], view.mover

    @property
    def taken(self) -> Card | None:
        return self.move.card if isinstance(self.move, Take) else None

    @property
    def recruits(self) -> bool:
        return isinstance(self.move, Take | Draw)

    @property
    def bands_played(self) -> int:
        return len(self.me.bands) - len(self._was.bands)

    @property
    def second_band(self) -> Band | None:
        return next((move for move in self.moves[1:] if isinstance(move, Band)), None)

    @cached_property
    def glory(self) -> int:
        """What its bands add to the Age's score."""
        before, after = (sum(band_glory(self.view.rules, band) for band in p.bands) for p in (self._was, self.me))
        return after - before

    @cached_property
    def marked(self) -> list[Kingdom]:
        return [kingdom for kingdom in KINGDOMS if self.me.markers[kingdom] > self._was.markers[kingdom]]

    def prize(self, kingdom: Kingdom) -> tuple[int, int]:
        """What the kingdom pays if the Age ends, before the turn and after it."""
        return kingdom_payout(self.view, kingdom)[self.seat], kingdom_payout(self.after, kingdom)[self.seat]

    def prizes_left(self, kingdom: Kingdom) -> int:
        """What the kingdom pays after the turn, in this Age and the rest, if no other marker comes."""
        return sum(kingdom_payout(table, kingdom)[self.seat] for table in _ages_left(self.after))

    def bought(self, kingdom: Kingdom) -> int:
        """How much of that the turn adds."""
        had = sum(kingdom_payout(table, kingdom)[self.seat] for table in _ages_left(self.view))
        return self.prizes_left(kingdom) - had

    @cached_property
    def bought_in_all(self) -> int:
        return sum(map(self.bought, self.marked))

    def lead(self, kingdom: Kingdom) -> tuple[int, int]:
        """In markers over the strongest rival, before the turn and after it."""
        return _lead(self.view, self.seat, kingdom), _lead(self.after, self.seat, kingdom)

    @property
    def ties_won(self) -> int:
        """How many rivals have a lower sum of Troll tokens."""
        return sum(sum(player.trolls) < sum(self.me.trolls) for player in self.after.players)

    @property
    def given_away(self) -> int:
        before, after = (len(table.display) + len(table.discards) for table in (self.view, self.after))
        return max(0, after - before)

    @property
    def chance_to_end_age(self) -> float:
        return chance_age_ends(self.view, self.cards_drawn)

    @cached_property
    def bands_held(self) -> list[Band]:
        """The largest bands of each leader that is left in the hand."""
        return _largest_bands(self.after)

    @property
    def largest_held(self) -> int:
        return max((band.size for band in self.bands_held), default=0)

    @cached_property
    def chance_to_grow(self) -> float:
        """That an unseen card would make the largest band in the hand larger."""
        largest, rules = [band for band in self.bands_held if band.size == self.largest_held], self.view.rules
        unseen = unseen_cards(self.view)
        fitting = {card for card in set(unseen) if any(belong_together(rules, (*band.cards, card)) for band in largest)}
        return sum(card in fitting for card in unseen) / max(1, len(unseen))

    @cached_property
    def within_reach(self) -> set[Kingdom]:
        return reach(self.after, self.seat)

    @property
    def size_played(self) -> int:
        return self.move.size if isinstance(self.move, Band) else 0

    @property
    def denies(self) -> int:
        """The most cards like the one taken that any one rival was seen to take."""
        rivals = self.view.clockwise_from(self.seat)[1:]
        return max(self.most_like_taken(self.view.players[rival].known) for rival in rivals)

    def most_like_taken(self, cards: tuple[Card, ...]) -> int:
        """The most of these cards that could join the card taken in one band, Skeletons aside."""
        if self.taken is None or self.taken is SKELETON:
            return 0
        by_kingdom = self.view.rules.kingdom_bands
        counts = count_traits(cards, by_kingdom)
        return max(counts.get(trait, 0) for trait in count_traits([self.taken], by_kingdom))


def age_may_end(view: View) -> bool:
    """Whether there is a real chance of it before the mover's next turn."""
    is_last_dragon = len(view.dragons) + 1 == view.rules.dragons_to_end_age
    return chance_age_ends(view, len(view.players)) > (0 if is_last_dragon else REAL_RISK)


def reach(view: View, seat: int) -> set[Kingdom]:
    """Where a band from the view's hand could place a marker."""
    return {kingdom for band in _largest_bands(view) for kingdom in marker_targets(view, seat, band)}


def marker_would_buy(view: View, kingdom: Kingdom) -> int:
    """For the mover, in this Age and the rest, if no other marker comes."""
    return sum(marker_change(table, view.turn, kingdom).glory for table in _ages_left(view))


def _ages_left(view: View) -> list[View]:
    return [changed(view, age=age) for age in range(view.age, view.last_age + 1)]


def _largest_bands(view: View) -> list[Band]:
    ways = (tribe_mates, kingdom_mates) if view.rules.kingdom_bands else (tribe_mates,)
    leaders = [card for card in dict.fromkeys(view.hand) if card is not SKELETON]
    return [Band((card, *without(mates(card, view.hand), (card,)))) for card in leaders for mates in ways]


def _lead(table: View, seat: int, kingdom: Kingdom) -> int:
    markers = list(table.markers_in(kingdom))
    return markers.pop(seat) - max(markers)
