"""Whatever happens to the disk or to one game, a table is at worst closed for now."""

import errno
import json
import sqlite3
from contextlib import closing
from threading import Thread
from unittest.mock import patch

import pytest

from ethnos.hosting import limits
from ethnos.hosting.lobby import RETRY_SECONDS
from ethnos.hosting.store import Store, store_path
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.library import saved_games
from ethnos.records.lock import GameLock, library_lock
from ethnos.state.messages import EthnosError
from tests.hosting.disks import full_disk
from tests.scenes.phone.tables import Friends, play_on


def test_a_table_that_starts_on_a_full_disk_is_saved_once_there_is_room(friends):
    ana, _ = friends.plan("Ana", "Bruno")
    with full_disk():
        ana.tap("Start")
        play_on(friends.tables[0], 3)
        assert "not being saved" in ana.text
        assert "not being saved" in friends.visit().alert
    friends.pause(RETRY_SECONDS)
    hand = ana.hand
    assert (len(friends.again(ana).tables[0].match.moves), ana.hand) == (3, hand)


def test_a_hint_that_could_not_be_saved_in_the_game_outlasts_a_kill(friends):
    friends.start("Ana", "Bruno")
    with patch("ethnos.records.autosave.write_atomically", side_effect=OSError(errno.ENOSPC, "full")):
        friends.tables[0].match.note_hint(0)
        friends.pause(RETRY_SECONDS)
    assert friends.again().tables[0].match.record.hinted == (0,)


def test_a_game_that_ends_on_a_full_disk_keeps_its_result(friends):
    pages = friends.start("Ana", "Bruno")
    with full_disk():
        play_on(friends.tables[0])
        status = pages[0].frame.status
        for page in pages:
            page.close()
        friends.pause(3600)
    friends.pause(RETRY_SECONDS)
    assert "Results" in friends.again(pages[0]).visit().text
    assert pages[0].frame.status == status


@pytest.mark.parametrize("moves", [5, 10_000])
def test_a_game_whose_folder_refuses_it_outlasts_a_kill(friends, moves):
    ana, bruno = friends.plan("Ana", "Bruno")
    games_folder().write_text("in the way")
    ana.tap("Start")
    play_on(friends.tables[0], moves)
    status, made = ana.frame.status, friends.tables[0].match.record.moves
    games_folder().unlink()
    again = friends.again(ana, bruno)
    assert (again.tables[0].match.record.moves, ana.frame.status, len(saved_games())) == (made, status, 1)


def test_a_library_that_is_missing_for_one_start_closes_its_tables_for_now(friends):
    ana, _ = friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    play_on(friends.tables[1])
    before = ana.hand, clara.frame.status
    games_folder().rename(data_folder() / "away")
    without = friends.again(ana, clara)
    assert all("closed for now" in page.text for page in (ana, clara))
    assert without.visit().text.count("Closed for now") == 2
    without.lobby.close()
    (data_folder() / "away").rename(games_folder())
    without.again(ana, clara)
    assert (ana.hand, clara.frame.status) == before


def test_a_game_whose_file_was_renamed_is_found_by_its_id(friends):
    ana, _ = friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    play_on(friends.tables[1])
    before, (one, other) = (ana.hand, clara.frame.status), [table.match.path for table in friends.tables]
    one.rename(games_folder() / "ours.json")
    other.rename(one)
    friends.again(ana, clara)
    assert (ana.hand, clara.frame.status) == before


def test_an_older_copy_that_is_synced_over_the_game_just_before_the_stop_loses_no_move(friends):
    ana, _ = friends.start("Ana", "Bruno")
    (table,) = friends.tables
    older = table.match.path.read_bytes()
    play_on(table, 6)
    hand = ana.hand
    table.match.path.write_bytes(older)
    friends.lobby.close()
    again = friends.again(ana)
    assert (len(again.tables[0].match.moves), ana.hand) == (6, hand)
    assert list(again.lobby.games()) == [json.loads(older)["id"]]


def test_an_exception_in_a_table_is_reported_with_its_record_and_the_table_comes_back(friends, monkeypatch):
    ana, _ = friends.plan("Ana", "Bruno")
    ana.tap("Add a bot", "Start")
    (table,), reports = friends.tables, []
    while not table.is_busy:
        play_on(table, 1)
    hand, friends.host._on_fault = ana.hand, lambda error, record: reports.append((str(error), record))
    monkeypatch.setattr(table.driver, "update", lambda *_: 1 / 0)
    friends.think()
    assert (reports, "closed for now" in ana.text) == ([("division by zero", table.match.record)], True)
    ana.tap("Try again")
    assert (ana.hand, friends.think()) == (hand, True)


def test_an_exception_while_a_table_is_being_saved_stops_no_other_table(friends, monkeypatch):
    (ana, _), (clara, _) = friends.start("Ana", "Bruno"), friends.start("Clara", "Davi")
    friends.host._on_fault = lambda *_: None
    monkeypatch.setattr(friends.tables[0], "update_listing", lambda **_: 1 / 0)
    assert ("closed for now" in ana.text, bool(clara.hand)) == (True, True)
    ana.tap("Try again")
    assert ana.hand


def test_a_full_lobby_refuses_and_drops_no_waiting_room_however_old(friends, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    ana, _ = friends.plan("Ana", "Bruno")
    friends.lobby.listings[0].made_at = 0
    friends.pause(400 * 24 * 3600)
    assert ("is full" in friends.plan("Clara")[0].alert, "Start" in ana.labels) == (True, True)


@pytest.mark.parametrize("damage", [b"", b"not a database" * 50])
def test_a_damaged_store_is_named_and_left_alone_and_its_copy_brings_everything_back(friends, damage):
    ana, _ = friends.start("Ana", "Bruno")
    hand = ana.hand
    friends.lobby.close()
    store_path().write_bytes(damage)
    with pytest.raises(EthnosError, match=r"lobby\.db.*lobby-copy\.db"):
        Friends()
    assert store_path().read_bytes() == damage
    store_path().with_name("lobby-copy.db").replace(store_path())
    friends.again(ana)
    assert ana.hand == hand


def test_a_missing_store_is_not_replaced_by_an_empty_one_while_there_is_a_copy(friends):
    ana, _ = friends.start("Ana", "Bruno")
    hand = ana.hand
    friends.lobby.close()
    store_path().unlink()
    with pytest.raises(EthnosError, match=r"lobby\.db is missing.*lobby-copy\.db"):
        Friends()
    store_path().with_name("lobby-copy.db").replace(store_path())
    friends.again(ana)
    assert ana.hand == hand


def test_a_damaged_row_closes_only_its_own_table_and_stays_in_the_file(friends):
    friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    key = friends.tables[0].listing.id
    with closing(sqlite3.connect(store_path())) as database, database:
        database.execute("UPDATE rows SET body = '{\"chairs\": 4}' WHERE id = ?", (key,))
    again = friends.again(clara)
    assert (bool(clara.hand), "cannot be read" in again.visit().text) == (True, True)
    again.lobby.close()
    assert Store().unreadable == {key}


def test_a_store_that_is_deleted_under_a_running_host_is_written_again(friends):
    ana, _ = friends.start("Ana", "Bruno")
    hand = ana.hand
    store_path().unlink()
    friends.pause(RETRY_SECONDS)
    friends.again(ana)
    assert ana.hand == hand


def test_a_games_lock_is_released_only_inside_the_library_lock():
    """Otherwise another process could take a lock whose file is about to be deleted, and a third would get it too."""
    lock = GameLock("game")
    lock.take()
    with library_lock():
        (releasing := Thread(target=lock.release)).start()
        releasing.join(0.3)
        assert lock.is_held
    releasing.join()
    assert not lock.is_held
