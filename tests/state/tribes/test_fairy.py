import pytest
from attrs import evolve

from ethnos import Phase, new_game, view
from ethnos.state import events as e
from ethnos.state.cards import BASE_TRIBES, Tribe
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.preview import preview, preview_swap
from ethnos.state.rules import CLASSIC
from tests.builders import (
    DURIS,
    ITHYS,
    RHEA,
    after,
    age_ended,
    band,
    cards,
    conquest,
    events_of,
    move,
    options,
    position,
    why_not,
)

PLAY = "band fairy:rhea*2"


def asked(rivals_bands, rest="", **table):
    """Seat 0 has played two Fairies, and seat 1 has these bands."""
    return after(position(f"fairy:rhea*2 {rest}", bands=("", rivals_bands), **table), PLAY)


def test_fairies_have_two_cards_a_kingdom_between_elves_and_giants():
    pack = [card.tribe for card in allies(CLASSIC, (Tribe.GIANT, Tribe.FAIRY, Tribe.ELF))]
    assert pack == ["elf"] * 12 + ["fairy"] * 12 + ["giant"] * 12


@pytest.mark.parametrize("seed", range(6))
def test_a_seed_draws_from_thirteen_only_when_the_rules_say_so(seed):
    for rules, tribes in ((CLASSIC, BASE_TRIBES), (evolve(CLASSIC, fairies=True), (*BASE_TRIBES, "fairy"))):
        assert set(new_game(4, seed, rules).tribes) == set(shuffled(sorted(tribes), str(seed), "tribes")[:6])


def test_the_fairy_band_places_its_marker_before_the_question():
    state = asked("dwarf:duris")
    assert (state.phase, state.markers_in(RHEA)) == (Phase.POWER_COMMAND, (1, 0, 0))
    assert options(state) == {"swap 1 dwarf:duris", "pass"}


def test_a_fairy_band_too_small_for_a_marker_may_still_swap():
    assert "swap 1 dwarf:duris" in options(asked("dwarf:duris", rhea=(2,)))


def test_skeletons_count_in_both_bands():
    state = position("fairy:rhea skeleton", bands=("", "orc:rhea skeleton, elf:rhea skeleton*2"))
    assert options(after(state, "band fairy:rhea skeleton")) == {"swap 1 orc:rhea skeleton", "pass"}


@pytest.mark.parametrize("bands", ["", "dwarf:duris*2 skeleton", "fairy:duris", "skeleton*2"])
def test_with_nothing_to_take_nobody_is_asked(bands):
    assert asked(bands).turn == 1


@pytest.mark.parametrize(
    ("swap", "reason"),
    [
        ("swap 0 fairy:rhea*2", "The band must be a rival's."),
        ("swap 3 orc:rhea", "The band must be a rival's."),
        ("swap 2 orc:rhea", "That player has no such band."),
        ("swap 1 fairy:duris", "A band led by a Fairy cannot be taken."),
        ("swap 1 skeleton*2", "A band with no leader cannot be taken."),
        ("swap 1 elf:rhea*2 skeleton", "This Fairy takes a band of at most 2 cards."),
        ("draw", "First swap the Fairy's band for a rival's, or pass."),
    ],
)
def test_a_refusal_says_why(swap, reason):
    assert why_not(asked("orc:rhea, fairy:duris, skeleton*2, elf:rhea*2 skeleton"), swap) == reason


def test_a_band_with_a_fairy_follower_may_be_taken_but_its_leader_stays_the_same():
    state = asked("orc:duris fairy:duris")
    assert options(state) == {"swap 1 orc:duris fairy:duris", "pass"}
    assert why_not(state, "swap 1 fairy:duris orc:duris") == "That player has no such band."


def test_passing_discards_the_hand():
    state = after(asked("dwarf:duris", "orc:ithys"), "pass")
    assert (state.turn, state.hands[0], state.display) == (1, (), cards("orc:ithys"))


def test_the_rival_gets_the_fairy_band_unplayed_and_keeps_all_else():
    before = asked(
        "troll:duris*2, elf:ithys", duris=(0, 1), trolls=((), (2,)), track=(0, 3), hordes=("", "rhea"), glory=(0, 5)
    )
    rival = after(before, "swap 1 troll:duris*2").players[1]
    assert rival == evolve(before.players[1], bands=(band("elf:ithys"), band("fairy:rhea*2")))


def test_the_taken_band_places_its_marker_and_uses_its_power_before_the_discard():
    assert events_of(asked("orc:duris", "elf:ithys"), "swap 1 orc:duris") == (
        e.Swapped(0, 1, band("fairy:rhea*2"), band("orc:duris")),
        e.MarkerPlaced(0, DURIS),
        e.HordeJoined(0, DURIS),
        e.Discarded(0, cards("elf:ithys")),
    )


def test_a_taken_wingfolk_band_flies():
    assert after(asked("wingfolk:duris"), "swap 1 wingfolk:duris", "place ithys").markers_in(ITHYS) == (1, 0, 0)


def test_a_taken_centaur_may_lead_on_to_another_fairy_band():
    state = asked("centaur:duris, dwarf:pelagon", "fairy:ithys orc:althea")
    state = after(state, "swap 1 centaur:duris", "band fairy:ithys", "swap 1 dwarf:pelagon")
    assert state.players[0].bands == (band("centaur:duris"), band("dwarf:pelagon"))
    assert (sum(state.players[0].markers), state.display) == (4, cards("orc:althea"))


def test_a_taken_elf_or_wizard_uses_its_own_size():
    state = asked("elf:duris, wizard:duris", "orc:ithys*2", deck="troll:rhea*2")
    assert options(after(state, "swap 1 elf:duris")) == {"keep", "keep orc:ithys"}
    assert after(state, "swap 1 wizard:duris", "draw").hands[0] == cards("troll:rhea")


def test_the_giant_token_goes_with_its_band_and_pays_no_glory_again():
    state = asked("giant:duris*2", giant_holder=1, glory=(0, 2))
    assert e.GiantMoved(0, 1) in events_of(state, "swap 1 giant:duris*2")
    state = after(state, "swap 1 giant:duris*2")
    assert (state.giant_holder, state.glory) == (0, (0, 2, 0))


def test_the_giant_token_stays_when_another_band_as_large_is_taken():
    state = after(asked("giant:duris*2, giant:ithys*2", giant_holder=1), "swap 1 giant:ithys*2")
    assert (state.giant_holder, state.glory) == (1, (0, 0, 0))


def test_the_giant_token_stays_when_another_rivals_identical_band_is_taken():
    state = position("fairy:rhea*2", bands=("", "giant:duris", "giant:duris"), giant_holder=1)
    assert after(state, PLAY, "swap 2 giant:duris").giant_holder == 1


def test_of_identical_bands_the_one_with_the_giant_token_is_taken():
    state = asked("giant:duris, giant:duris", giant_holder=1)
    assert len(view(state, 0).legal_moves) == 2
    state = after(state, "swap 1 giant:duris")
    assert (state.giant_holder, state.players[1].bands.count(band("giant:duris"))) == (0, 1)


def test_the_giant_token_stays_on_its_band_behind_an_earlier_one_as_large():
    state = position("fairy:rhea", "fairy:duris", bands=("giant:ithys", "giant:althea"), giant_holder=1)
    state = after(state, "band fairy:rhea", "swap 1 giant:althea", "band fairy:duris")
    assert after(state, "swap 0 giant:ithys").giant_holder == 0
    assert after(state, "swap 0 giant:althea").giant_holder == 1


def test_bands_score_for_whoever_has_them_when_the_age_ends():
    state = age_ended(after(asked("dwarf:duris*2"), "swap 1 dwarf:duris*2"))
    assert [earnings.bands for earnings in state.history[0].earnings] == [3, 1, 0]


def test_the_last_tie_break_goes_by_the_bands_then_in_front_of_a_player():
    state = asked("halfling:duris", age=2, rhea=(0, 1), glory=(1, 0))
    state = age_ended(after(state, "swap 1 halfling:duris"))
    assert (state.glory, state.winners) == ((1, 1, 0), (1,))


def test_in_conquest_the_fairy_bands_marker_brings_the_taken_band_within_reach():
    state = conquest("fairy:rhea*2", bands=("", "orc:duris*2"), pelagon=(1,), straton=(1,))
    assert after(state, PLAY, "swap 1 orc:duris*2").markers_in(DURIS) == (1, 0, 0)


def test_the_preview_counts_the_bands_to_take_and_foresees_each():
    state = position("fairy:rhea*2", bands=("", "giant:duris*2, orc:rhea, elf:rhea*2 skeleton"), giant_holder=1)
    assert str(preview(view(state, 0), 0, band("fairy:rhea*2")).power) == "You may swap it: 2 bands are on offer."
    seen = view(after(state, PLAY), 0)
    giant, orc = (preview_swap(seen, move(text)) for text in ("swap 1 giant:duris*2", "swap 1 orc:rhea"))
    assert (giant.targets, str(giant.power)) == ((DURIS,), "The Giant token comes with it.")
    assert (orc.targets, orc.cards_short, str(orc.power)) == ((), 1, "Rhea joins your horde.")


def test_a_swap_is_written_like_a_band_after_its_seat():
    assert str(move(" SWAP  2 elf:rhea skeleton Orc:Rhea")) == "swap 2 elf:rhea orc:rhea skeleton"


@pytest.mark.parametrize("text", ["swap", "swap 1", "swap elf:rhea", "swap -1 elf:rhea", "swap ² elf:rhea"])
def test_half_a_swap_is_no_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        move(text)
