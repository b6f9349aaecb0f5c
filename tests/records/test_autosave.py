"""A game has one holder, and its moves reach the disk whatever happens to its file."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest
from attrs import evolve

from ethnos.match.starting import new_match, open_match
from ethnos.people.survey import latest_unfinished
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import exports_folder, games_folder
from ethnos.records.library import delete, open_secrets, rename, saved_games
from ethnos.records.lock import GameInUseError, GameLock
from ethnos.state.moves import parse_move
from tests.records.samples import FINISHED, after, full_disk, refuse_writes

END = len(FINISHED.moves)


def play_to(match, moves):
    for text in FINISHED.moves[len(match.moves) : moves]:
        match.play(match.to_move, parse_move(text))
    return match


def moves_in(path):
    return len(read_record(path).moves)


@pytest.fixture
def match():
    return new_match(after(1))


@pytest.fixture
def outside(tmp_path):
    """A game's file that is not in the library."""
    write_record(tmp_path / "game.json", after(1, id="x"))
    return tmp_path / "game.json"


def test_a_game_stays_in_one_file_of_the_library(match):
    assert read_record(play_to(match, 3).path) == match.record
    assert match.close() is None
    assert moves_in(play_to(open_match(match.path), 5).path) == 5
    assert [game.path for game in saved_games()] == [match.path] == [latest_unfinished()]


def test_a_finished_game_is_saved_as_finished_with_the_time(match):
    play_to(match, END)
    assert f'"ended_after": {END}' in match.path.read_text("utf-8") and read_record(match.path).ended_at


def test_opening_a_game_and_leaving_it_writes_nothing(outside):
    outside.write_text(text := "// mine\n" + outside.read_text("utf-8"), "utf-8")
    open_match(outside).close()
    assert outside.read_text("utf-8") == text


@pytest.mark.parametrize("change", [open_match, delete, lambda path: rename(path, "Sunday")])
def test_a_game_that_is_open_is_refused_to_others_until_it_is_closed(match, change):
    with pytest.raises(GameInUseError, match=rf"another Ethnos window \(process {os.getpid()}\)"):
        change(match.path)
    match.hosted_at("127.0.0.1:8420")
    with pytest.raises(GameInUseError, match=r"ethnos host, at 127\.0\.0\.1:8420"):
        change(match.path)
    assert (play_to(match, 4).save_warning, moves_in(match.path), len(saved_games())) == (None, 4, 1)
    match.close()
    change(match.path)


def test_a_copy_is_the_same_game_and_so_is_a_file_without_an_id_by_another_path(match, tmp_path):
    write_record(tmp_path / "old.json", after(1))
    old = open_match(tmp_path / "old.json")
    for path in (shutil.copy(match.path, tmp_path / "copy.json"), tmp_path / ".." / tmp_path.name / old.path.name):
        with pytest.raises(GameInUseError):
            open_match(path)


def test_a_closed_game_writes_no_more_and_leaves_no_lock(match, home):
    match.close()
    assert moves_in(play_to(match, 3).path) == 1 and not list((home / "locks").iterdir())


@pytest.mark.parametrize("then", [lambda match: play_to(match, 6), lambda match: match.close()], ids=["move", "close"])
def test_a_change_from_outside_keeps_both_lines_under_different_ids(match, then):
    path, theirs = play_to(match, 5).path, evolve(match.record, moves=FINISHED.moves[:2])
    write_record(path, theirs)
    then(match)
    ours = read_record(match.path)
    assert (read_record(path), ours) == (theirs, match.record)
    assert ours.id != theirs.id == ours.split_from and len(ours.moves) >= 5
    assert match.path.name in str(match.save_warning) and open_match(path).record == theirs


def test_the_line_that_moved_is_held_too(match):
    match.path.write_text("damaged")
    with pytest.raises(GameInUseError):
        open_match(play_to(match, 2).path)


def test_a_file_that_is_deleted_from_outside_comes_back(match):
    match.path.unlink()
    assert (play_to(match, 2).save_warning, moves_in(match.path)) == (None, 2)


def test_a_full_disk_gives_a_warning_until_there_is_room_again(match, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert str(play_to(match, 2).save_warning) == "The game is not being saved: the disk is full."
    assert (match.is_saved, moves_in(match.path)) == (False, 1)
    assert match.close() is None
    assert [moves_in(game.path) for game in saved_games()] == [2]


def test_a_file_that_cannot_be_written_falls_back_to_the_library_and_is_caught_up_later(outside, monkeypatch):
    match = open_match(outside)
    with monkeypatch.context() as patch:
        refuse_writes(patch, lambda path: path == outside)
        told = str(play_to(match, 9).close())
    (spare,) = (game.path for game in saved_games())
    assert "read-only" in told and str(spare) in told
    assert (moves_in(outside), moves_in(spare)) == (1, 9)
    assert len(open_match(outside).moves) == moves_in(outside) == 9 and not spare.exists()


def test_a_library_that_cannot_be_written_falls_back_to_the_documents_and_a_title_loses_nothing(match, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_writes(patch, lambda path: path.parent == games_folder())
        assert str(exports_folder()) in str(play_to(match, 9).close())
    rename(match.path, "Sunday")
    assert read_record(match.path) == evolve(match.record, title="Sunday")


def test_a_spare_never_replaces_a_file_that_has_changed_since(outside, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_writes(patch, lambda path: path == outside)
        play_to(open_match(outside), 9).close()
    write_record(outside, after(3, id="x"))
    assert len(open_match(outside).moves) == 3 and moves_in(saved_games()[0].path) == 9


def test_a_game_that_was_finished_in_the_library_stays_there(outside, monkeypatch):
    with monkeypatch.context() as patch:
        refuse_writes(patch, lambda path: path == outside)
        play_to(open_match(outside), END).close()
    open_match(outside).close()
    assert moves_in(outside) == moves_in(saved_games()[0].path) == END


def test_without_a_data_folder_the_game_goes_to_a_temporary_one(home):
    home.touch()
    match = new_match(after(1))
    (spare,) = (home.parent / "temporary").iterdir()
    assert str(spare) in str(match.close()) and moves_in(spare) == 1


def test_secrets_opened_in_a_copy_or_while_the_game_is_held_reach_the_game(match, tmp_path):
    open_secrets(shutil.copy(match.path, tmp_path / "copy.json"))
    assert read_record(play_to(match, 2).path).secrets_opened


def test_secrets_opened_in_a_leftover_do_not_reach_a_finished_game(match, tmp_path):
    leftover = shutil.copy(match.path, tmp_path / "copy.json")
    play_to(match, END).close()
    open_secrets(leftover)
    open_match(match.path).close()
    assert read_record(leftover).secrets_opened and not read_record(match.path).secrets_opened


def test_secrets_opened_in_a_game_that_has_ended_since_it_was_put_on_show_leave_its_result(match):
    play_to(match, END).close()
    open_secrets(match.path)
    assert not read_record(match.path).secrets_opened


def test_saving_plays_no_move(match, monkeypatch):
    monkeypatch.setattr("ethnos.records.replay.play", lambda *_: 1 / 0)
    assert moves_in(play_to(match, 2).path) == 2


def test_old_temporary_files_are_swept_and_those_in_use_are_not(match):
    old, fresh = games_folder() / ".ethnos-old.tmp", games_folder() / ".ethnos-new.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (86_400, 86_400))
    new_match(after(1))
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.mark.skipif(sys.platform == "win32", reason="a file that is held cannot be deleted")
def test_a_game_whose_lock_file_was_deleted_still_has_one_owner(match, home):
    shutil.rmtree(home / "locks")
    with pytest.raises(GameInUseError):
        open_match(match.path)
    assert (moves_in(play_to(match, 3).path), match.save_warning) == (3, None)


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="tells files apart by /proc")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EROFS])
def test_a_data_folder_that_cannot_lock_admits_no_second_holder(home, monkeypatch, code):
    fcntl = pytest.importorskip("fcntl")

    def flock(descriptor, operation, flock=fcntl.flock):
        if Path(f"/proc/self/fd/{descriptor}").resolve().is_relative_to(home):
            raise OSError(code, "no locks")
        flock(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", flock)
    (first := GameLock("the lobby")).take()
    with pytest.raises(GameInUseError):
        GameLock("the lobby").take()
    first.release()
    (second := GameLock("the lobby")).take()
    second.release()
