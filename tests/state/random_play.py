"""Plays a random game and checks everything that must always hold. The property tests and the soak both use it."""

import random
from collections import Counter
from enum import Enum
from itertools import chain

import attrs

from ethnos import IllegalMoveError, legal_moves, parse_move, play, view
from ethnos.state import events as happened
from ethnos.state.cards import CARDS, DRAGONS, KINGDOMS, SKELETON, Card, Tribe, in_order, without
from ethnos.state.deck import allies
from ethnos.state.moves import DRAW, PASS, PILLAGE, Band, Keep, Place, Take, TakeTroll

LONGEST_GAME = 10_000  # the most moves that a record holds


def play_randomly(start, seed, thoroughness=1.0):
    """Plays to the end and returns every state on the way.

    Each position gets the quick checks. The last gets the thorough ones too, as does this share of the others.
    """
    chance = random.Random(seed)
    eagerness = chance.uniform(0.3, 0.9)  # evenly random players would hardly ever hold a full hand
    pack = sorted((*allies(start.rules, start.tribes), *DRAGONS), key=id)
    ledger, states, portraits = Ledger(start), [start], []
    while True:
        state = states[-1]
        moves = legal_moves(state)
        assert bool(moves) != state.is_over, "a game has a move until it is over"
        check_cards_are_conserved(state, pack)
        if state.is_over or chance.random() < thoroughness:
            portraits.append((state, portrait(state)))
            ledger.check(state)
            check_thoroughly(state, moves, chance)
        if state.is_over:
            break
        assert len(states) <= LONGEST_GAME, "every game ends"
        eager = chance.random() < eagerness and state.question.name == "ACTION"
        state, events = play(
            state, DRAW if eager and len(state.hand) < state.rules.hand_limit else chance.choice(moves)
        )
        states.append(state)
        if ledger.enter(events):
            ledger.check(state)
    assert all(portrait(old) == before for old, before in portraits), "old states never change"
    check_the_result(state)
    return states


class Ledger:
    """Markers and Glory, counted from the events alone."""

    def __init__(self, start):
        self.supply = start.rules.markers_with_merfolk if Tribe.MERFOLK in start.tribes else start.rules.markers
        self.markers = [[0] * len(KINGDOMS) for _ in start.players]
        self.hordes = [0] * len(start.players)
        self.glory = [0] * len(start.players)

    def enter(self, events):
        """Whether any of these events moved a marker or paid Glory."""
        entries = [event for event in events if type(event) not in _CARDS_ONLY]
        for event in entries:
            match event:
                case happened.MarkerPlaced():
                    self.markers[event.seat][event.kingdom] += 1
                case happened.Ousted():
                    self.markers[event.rival][event.kingdom] -= 1
                case happened.HordeJoined():
                    self.hordes[event.seat] += 1
                case happened.Pillaged():
                    self.hordes[event.seat] -= event.markers
                    self.glory[event.seat] += event.glory
                case happened.GiantTaken():
                    self.glory[event.seat] += event.glory
                case happened.Scored():
                    self.glory = [had + gain for had, gain in zip(self.glory, event.glory, strict=True)]
        return bool(entries)

    def check(self, state):
        for seat, player in enumerate(state.players):
            markers, horde = self.markers[seat], self.hordes[seat]
            assert (list(player.markers), len(player.horde)) == (markers, horde), "markers move only as events say"
            assert min(markers) >= 0, "markers are conserved"
            assert sum(markers) + horde <= self.supply, "markers are conserved"
            assert player.glory == self.glory[seat], "Glory changes only as events say"
        if capacity := state.rules.capacity_for(len(state.players)):
            assert max(map(sum, zip(*self.markers, strict=True))) <= capacity, "no kingdom is over its limit"


_CARDS_ONLY = {happened.Drew, happened.Took, happened.BandPlayed, happened.Discarded, happened.FellOff}


def check_cards_are_conserved(state, pack):
    found = [*state.deck, *state.display, *state.discards, *state.dragons, *chain(*state.hands)]
    found += [card for player in state.players for band in player.bands for card in band.cards]
    if state.sleeper:
        found.append(state.sleeper)
    assert sorted(found, key=id) == pack, "cards are conserved"


def check_thoroughly(state, moves, chance):
    check_limits(state)
    check_glory_adds_up(state)
    check_listed_moves(state, moves)
    check_unlisted_moves(state, moves, chance)
    check_views(state, moves, chance)


def check_limits(state):
    rules = state.rules
    for seat, (player, hand) in enumerate(zip(state.players, state.hands, strict=True)):
        assert hand == in_order(hand), "a hand is in card order"
        assert len(hand) <= rules.hand_limit, "no hand is over the limit"
        assert not Counter(player.known) - Counter(hand), "remembered cards are really held"
        assert len(set(player.horde)) == len(player.horde), "a horde has one space for each kingdom"
        assert 0 <= player.track <= rules.merfolk_track_length, "nobody leaves the Merfolk track"
        assert state.markers_left(seat) >= 0, "markers are conserved"
    trolls = Counter(value for player in state.players for value in player.trolls)
    assert not trolls - Counter(rules.troll_tokens), "Troll tokens are conserved"
    if rules.display_limit_per_player:
        assert len(state.display) <= rules.display_limit_per_player * len(state.players), "the display fits"


def check_glory_adds_up(state):
    totals = [0] * len(state.players)
    for result in state.history:
        totals = [had + earned.total for had, earned in zip(totals, result.earnings, strict=True)]
        assert tuple(totals) == result.glory, "each Age's Glory by source adds up"
    if not state.is_over:
        totals = [had + player.earnings.total for had, player in zip(totals, state.players, strict=True)]
    assert tuple(totals) == state.glory, "Glory by source adds up"


def check_listed_moves(state, moves):
    assert len(set(moves)) == len(set(map(str, moves))) == len(moves), "moves are distinct"
    for move in moves:
        assert parse_move(str(move)) == move, "moves round-trip through text"
        following, events = play(state, move)
        assert following != state, "every listed move plays"
        assert events, "every move says what happened"


def check_unlisted_moves(state, moves, chance):
    for move in sorted(set(plausible_moves(state, chance)) - set(moves), key=str):
        try:
            play(state, move)
        except IllegalMoveError as refusal:
            assert str(refusal).endswith("."), "a refusal is a sentence"
        else:
            raise AssertionError(f"unlisted moves are refused, but {move} was played")


def plausible_moves(state, chance):
    """A move of each kind, and many that are close to being legal."""
    yield from (DRAW, PASS, PILLAGE, Band((SKELETON,) * state.rules.hand_limit))
    yield from map(Place, KINGDOMS)
    yield from map(TakeTroll, range(8))
    yield from map(Take, (*state.display[:2], *state.hand[:2], chance.choice(CARDS)))
    for stranger in (None, None, None, None, chance.choice(CARDS), *state.hand[:1]):
        picked = chance.sample(state.hand, chance.randint(0, min(len(state.hand), chance.choice((3, 10)))))
        picked += [stranger] if stranger else []
        yield Keep(picked)
        if picked:
            yield Band(picked)


def check_views(state, moves, chance):
    for seat in state.seats:
        seen = view(state, seat)
        assert seen.legal_moves == (moves if seat == state.to_move else ()), "only the mover is offered moves"
        assert view(redealt(state, seat, chance), seat) == seen, "a view is the same however hidden cards lie"


def redealt(state, seat, chance):
    """The same game with another seed, and every card that this seat has not seen dealt afresh."""
    shown = [hand if other == seat else state.players[other].known for other, hand in enumerate(state.hands)]
    hidden = [card for hand, seen in zip(state.hands, shown, strict=True) for card in without(hand, seen)]
    hidden += [card for card in state.deck if isinstance(card, Card)]
    dragons = [dragon for dragon in DRAGONS if dragon not in state.dragons]
    chance.shuffle(hidden)
    chance.shuffle(dragons)
    hands = tuple(
        in_order([*seen, *(hidden.pop() for _ in hand[len(seen) :])])
        for hand, seen in zip(state.hands, shown, strict=True)
    )
    sleeper = dragons.pop() if state.sleeper else None
    deck = chance.sample(hidden + dragons, len(state.deck))
    return attrs.evolve(state, seed="another", hands=hands, deck=tuple(deck), sleeper=sleeper)


def portrait(value):
    """A deep copy of a state as plain tuples, which fails on anything in it that could be changed."""
    if value is None or isinstance(value, int | str | Enum | Card):
        return value
    if isinstance(value, tuple):
        return tuple(map(portrait, value))
    assert attrs.has(type(value)), f"a state holds no {type(value).__name__}"
    return tuple(portrait(getattr(value, field.name)) for field in attrs.fields(type(value)))


def check_the_result(state):
    assert len(state.history) == state.age == state.last_age, "every Age is scored"
    assert state.winners, "someone wins"
    assert all(state.glory[seat] == max(state.glory) for seat in state.winners), "winners have the most Glory"
