"""The examples of the printed rule book, and the mistakes that other digital versions make."""

import pytest

from tests.builders import (
    ALTHEA,
    DURIS,
    ITHYS,
    RHEA,
    STRATON,
    after,
    age_ended,
    cards,
    options,
    position,
    why_not,
)


class TestTheRuleBook:
    def test_three_dwarves_place_a_third_marker_and_the_rest_of_the_hand_is_discarded(self):
        state = position("dwarf:duris dwarf:rhea dwarf:ithys elf:althea orc:rhea", duris=(2,))
        state = after(state, "band dwarf:duris dwarf:rhea dwarf:ithys")
        assert state.markers_in(DURIS) == (3, 0, 0)
        assert (state.hands[0], state.display) == ((), cards("elf:althea orc:rhea"))

    def test_two_cards_led_by_a_wingfolk_cannot_add_to_two_markers_but_may_fly_elsewhere(self):
        state = after(position("wingfolk:duris elf:duris", duris=(2,)), "band wingfolk:duris elf:duris")
        assert why_not(state, "place duris") == "The band must outnumber 2 markers in Duris."
        assert after(state, "place rhea").markers_in(RHEA) == (1, 0, 0)

    def test_the_second_age_pays_first_and_second_place(self):
        assert age_ended(position(age=2, tokens=(2, 4), rhea=(3, 2, 1))).glory == (4, 2, 0)

    def test_two_players_tied_for_first_share_both_prizes(self):
        assert age_ended(position(age=2, tokens=(2, 4), rhea=(3, 3, 1))).glory == (3, 3, 0)

    def test_bands_of_two_three_dwarves_and_four_score_thirteen(self):
        bands = "elf:althea orc:althea, dwarf:duris dwarf:ithys dwarf:rhea, orc:rhea dwarf:rhea elf:rhea troll:rhea"
        assert age_ended(position(bands=(bands,))).glory[0] == 13

    def test_with_two_players_two_own_markers_and_one_rival_need_four_cards(self):
        state = position("dwarf:rhea*2 elf:rhea*2", players=2, rhea=(2, 1))
        assert after(state, "band dwarf:rhea*2 elf:rhea").markers_in(RHEA) == (2, 1)
        assert after(state, "band dwarf:rhea*2 elf:rhea*2").markers_in(RHEA) == (3, 1)

    def test_a_centaur_and_then_an_orc_place_three_markers(self):
        state = position("centaur:straton elf:straton orc:rhea")
        state = after(state, "band centaur:straton elf:straton", "band orc:rhea")
        assert (state.markers_in(STRATON)[0], state.markers_in(RHEA)[0], state.players[0].horde) == (1, 1, (RHEA,))

    def test_four_cards_led_by_a_dwarf_score_ten(self):
        assert age_ended(position(bands=("dwarf:rhea elf:rhea*2 orc:rhea",))).glory[0] == 10

    def test_three_of_seven_cards_led_by_an_elf_keep_three_and_discard_one(self):
        state = after(position("elf:rhea*2 elf:duris orc:ithys*2 troll:althea*2"), "band elf:rhea*2 elf:duris")
        assert why_not(state, "keep orc:ithys*2 troll:althea*2") == "This Elf keeps at most 3 cards."
        state = after(state, "keep orc:ithys*2 troll:althea")
        assert (len(state.hands[0]), state.display) == (3, cards("troll:althea"))

    def test_a_larger_giant_band_takes_the_token_and_its_bonus(self):
        state = position("giant:rhea*2 giant:duris", "giant:ithys*2 giant:althea*2")
        state = after(state, "band giant:rhea*2 giant:duris", "band giant:ithys*2 giant:althea*2")
        assert state.glory == (2, 2, 0)
        assert [earned.giant for earned in age_ended(state).history[0].earnings] == [2, 4, 0]

    def test_three_cards_led_by_a_merfolk_place_a_marker_at_home_and_one_anywhere(self):
        state = after(position("merfolk:althea elf:althea*2"), "band merfolk:althea elf:althea*2", "place ithys")
        assert (state.markers_in(ALTHEA)[0], state.markers_in(ITHYS)[0], state.to_move) == (1, 1, 1)

    def test_the_furthest_on_the_merfolk_track_gains_one_after_the_first_age(self):
        assert age_ended(position(tribes="merfolk", track=(2, 5, 1))).glory == (0, 1, 0)

    def test_three_cards_led_by_a_minotaur_place_a_fourth_marker(self):
        state = position("minotaur:rhea elf:rhea*2", rhea=(3,))
        assert after(state, "band minotaur:rhea elf:rhea*2").markers_in(RHEA)[0] == 4

    def test_pillaging_with_three_markers_pays_six(self):
        assert after(age_ended(position(hordes=("althea duris rhea",))), "pillage").glory[0] == 6

    def test_five_cards_of_which_two_are_skeletons_score_three(self):
        assert age_ended(position(bands=("orc:rhea*2 orc:duris skeleton*2",))).glory[0] == 3

    def test_four_cards_led_by_a_troll_take_a_token_from_one_to_four(self):
        state = after(position("troll:rhea*2 troll:duris*2"), "band troll:rhea*2 troll:duris*2")
        assert options(state) == {"troll 1", "troll 2", "troll 3", "troll 4"}

    def test_two_of_four_cards_led_by_a_wizard_discard_two_and_then_draw_two(self):
        state = position("wizard:rhea*2 elf:duris*2", deck="orc:rhea*2 orc:ithys")
        state = after(state, "band wizard:rhea*2", "draw")
        assert (state.display, state.hands[0]) == (cards("elf:duris*2"), cards("orc:rhea*2"))

    @pytest.mark.parametrize(
        ("markers", "trolls", "glory"),
        [
            ((3, 3, 3, 1), (), (6, 6, 6, 0)),
            ((4, 2, 2, 1), (), (10, 4, 4, 0)),
            ((4, 3, 1, 1), (), (10, 6, 1, 1)),
            ((2, 2, 2, 2), (), (4, 4, 4, 4)),
            ((3, 3, 3, 0), ((5,), (2, 3)), (10, 6, 2, 0)),
            ((3, 3, 0, 0), ((5,), (2, 4)), (6, 10, 0, 0)),
        ],
    )
    def test_the_third_age_shares_two_six_and_ten(self, markers, trolls, glory):
        assert age_ended(position(players=4, age=3, tokens=(2, 6, 10), rhea=markers, trolls=trolls)).glory == glory


class TestWhereOtherVersionsGoWrong:
    def test_the_two_player_marker_rule_is_for_two_players_only(self):
        assert after(position("elf:rhea", players=2, rhea=(0, 1)), "band elf:rhea").markers_in(RHEA) == (0, 1)
        assert after(position("elf:rhea", players=3, rhea=(0, 1)), "band elf:rhea").markers_in(RHEA) == (1, 1, 0)

    def test_the_merfolk_track_pays_lower_places_too(self):
        assert age_ended(position(players=4, age=3, tribes="merfolk", track=(1, 2, 3))).glory == (1, 2, 4, 0)

    def test_a_player_with_no_marker_does_not_score_even_with_a_troll_token(self):
        assert age_ended(position(age=2, tokens=(2, 4), rhea=(1,), trolls=((), (6,)))).glory == (4, 0, 0)

    def test_the_centaurs_second_band_is_not_forced(self):
        assert "pass" in options(after(position("centaur:rhea orc:duris"), "band centaur:rhea"))

    def test_the_wizards_new_cards_are_not_discarded(self):
        state = after(position("wizard:rhea elf:duris", deck="orc:rhea"), "band wizard:rhea", "draw")
        assert (state.hands[0], state.display) == (cards("orc:rhea"), cards("elf:duris"))

    @pytest.mark.parametrize("trolls", [((6,), (), ()), ((), (6,), ())])
    def test_trolls_do_not_decide_who_starts_an_age(self, trolls):
        assert age_ended(position(glory=(0, 0, 9), trolls=trolls, turn=1)).to_move == 1

    def test_the_third_dragon_may_be_the_decks_last_card(self):
        assert after(position(deck="storm", dragons="ash fury"), "draw").age == 2

    def test_an_age_scores_without_giants_merfolk_orcs_or_trolls(self):
        state = age_ended(position(tribes="centaur dwarf elf halfling wizard", tokens=(2, 4), rhea=(1,)))
        assert (state.age, state.glory) == (2, (2, 0, 0))

    def test_the_last_age_is_scored(self):
        state = age_ended(position(age=2, glory=(0, 4), tokens=(2, 4), rhea=(1,), bands=("elf:rhea*2",)))
        assert (state.glory, state.winners) == ((5, 4, 0), (0,))
