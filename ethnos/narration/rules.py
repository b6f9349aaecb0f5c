"""Rules in words: a short name for each, and what one set of them changes from another."""

from typing import Any

from attrs import fields_dict

from ethnos.state.cards import KINGDOMS
from ethnos.state.messages import Message, message
from ethnos.state.rules import CLASSIC, Borders, PerKingdom, PerPlayerCount, Rules, info_of

RULE_NAMES = {
    "ages": message("Ages"),
    "tribe_count": message("Tribes in the game"),
    "fairies": message("Fairies may be drawn"),
    "large_game_from": message("Players in a large game"),
    "glory_tokens": message("Glory tokens"),
    "extra_glory_tokens": message("Added Glory tokens"),
    "markers": message("Markers a player"),
    "markers_with_merfolk": message("Markers with Merfolk"),
    "copies": message("Copies of each card"),
    "halfling_copies": message("Copies of each Halfling"),
    "skeletons": message("Skeleton cards"),
    "opening_hand": message("Cards in the opening hand"),
    "hand_limit": message("Hand limit"),
    "display_per_player": message("Opening display, a player"),
    "display_limit_per_player": message("Display limit, a player"),
    "empty_display_draw": message("Draw at an empty display"),
    "dragons_to_end_age": message("Dragons to end an Age"),
    "dragons_in_whole_deck": message("Dragons in the whole deck"),
    "sleeping_dragon": message("A sleeping Dragon"),
    "banners": message("Dragon banners"),
    "fury_bonus": message("Strength from Fury"),
    "storm_draw": message("Cards drawn under Storm"),
    "kingdom_bands": message("Bands by kingdom"),
    "band_glory": message("Glory for bands"),
    "two_player_markers": message("Two-player markers"),
    "two_player_prizes": message("Two-player prizes"),
    "smallest_band": message("Smallest band"),
    "kingdom_capacity": message("Markers a kingdom holds"),
    "ousting": message("Ousting"),
    "reach": message("Markers must be in reach"),
    "borders": message("Borders"),
    "dwarf_bonus": message("The Dwarf's bonus"),
    "minotaur_bonus": message("The Minotaur's bonus"),
    "giant_glory": message("Glory for the Giant token"),
    "giant_bonus_small": message("Giant token, small game"),
    "giant_bonus_large": message("Giant token, large game"),
    "merfolk_track_length": message("Length of the Merfolk track"),
    "merfolk_bonus_spaces": message("Merfolk bonus spaces"),
    "merfolk_tokens_small": message("Merfolk prizes, small game"),
    "merfolk_tokens_large": message("Merfolk prizes, large game"),
    "horde_glory": message("Glory for pillaging"),
    "troll_tokens": message("Troll tokens"),
}

_SWITCHED_OFF = {
    "kingdom_bands": message("A band's cards must share a tribe."),
    "two_player_markers": message("With two players too, a band need only outnumber your own markers."),
    "two_player_prizes": message("With two players too, second place scores."),
}
_ZERO_FOR_NO_LIMIT = ("display_limit_per_player", "kingdom_capacity")
_FIELDS: dict[str, Any] = fields_dict(Rules)


def meaning(key: str) -> Message:
    info = info_of(_FIELDS[key])
    assert info is not None
    return info.meaning


def differences(rules: Rules, players: int | None = None, base: Rules = CLASSIC) -> dict[str, Message]:
    """A sentence for each rule that differs from the base, by its key. With `players`, only what they would notice."""
    found = {}
    for key in RULE_NAMES:
        new, old = _value(rules, key, players), _value(base, key, players)
        if new != old and (players is None or _applies(rules, key, players)):
            found[key] = _difference(key, new, old)
    return found


def value_text(key: str, value: int) -> Message | str:
    return message("no limit") if value == 0 and key in _ZERO_FOR_NO_LIMIT else str(value)


def _value(rules: Rules, key: str, players: int | None) -> Any:
    """One number where one will do."""
    value, kind = getattr(rules, key), _FIELDS[key].type
    if kind == PerPlayerCount and players is not None:
        return value[players - 2]
    return value[0] if kind in (PerPlayerCount, PerKingdom) and len(set(value)) == 1 else value


def _applies(rules: Rules, key: str, players: int) -> bool:
    if key.startswith("two_player"):
        return players == 2
    if key.endswith("_small"):
        return not rules.is_large(players)
    if key.endswith("_large") or key == "extra_glory_tokens":
        return rules.is_large(players)
    return rules.banners or key not in ("fury_bonus", "storm_draw")


def _difference(key: str, new: Any, old: Any) -> Message:
    name, kind = RULE_NAMES[key], _FIELDS[key].type
    if kind is bool:
        return meaning(key) if new else _SWITCHED_OFF.get(key, message("{rule}: off.", rule=name))
    if kind == Borders:
        pairs = tuple(f"{first.label}–{second.label}" for first, second in new)
        return message("{rule}: {value}.", rule=name, value=pairs or message("none"))
    if kind == PerKingdom and isinstance(new, tuple):
        each = tuple(f"{kingdom.label} {new[kingdom]}" for kingdom in KINGDOMS)
        return message("{rule}: {value}.", rule=name, value=each)
    if kind == PerPlayerCount and isinstance(new, tuple):
        return message("{rule}, for 2 to 6 players: {value}.", rule=name, value=_numbers(key, new))
    if kind == PerPlayerCount and isinstance(old, tuple):
        return message("{rule}: {value} for any number of players.", rule=name, value=_numbers(key, new))
    return message("{rule}: {value} instead of {old}.", rule=name, value=_numbers(key, new), old=_numbers(key, old))


def _numbers(key: str, value: int | tuple[int, ...]) -> object:
    if isinstance(value, int):
        return value_text(key, value)
    return "/".join(map(str, value)) or message("none")
