import os
from concurrent.futures import ThreadPoolExecutor

from ethnos.records.autosave import Autosave
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.library import delete, latest_unfinished, saved_games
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
    autosave.save(FINISHED)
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


def test_windows_that_save_at_the_same_moment_lose_nothing():
    path = started().path
    windows, records = [Autosave(path) for _ in range(4)], [after(moves) for moves in range(2, 6)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Autosave.save, windows, records)) == [None] * 4
    assert [read_record(window.path) for window in windows] == records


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


def test_a_game_is_saved_even_if_playing_it_crashes(monkeypatch):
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
