import pytest

from benchmarks.coach import judged


@pytest.mark.parametrize("habit", ["small_bands", "blind_draws", "unused_powers"])
def test_a_habit_planted_in_a_strong_bot_is_named_first(habit):
    assert judged(habit, "check", None, 0).first_habit == habit


def test_one_costly_wait_at_the_last_dragon_is_named():
    assert judged("last_dragon", "check", None, 29).first_habit == "last_dragon"
