import pickle

import pytest

from ethnos import State, View, legal_moves, new_game, view
from ethnos.state.view import onlooker_view
from tests.builders import after, age_ended, cards, conquest, position

STATE = position("elf:rhea", "orc:duris*2", display="troll:ithys", deck="wizard:althea ash")


def test_a_view_has_its_own_hand_and_only_the_sizes_of_the_rest():
    seen = view(STATE, 1)
    assert (seen.seat, seen.hand, seen.hand_sizes, seen.deck_size) == (1, cards("orc:duris*2"), (1, 2, 0), 2)
    assert seen.display == cards("troll:ithys")


def test_a_view_is_a_type_of_its_own_with_no_secret_anywhere_inside():
    seen = view(STATE, 0)
    assert isinstance(seen, View)
    assert not isinstance(seen, State)
    packed = pickle.dumps(seen)
    assert b"elf:rhea" in packed
    assert not [secret for secret in (b"orc:duris", b"wizard:althea", STATE.seed.encode()) if secret in packed]


def test_only_the_player_to_move_is_offered_moves():
    assert view(STATE, 0).legal_moves == legal_moves(STATE)
    assert view(STATE, 1).legal_moves == view(age_ended(position(age=2)), 0).legal_moves == ()


def test_an_onlooker_has_no_hand_and_no_moves():
    seen = onlooker_view(STATE)
    assert (seen.seat, seen.hand, seen.legal_moves, seen.hand_sizes) == (None, (), (), (1, 2, 0))


def test_the_sleeping_dragon_is_counted_but_not_named():
    ash, fury = (view(conquest(discards="elf:rhea", sleeper=dragon), 0) for dragon in cards("ash fury"))
    assert ash == fury
    assert ash.discard_size == 2


def test_a_card_taken_from_the_display_is_remembered_and_a_drawn_one_is_not():
    state = after(STATE, "take troll:ithys", "draw")
    assert [player.known for player in view(state, 2).players] == [cards("troll:ithys"), (), ()]


def test_a_card_is_forgotten_once_it_is_played_or_discarded():
    state = position("elf:rhea orc:duris troll:ithys", known=("elf:rhea orc:duris troll:ithys",))
    assert after(state, "band elf:rhea", "keep orc:duris").players[0].known == cards("orc:duris")


def test_what_is_remembered_does_not_betray_a_kept_twin():
    twin, stranger = (
        position(f"elf:rhea orc:duris {card}", known=("orc:duris",)) for card in ("orc:duris", "orc:ithys")
    )
    assert view(after(twin, "band elf:rhea", "keep orc:duris"), 1) == view(
        after(stranger, "band elf:rhea", "keep orc:ithys"), 1
    )


@pytest.mark.parametrize("seat", [-1, 3, True, 1.0, "0", None])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    with pytest.raises(ValueError, match="A seat is a number from 0 to 2"):
        view(STATE, seat)


def test_states_and_views_can_be_hashed_and_sent_to_another_process():
    state = new_game(4, "42", "conquest")
    for value in (state, view(state, 0)):
        assert {pickle.loads(pickle.dumps(value))} == {value}
