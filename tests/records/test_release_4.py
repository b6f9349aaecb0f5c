"""A record as the fourth release wrote it. It is never regenerated: every later version must read it the same."""

import json
import shutil

import pytest

from ethnos.records.files import read_record
from ethnos.records.help import help_began
from ethnos.records.reader import parse_record
from ethnos.records.record import FirstHint, RecordError
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from tests.people.shelf import histories, tallies
from tests.records.samples import ROOT

STORED = ROOT / "tests" / "data" / "release4"
GAME = STORED / "games" / "hints.json"


def test_the_new_key_means_what_it_did():
    game = read_record(GAME)
    assert (game.hinted, game.first_hints) == ((0, 2), (FirstHint(2, 12), FirstHint(0, 122)))
    assert (game.unknown_keys, replay(game).final.glory) == ((), (33, 89, 57))
    assert parse_record(record_text(game)) == game


def test_the_late_hint_leaves_a_loss_rated_and_the_early_one_makes_it_practice(home):
    shutil.copytree(STORED, home)
    assert tallies() == {"Bruno": (1, 1), "Ana": (1, 0), "Clara": (1, 0)}
    assert histories() == {"bruno": [1057], "ana": [928]}


@pytest.mark.parametrize(
    ("edit", "began"),
    [
        ({"first_hints": None}, [0, None, 0]),
        ({"hinted": None}, [122, None, 12]),
        ({"first_hints": [{"Seat": "0", "MOVE": 122.0}]}, [122, None, 0]),
        ({"first_hints": [{"seat": 0, "move": 122}, {"seat": 0, "move": 5}]}, [5, None, 0]),
    ],
    ids=["no times", "times alone", "typed by hand", "twice"],
)
def test_an_edited_record_says_when_each_seat_first_had_help(edit, began):
    game = replay(parse_record(json.dumps(json.loads(GAME.read_text("utf-8")) | edit)))
    assert [help_began(game, seat) for seat in range(3)] == began


def test_a_hint_by_a_seat_that_does_not_exist_is_refused():
    with pytest.raises(RecordError, match="seat takes numbers from 0 to 2, not 7"):
        parse_record(GAME.read_text("utf-8").replace('"seat": 2', '"seat": 7'))
