"""Run by an installed Python: checks that its Ethnos has every file of a checkout, and loads the art and the bots."""

import platform
import sys
from pathlib import Path

import arcade

import ethnos
from ethnos.bots import make_bot
from ethnos.bots.levels import BOT_NAMES
from ethnos.language import LANGUAGES, set_language, tr
from ethnos.ui.assets import ASSETS
from ethnos.ui.font import BODY, GRAND, HEADING, has_glyph
from ethnos.ui.sprites import sprite


def names(folder: Path, pattern: str) -> list[str]:
    found = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob(pattern)]
    assert found, f"the checkout has no {pattern} in {folder}"
    return found


def missing(source: Path, installed: Path) -> list[Path]:
    files = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    shipped = (path for path in files if path.parts[0] != "source" and "__pycache__" not in path.parts)
    return [path for path in shipped if not (installed / path).exists()]


def in_language(code: str) -> str:
    set_language(code)
    return tr("New game")


def main(checkout: Path) -> None:
    assert all(Path(place).is_relative_to(sys.prefix) for place in (ethnos.__file__, ASSETS)), "it is the installed one"
    absent = missing(checkout / "ethnos", Path(ethnos.__file__).parent) + missing(checkout / "assets/pixel", ASSETS)
    assert not absent, absent
    sprites = [sprite(name) for name in names(checkout / "assets/pixel/sprites", "*.png")]
    sounds = [arcade.Sound(ASSETS / f"sounds/{name}.wav") for name in names(checkout / "assets/pixel/sounds", "*.wav")]
    fonts = (BODY, HEADING, GRAND)
    assert all(has_glyph("ã", font) for font in fonts), "the fonts load"
    assert len(set(map(in_language, LANGUAGES))) == len(LANGUAGES), "each language has its own words"
    state = ethnos.new_game(players=2, seed=1)
    for name in BOT_NAMES:
        assert make_bot(name, 1).choose(ethnos.view(state, state.turn)) in ethnos.legal_moves(state)
    print(
        f"Python {platform.python_version()}: {len(sprites)} sprites, {len(sounds)} sounds, {len(fonts)} fonts, "
        f"{len(LANGUAGES)} languages, {len(BOT_NAMES)} bots"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
