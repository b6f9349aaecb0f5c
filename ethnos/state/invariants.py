"""What must be true of every position. Play never calls these checks: the tests and the soak do."""

from collections import Counter
from itertools import chain
from random import Random

from attrs import evolve

from ethnos.state.cards import DRAGONS, Card, Dragon, Tribe, in_order, without
from ethnos.state.deck import allies
from ethnos.state.game import State


def check_position(state: State) -> None:
    """Raises `AssertionError`, naming the invariant that is broken."""
    check_cards_are_conserved(state)
    _check_players(state)
    _check_shared_pieces(state)
    _check_glory_adds_up(state)


def check_cards_are_conserved(state: State) -> None:
    found: list[Card | Dragon] = [*state.deck, *state.display, *state.discards, *state.dragons, *chain(*state.hands)]
    found += [card for player in state.players for band in player.bands for card in band.cards]
    if state.sleeper:
        found.append(state.sleeper)
    pack = (*allies(state.rules, state.tribes), *DRAGONS)
    assert sorted(found, key=id) == sorted(pack, key=id), "cards are conserved"


def _check_players(state: State) -> None:
    for seat, (player, hand) in enumerate(zip(state.players, state.hands, strict=True)):
        assert hand == in_order(hand), "a hand is in card order"
        assert len(hand) <= state.rules.hand_limit, "no hand is over the limit"
        assert not without(player.known, hand), "remembered cards are really held"
        assert len(set(player.horde)) == len(player.horde), "a horde has one space for each kingdom"
        assert 0 <= player.track <= state.rules.merfolk_track_length, "nobody leaves the Merfolk track"
        assert state.markers_left(seat) >= 0, "markers are conserved"


def _check_shared_pieces(state: State) -> None:
    if state.giant_holder is not None:
        giants = [band for player in state.players for band in player.bands if band.leader.tribe is Tribe.GIANT]
        assert state.giant_band in state.players[state.giant_holder].bands, "the Giant token lies on a band"
        assert state.giant_band.size == max(band.size for band in giants), "no Giant's band is larger than the token's"
    trolls = Counter(value for player in state.players for value in player.trolls)
    assert not trolls - Counter(state.rules.troll_tokens), "Troll tokens are conserved"
    if limit := state.rules.display_limit_per_player:
        assert len(state.display) <= limit * len(state.players), "the display fits"


def _check_glory_adds_up(state: State) -> None:
    totals = [0] * len(state.players)
    for result in state.history:
        totals = [had + earned.total for had, earned in zip(totals, result.earnings, strict=True)]
        assert tuple(totals) == result.glory, "each Age's Glory by source adds up"
    if not state.is_over:
        totals = [had + player.earnings.total for had, player in zip(totals, state.players, strict=True)]
    assert tuple(totals) == state.glory, "Glory by source adds up"


def redealt(state: State, seat: int, chance: Random) -> State:
    """The game with another seed, and every card that this seat has not seen dealt afresh. Its view must not change."""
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
    pile: list[Card | Dragon] = [*hidden, *dragons]
    return evolve(state, seed="another", hands=hands, deck=tuple(chance.sample(pile, len(pile))), sleeper=sleeper)
