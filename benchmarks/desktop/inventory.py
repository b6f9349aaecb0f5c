"""Run by an installed Python: loads from its Ethnos each sprite, font, sound and translation that a checkout has."""

import platform
import sys
from pathlib import Path

import arcade

import ethnos
from ethnos.bots import BOT_NAMES, make_bot
from ethnos.language import LANGUAGES, set_language, tr
from ethnos.ui.assets import ASSETS
from ethnos.ui.font import BODY, GRAND, HEADING, has_glyph
from ethnos.ui.sprites import sprite


def names(folder: Path, pattern: str) -> list[str]:
    found = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob(pattern)]
    assert found, f"the checkout has no {pattern} in {folder}"
    return found


def in_language(code: str) -> str:
    set_language(code)
    return tr("New game")


def main(checkout: Path) -> None:
    assert all(Path(place).is_relative_to(sys.prefix) for place in (ethnos.__file__, ASSETS)), "it is the installed one"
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
