import json

import pytest

from ethnos import new_game, play
from ethnos.coach.passages import passages
from ethnos.records.files import write_record
from ethnos.records.record import Record, Seat
from ethnos.state.hands import possible_bands
from tests.coach.games import short_game, story_in


@pytest.fixture
def spoilt(tmp_path):
    """Ana opens a game of Conquest by throwing her hand away for a band of one."""
    state = new_game(2, "review", "conquest")
    blunder = min(possible_bands(state.rules, state.hand), key=lambda band: band.size)
    assert play(state, blunder)[0].hands[state.turn] == ()
    seats = (Seat("Ana"), Seat("Bruno"))[:: -1 if state.turn else 1]
    write_record(tmp_path / "game.json", Record("review", seats, state.rules, moves=(str(blunder),)))
    return tmp_path / "game.json", blunder


def test_json_numbers_the_move_and_uses_the_notation(ethnos, spoilt):
    (mistake,) = json.loads(ethnos("review", spoilt[0], "--player", "ana", "--json").out)["mistakes"]
    assert list(mistake) == ["move", "played", "better", "cost"]
    assert (mistake["move"], mistake["played"]) == (1, str(spoilt[1]))


def test_text_gives_the_cost_and_the_better_move(ethnos, spoilt):
    out = ethnos("review", spoilt[0], "--player", "Ana").out
    assert "Move 1 lost about" in out
    assert "Better: a band of" in out


def test_a_player_who_has_not_moved_is_told_so(ethnos, spoilt):
    assert ethnos("review", spoilt[0], "--player", "Bruno").out == "You have not had a turn yet.\n"
    assert json.loads(ethnos("review", spoilt[0], "--player", "Bruno", "--json").out)["accuracy"] is None


def test_a_finished_game_gets_its_story_as_text_and_as_json(ethnos, tmp_path):
    write_record(tmp_path / "whole.json", (game := short_game("wanderer", moves=999)).record)
    command = "review", tmp_path / "whole.json", "--player", "Ana"
    story, text = json.loads(ethnos(*command, "--json").out), ethnos(*command).out
    assert [list(age) for age in story["ages"]] == [["accuracy", "given_away"]] * 2
    assert sum(age["given_away"] for age in story["ages"]) == pytest.approx(story["given_away"])
    assert f"Your accuracy was {story['accuracy']} of 100" in text
    costs = [habit["cost"] for habit in story["habits"]]
    assert costs == sorted(costs, reverse=True) != []
    assert "Moves: " + ", ".join(map(str, story["habits"][0]["moves"])) in text
    assert story["habits"][0]["text"].split(".")[0] in text
    assert sum(age["glory"] for age in story["luck"]) == story["margin"]["cards"]
    assert [turn["text"] in text for age in story["luck"] for turn in age["turns"]].count(True) > 1
    for passage in passages(story_in(game)):
        assert all(str(line) in text for line in (passage.title, *(remark.text for remark in passage.remarks)))
    assert json.loads(ethnos(*command, "--json", "--lang", "pt").out) == story


def test_an_unfinished_game_is_reviewed_with_a_warning(ethnos, spoilt):
    result = ethnos("review", spoilt[0], "--player", "Bruno")
    assert (result.status, "gives secrets away" in result.err) == (0, True)


def test_a_stranger_is_wrong_usage(ethnos, spoilt):
    result = ethnos("review", spoilt[0], "--player", "Carla")
    assert (result.status, "'Carla' is not in this game" in result.err) == (2, True)
