import pickle

import pytest

from ethnos import IllegalMoveError, parse_move


@pytest.mark.parametrize(
    "text",
    [
        "take elf:rhea",
        "take skeleton",
        "draw",
        "band wizard:rhea elf:rhea elf:rhea skeleton troll:rhea",
        "band" + " skeleton" * 10,
        "place althea",
        "keep",
        "keep elf:duris elf:rhea",
        "troll 4",
        "pillage",
        "pass",
    ],
)
def test_a_move_is_written_as_it_was_read_and_survives_pickling(text):
    move = parse_move(text)
    assert str(move) == text
    assert pickle.loads(pickle.dumps(move)) == move


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  TAKE \t Elf:RHEA\r\n", "take elf:rhea"),
        ("band orc:rhea troll:rhea skeleton elf:rhea", "band orc:rhea elf:rhea skeleton troll:rhea"),
        ("keep orc:rhea elf:rhea", "keep elf:rhea orc:rhea"),
        ("Place Straton", "place straton"),
    ],
)
def test_letter_case_spacing_and_the_order_of_followers_mean_nothing(typed, clean):
    assert str(parse_move(typed)) == clean
    assert {parse_move(typed)} == {parse_move(clean)}


def test_another_leader_makes_another_move():
    assert parse_move("band elf:rhea orc:rhea") != parse_move("band orc:rhea elf:rhea")


@pytest.mark.parametrize("text", ["band skeleton", "band elf:rhea orc:duris", "troll 0", "troll 99"])
def test_a_well_formed_move_is_read_even_if_it_can_never_be_played(text):
    assert str(parse_move(text)) == text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        *[
            (text, "is not a move")
            for text in ("", "fly", "draw 2", "band", "take", "take elf:rhea elf:rhea", "place", "pass go", None, 7)
        ],
        *[(f"troll {value}", "is not a move") for value in ("", "-1", "1.5", "one", "²", "9" * 20)],
        *[(f"take {card}", f"'{card}' is not a card") for card in ("elf", "elves:rhea", "skeleton:rhea", "ash")],
        ("place atlantis", "'atlantis' is not a kingdom"),
    ],
)
def test_other_text_is_a_value_error_that_quotes_it(text, complaint):
    with pytest.raises(ValueError, match=complaint) as refused:
        parse_move(text)
    assert not isinstance(refused.value, IllegalMoveError)


def test_a_complaint_about_endless_text_is_one_short_line():
    with pytest.raises(ValueError, match="is not a move") as refused:
        parse_move("fly\n" * 10_000)
    assert len(str(refused.value)) < 250
    assert "\n" not in str(refused.value)
