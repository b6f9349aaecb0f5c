import pytest

from ethnos import view
from ethnos.bots.hint import hint, reason_for
from tests.bots.games import positions_of_every_question
from tests.builders import move, position

DECK = "elf:rhea*20 ash fury storm"


def test_a_hint_is_a_legal_move_and_any_move_has_a_short_reason():
    for state in positions_of_every_question():
        seen = view(state, state.turn)
        assert hint(seen).move in seen.legal_moves
        assert max(len(str(reason_for(seen, option))) for option in seen.legal_moves) < 70


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("take orc:duris", "With this card you hold a band of 3."),
        ("take elf:ithys", "It starts a new band, and the deck stays as it is."),
        ("band orc:rhea orc:althea", "It places a marker in Rhea and scores 1 Glory."),
        ("band orc:althea orc:rhea", "It scores 1 Glory when the Age ends."),
    ],
)
def test_a_reason_states_what_the_move_does(text, reason):
    state = position("orc:rhea orc:althea", display="orc:duris elf:ithys", deck=DECK, althea=(2,))
    assert str(reason_for(view(state, 0), move(text))) == reason


def test_a_reason_warns_of_the_last_dragon():
    state = position("orc:rhea*2", deck="elf:rhea storm", dragons="ash fury")
    assert str(reason_for(view(state, 0), move("band orc:rhea*2"))) == "The Age may end soon: make sure of 1 Glory."
