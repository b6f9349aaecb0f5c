import pytest

from ethnos import new_game
from ethnos.records.record import Record, RecordError, Seat, checked_names, checked_seed


def test_names_lose_their_outer_spaces_and_keep_their_accents():
    assert checked_names([" Ana ", "Joa\u0303o", "x" * 16]) == ("Ana", "João", "x" * 16)


def test_control_characters_in_a_name_become_plain_text():
    assert checked_names(["\x1b[31mAna", "B\nC", "\u202eD\ud800"]) == ("?[31mAna", "B C", "?D?")


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Ana", " "], "Player 2 needs a name"),
        (["Ana", "Ana "], "Two players are called 'Ana'"),
        (["João", "Joa\u0303o"], "Two players are called 'João'"),
        (["x" * 17, "Ana"], "longer than 16"),
    ],
)
def test_an_empty_repeated_or_long_name_is_refused(names, reason):
    with pytest.raises(RecordError, match=reason):
        checked_names(names)


@pytest.mark.parametrize("seed", [42, " Dragon ", "ß\u0301"])
def test_a_checked_seed_deals_the_same_game_as_the_seed_typed(seed):
    assert new_game(2, checked_seed(seed)) == new_game(2, seed)


def test_every_seat_gets_a_colour_of_its_own():
    seats = (Seat("Ana"), Seat("Bruno", colour="gold"), Seat("Carla", colour="gold"))
    assert Record("1", seats).colours == ("teal", "gold", "rose")
