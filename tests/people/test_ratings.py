"""Whose rating a game changes, and by how much."""

from itertools import combinations
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.facts import game_facts
from ethnos.people.ratings import NEWCOMER, bot_rating, ratings
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.state.rules import CLASSIC
from tests.people.shelf import game, hall_of_fame, handed_over, hinted, histories, shelve, tallies

CASES = Path(__file__).parents[1] / "data" / "cases"
SAMPLE = game_facts(replay(game("Ana", "Bruno")), "", 0)


def test_a_stronger_bot_is_worth_more_and_never_moves():
    shelve(game("Ana", "bot:wanderer"), game("Bia", "bot:smart"), game("Caio", "bot:smart"), game("bot:smart", "Davi"))
    (ana,), (bia,), (caio,), (davi,) = (histories()[name] for name in ("ana", "bia", "caio", "davi"))
    assert davi < NEWCOMER == bot_rating("wanderer") < ana < bia == caio


@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from([None] * 12 + list(BOT_NAMES))), min_size=2, max_size=6))
def test_among_equals_a_better_place_rates_higher_and_a_tie_the_same(seats):
    scores = tuple(
        SAMPLE.scores[0]._replace(name=str(seat), bot=bot, place=1 + sum(other > glory for other, _ in seats))
        for seat, (glory, bot) in enumerate(seats)
    )
    after = ratings([SAMPLE._replace(scores=scores, checksum=repr(seats))])
    for one, other in combinations(sorted((each for each in scores if not each.bot), key=lambda each: each.place), 2):
        assert after[one.name] > after[other.name] if one.place < other.place else after[one.name] == after[other.name]


def test_two_winners_rate_above_third_place():
    shelve(read_record(CASES / "shared-win.json"))
    assert [histories()[person.key] for person in hall_of_fame().people[:2]] == [[1045]] * 2
    assert sorted(histories().values())[-3] == [1014]


def test_house_rules_trials_and_unknown_bots_are_not_rated():
    shelve(
        game("Ana", "Bruno", rules=evolve(CLASSIC, giant_glory=3)),
        game("Ana", "bot:smart", challenge="trial dwarves"),
        game("Ana", "bot:homemade"),
    )
    assert (hall_of_fame().person("Ana").games, histories()) == (3, {})


def test_one_person_who_holds_two_seats_is_not_rated():
    shelve(game("Ana", "ana"), game("Ana", "bot:smart", "ANA"))
    assert (hall_of_fame().person("Ana").games, histories()) == (2, {})


def test_a_hand_over_in_which_the_bot_never_moved_costs_nothing():
    (path,) = shelve(evolve(record := read_record(CASES / "handed-straight-back.json"), handovers=()))
    without = tallies(), histories(), len(hall_of_fame().records())
    path.unlink()
    shelve(record)
    assert (tallies(), histories(), len(hall_of_fame().records())) == without and len(histories()) == 2


@pytest.mark.parametrize("helped", [handed_over, hinted])
@pytest.mark.parametrize("order", [("Ana", "Bruno"), ("Bruno", "Ana"), ("Clara", "Ana", "Bruno")], ids=" ".join)
def test_help_takes_that_persons_rating_and_makes_no_difference_to_the_others(helped, order):
    (path,) = shelve(game(*order))
    without = histories()
    path.unlink()
    shelve(helped(game(*order), "Bruno"))
    assert without.pop("bruno") and histories() == without


def test_finishing_an_old_game_adds_to_the_ratings_and_rewrites_none():
    shelve(game("Bruno", "Ana", played="2020-02-01", ended_at="2020-02-02"))
    (earlier,) = histories()["ana"]
    shelve(game("Ana", "Bruno", seed="2", played="2020-01-01", ended_at="2020-03-01"))
    assert histories()["ana"][0] == earlier == 947
    assert (hall_of_fame().person("Ana").streak, hall_of_fame().person("Bruno").streak) == (1, 0)
