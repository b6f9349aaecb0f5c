"""The shipped sprites and sounds keep to the style and agree with their sources."""

import runpy
import wave
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ethnos.ui.palette import PALETTE

ASSETS = Path(__file__).parent.parent / "assets" / "pixel"
SPRITES = ASSETS / "sprites"
CRESTS = [f"crest/{name}" for name in ("althea", "duris", "ithys", "pelagon", "rhea", "straton", "none")]
PLAYERS = [f"player/{name}" for name in ("gold", "ivory", "teal", "rose", "sable", "violet")]
SOUNDS = [
    "click", "pick", "refuse", "card", "draw", "band", "marker", "oust",
    "power", "dragon", "shuffle", "coin", "turn", "age", "victory",
]  # fmt: skip


def sprite(name: str) -> Image.Image:
    with Image.open(SPRITES / f"{name}.png") as image:
        return image.convert("RGBA")


def silhouette(name: str) -> np.ndarray:
    return np.asarray(sprite(name).getchannel("A")) > 0


def test_every_shipped_sprite_is_on_the_palette_and_has_no_partial_alpha() -> None:
    names = [path.relative_to(SPRITES).with_suffix("").as_posix() for path in SPRITES.rglob("*.png")]
    assert names
    for name in names:
        image = sprite(name)
        visible = {colour for _, colour in image.getcolors(image.width * image.height) if colour[3]}
        assert visible <= {(*colour, 255) for colour in PALETTE}, name


@pytest.mark.parametrize("path", sorted(ASSETS.glob("source/grids/*.txt")), ids=lambda path: path.stem)
def test_shipped_grids_match_their_pngs(path: Path) -> None:
    read_grids = runpy.run_path(str(ASSETS / "source" / "grid.py"))["read_grids"]
    for name, image in read_grids(path).items():
        if not name.startswith("part/"):
            assert np.array_equal(sprite(name), image), f"{name} is stale: run assets/pixel/source/build.py"


@pytest.mark.parametrize(("suffix", "least"), [("", 10), ("_small", 4)])
def test_crests_and_player_shapes_differ_by_silhouette(suffix: str, least: int) -> None:
    differences = {
        (one, other): int((silhouette(one + suffix) != silhouette(other + suffix)).sum())
        for one, other in combinations(CRESTS + PLAYERS, 2)
    }
    assert {pair: pixels for pair, pixels in differences.items() if pixels < least} == {}


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_mono_pcm_that_neither_clips_nor_clicks(name: str) -> None:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        levels = np.abs(np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32_768)
    assert len(levels) < 3 * 22_050
    assert 0.1 < levels.max() < 0.7
    assert max(levels[0], levels[-1]) < 0.001


def tune(name: str) -> np.ndarray:
    with wave.open(str(ASSETS / "music" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32_768


@pytest.mark.parametrize("name", ["title", "table"])
def test_a_tune_is_quiet_and_leaves_room_for_the_loudest_sound(name: str) -> None:
    samples = tune(name)
    assert len(samples) > 50 * 22_050
    assert np.abs(samples).max() <= 0.4
    assert -32 < 20 * np.log10(samples.std()) < -20
    assert abs(samples.mean()) < 0.001


@pytest.mark.parametrize("name", ["title", "table"])
def test_a_tune_loops_without_a_click_or_a_gap(name: str) -> None:
    samples = tune(name)
    seam = np.concatenate([samples[-2000:], samples[:2000]])
    bends = np.abs(np.diff(seam, 2))
    assert bends[1998:2000].max() <= 1.5 * bends[:1998].max()
    assert seam[:2000].std() > samples.std() / 20
