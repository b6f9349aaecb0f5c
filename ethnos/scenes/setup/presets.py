"""Ready-made choices: seeds, first-game tribes, and the words for who plays a seat."""

import secrets
from functools import cache

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.language import say, tr
from ethnos.records.house_rules import PRESETS, load_rules, preset_file
from ethnos.state.cards import BASE_TRIBES, Tribe
from ethnos.state.messages import message
from ethnos.state.rules import RULE_SETS, Rules

RULE_SET_NAMES = {"classic": message("Classic"), "conquest": message("Conquest")}
RULE_SET_LINES = {
    "classic": message("The game in the box. Build bands card by card."),
    "conquest": message("Full hands, borders, ousting and Dragon banners."),
}

# The plainest powers first.
_FIRST_GAME = (Tribe.DWARF, Tribe.MINOTAUR, Tribe.WINGFOLK, Tribe.WIZARD, Tribe.SKELETON, Tribe.ELF, Tribe.HALFLING)


def rules_title(rules: Rules, house_rules_name: str | None) -> str:
    """What these rules are called: a rule set's name, a preset's, or that of house rules."""
    if house_rules_name:
        return tr("House rules: {name}", name=house_rules_name)
    if rules == RULE_SETS[rules.base]:
        return say(RULE_SET_NAMES[rules.base])
    return next((say(title) for name, title in PRESETS.items() if preset_rules(name) == rules), tr("House rules"))


@cache
def preset_rules(name: str) -> Rules:
    return load_rules(str(preset_file(name)))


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
