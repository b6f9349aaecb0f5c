"""Every number and switch that a rule set is made of. Classic and Conquest are two such values."""

from typing import Any, TypeVar

from attrs import Attribute, evolve, field, frozen

from ethnos.state.cards import Kingdom
from ethnos.state.messages import EthnosError, Message, excerpt, message

PLAYER_COUNTS = range(2, 7)

Numbers = tuple[int, ...]
PerPlayerCount = tuple[int, int, int, int, int]
"""A number each for games of 2, 3, 4, 5 and 6 players."""
PerKingdom = tuple[int, int, int, int, int, int]
Borders = tuple[tuple[Kingdom, Kingdom], ...]

T = TypeVar("T")


@frozen
class RuleInfo:
    """What a rule means, and the range of each number in it."""

    meaning: Message
    least: int
    most: int


def rule(classic: T, meaning: Message, least: int = 0, most: int = 99) -> T:
    return field(default=classic, metadata={"info": RuleInfo(meaning, least, most)})


def info_of(attribute: "Attribute[Any]") -> RuleInfo | None:
    """None for `base`, which is a name and no rule."""
    return attribute.metadata.get("info")


@frozen(kw_only=True, cache_hash=True)
class Rules:
    """The defaults are Classic. `base` names the rule set that these started from; no rule tests it."""

    base: str = "classic"

    ages: PerPlayerCount = rule((2, 2, 3, 3, 3), message("Ages in a game."), 1, 4)
    tribe_count: PerPlayerCount = rule((5, 5, 6, 6, 6), message("Tribes in a game."), 2, 12)
    fairies: bool = rule(False, message("The seed may also draw the Fairies, a thirteenth tribe."))
    large_game_from: int = rule(
        4, message("With this many players or more a game is large, and has tokens for a third Age."), 2, 7
    )
    glory_tokens: Numbers = rule((0, 2, 2, 4, 4, 6, 6, 6, 8, 8, 8, 10), message("The Glory tokens."))
    extra_glory_tokens: Numbers = rule((0, 4, 4, 6, 6, 10), message("Glory tokens added in a large game."))
    markers: int = rule(25, message("Markers a player has."))
    markers_with_merfolk: int = rule(24, message("Markers a player has when Merfolk are in the game."))

    copies: int = rule(2, message("Cards a tribe has for each kingdom."), 1, 6)
    halfling_copies: int = rule(4, message("Cards the Halflings have for each kingdom."), 1, 6)
    skeletons: int = rule(12, message("Skeleton cards."), 1, 36)
    opening_hand: int = rule(1, message("Cards dealt to each player at the start of an Age."), 0, 12)
    hand_limit: int = rule(10, message("A player who holds this many cards cannot recruit."), 1, 12)
    display_per_player: int = rule(2, message("Cards dealt to the display for each player."), 0, 6)
    display_limit_per_player: int = rule(
        0, message("Cards the display holds for each player before the oldest fall off; 0 for no limit."), 0, 6
    )
    empty_display_draw: int = rule(1, message("Cards drawn when recruiting while the display is empty."), 1, 3)

    dragons_to_end_age: int = rule(3, message("The Age ends when this many Dragons have been drawn."), 1, 3)
    dragons_in_whole_deck: bool = rule(False, message("Dragons are shuffled into the whole deck, not its bottom half."))
    sleeping_dragon: bool = rule(False, message("One Dragon sleeps in the discard pile until that is reshuffled."))
    banners: bool = rule(False, message("Each Dragon that does not end the Age raises its banner."))
    fury_bonus: int = rule(1, message("Strength that the Fury banner adds to every band."), 0, 9)
    storm_draw: int = rule(2, message("Cards drawn when recruiting under the Storm banner."), 1, 9)

    kingdom_bands: bool = rule(True, message("A band may share a kingdom instead of a tribe."))
    band_glory: Numbers = rule(
        (0, 1, 3, 6, 10, 15), message("Glory for a band of 1, 2, 3… cards; the last also pays larger bands.")
    )
    two_player_markers: bool = rule(True, message("With two players, a band must outnumber both players' markers."))
    two_player_prizes: bool = rule(
        True, message("With two players, second place scores nothing and a lone player wins every token due.")
    )

    smallest_band: PerKingdom = rule((1, 1, 1, 1, 1, 1), message("The strength a marker needs in each kingdom."), 1, 12)
    kingdom_capacity: PerPlayerCount = rule(
        (0, 0, 0, 0, 0), message("Markers a kingdom holds, all players together; 0 for no limit.")
    )
    ousting: bool = rule(False, message("A strong band ousts a rival's marker from a full kingdom."))
    reach: bool = rule(False, message("A marker must go in or next to a kingdom where its player has one."))
    borders: Borders = rule(
        (
            (Kingdom.ALTHEA, Kingdom.DURIS),
            (Kingdom.ALTHEA, Kingdom.ITHYS),
            (Kingdom.ALTHEA, Kingdom.STRATON),
            (Kingdom.DURIS, Kingdom.RHEA),
            (Kingdom.ITHYS, Kingdom.PELAGON),
            (Kingdom.PELAGON, Kingdom.STRATON),
            (Kingdom.RHEA, Kingdom.STRATON),
        ),
        message("The pairs of kingdoms that share a border."),
    )

    dwarf_bonus: int = rule(1, message("A Dwarf's band scores as this many cards larger."), 0, 9)
    minotaur_bonus: int = rule(1, message("Strength that a Minotaur leader adds."), 0, 9)
    giant_glory: int = rule(2, message("Glory for taking the Giant token."))
    giant_bonus_small: Numbers = rule(
        (2, 5), message("Glory for holding the Giant token after each Age of a small game.")
    )
    giant_bonus_large: Numbers = rule(
        (2, 4, 6), message("Glory for holding the Giant token after each Age of a large game.")
    )
    merfolk_track_length: int = rule(18, message("The last space of the Merfolk track."), 1, 30)
    merfolk_bonus_spaces: Numbers = rule(
        (3, 7, 12, 18), message("Spaces of the Merfolk track that pay a marker."), 1, 30
    )
    merfolk_tokens_small: Numbers = rule((1, 3), message("The Merfolk track's tokens in a small game."))
    merfolk_tokens_large: Numbers = rule((1, 2, 4), message("The Merfolk track's tokens in a large game."))
    horde_glory: Numbers = rule((1, 3, 6, 10, 15, 20), message("Glory for pillaging with 1 to 6 horde markers."))
    troll_tokens: Numbers = rule((1, 2, 3, 4, 5, 6), message("The Troll tokens."), 1, 12)

    def ages_for(self, players: int) -> int:
        return self.ages[players - 2]

    def tribe_count_for(self, players: int) -> int:
        return self.tribe_count[players - 2]

    def capacity_for(self, players: int) -> int:
        return self.kingdom_capacity[players - 2]

    def is_large(self, players: int) -> bool:
        return players >= self.large_game_from

    def glory_tokens_for(self, players: int) -> Numbers:
        return tuple(sorted(self.glory_tokens + (self.extra_glory_tokens if self.is_large(players) else ())))

    def giant_bonus_for(self, players: int) -> Numbers:
        return self.giant_bonus_large if self.is_large(players) else self.giant_bonus_small

    def merfolk_tokens_for(self, players: int) -> Numbers:
        return self.merfolk_tokens_large if self.is_large(players) else self.merfolk_tokens_small

    def neighbours(self, kingdom: Kingdom) -> tuple[Kingdom, ...]:
        return tuple(a if b is kingdom else b for a, b in self.borders if kingdom in (a, b))


CLASSIC = Rules()

CONQUEST = evolve(
    CLASSIC,
    base="conquest",
    tribe_count=(5, 5, 6, 7, 8),
    opening_hand=10,
    display_limit_per_player=2,
    dragons_in_whole_deck=True,
    sleeping_dragon=True,
    banners=True,
    kingdom_bands=False,
    two_player_markers=False,
    smallest_band=(3, 2, 1, 2, 1, 3),
    kingdom_capacity=(4, 5, 6, 7, 8),
    ousting=True,
    reach=True,
)

RULE_SETS = {rules.base: rules for rules in (CLASSIC, CONQUEST)}


def rules_named(name: object) -> Rules:
    if isinstance(name, str) and (rules := RULE_SETS.get(name.strip().lower())):
        return rules
    raise EthnosError(message("{name} is not a rule set: use {names}.", name=excerpt(name), names=tuple(RULE_SETS)))
