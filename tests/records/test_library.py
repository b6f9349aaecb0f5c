import json
import os

import pytest
from attrs import evolve

from ethnos.people.survey import latest_unfinished
from ethnos.records.disk import FileError
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import exports_folder, games_folder
from ethnos.records.library import delete, export, rename, saved_games, summarise
from ethnos.state.messages import EthnosError
from tests.records.samples import FINISHED, after, refuse_listing

BAD_MOVE = evolve(FINISHED, moves=(*FINISHED.moves[:4], "fly"))


def shelve(*games):
    """Saves records, or the text of damaged files, each newer than the last."""
    games_folder().mkdir(parents=True, exist_ok=True)
    paths = [games_folder() / f"{9 - number}.json" for number in range(len(games))]
    for day, (path, game) in enumerate(zip(paths, games, strict=True), 1):
        if isinstance(game, str):
            path.write_text(game)
        else:
            write_record(path, game)
        os.utime(path, (day * 86_400, day * 86_400))
    return paths


def test_a_new_player_has_no_games():
    assert (saved_games(), latest_unfinished()) == ([], None)


def test_games_are_listed_newest_first_and_other_files_not_at_all():
    paths = shelve(after(1), "damaged", after(2))
    for stray in (".ethnos-1.tmp", "._9.json", "notes.txt"):
        (games_folder() / stray).touch()
    (games_folder() / "folder.json").mkdir()
    games = saved_games()
    assert [game.path for game in games] == paths[::-1]
    assert games[0].modified.timestamp() == 3 * 86_400


def test_a_summary_gives_the_winner_or_the_age_reached():
    finished, begun = map(summarise, shelve(FINISHED, after(5)))
    assert (finished.record, finished.age, finished.winners, finished.glory) == (FINISHED, 2, (0,), (35, 20, 24))
    assert (begun.age, begun.winners, begun.error) == (1, (), None)


def test_a_summary_marks_a_damaged_or_missing_file(home):
    damaged, bad_move = map(summarise, shelve("{", BAD_MOVE))
    assert damaged.record is None and "JSON" in str(damaged.error)
    assert bad_move.record == BAD_MOVE and "Move 5" in str(bad_move.error)
    assert "no such file" in str(summarise(home / "gone.json").error)


def test_continue_passes_over_finished_and_damaged_games():
    paths = shelve(after(1), after(2), FINISHED, "{", BAD_MOVE)
    assert latest_unfinished() == paths[1]


@pytest.mark.parametrize("line", [{"id": "x"}, {"id": "y", "split_from": "x"}], ids=str)
def test_continue_passes_over_what_is_left_of_a_finished_game(line):
    paths = shelve(after(1), evolve(FINISHED, **line), after(9, id="x"))
    assert latest_unfinished() == paths[0]


@pytest.mark.parametrize("look", [saved_games, latest_unfinished])
def test_a_library_that_cannot_be_read_is_not_taken_for_an_empty_one(look, monkeypatch):
    shelve(after(1))
    refuse_listing(monkeypatch)
    with pytest.raises(EthnosError, match="games: permission is denied"):
        look()


def test_continue_judges_a_file_edited_by_hand_by_its_moves():
    cut_short, unmarked = shelve(FINISHED, FINISHED)
    stored = json.loads(unmarked.read_bytes())
    cut_short.write_text(json.dumps(stored | {"moves": stored["moves"][:9]}))
    os.utime(cut_short, (86_400, 86_400))
    unmarked.write_text(json.dumps(stored | {"ended_after": None}))
    assert latest_unfinished() == cut_short


def test_renaming_changes_the_title_and_not_the_date():
    (path,) = shelve(after(5))
    before = saved_games()
    rename(path, " ../Sábado\n")
    assert (read_record(path), saved_games()) == (after(5, title="../Sábado"), before)
    rename(path, " ")
    assert read_record(path).title is None


def test_deleting_removes_that_game_alone_even_twice():
    kept, deleted = shelve(after(1), "damaged")
    delete(deleted)
    delete(deleted)
    assert [game.path for game in saved_games()] == [kept]


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../a:b*?", "Ethnos a b"), ("CON.", "Ethnos CON"), ("///", "Ethnos"), (None, "Ethnos Ana João Chaser")],
)
def test_an_export_has_a_name_that_is_safe_on_every_system(title, name):
    copy = export(*shelve(after(5, title=title)))
    assert copy == exports_folder() / f"{name}.json"
    assert read_record(copy) == after(5, title=title)


def test_an_export_never_overwrites_another():
    copies = [export(path) for path in shelve(after(1), after(2))]
    assert list(map(read_record, copies)) == [after(1), after(2)]


def test_an_export_that_cannot_be_written_says_so():
    (path,) = shelve(after(1))
    exports_folder().touch()
    with pytest.raises(FileError, match="Cannot write"):
        export(path)
