import pytest

from ethnos.state.bands import band_glory
from ethnos.state.rules import CLASSIC
from tests.builders import RHEA, after, band, position


@pytest.mark.parametrize(("size", "glory"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 15)])
def test_the_band_scores_as_one_card_larger(size, glory):
    assert band_glory(CLASSIC, band(f"dwarf:rhea*{size}")) == glory


def test_the_bonus_comes_after_skeletons_are_removed():
    assert band_glory(CLASSIC, band("dwarf:rhea skeleton*5")) == 1


def test_a_dwarf_that_does_not_lead_adds_nothing():
    assert band_glory(CLASSIC, band("orc:rhea dwarf:rhea")) == 1


def test_a_dwarf_gives_no_help_with_markers():
    assert after(position("dwarf:rhea*2", rhea=(2,)), "band dwarf:rhea*2").markers_in(RHEA) == (2, 0, 0)
