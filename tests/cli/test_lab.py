import pytest
from PIL import Image

from ethnos.ui.palette import PALETTE


@pytest.mark.parametrize("games", [1, 6])
def test_the_lab_prints_its_tables_and_draws_a_chart_in_the_palette(ethnos, tmp_path, games):
    out = tmp_path / "charts" / "lab.png"
    result = ethnos("lab", "--bot", "wanderer", "--players", 2, "--games", games, "--jobs", 1, "--out", out)
    for heading in ("Turn order", "Kingdoms", "Whole game", "Bands led", "Glory earned"):
        assert heading in result.out
    with Image.open(out) as picture:
        assert {colour for _, colour in picture.getcolors()} <= set(PALETTE)


def test_a_chart_that_cannot_be_written_still_leaves_the_tables(ethnos, tmp_path):
    result = ethnos("lab", "--bot", "wanderer", "--games", 1, "--out", tmp_path)
    assert (result.status, "Turn order" in result.out, "Cannot write" in result.err) == (1, True, True)
