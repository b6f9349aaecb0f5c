import pytest

from ethnos import Phase, StateError
from ethnos.state.game import ask
from ethnos.state.phases import TRANSITIONS, Question
from tests.builders import after, age_ended, position


@pytest.mark.parametrize(
    ("leader", "phase", "seat"),
    [
        ("wingfolk", Phase.BAND_COMMAND, 0),
        ("centaur", Phase.BAND_COMMAND, 0),
        ("elf", Phase.POWER_COMMAND, 0),
        ("merfolk", Phase.POWER_COMMAND, 0),
        ("troll", Phase.POWER_COMMAND, 0),
        ("wizard", Phase.DRAW, 0),
        *[(leader, Phase.CHOOSE_ACTION, 1) for leader in ("dwarf", "giant", "halfling", "minotaur", "orc")],
    ],
)
def test_after_a_band_the_game_rests_only_where_there_is_a_question(leader, phase, seat):
    state = after(position(f"{leader}:rhea orc:duris", track=(2,)), f"band {leader}:rhea")
    assert (state.phase, state.to_move) == (phase, seat)


def test_recruiting_needs_no_further_answer():
    assert after(position(deck="ash elf:rhea"), "draw").phase is Phase.CHOOSE_ACTION


def test_an_age_end_rests_only_for_a_horde():
    assert age_ended(position()).phase is Phase.CHOOSE_ACTION
    assert age_ended(position(hordes=("rhea",))).phase is Phase.AGE_END
    assert age_ended(position(hordes=("rhea",), age=2)).phase is Phase.GAME_OVER


def test_only_a_phase_that_draws_can_end_an_age():
    before_the_end = {phase for phase, following in TRANSITIONS.items() if Phase.AGE_END in following}
    assert before_the_end == {Phase.CHOOSE_ACTION, Phase.DRAW, Phase.AGE_END}


def test_a_transition_that_is_not_allowed_is_a_state_error():
    with pytest.raises(StateError):
        ask(age_ended(position(age=2)), Question.ACTION, 0)
