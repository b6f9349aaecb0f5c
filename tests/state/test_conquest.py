from itertools import chain

import pytest

from ethnos import StateError, new_game
from ethnos.state.cards import DRAGONS, KINGDOMS, in_order
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.dragons import banners
from ethnos.state.regions import obstacle, strength_needed
from tests.builders import (
    ALTHEA,
    DURIS,
    ITHYS,
    PELAGON,
    RHEA,
    STRATON,
    after,
    age_ended,
    cards,
    conquest,
    options,
)

ASH, FURY, STORM = DRAGONS


def markers_after(band, **table):
    """The markers in the leader's kingdom once seat 0 has played this band."""
    return after(conquest(band, **table), f"band {band}").markers_in(cards(band)[0].kingdom)


def places(band, **table):
    return markers_after(band, **table) != conquest(**table).markers_in(cards(band)[0].kingdom)


class TestDealing:
    @pytest.mark.parametrize(("players", "tribes"), [(2, 5), (3, 5), (4, 6), (5, 7), (6, 8)])
    def test_more_players_bring_more_tribes_and_each_is_dealt_ten_cards(self, players, tribes):
        state = new_game(players, "deal", "conquest")
        assert len(state.tribes) == tribes
        assert ([len(hand) for hand in state.hands], len(state.display)) == ([10] * players, 2 * players)

    def test_one_dragon_sleeps_and_those_that_come_up_in_the_deal_go_to_the_bottom(self):
        buried = set()
        for seed in map(str, range(20)):
            state = new_game(3, seed, "conquest")
            *waking, sleeper = shuffled(DRAGONS, seed, "age1/dragons")
            pack = shuffled([*allies(state.rules, state.tribes), *waking], seed, "age1/allies")
            last = [index for index, card in enumerate(pack) if card not in DRAGONS][35]
            dealt = [card for card in pack[: last + 1] if card not in DRAGONS]
            passed = [card for card in pack[:last] if card in DRAGONS]
            assert state.hands == tuple(in_order(dealt[start : start + 10]) for start in (0, 10, 20))
            assert state.display == tuple(dealt[30:])
            assert (state.deck, state.sleeper, state.dragons) == ((*pack[last + 1 :], *passed), sleeper, ())
            buried.add(len(passed))
        assert buried == {0, 1, 2}

    def test_the_next_age_is_dealt_afresh(self):
        state = age_ended(conquest(discards="elf:rhea", scorched=RHEA))
        assert (state.discards, state.scorched, state.dragons) == ((), None, ())
        assert (len(list(chain(*state.hands))), state.sleeper in DRAGONS) == (30, True)


class TestTheDisplay:
    def test_leftovers_join_in_card_order_and_the_oldest_fall_off(self):
        state = conquest("dwarf:rhea orc:ithys elf:duris", players=2, display="troll:rhea troll:duris skeleton")
        state = after(state, "band dwarf:rhea")
        assert (state.display, state.discards) == (
            cards("troll:duris skeleton elf:duris orc:ithys"),
            cards("troll:rhea"),
        )

    def test_a_long_discard_pushes_off_its_own_first_cards(self):
        state = after(conquest("dwarf:rhea elf:duris skeleton*4", players=2, display="troll:rhea"), "band dwarf:rhea")
        assert (state.display, state.discards) == (cards("skeleton*4"), cards("troll:rhea elf:duris"))

    def test_of_two_identical_cards_the_older_is_taken(self):
        assert after(conquest(display="elf:rhea orc:duris elf:rhea"), "take elf:rhea").display == cards(
            "orc:duris elf:rhea"
        )


class TestTheDiscardPile:
    def test_it_becomes_the_deck_with_its_dragon_when_a_card_must_be_drawn(self):
        pile = "troll:rhea elf:rhea orc:duris elf:althea dwarf:ithys"
        state = after(conquest(discards=pile, sleeper=FURY), "draw")
        deck = shuffled([*in_order(cards(pile)), FURY], state.seed, "age1/discard")
        assert (*state.dragons, *state.hands[0], *state.deck) == deck
        assert (state.discards, state.sleeper) == ((), None)

    def test_it_stays_while_the_decks_last_card_is_drawn(self):
        state = after(conquest(deck="elf:rhea", discards="orc:duris", sleeper=FURY), "draw")
        assert (state.deck, state.discards, state.sleeper) == ((), cards("orc:duris"), FURY)

    def test_a_wizard_draws_on_through_the_reshuffle(self):
        state = after(conquest("wizard:rhea*2", deck="elf:rhea", discards="orc:duris"), "band wizard:rhea*2", "draw")
        assert state.hands[0] == cards("elf:rhea orc:duris")

    def test_the_sleeper_is_the_third_dragon(self):
        assert after(conquest(dragons="ash storm", sleeper=FURY), "draw").age == 2

    def test_drawing_from_an_empty_deck_and_an_empty_pile_is_a_state_error(self):
        with pytest.raises(StateError, match="both empty"):
            after(conquest(deck="", discards=""), "draw")


class TestBands:
    def test_a_band_shares_a_tribe_and_skeletons_still_fit(self):
        moves = options(conquest("elf:rhea elf:duris orc:rhea skeleton"))
        assert "band elf:rhea elf:duris skeleton" in moves
        assert "band elf:rhea orc:rhea" not in moves

    def test_strength_must_exceed_your_own_markers(self):
        assert not places("dwarf:rhea*2", rhea=(2,))
        assert places("dwarf:rhea*3", rhea=(2,))

    def test_the_two_player_marker_rule_does_not_apply(self):
        assert places("dwarf:rhea", players=2, rhea=(0, 3))

    def test_the_two_player_prizes_still_do(self):
        assert age_ended(conquest(players=2, age=2, tokens=(4, 10), rhea=(2, 1), duris=(0, 1))).glory == (10, 14)

    @pytest.mark.parametrize(
        ("kingdom", "smallest"),
        [("pelagon", 2), ("straton", 3), ("rhea", 1), ("ithys", 1), ("althea", 3), ("duris", 2)],
    )
    def test_each_kingdom_has_a_smallest_band(self, kingdom, smallest):
        assert [size for size in (1, 2, 3) if places(f"dwarf:{kingdom}*{size}")] == list(range(smallest, 4))

    def test_a_minotaur_and_the_fury_banner_add_up(self):
        assert not places("minotaur:althea")
        assert places("minotaur:althea", dragons="fury")

    @pytest.mark.parametrize(
        ("home", "neighbours"),
        [
            (PELAGON, {STRATON, ITHYS}),
            (STRATON, {PELAGON, RHEA, ALTHEA}),
            (RHEA, {STRATON, DURIS}),
            (ITHYS, {PELAGON, ALTHEA}),
            (ALTHEA, {ITHYS, STRATON, DURIS}),
            (DURIS, {ALTHEA, RHEA}),
        ],
    )
    def test_a_marker_reaches_its_own_kingdom_and_those_that_border_it(self, home, neighbours):
        reached = {kingdom for kingdom in KINGDOMS if places(f"dwarf:{kingdom!s}*3", **{str(home): (1,)})}
        assert reached == {home, *neighbours}

    def test_a_player_with_no_marker_in_any_kingdom_reaches_everywhere(self):
        assert places("dwarf:rhea", ithys=(0, 1), hordes=("ithys",))

    def test_wingfolk_reach_everywhere_but_meet_the_other_conditions(self):
        state = after(conquest("wingfolk:ithys*2", ithys=(2,)), "band wingfolk:ithys*2")
        assert options(state) == {"place duris", "place pelagon", "place rhea"}

    def test_the_horde_heeds_no_border_or_banner(self):
        state = after(conquest("orc:duris", ithys=(1,), dragons="ash", scorched=DURIS), "band orc:duris")
        assert state.players[0].horde == (DURIS,)

    @pytest.mark.parametrize("markers", [(0, 0, 0), (2, 0, 0), (3, 1, 0), (0, 3, 2), (1, 4, 0), (3, 1, 1)])
    def test_the_strength_shown_as_needed_is_the_least_that_places(self, markers):
        state = conquest(duris=markers)
        least = min(strength for strength in range(1, 9) if obstacle(state, 0, DURIS, strength) is None)
        assert strength_needed(state, 0, DURIS) == least


class TestFullKingdoms:
    @pytest.mark.parametrize(("players", "capacity"), [(2, 4), (3, 5), (4, 6), (5, 7), (6, 8)])
    def test_a_kingdom_holds_two_markers_more_than_there_are_players(self, players, capacity):
        assert places("dwarf:rhea", players=players, rhea=(0, capacity - 1))
        assert not places("dwarf:rhea", players=players, rhea=(0, capacity))

    def test_a_band_stronger_than_the_largest_rival_ousts_one_of_their_markers(self):
        assert markers_after("dwarf:rhea*3", rhea=(0, 2, 3)) == (0, 2, 3)
        assert markers_after("dwarf:rhea*4", rhea=(0, 2, 3)) == (1, 2, 2)

    def test_nobody_is_ousted_while_there_is_room(self):
        assert markers_after("dwarf:rhea*4", rhea=(0, 2, 2)) == (1, 2, 2)

    def test_of_equal_rivals_the_next_clockwise_is_ousted(self):
        state = conquest("", "dwarf:rhea*3", rhea=(2, 1, 2), turn=1)
        assert after(state, "band dwarf:rhea*3").markers_in(RHEA) == (2, 2, 1)

    def test_ousting_must_still_outnumber_your_own_markers(self):
        assert markers_after("dwarf:rhea*3", rhea=(3, 1, 1)) == (3, 1, 1)
        assert markers_after("dwarf:rhea*4", rhea=(3, 1, 1)) == (4, 0, 1)

    def test_a_kingdom_full_of_your_own_markers_takes_no_more(self):
        assert markers_after("dwarf:rhea*6", rhea=(5,)) == (5, 0, 0)

    def test_an_ousted_marker_returns_to_its_supply(self):
        state = after(conquest("dwarf:rhea*4", rhea=(0, 2, 3)), "band dwarf:rhea*4")
        assert [state.markers_left(seat) for seat in state.seats] == [24, 23, 23]

    def test_ousting_earns_a_centaur_its_next_band(self):
        assert "pass" in options(after(conquest("centaur:rhea*4 elf:duris", rhea=(0, 2, 3)), "band centaur:rhea*4"))

    def test_wingfolk_oust_where_they_land(self):
        state = after(conquest("wingfolk:duris*4", rhea=(0, 2, 3)), "band wingfolk:duris*4", "place rhea")
        assert state.markers_in(RHEA) == (1, 2, 2)


class TestMerfolkBonus:
    def test_it_goes_to_any_kingdom_that_is_neither_full_nor_scorched(self):
        state = conquest("merfolk:ithys", track=(2,), pelagon=(0, 3, 2), dragons="ash", scorched=RHEA)
        assert options(after(state, "band merfolk:ithys")) == {
            "place althea",
            "place duris",
            "place ithys",
            "place straton",
        }

    def test_with_no_such_kingdom_it_is_lost(self):
        state = conquest("merfolk:ithys", track=(2,), **dict.fromkeys(map(str, KINGDOMS), (0, 3, 2)))
        state = after(state, "band merfolk:ithys")
        assert (state.to_move, state.markers_left(0)) == (1, 24)


class TestBanners:
    @pytest.mark.parametrize(
        ("table", "scorched"),
        [({}, ALTHEA), ({"duris": (2,), "rhea": (1, 1, 1)}, RHEA), ({"straton": (2,), "ithys": (0, 2)}, ITHYS)],
    )
    def test_ash_scorches_the_fullest_kingdom_and_of_several_the_first_by_name(self, table, scorched):
        assert after(conquest(deck="ash elf:rhea", **table), "draw").scorched is scorched

    def test_a_scorched_kingdom_takes_no_marker_even_by_ousting(self):
        assert not places("dwarf:rhea*4", dragons="ash", scorched=RHEA)
        assert not places("dwarf:rhea*4", dragons="ash", scorched=RHEA, rhea=(0, 2, 3))

    def test_a_scorched_kingdom_still_scores(self):
        assert age_ended(conquest(scorched=RHEA, rhea=(1,), tokens=(4, 8))).glory == (4, 0, 0)

    @pytest.mark.parametrize(
        ("dragons", "placed"), [("", False), ("storm", False), ("fury", True), ("storm fury", True)]
    )
    def test_fury_makes_every_band_one_stronger(self, dragons, placed):
        assert places("dwarf:duris", dragons=dragons) is placed

    def test_fury_adds_nothing_to_a_power(self):
        assert options(after(conquest("troll:rhea", dragons="fury"), "band troll:rhea")) == {"troll 1"}

    @pytest.mark.parametrize(("held", "then"), [(0, 2), (8, 10), (9, 10)])
    def test_storm_draws_two_cards_or_one_with_nine_in_hand(self, held, then):
        assert len(after(conquest(f"skeleton*{held}", dragons="storm", deck="elf:rhea*3"), "draw").hands[0]) == then

    def test_the_draw_that_finds_storm_stays_at_one_card(self):
        state = after(conquest(deck="storm elf:rhea*4"), "draw", "draw")
        assert [len(hand) for hand in state.hands] == [1, 2, 0]

    def test_storm_changes_neither_taking_nor_a_wizards_draw(self):
        state = conquest("wizard:rhea", dragons="storm", deck="elf:rhea*3", display="orc:rhea*2")
        state = after(state, "band wizard:rhea", "draw", "take orc:rhea")
        assert [len(hand) for hand in state.hands] == [1, 1, 0]

    def test_the_third_dragon_raises_no_banner(self):
        state = after(conquest(dragons="fury storm", deck="ash", hordes=("rhea",)), "draw")
        assert (state.dragons[-1], state.scorched) == (ASH, None)

    def test_banners_come_down_when_the_age_ends(self):
        state = age_ended(conquest(scorched=RHEA))
        assert banners(state) == ()
        assert obstacle(state, 0, RHEA, 1) is None
