import random
import re
from contextlib import suppress

import pytest
from attrs import evolve, fields
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ethnos import legal_moves, new_game, play
from ethnos.records.house_rules import parse_rules, rules_text
from ethnos.state.cards import KINGDOMS
from ethnos.state.deck import allies
from ethnos.state.errors import RulesError
from ethnos.state.moves import DRAW, Band, Take
from ethnos.state.rules import CLASSIC, CONQUEST, PLAYER_COUNTS, Borders, Numbers, Rules, info_of
from ethnos.state.validation import LIST_LENGTHS, MOST_MOVES, longest_game

ALTHEA, DURIS = KINGDOMS[:2]
SIX_TRIBES = ["centaur", "dwarf", "elf", "giant", "orc", "wizard"]
RULES = [attribute for attribute in fields(Rules) if info_of(attribute)]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"copies": 0}, "copies takes numbers from 1 to 6, not 0"),
        ({"ages": (2, 2, 3, 3, 5)}, "ages takes numbers from 1 to 4, not 5"),
        ({"dragons_to_end_age": 4}, "dragons_to_end_age takes numbers from 1 to 3"),
        ({"band_glory": ()}, "band_glory takes 1 to 12 numbers, not 0"),
        ({"horde_glory": (1, 2)}, "horde_glory takes 6 numbers, not 2"),
        ({"troll_tokens": tuple(range(1, 10))}, "troll_tokens takes 0 to 8 numbers, not 9"),
        ({"troll_tokens": (1, 1)}, "troll_tokens must all differ"),
        ({"merfolk_bonus_spaces": (3, 3)}, "merfolk_bonus_spaces must all differ"),
        ({"merfolk_tokens_large": (4, 2, 1)}, "merfolk_tokens_large go from smallest to largest"),
        ({"merfolk_track_length": 10}, "merfolk_bonus_spaces cannot exceed merfolk_track_length"),
        ({"opening_hand": 11}, "opening_hand cannot exceed hand_limit"),
        ({"display_limit_per_player": 1}, "display_per_player cannot exceed display_limit_per_player"),
        ({"borders": ((ALTHEA, ALTHEA),)}, "althea cannot border itself"),
        ({"borders": ((ALTHEA, DURIS), (DURIS, ALTHEA))}, "duris and althea are joined twice"),
        ({"extra_glory_tokens": ()}, "need 18 numbers in glory_tokens, not 12"),
        ({"giant_bonus_large": (2, 4)}, "need 3 numbers in giant_bonus_large, not 2"),
        ({"merfolk_tokens_large": (1,)}, "need 3 numbers in merfolk_tokens_large, not 1"),
        ({"copies": 1, "opening_hand": 10}, "dealt 48 cards, but these tribes have only 36"),
        ({"copies": 6, "tribe_count": (12,) * 5}, "could outlast the 10000 moves"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_their_key(changes, reason):
    with pytest.raises(RulesError, match=re.escape(reason)):
        new_game(4, "1", evolve(CLASSIC, **changes), None if "tribe_count" in changes else SIX_TRIBES)


def test_whether_the_cards_go_round_depends_on_the_players_and_the_tribes():
    rules = evolve(CLASSIC, opening_hand=10, display_per_player=3)
    assert len(new_game(5, "1", rules, SIX_TRIBES).hand) == 10
    assert len(new_game(6, "1", rules, ["halfling", *SIX_TRIBES[1:]]).hand) == 10
    with pytest.raises(RulesError, match="dealt 78 cards"):
        new_game(6, "1", rules, SIX_TRIBES)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_classic_with_banners_and_ten_card_hands_suits_every_table(players):
    assert len(new_game(players, "1", evolve(CLASSIC, banners=True, opening_hand=10)).hand) == 10


def test_every_list_has_a_bounded_length():
    assert {attribute.name for attribute in RULES if attribute.type == Numbers} == set(LIST_LENGTHS)


def values_of(attribute):
    info = info_of(attribute)
    numbers = st.integers(info.least, info.most) | st.sampled_from([info.least, info.most])
    if attribute.type is bool:
        return st.booleans()
    if attribute.type is int:
        return numbers
    if attribute.type == Borders:
        return st.lists(st.sampled_from([(a, b) for a in KINGDOMS for b in KINGDOMS if a < b]), unique=True).map(tuple)
    if attribute.type == Numbers:
        least, most = LIST_LENGTHS[attribute.name]
        return st.lists(numbers, min_size=least, max_size=most).map(sorted).map(tuple)
    return st.tuples(*[numbers] * len(attribute.default))


@st.composite
def accepted_games(draw):
    """Tries a change to rule after rule, and keeps those that are accepted."""
    players, seed = draw(st.sampled_from(PLAYER_COUNTS)), draw(st.integers(0, 999))
    state = new_game(players, seed, draw(st.sampled_from([CLASSIC, CONQUEST])))
    for attribute in draw(st.permutations(RULES))[: draw(st.integers(1, len(RULES)))]:
        with suppress(RulesError):
            state = new_game(players, seed, evolve(state.rules, **{attribute.name: draw(values_of(attribute))}))
    return state


def dawdle(moves, chance):
    """Puts off the Dragons for as long as it can."""
    takes = [move for move in moves if isinstance(move, Take)]
    lone_bands = [move for move in moves if isinstance(move, Band) and move.size == 1]
    return chance.choice(takes or lone_bands or moves)


def hoard(moves, chance):
    return DRAW if DRAW in moves[:80] else chance.choice(moves)


def wander(moves, chance):
    return chance.choice(moves)


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(accepted_games(), st.sampled_from([dawdle, hoard, wander]))
def test_any_accepted_house_rules_give_a_game_that_ends_and_fits_a_record(state, style):
    assert parse_rules(rules_text(state.rules)) == state.rules
    chance = random.Random(state.seed)
    bound = longest_game(state.rules, len(state.players), len(allies(state.rules, state.tribes)))
    assert bound <= MOST_MOVES
    for _ in range(bound):
        state, _ = play(state, style(legal_moves(state), chance))
        if state.is_over:
            break
    assert state.winners
