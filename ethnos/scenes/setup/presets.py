"""Ready-made choices: seeds, first-game tribes, and the words for who plays a seat."""

import secrets

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.language import say, tr
from ethnos.state.cards import BASE_TRIBES, Tribe
from ethnos.state.messages import message

RULE_SET_NAMES = {"classic": message("Classic"), "conquest": message("Conquest")}

# The plainest powers first.
_FIRST_GAME = (Tribe.DWARF, Tribe.MINOTAUR, Tribe.WINGFOLK, Tribe.WIZARD, Tribe.SKELETON, Tribe.ELF, Tribe.HALFLING)


def fresh_seed() -> str:
    """Short, and without look-alike characters, so that it can be read out."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(7))


def first_game_tribes(count: int) -> list[Tribe]:
    return [*_FIRST_GAME, *(tribe for tribe in BASE_TRIBES if tribe not in _FIRST_GAME)][:count]


def player_kind(bot: str | None) -> str:
    return say(LEVELS[bot].name) if bot else tr("Person")


def player_kind_tip(bot: str | None) -> str:
    if bot is None:
        return tr("A person plays this seat. Click to hand it to a bot.")
    return f"{say(LEVELS[bot].difficulty)}. {say(LEVELS[bot].style)}"


def next_player_kind(bot: str | None) -> str | None:
    kinds = (None, *BOT_NAMES)
    return kinds[(kinds.index(bot) + 1) % len(kinds)]
