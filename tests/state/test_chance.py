import random

import pytest

from ethnos import new_game
from ethnos.state.chance import normalise_seed, shuffled


@pytest.mark.parametrize(
    "spellings",
    [
        (42, "42", " 42 ", "\t42\n"),
        (-7, "-7"),
        (0, "0"),
        ("Dragon", "dragon", "DRAGON"),
        ("caf\u00e9", "cafe\u0301", "CAFE\u0301"),
        ("Straße", "STRASSE"),
    ],
)
def test_spellings_of_one_seed_are_one_game(spellings):
    assert len({new_game(3, seed) for seed in spellings}) == 1


@pytest.mark.parametrize(("one", "other"), [("42", "042"), ("a b", "a  b"), ("cafe", "café"), ("2", "²")])
def test_other_differences_make_another_game(one, other):
    assert new_game(3, one).deck != new_game(3, other).deck


@pytest.mark.parametrize("seed", [4.5, 4.0, True, None, b"42", ["42"]])
def test_a_seed_is_text_or_a_whole_number(seed):
    with pytest.raises(ValueError, match="text or a whole number"):
        normalise_seed(seed)


@pytest.mark.parametrize("seed", ["", "  ", "x" * 65, "ß" * 33, 10**64, pytest.param(10**5000, id="vast"), "\ud800"])
def test_a_seed_that_is_empty_too_long_or_not_unicode_is_refused(seed):
    with pytest.raises(ValueError, match="1 to 64 characters"):
        normalise_seed(seed)


@pytest.mark.parametrize("seed", [" " + "x" * 64 + " ", "e\u0301" * 64, 10**63])
def test_a_seed_is_measured_after_it_is_normalised(seed):
    assert len(normalise_seed(seed)) == 64


def test_a_shuffle_sorts_by_one_random_number_for_each_item():
    chance = random.Random("42/first")
    numbers = {item: chance.random() for item in "abcdefgh"}
    assert shuffled("abcdefgh", "42", "first") == tuple(sorted(numbers, key=numbers.get))


def test_a_game_neither_uses_nor_disturbs_the_global_generator():
    before = random.getstate()
    assert new_game(4, "42") == new_game(4, "42")
    assert random.getstate() == before
