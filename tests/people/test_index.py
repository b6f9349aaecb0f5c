"""The caches never disagree with the records."""

import os
import shutil

import pytest
from attrs import evolve

from ethnos.people import index, survey
from ethnos.people.cache import cache_folder
from ethnos.people.ratings import NEWCOMER, bot_rating, ratings
from ethnos.people.renaming import files_to_rename, rename_in
from ethnos.records.files import read_record
from ethnos.records.library import latest_unfinished, saved_games
from ethnos.records.record import Handover
from ethnos.records.writer import record_text
from ethnos.state.messages import EthnosError
from ethnos.state.rules import CLASSIC
from tests.people.shelf import game, house, shelve, tallies

WON, LOST = game("Ana", "Bruno"), game("Bruno", "Ana", seed="2")


def histories():
    return ratings(house().counted)


def test_an_indexed_game_is_not_read_again(monkeypatch):
    shelve(WON, "{")
    first = house()
    monkeypatch.setattr(index, "read_record", None)
    assert (house().games, house().damaged) == (first.games, 1)


def test_edited_and_deleted_files_are_noticed():
    edited, deleted = shelve(WON, LOST)
    assert histories().keys() == {"ana", "bruno"}
    edited.write_text(record_text(game("Bia", "Bruno")))
    os.utime(edited, (1e9, 1e9))
    assert histories().keys() == {"ana", "bia", "bruno"}
    deleted.unlink()
    assert tallies() == {"Bia": (1, 1), "Bruno": (1, 0)}
    assert histories().keys() == {"bia", "bruno"}


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"na", b"nx")])
def test_a_damaged_cache_is_made_again(damage):
    shelve(WON, LOST)
    before = tallies(), histories()
    for path in cache_folder().iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert (tallies(), histories()) == before


def test_a_cache_that_cannot_be_written_changes_nothing():
    shelve(WON)
    cache_folder().touch()
    assert tallies() == {"Ana": (1, 1), "Bruno": (1, 0)}


def test_a_survey_goes_in_steps_and_finds_the_game_to_continue(monkeypatch):
    monkeypatch.setattr(survey, "GAMES_A_STEP", 2)
    paths = shelve(evolve(WON, moves=()), evolve(LOST, moves=()), "{", WON, LOST)
    assert [survey.survey_step() for _ in range(3)] == [(2, 5, None), (4, 5, paths[1]), (5, 5, paths[1])]
    assert latest_unfinished() == paths[1]


def test_ratings_built_game_by_game_equal_those_built_at_once():
    for record in (WON, LOST, game("Ana", "bot:smart", "Bruno"), game("bot:chaser", "Bruno", seed="3")):
        shelve(record)
        stepwise = histories()
    shutil.rmtree(cache_folder())
    assert histories() == stepwise
    assert list(map(len, stepwise.values())) in ([3, 4], [4, 3])


def test_a_stronger_bot_is_worth_more_and_never_moves():
    shelve(game("Ana", "bot:wanderer"), game("Bia", "bot:smart"), game("Caio", "bot:smart"), game("bot:smart", "Davi"))
    (ana,), (bia,), (caio,), (davi,) = (histories()[name] for name in ("ana", "bia", "caio", "davi"))
    assert davi < NEWCOMER == bot_rating("wanderer") < ana < bia == caio


def test_house_rules_trials_unknown_bots_and_handed_seats_are_not_rated():
    shelve(
        game("Ana", "Bruno", rules=evolve(CLASSIC, giant_glory=3)),
        game("Ana", "bot:smart", challenge="trial dwarves"),
        game("Ana", "bot:homemade"),
        evolve(LOST, handovers=(Handover(1, 0, "smart"),)),
    )
    assert (house().person("Ana").games, histories()) == (4, {})


def rename(old, new):
    rename_in(files_to_rename(house(), old, new), old, new)


def test_renaming_rewrites_every_record_and_keeps_dates_and_unknown_keys():
    noted = record_text(LOST).replace('"format": 1,', '"format": 1, "note": "Rain",')
    paths = shelve(game("ana", "Bruno"), noted, evolve(WON, moves=()))
    before = saved_games()
    rename("Ana", "Bia")
    assert tallies() == {"Bia": (2, 1), "Bruno": (2, 1)}
    assert all("Bia" in read_record(path).names for path in paths)
    assert saved_games() == before
    assert "Rain" in paths[1].read_text()


def test_taking_another_persons_name_merges_the_two():
    shelve(WON, game("Anna", "Bruno", seed="2"))
    rename("Anna", "Ana")
    assert tallies() == {"Ana": (2, 2), "Bruno": (2, 0)}


@pytest.mark.parametrize("name", ["bruno", "Bot 0", "Bot 1"])
def test_two_who_sat_at_one_table_cannot_be_merged(name):
    shelve(WON, game("Ana", "bot:smart"), game("bot:smart", "Ana"))
    with pytest.raises(EthnosError, match="sat at one table"):
        rename("Ana", name)
