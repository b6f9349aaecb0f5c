import pytest

from ethnos.state.results import Decider
from ethnos.state.scoring import standings, verdict
from tests.builders import after, age_ended, position


class TestKingdoms:
    @pytest.mark.parametrize(("age", "glory"), [(1, (2, 0, 0, 0)), (2, (6, 2, 0, 0)), (3, (10, 6, 2, 0))])
    def test_each_age_pays_one_more_place(self, age, glory):
        assert age_ended(position(players=4, age=age, tokens=(2, 6, 10), rhea=(4, 3, 2, 1))).glory == glory

    def test_every_kingdom_scores(self):
        state = position(tokens=(2, 4), althea=(1,), duris=(1,), ithys=(0, 1), pelagon=(1,), rhea=(1,), straton=(1,))
        assert age_ended(state).glory == (10, 2, 0)

    def test_a_shared_prize_is_rounded_down(self):
        assert age_ended(position(tokens=(8, 10), rhea=(1, 1, 1))).glory == (2, 2, 2)

    @pytest.mark.parametrize(
        ("age", "markers", "glory"),
        [(1, (2, 1), (4, 0)), (1, (2, 0), (4, 0)), (2, (2, 1), (10, 0)), (2, (0, 1), (0, 14)), (2, (2, 2), (5, 5))],
    )
    def test_with_two_players_second_place_gets_nothing_and_a_lone_player_everything(self, age, markers, glory):
        assert age_ended(position(players=2, age=age, tokens=(4, 10), rhea=markers)).glory == glory

    def test_with_three_players_a_lone_player_gets_first_prize_only(self):
        assert age_ended(position(age=2, tokens=(4, 10), rhea=(1,))).glory == (10, 0, 0)


def outcome(**table):
    state = age_ended(position(age=2, **table))
    assert state.winners == verdict(state)[0]
    return verdict(state)


class TestWinning:
    def test_most_glory_wins(self):
        assert outcome(glory=(5, 6, 5), rhea=(9,)) == ((1,), Decider.GLORY)

    def test_a_tie_goes_to_most_markers_in_kingdoms(self):
        assert outcome(glory=(5, 5, 4), rhea=(2, 1, 9), duris=(0, 2)) == ((1,), Decider.MARKERS)

    def test_horde_and_track_markers_break_no_tie(self):
        table = {"tribes": "merfolk", "hordes": ("rhea duris",), "track": (9,), "rhea": (0, 1)}
        assert outcome(glory=(0, 3 + 3), **table) == ((1,), Decider.MARKERS)

    def test_then_the_largest_band_wins_with_skeletons_counted(self):
        assert outcome(bands=("elf:rhea*2", "elf:rhea*2 skeleton")) == ((1,), Decider.BANDS)

    def test_one_larger_band_beats_any_number_of_smaller_ones(self):
        bands = ("elf:rhea skeleton, elf:duris skeleton, elf:ithys skeleton", "orc:rhea, orc:rhea skeleton*2")
        assert outcome(bands=bands) == ((1,), Decider.BANDS)

    def test_then_the_second_largest_in_whatever_order_they_were_played(self):
        bands = ("elf:rhea skeleton*2, elf:duris, elf:ithys", "orc:rhea skeleton, orc:rhea skeleton*2, orc:rhea")
        assert outcome(bands=bands) == ((1,), Decider.BANDS)

    def test_a_dwarf_adds_nothing_to_a_tie_break(self):
        assert outcome(bands=("dwarf:rhea*2", "elf:rhea*2 elf:duris")) == ((1,), Decider.BANDS)

    def test_ten_skeletons_are_a_band_of_ten(self):
        assert outcome(bands=("elf:rhea skeleton*8", "skeleton*10")) == ((1,), Decider.BANDS)

    def test_any_band_beats_none(self):
        assert outcome(bands=("", "", "elf:rhea")) == ((2,), Decider.BANDS)

    def test_a_tie_after_that_is_a_shared_win(self):
        assert outcome(glory=(5, 4, 5), bands=("elf:rhea", "", "orc:rhea")) == ((0, 2), Decider.SHARED)


class TestStandings:
    def test_they_are_the_glory_that_ending_the_age_now_would_give(self):
        state = position(
            glory=(1, 2, 3),
            tokens=(4, 8),
            rhea=(1,),
            tribes="merfolk",
            track=(0, 2),
            bands=("", "", "giant:rhea*2"),
            giant_holder=2,
        )
        assert standings(state) == age_ended(state).glory == (1 + 4, 2 + 1, 3 + 1 + 2)

    def test_a_horde_counts_only_in_the_last_age(self):
        assert standings(position(age=1, hordes=("rhea duris",))) == (0, 0, 0)
        assert standings(position(age=2, hordes=("rhea duris",))) == (3, 0, 0)

    def test_glory_gained_during_the_age_counts_once(self):
        assert standings(after(position("giant:rhea"), "band giant:rhea")) == (2 + 2, 0, 0)

    def test_a_finished_game_is_not_scored_again(self):
        assert standings(age_ended(position(age=2, tokens=(4, 8), rhea=(1,)))) == (8, 0, 0)
