import pytest

from benchmarks.coach import judged


@pytest.mark.parametrize("habit", ["small_bands", "blind_draws", "unused_powers"])
def test_a_habit_planted_in_a_strong_bot_is_named_first(habit):
    assert judged(habit, "check", None, 0).first_habit == habit


def test_waiting_turn_after_turn_at_the_last_dragon_is_named_and_one_wait_is_not():
    assert [judged("last_dragon", "check", None, deal).first_habit for deal in (0, 29)] == ["last_dragon", None]
