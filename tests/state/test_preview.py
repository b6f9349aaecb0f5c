import random

import pytest

import ethnos
from ethnos.state.cards import SKELETON
from ethnos.state.moves import Band
from ethnos.state.preview import can_join, largest_band, preview, preview_swap
from tests.builders import DURIS, RHEA, after, conquest, move, position


def decisions(rules, games=4):
    """Positions of random games, with the bands that could be played in each."""
    for seed in range(games):
        state, dice = ethnos.new_game(2 + seed, seed, rules), random.Random(seed)
        while not state.is_over:
            moves = ethnos.legal_moves(state)
            if bands := [move for move in moves if isinstance(move, Band)]:
                yield state, ethnos.view(state, state.to_move), bands, dice.choice(bands)
            state, _ = ethnos.play(state, dice.choice(moves))


@pytest.mark.parametrize("rules", ["classic", "conquest"])
def test_the_cards_short_are_exactly_enough_for_a_marker(rules):
    shortfalls = set()
    for _, view, _, band in decisions(rules):
        if short := preview(view, view.seat, band).cards_short:
            shortfalls.add(short)
            assert preview(view, view.seat, Band(band.cards + (SKELETON,) * short)).targets
            assert not preview(view, view.seat, Band(band.cards + (SKELETON,) * (short - 1))).targets
    assert {1, 2} <= shortfalls


def test_the_largest_band_by_tribe_or_by_kingdom_is_legal_and_none_is_larger():
    for _, view, bands, _ in decisions("classic"):
        offered = [largest_band(view, view.seat, by_kingdom) for by_kingdom in (False, True)]
        assert all(band in bands for band in offered)
        assert max(band.size for band in offered) == max(band.size for band in bands)


@pytest.mark.parametrize("held", ["duris", "straton"])
def test_the_largest_band_is_led_from_the_kingdom_that_gains_most(held):
    state = position("elf:duris elf:straton", tokens=(4, 6), **{held: (1, 0, 0)})
    assert str(largest_band(ethnos.view(state, 0), 0, False).leader.kingdom) != held


def test_a_card_can_join_exactly_when_the_larger_band_is_legal():
    for _, view, bands, band in decisions("classic", games=2):
        for card in preview(view, view.seat, band).given_away:
            assert can_join(view, band.cards, card) == (Band((*band.cards, card)) in bands)


@pytest.mark.parametrize(
    ("hand", "table", "promise"),
    [
        ("orc:rhea", {"duris": (23,)}, "Rhea joins your horde."),
        ("orc:rhea", {"duris": (24,)}, None),
        ("orc:duris", {"duris": (24,)}, "Duris joins your horde."),
        ("merfolk:rhea*2 skeleton*5", {"duris": (21,)}, "Space 7: 2 bonus markers."),
        ("merfolk:rhea*2 skeleton*5", {"duris": (22,)}, "Space 7: 1 bonus marker."),
        ("merfolk:rhea", {"track": (18,)}, None),
    ],
)
def test_a_power_promises_only_what_the_last_markers_and_spaces_allow(hand, table, promise):
    power = preview(ethnos.view(position(hand, **table), 0), 0, move(f"band {hand}")).power
    assert (power and str(power)) == promise


def test_a_band_taken_by_a_fairy_counts_the_marker_that_the_fairy_used():
    asked = after(position("fairy:rhea", bands=("", "orc:duris"), ithys=(23,)), "band fairy:rhea")
    foreseen = preview_swap(ethnos.view(asked, 0), move("swap 1 orc:duris"))
    assert (foreseen.targets, foreseen.power) == ((DURIS,), None)


def test_a_wingfolks_preview_names_the_rival_ousted_in_each_kingdom():
    hand = "wingfolk:rhea*2 skeleton*2"
    seen = ethnos.view(conquest(hand, rhea=(0, 3, 2), duris=(0, 2, 3)), 0)
    assert preview(seen, 0, move(f"band {hand}")).ousts == ((DURIS, 2), (RHEA, 1))
