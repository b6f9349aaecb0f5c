import pytest

from ethnos.state.results import Earnings
from tests.builders import RHEA, after, age_ended, position


def test_hands_score_nothing():
    assert age_ended(position("elf:rhea*6")).glory == (0, 0, 0)


def test_bands_and_dragons_go_back_while_markers_and_tokens_stay():
    before = position(rhea=(2, 1), bands=("elf:rhea",), tokens=(2, 4), known=("orc:rhea",))
    state = age_ended(before)
    assert (state.players[0].bands, state.players[0].known, state.dragons) == ((), (), ())
    assert (state.markers_in(RHEA), state.tokens) == ((2, 1, 0), before.tokens)


def test_the_player_with_least_glory_after_scoring_starts_the_next_age():
    assert age_ended(position(glory=(3, 0, 2), bands=("", "elf:rhea*4"))).to_move == 2


@pytest.mark.parametrize(("drawer", "first"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_a_tie_for_least_glory_goes_clockwise_from_whoever_drew_the_last_dragon(drawer, first):
    assert age_ended(position(players=4, glory=(1, 5, 1, 5), turn=drawer)).to_move == first


def test_answering_about_a_horde_does_not_change_who_drew_the_last_dragon():
    assert after(age_ended(position(hordes=("", "", "rhea"), turn=1)), "pass").to_move == 1


def test_an_ages_deal_does_not_depend_on_how_the_last_was_played():
    one, other = age_ended(position()), age_ended(position("elf:rhea", display="dwarf:duris", turn=2))
    assert (one.hands, one.display, one.deck) == (other.hands, other.display, other.deck)


@pytest.mark.parametrize(("players", "ages"), [(2, 2), (3, 2), (4, 3), (5, 3), (6, 3)])
def test_the_game_ends_after_its_last_age_and_stays_in_it(players, ages):
    assert not age_ended(position(players=players, age=ages - 1)).is_over
    state = age_ended(position(players=players, age=ages))
    assert (state.is_over, state.age, state.to_move) == (True, ages, None)


def test_history_keeps_the_markers_and_the_glory_by_source():
    state = position(
        "giant:rhea*2 skeleton", glory=(7,), tokens=(4, 8), tribes="merfolk", track=(1,), hordes=("ithys",)
    )
    (result,) = after(age_ended(after(state, "band giant:rhea*2 skeleton")), "pillage").history
    assert result.earnings[0] == Earnings(kingdoms=(0, 0, 0, 0, 4, 0), bands=1, merfolk=1, giant=4, horde=1)
    assert (result.age, result.markers[0], result.glory) == (1, (0, 0, 0, 0, 1, 0), (18, 0, 0))
