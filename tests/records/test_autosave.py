import os

import pytest
from filelock import FileLock, Timeout

from ethnos.records.autosave import Autosave
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.library import delete, export, latest_unfinished, rename, saved_games
from ethnos.records.reader import says_it_ended
from tests.records.samples import FINISHED, after, full_disk


def started():
    autosave = Autosave()
    assert autosave.save(after(1)) is None
    return autosave


def test_a_game_stays_in_one_file_of_the_library():
    autosave = started()
    for moves in (2, 3, 2):
        autosave.save(after(moves))
        assert read_record(autosave.path) == after(moves)
    assert [game.path for game in saved_games()] == [autosave.path] == [latest_unfinished()]


def test_a_continued_game_keeps_its_file():
    path = started().path
    Autosave(path).save(after(2))
    assert read_record(path) == after(2)


def test_a_finished_game_is_saved_as_finished():
    autosave = started()
    autosave.save(FINISHED, ended=True)
    assert says_it_ended(autosave.path.read_text("utf-8"))


def test_two_new_games_have_a_file_each():
    assert started().path != started().path


def test_of_two_windows_on_one_game_the_second_to_save_moves_to_a_new_file():
    first = started()
    second = Autosave(first.path)
    first.save(after(2))
    second.save(after(3))
    first.save(after(4))
    assert (read_record(first.path), read_record(second.path)) == (after(4), after(3))


def is_locked(home):
    try:
        with FileLock(home / ".lock", timeout=0):
            return False
    except Timeout:
        return True


def test_a_save_holds_the_lock_from_checking_the_file_to_replacing_it(home, monkeypatch):
    autosave, locked = started(), []
    for step in ("_contents", "write_atomically"):
        monkeypatch.setattr(f"ethnos.records.autosave.{step}", lambda *_: locked.append(is_locked(home)))
    autosave.save(after(2))
    assert locked == [True, True] and not is_locked(home)


@pytest.mark.parametrize("change", [export, lambda path: rename(path, "Sunday")], ids=["export", "rename"])
def test_the_library_writes_under_the_lock(home, monkeypatch, change):
    path, locked = started().path, []
    monkeypatch.setattr("ethnos.records.library.write_record", lambda *_: locked.append(is_locked(home)))
    change(path)
    assert locked == [True]


def test_a_lock_that_is_never_released_does_not_stop_a_save(home, monkeypatch):
    autosave = started()
    monkeypatch.setattr("ethnos.records.lock._PATIENCE_SECONDS", 0.01)
    with FileLock(home / ".lock"):
        assert autosave.save(after(2)) is None
    assert read_record(autosave.path) == after(2)


def test_a_game_deleted_from_another_window_is_saved_afresh():
    autosave = started()
    delete(autosave.path)
    autosave.save(after(2))
    assert read_record(latest_unfinished()) == after(2)


def test_a_full_disk_gives_a_warning_until_there_is_room_again(monkeypatch):
    autosave = started()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert str(autosave.save(after(2))) == "The game is not being saved: the disk is full."
    assert read_record(autosave.path) == after(1)
    assert autosave.save(after(3)) is None
    assert [read_record(game.path) for game in saved_games()] == [after(3)]


def test_a_folder_that_cannot_be_made_gives_a_warning(home):
    home.touch()
    assert "not being saved" in str(Autosave().save(after(1)))


def test_saving_plays_no_move(monkeypatch):
    monkeypatch.setattr("ethnos.records.replay.play", lambda *_: 1 / 0)
    assert read_record(started().path) == after(1)


def test_old_temporary_files_are_swept_and_those_in_use_are_not():
    started()
    old, fresh = games_folder() / ".ethnos-old.tmp", games_folder() / ".ethnos-new.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (86_400, 86_400))
    Autosave()
    assert (old.exists(), fresh.exists()) == (False, True)
