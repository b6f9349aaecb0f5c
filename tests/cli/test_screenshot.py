import pytest
from PIL import Image

from tests.records.samples import document


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.json").write_text(document(moves=["draw", "draw"]), "utf-8")
    return tmp_path / "game.json"


def test_by_default_the_last_position_is_drawn_at_1280_by_720(ethnos, window, game, tmp_path):
    out = tmp_path / "new folder" / "mesa é"
    assert ethnos("screenshot", game, "--out", out).status == 0
    with Image.open(out) as picture:
        assert (picture.format, picture.size, window) == ("PNG", (1280, 720), [("screenshot", 2)])


def test_the_move_and_the_size_can_be_chosen(ethnos, window, game, tmp_path):
    ethnos("screenshot", game, "--out", tmp_path / "a.png", "--move", 0, "--size", "640X340")
    with Image.open(tmp_path / "a.png") as picture:
        assert (picture.size, window) == ((640, 340), [("screenshot", 0)])


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--move", "3"),
        ("--move", "-1"),
        ("--move", "x"),
        ("--size", "639x340"),
        ("--size", "7680x4321"),
        ("--size", "big"),
    ],
)
def test_a_move_or_size_out_of_range_is_wrong_usage(ethnos, window, game, tmp_path, option, value):
    result = ethnos("screenshot", game, "--out", tmp_path / "a.png", option, value)
    assert (result.status, window) == (2, [])
    assert option in result.err and value in result.err


def test_a_bad_move_exits_with_1_and_draws_nothing(ethnos, window, game, tmp_path):
    game.write_text(document(moves=["fly"]), "utf-8")
    assert (ethnos("screenshot", game, "--out", tmp_path / "a.png").status, window) == (1, [])


def test_a_picture_that_cannot_be_written_exits_with_1(ethnos, game, tmp_path):
    result = ethnos("screenshot", game, "--out", tmp_path)
    assert result.status == 1 and "Cannot write" in result.err
