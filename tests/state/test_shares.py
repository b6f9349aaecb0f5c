"""What a table would pay if its Age ended now."""

import pytest

from ethnos import new_game
from ethnos.state.ages import as_scored, if_age_ended
from ethnos.state.cards import KINGDOMS
from ethnos.state.phases import Question
from ethnos.state.prizes import kingdom_shares
from ethnos.state.rules import RULE_SETS
from ethnos.state.scoring import standings
from ethnos.state.view import onlooker_view
from tests.builders import RHEA, after, age_ended, position, random_game


def shares_in_rhea(markers, **rest):
    shares = kingdom_shares(position(players=len(markers), rhea=markers, **rest), RHEA)
    return [(share.seat, share.place, share.glory, share.has_prize, share.by_troll) for share in shares]


def test_a_troll_token_takes_first_place_and_the_rest_share_what_is_left():
    assert shares_in_rhea((3, 2, 3, 3, 3, 1), age=3, tokens=(6, 8, 10), trolls=((), (), (2,))) == [
        (2, 1, 10, True, True),
        (0, 2, 4, True, False),
        (3, 2, 4, True, False),
        (4, 2, 4, True, False),
        (1, 5, 0, False, False),
        (5, 6, 0, False, False),
    ]


def test_a_prize_of_nothing_is_a_prize_and_a_token_that_breaks_no_tie_is_not_named():
    assert shares_in_rhea((2, 1, 0), tokens=(0, 4), trolls=((6,),)) == [(0, 1, 0, True, False), (1, 2, 0, False, False)]


@pytest.mark.parametrize("rules", ["classic", "conquest"])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_projection_is_what_the_last_dragon_would_bring(players, rules):
    tribes = ["giant", "merfolk", "orc", "troll", "dwarf", "skeleton", "elf", "fairy"]
    start = new_game(players, "shares", rules, tribes[: RULE_SETS[rules].tribe_count_for(players)])
    states = [s for s in random_game(start, 1) if s.question is Question.ACTION and len(s.hand) < s.rules.hand_limit]
    assert {state.age for state in states} == set(range(1, start.last_age + 1))
    for state in states[::3]:
        projected, ended = if_age_ended(onlooker_view(state)), age_ended(state)
        while ended.question is Question.PILLAGE:
            ended = after(ended, "pass")
        assert projected.history == ended.history
        assert projected.glory == standings(state) == ended.glory
        assert projected.winners == ended.winners or not ended.is_over
        scored = as_scored(ended, ended.history[-1])
        assert all(kingdom_shares(scored, kingdom) == kingdom_shares(state, kingdom) for kingdom in KINGDOMS)
