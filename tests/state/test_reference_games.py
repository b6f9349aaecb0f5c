import json
import os
import subprocess
import sys
from functools import cache

import pytest

from tests.state.reference_games import EXPECTED, GAMES, replay

replayed = cache(replay)


def test_all_31_games_have_an_expected_result():
    assert len(EXPECTED) == 31
    assert {path.name for path in GAMES.glob("*-*p.json")} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_game_replays_with_the_same_seats_move_counts_and_scores(name):
    for key in ("to_move", "legal_moves", "glory_after_age", "winners"):
        assert replayed(name)[key] == EXPECTED[name][key], key


def test_a_fresh_process_with_another_hash_seed_agrees_down_to_the_order_of_moves():
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.state.reference_games"],
        cwd=GAMES.parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
    )
    assert json.loads(output) == {name: replayed(name) for name in EXPECTED}
