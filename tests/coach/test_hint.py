import pytest

from ethnos import Draw, view
from ethnos.coach.hint import hint
from ethnos.state.odds import chance_age_ends
from tests.bots.games import case, positions_of_every_question
from tests.bots.test_choices import table
from tests.builders import move


def test_a_hint_is_a_legal_move_for_every_question():
    for state in positions_of_every_question():
        seen = view(state, state.turn)
        assert hint(seen).move in seen.legal_moves


def test_where_a_draw_must_end_the_age_no_reason_speaks_of_its_cards():
    states = [*case("hint-last-draw").states, *case("draws-a-loss").states[:-1]]
    last_draws = [state for state in states if chance_age_ends(view(state, state.turn)) == 1]
    draws = [given for state in last_draws if (given := hint(view(state, state.turn))).move == Draw()]
    assert draws
    for given in draws:
        assert any(words in str(given.reason) for words in ("ends the Age", "end the game", "only move"))


@pytest.mark.parametrize(
    ("state", "best", "reason"),
    [
        (
            table("dwarf:rhea*2 dwarf:duris", display="troll:ithys dwarf:althea", rhea=(3,), duris=(3,), althea=(4,)),
            "take dwarf:althea",
            "With this card you hold a band of 4.",
        ),
        (
            table("halfling:rhea*4", deck_size=1),
            "band halfling:rhea*4",
            "The Age may end before your next turn: make sure of 6 Glory.",
        ),
    ],
)
def test_the_reason_is_what_weighs_most(state, best, reason):
    given = hint(view(state, 0))
    assert (given.move, str(given.reason)) == (move(best), reason)
