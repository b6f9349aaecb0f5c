"""A turn that the coach speaks of, played in the true game."""

from fractions import Fraction
from functools import cached_property

from attrs import evolve

from ethnos import Draw, Take, legal_moves, play, view
from ethnos.bots.endings import cards_drawn
from ethnos.state.bands import marker_targets
from ethnos.state.cards import DRAGONS, SKELETON, without
from ethnos.state.events import BandPlayed, Discarded, MarkerPlaced
from ethnos.state.hands import possible_bands
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.prizes import kingdom_payout
from ethnos.state.scoring import age_scoring


def real_turn(game, number):
    """The moves of the record from this one to the end of its turn. It asks the coach nothing."""
    moves, seat = [], game.states[number - 1].turn
    for move, after in zip(game.moves[number - 1 :], game.states[number:], strict=True):
        moves.append(move)
        if isinstance(move, Draw) or after.turn != seat or game.states[number - 1].question is Question.PILLAGE:
            break
    return tuple(moves)


class Played:
    def __init__(self, state, moves):
        self.start, self.seat, self.moves, self.events = state, state.turn, moves, []
        self.risk = 0
        for move in self.moves:
            self.before_draw = state
            state, events = play(state, move)
            self.events += events
        self.end = state
        if isinstance(self.moves[-1], Draw):
            seen = view(self.before_draw, self.seat)
            self.risk = chance_age_ends(seen, cards_drawn(seen))
        else:
            self.before_draw = state
        self.me, self.hand = self.before_draw.players[self.seat], self.before_draw.hands[self.seat]
        self.card = self.moves[0].card if isinstance(self.moves[0], Take) else None

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def gain(self, step):
        """In one step of scoring: a kingdom's, or -1 for the bands'."""
        return age_scoring(self.before_draw)[step].glory[self.seat] - age_scoring(self.start)[step].glory[self.seat]

    def marks(self, kingdom):
        return any(event.kingdom is kingdom for event in self.of(MarkerPlaced))

    @property
    def marked(self):
        return {event.kingdom for event in self.of(MarkerPlaced)}

    def pays(self, kingdom, state=None):
        """In this Age and each one to come, after the turn."""
        state = state or self.before_draw
        ages = range(state.age, state.last_age + 1)
        return [kingdom_payout(evolve(state, age=age), kingdom)[self.seat] for age in ages]

    def buys(self, kingdom):
        return sum(self.pays(kingdom)) - sum(self.pays(kingdom, self.start))

    def lead(self, kingdom, state=None):
        markers = (state or self.before_draw).markers_in(kingdom)
        return markers[self.seat] - max(count for seat, count in enumerate(markers) if seat != self.seat)

    def has_top_prize(self, kingdom, glory):
        return self.marks(kingdom) and max(self.start.tokens[kingdom][: self.start.last_age]) == glory

    @property
    def sizes(self):
        """Of the bands played."""
        return [event.band.size for event in self.of(BandPlayed)]

    @property
    def recruits(self):
        return isinstance(self.moves[0], Take | Draw)

    @property
    def ties_won(self):
        return sum(sum(player.trolls) < sum(self.me.trolls) for player in self.before_draw.players)

    def risk_within(self, draws):
        return chance_age_ends(view(self.start, self.seat), draws)

    @cached_property
    def bands(self):
        return possible_bands(self.start.rules, self.hand)

    @property
    def largest(self):
        return max((band.size for band in self.bands), default=0)

    def can_mark(self, kingdom):
        return any(kingdom in marker_targets(self.before_draw, self.seat, band) for band in self.bands)

    def like_mine(self, cards):
        if self.card in (None, SKELETON):
            return 0
        by_kingdom = sum(card.kingdom is self.card.kingdom for card in cards) * self.start.rules.kingdom_bands
        return max(by_kingdom, sum(card.tribe is self.card.tribe for card in cards))

    @property
    def denied(self):
        return max(self.like_mine(player.known) for seat, player in enumerate(self.start.players) if seat != self.seat)

    @property
    def given(self):
        return sum(len(event.cards) for event in self.of(Discarded))

    @property
    def rivals_hold(self):
        return sum(map(len, self.start.hands)) - len(self.start.hand)

    @property
    def ends_age(self):
        return self.risk == 1 and (self.end.age_ender is not None or self.end.age > self.start.age)

    @property
    def lets_next_win(self):
        return Draw() in legal_moves(self.end) and play(self.end, Draw())[0].winners == (self.end.turn,)

    @property
    def odds_of_growth(self):
        unseen = [card for card in self.start.deck if card not in DRAGONS]
        for seat in self.start.clockwise_from(self.seat)[1:]:
            unseen += without(self.start.hands[seat], self.start.players[seat].known)
        grown = {card: possible_bands(self.start.rules, (*self.hand, card)) for card in set(unseen)}
        return Fraction(sum(max(band.size for band in grown[card]) > self.largest for card in unseen), len(unseen))
