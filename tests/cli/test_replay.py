import json

import pytest

from ethnos.records.files import write_record
from tests.records.samples import FINISHED, FORMAT_1, after, document


@pytest.fixture
def saved(tmp_path):
    def save(**changes):
        (tmp_path / "game.json").write_text(document(**changes), "utf-8")
        return tmp_path / "game.json"

    return save


def test_json_gives_the_result_of_a_finished_game(ethnos):
    assert json.loads(ethnos("replay", FORMAT_1 / "conquest.json", "--json").out) == {
        "over": True,
        "glory": [72, 92],
        "glory_after_age": [[28, 44], [72, 92]],
        "winners": [1],
    }


def test_json_gives_an_unfinished_game_no_winners(ethnos, saved):
    result = json.loads(ethnos("replay", saved(), "--json").out)
    assert result == {"over": False, "glory": [0, 0], "glory_after_age": [], "winners": []}


def test_text_gives_the_log_the_scores_and_the_winner(ethnos):
    lines = [" ".join(line.split()) for line in ethnos("replay", FORMAT_1 / "conquest.json", "--text").out.splitlines()]
    assert {"1 Ana plays 3 led by Rhea Halfling.", "Bruno 44 92 92", "Winner: Bruno."} <= set(lines)


def test_text_names_no_secret_card(ethnos, saved):
    assert "draws a card." in ethnos("replay", saved(), "--text").out


def test_names_and_seeds_stay_plain_text(ethnos, saved):
    names = ["[bold]A[/bold]", "%s {x} :smile:", "[/oops]", "\x1b[2J\x07"]
    out = ethnos("replay", saved(players=[{"name": name} for name in names], seed="\x1b[31m"), "--text").out
    for name in [*names[:3], "?[2J?"]:
        assert any(line.startswith(name) for line in out.splitlines())
    assert "\x1b" not in out


@pytest.mark.parametrize("form", ["--text", "--json"])
def test_a_bad_move_exits_with_1_and_its_number_text_and_reason(ethnos, saved, form):
    result = ethnos("replay", saved(moves=["draw", "pillage"]), form)
    assert (result.status, result.err) == (1, "Move 2, 'pillage': Not now: recruit a card or play a band.\n")
    assert ("draws a card" in result.out) if form == "--text" else (result.out == "")


def test_a_bad_move_still_opens_the_viewer(ethnos, window, saved):
    assert ethnos("replay", saved(moves=["draw", "pillage"])).status == 0
    ((_, game, _),) = window
    assert len(game.moves) == 1 and game.error


def test_a_missing_file_or_a_folder_exits_with_1(ethnos, window, tmp_path):
    assert ethnos("replay", tmp_path / "gone.json").status == ethnos("replay", tmp_path).status == 1
    assert window == []


def test_text_and_json_together_are_wrong_usage(ethnos, saved):
    assert ethnos("replay", saved(), "--text", "--json").status == 2


@pytest.mark.parametrize(
    ("record", "warns"),
    [(after(9), True), (after(9, open_hands=True), False), (FINISHED, False)],
    ids=["secret", "open", "over"],
)
def test_commands_that_give_an_unfinished_games_secrets_away_say_so(ethnos, tmp_path, record, warns):
    path = tmp_path / "game.json"
    write_record(path, record)
    before = path.read_bytes()
    for result in (ethnos("replay", path, "--text"), ethnos("screenshot", path, "--out", tmp_path / "table.png")):
        assert (result.status, "gives secrets away" in result.err) == (0, warns)
    assert ethnos("replay", path, "--json").err == ""
    assert path.read_bytes() == before
