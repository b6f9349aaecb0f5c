"""Renaming and merging people changes no record, and can be undone."""

from datetime import date

import pytest
from attrs import evolve

from ethnos.match.starting import new_match
from ethnos.people import renaming
from ethnos.people.daily import Calendar
from ethnos.state.messages import EthnosError
from tests.people.shelf import daily, game, hall_of_fame, histories, shelve, tallies

WON, DAY = game("Ana", "Bruno"), date(2027, 1, 1)


def rename(old, new):
    renaming.rename(renaming.checked_renaming(hall_of_fame().games, hall_of_fame().renamings, old, new))


def undo(name):
    renaming.undo(hall_of_fame().last_renaming(hall_of_fame().person(name)))


def test_a_renaming_touches_no_file_of_a_game_even_one_that_is_open():
    match = new_match(evolve(WON, moves=()))
    paths = [match.path, *shelve(game("ana", "Bruno"), game("Bruno", "Ana", seed="2"))]
    files, before = [path.read_bytes() for path in paths], histories()
    rename("Ana", "Bia")
    assert tallies() == {"Bia": (2, 1), "Bruno": (2, 1)}
    assert histories() == {"bia": before["ana"], "bruno": before["bruno"]}
    assert [path.read_bytes() for path in paths] == files


def test_merges_and_renamings_are_undone_one_by_one():
    shelve(WON, game("Anna", "Bruno", seed="2"), game("Bruno", "Aninha", seed="3"))
    stages = []
    for old, new in (("Anna", "Ana"), ("Ana", "ANA"), ("Aninha", "ANA"), ("ANA", "Bia"), ("Bia", "Anna")):
        stages.append((tallies(), histories()))
        rename(old, new)
    assert tallies() == {"Anna": (3, 2), "Bruno": (3, 1)}
    while stages:
        undo("Ana")
        assert (tallies(), histories()) == stages.pop()


def test_a_later_game_under_an_old_name_is_the_same_persons():
    shelve(WON)
    rename("Ana", "Bia")
    shelve(game("Ana", "Bruno", seed="2"))
    assert tallies() == {"Bia": (2, 2), "Bruno": (2, 0)}


@pytest.mark.parametrize("moves", [0, None], ids=["one unfinished", "both finished"])
def test_a_merge_drops_no_daily_deal(moves):
    first = daily(DAY, "Anna", id="1")
    shelve(evolve(first, moves=first.moves[:moves]), daily(DAY, "Ana", id="2"))
    counted = [game.id for game in hall_of_fame().counted]
    rename("Anna", "Ana")
    calendar = Calendar.of(hall_of_fame(), "Ana")
    assert [game.id for game in hall_of_fame().counted] == counted
    assert (calendar.tries[DAY].id, calendar.streak(DAY)) == (counted[0], 1)


@pytest.mark.parametrize(
    ("name", "reason"), [("bruno", "sat at one table"), ("clara", "earlier name of Bia"), ("x" * 17, "longer")]
)
def test_a_name_that_cannot_be_taken(name, reason):
    shelve(WON, game("Clara", "Davi"))
    rename("Clara", "Bia")
    with pytest.raises(EthnosError, match=reason):
        rename("Ana", name)
