"""The rules that the editor offers, page by page, and what turning each one does."""

from contextlib import suppress

from attrs import frozen

from ethnos.narration.rules import RULE_NAMES
from ethnos.records.rule_values import RULE_TYPES, with_changes
from ethnos.state.cards import KINGDOMS
from ethnos.state.errors import RulesError
from ethnos.state.messages import Message, counted, message
from ethnos.state.rules import RULE_SETS, PerKingdom, PerPlayerCount, Rules

_MOST_DIALS_A_PAGE = 10
_LONGEST_LEAP = 8
"""How far a stepper looks for a number that is allowed."""


@frozen
class Dial:
    """A switch or a number: a whole rule, or the entry at `index` of one that is a list."""

    key: str
    index: int | None = None

    @property
    def is_switch(self) -> bool:
        return RULE_TYPES[self.key] is bool

    @property
    def goes_by_players(self) -> bool:
        return bool(RULE_TYPES[self.key] == PerPlayerCount)

    @property
    def label(self) -> Message:
        if self.index is None:
            return RULE_NAMES[self.key]
        if RULE_TYPES[self.key] == PerKingdom:
            return message("Smallest band: {kingdom}", kingdom=KINGDOMS[self.index])
        return counted("Glory for {n} card", "Glory for {n} cards", self.index + 1)

    def value(self, rules: Rules, players: int) -> int:
        """The base's list of band Glory may be shorter than this dial's: its last number pays larger bands."""
        value = getattr(rules, self.key)
        if self.goes_by_players:
            return int(value[players - 2])
        return int(value if self.index is None else value[min(self.index, len(value) - 1)])

    def turned(self, rules: Rules, players: int, step: int) -> Rules:
        """With the nearest number in that direction that a file could hold. A switch flips, whatever the step.

        If there is none, raises the `RulesError` of a file with the very next number.
        """
        for steps in range(1, _LONGEST_LEAP):
            with suppress(RulesError):
                return self._moved(rules, players, step * steps)
        return self._moved(rules, players, step)

    def _moved(self, rules: Rules, players: int, step: int) -> Rules:
        now, base = self.value(rules, players), RULE_SETS[rules.base]
        written: object = now + step
        if self.is_switch:
            written = not now
        elif self.index is not None:
            numbers = list(getattr(rules, self.key))
            numbers[self.index] = now + step
            written = numbers
        elif self.goes_by_players and now + step == self.value(base, players):
            written = list(getattr(base, self.key))
        return with_changes(rules, {self.key: written})


@frozen
class DialPage:
    name: str
    title: Message
    keys: tuple[str, ...]

    def dials(self, rules: Rules) -> list[Dial]:
        dials = []
        for key in self.keys:
            value = getattr(rules, key)
            if isinstance(value, tuple) and not Dial(key).goes_by_players:
                dials += [Dial(key, index) for index in range(len(value))]
            else:
                dials.append(Dial(key))
        return dials[:_MOST_DIALS_A_PAGE]


PAGES = (
    DialPage(
        "game",
        message("Game"),
        ("ages", "large_game_from", "markers", "markers_with_merfolk", "two_player_markers", "two_player_prizes"),
    ),
    DialPage(
        "cards",
        message("Cards"),
        (
            "empty_display_draw",
            "opening_hand",
            "hand_limit",
            "display_per_player",
            "display_limit_per_player",
            "copies",
        ),
    ),
    DialPage("bands", message("Bands"), ("kingdom_bands", "band_glory")),
    DialPage("map", message("Map"), ("reach", "kingdom_capacity", "ousting", "smallest_band")),
    DialPage(
        "dragons",
        message("Dragons"),
        ("banners", "fury_bonus", "storm_draw", "dragons_to_end_age", "dragons_in_whole_deck", "sleeping_dragon"),
    ),
    DialPage(
        "tribes",
        message("Tribes"),
        ("tribe_count", "fairies", "dwarf_bonus", "minotaur_bonus", "giant_glory", "halfling_copies", "skeletons"),
    ),
)
