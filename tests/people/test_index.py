"""The caches never disagree with the records."""

import os
import shutil
from functools import partial

import pytest
from attrs import evolve

from ethnos.lab.workers import results
from ethnos.people import index, survey
from ethnos.people.cache import cache_folder
from ethnos.records.writer import record_text
from tests.people.shelf import game, hall_of_fame, histories, shelve, tallies

WON, LOST = game("Ana", "Bruno"), game("Bruno", "Ana", seed="2")


def test_an_indexed_game_is_not_read_again(monkeypatch):
    shelve(WON, "{")
    first = hall_of_fame()
    monkeypatch.setattr(index, "read_record", None)
    assert (hall_of_fame().games, hall_of_fame().damaged) == (first.games, 1)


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
    assert survey.latest_unfinished() == paths[1]


def test_ratings_built_game_by_game_equal_those_built_at_once():
    for record in (WON, LOST, game("Ana", "bot:smart", "Bruno"), game("bot:chaser", "Bruno", seed="3")):
        shelve(record)
        stepwise = histories()
    shutil.rmtree(cache_folder())
    assert histories() == stepwise
    assert list(map(len, stepwise.values())) in ([3, 4], [4, 3])


def test_continue_waits_for_the_files_in_which_its_game_may_have_been_finished(monkeypatch):
    monkeypatch.setattr(survey, "GAMES_A_STEP", 1)
    begun = evolve(WON, id="x", played="2020-01-01")
    paths = shelve(evolve(LOST, moves=()), begun, evolve(begun, moves=()))
    assert [survey.survey_step().unfinished for _ in paths] == [None, None, paths[0]]


def test_reading_in_other_processes_gives_the_same_games(monkeypatch):
    monkeypatch.setattr(index, "_BATCH", 2)
    shelve(WON, LOST, "{", game("Ana", "bot:smart", seed="3"), evolve(WON, moves=()))
    alone = hall_of_fame()
    shutil.rmtree(cache_folder())
    assert list(index.Index().read_in_batches(partial(results, workers=2))) == [1 / 3, 2 / 3, 1]
    monkeypatch.setattr(index, "read_record", None)
    assert (hall_of_fame().games, hall_of_fame().damaged) == (alone.games, 1)


def test_the_steps_of_a_survey_grow_with_the_library(monkeypatch):
    monkeypatch.setattr(survey, "GAMES_A_STEP", 10)
    shelve(*["{"] * 50)
    assert [survey.survey_step().read for _ in range(5)] == [10, 21, 33, 46, 50]
