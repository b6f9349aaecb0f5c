"""Files as the third release wrote them. They are never regenerated: every later version must read them the same."""

import shutil

from ethnos.people.survey import latest_unfinished
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from tests.people.shelf import histories, tallies
from tests.records.samples import ROOT

STORED = ROOT / "tests" / "data" / "release3"


def test_the_new_keys_mean_what_they_did():
    game, leftover = (read_record(STORED / "games" / name) for name in ("split.json", "leftover.json"))
    assert (game.id, game.split_from, leftover.id) == ("b8831efddbb9fc41", "114795c11053e084", "114795c11053e084")
    assert (game.ended_at, game.hinted) == ("2026-12-29T15:50:41.471665+00:00", (0,))
    assert (game.unknown_keys, replay(game).final.glory) == ((), (55, 78))


def test_the_hall_of_fame_knows_the_renaming_the_hint_and_the_leftover(home):
    shutil.copytree(STORED, home)
    assert (tallies(), histories(), latest_unfinished()) == ({"Ana": (1, 1), "Bruno": (1, 0)}, {"ana": [1053]}, None)
