import json

import pytest

from ethnos import new_game, play
from ethnos.records.files import write_record
from ethnos.records.record import Record, Seat
from ethnos.state.hands import possible_bands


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


def test_a_player_without_mistakes_is_told_so(ethnos, spoilt):
    assert ethnos("review", spoilt[0], "--player", "Bruno").out == "No clear mistakes by Bruno.\n"


def test_an_unfinished_game_is_reviewed_with_a_warning(ethnos, spoilt):
    result = ethnos("review", spoilt[0], "--player", "Bruno")
    assert (result.status, "gives secrets away" in result.err) == (0, True)


def test_a_stranger_is_wrong_usage(ethnos, spoilt):
    result = ethnos("review", spoilt[0], "--player", "Carla")
    assert (result.status, "'Carla' is not in this game" in result.err) == (2, True)
