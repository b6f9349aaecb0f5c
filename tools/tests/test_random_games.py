import random

import pytest
from attrs import evolve

from ethnos import new_game
from ethnos.state.cards import SKELETON, TRIBES
from ethnos.state.invariants import redealt
from ethnos.state.rules import PLAYER_COUNTS, RULE_SETS
from tools.random_play.games import play_randomly


@pytest.mark.parametrize("first_tribe", [0, 4, 8])
@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_random_game_keeps_every_invariant(rules, players, first_tribe):
    seed = f"{rules} {players} {first_tribe}"
    tribes = (TRIBES * 2)[first_tribe:][: RULE_SETS[rules].tribe_count_for(players)]
    assert play_randomly(new_game(players, seed, rules, tribes), seed, thoroughness=0.15)[-1].is_over


@pytest.mark.parametrize("rules", RULE_SETS)
def test_games_in_which_markers_run_out_keep_them_too(rules):
    scarce = evolve(RULE_SETS[rules], markers=4, markers_with_merfolk=4)
    start = new_game(2, "scarce", scarce, ["centaur", "merfolk", "orc", "skeleton", "wingfolk"])
    assert any(state.markers_left(0) == 0 for state in play_randomly(start, "scarce", thoroughness=0.5))


START = new_game(3, "42")


@pytest.mark.parametrize(
    ("broken", "invariant"),
    [
        ({"deck": START.deck[1:]}, "cards are conserved"),
        ({"winners": []}, "a state holds no list"),
        ({"players": (evolve(START.players[0], glory=1),) * 3}, "Glory changes only as events say"),
        ({"players": (evolve(START.players[0], markers=(1,) * 6),) * 3}, "markers move only as events say"),
        ({"players": (evolve(START.players[0], known=(SKELETON,) * 2),) * 3}, "remembered cards are really held"),
    ],
)
def test_the_harness_notices_a_broken_state(broken, invariant):
    with pytest.raises(AssertionError, match=invariant):
        play_randomly(evolve(START, **broken), "42")


def test_redealing_really_moves_the_hidden_cards():
    state = new_game(3, "42", "conquest")
    other = redealt(state, 0, random.Random(1))
    assert other.hands[0] == state.hands[0]
    assert other.hands[1] != state.hands[1]
    assert other.deck != state.deck
