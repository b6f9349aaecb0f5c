"""Which rules can be played. Whatever passes here can be dealt, comes to an end and fits in a record."""

from functools import lru_cache
from itertools import pairwise

from attrs import fields

from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.deck import cards_dealt, cards_of
from ethnos.state.errors import RulesError
from ethnos.state.messages import Message, excerpt, message
from ethnos.state.rules import Numbers, RuleInfo, Rules, info_of

MOST_MOVES = 10_000

LIST_LENGTHS = {
    "glory_tokens": (0, 36),
    "extra_glory_tokens": (0, 36),
    "band_glory": (1, 12),
    "giant_bonus_small": (1, 4),
    "giant_bonus_large": (1, 4),
    "merfolk_bonus_spaces": (0, 8),
    "merfolk_tokens_small": (1, 4),
    "merfolk_tokens_large": (1, 4),
    "horde_glory": (6, 6),
    "troll_tokens": (0, 8),
}
_RISING = ("band_glory", "merfolk_tokens_small", "merfolk_tokens_large", "horde_glory")
_DISTINCT = ("merfolk_bonus_spaces", "troll_tokens")


@lru_cache(maxsize=32)
def check_rules(rules: Rules) -> None:
    """Raises `RulesError`, naming the key, for rules that no table could play."""
    for attribute in fields(Rules):
        key, value, info = attribute.name, getattr(rules, attribute.name), info_of(attribute)
        if info is not None and key != "borders":
            _check_range(key, value if isinstance(value, tuple) else (value,), info)
        if key in LIST_LENGTHS:
            _check_list(key, value)
    _check_borders(rules)
    _check_within("opening_hand", rules.opening_hand, "hand_limit", rules.hand_limit)
    last_bonus = max(rules.merfolk_bonus_spaces, default=0)
    _check_within("merfolk_bonus_spaces", last_bonus, "merfolk_track_length", rules.merfolk_track_length)
    if limit := rules.display_limit_per_player:
        _check_within("display_per_player", rules.display_per_player, "display_limit_per_player", limit)


def check_table(rules: Rules, players: int) -> None:
    """Raises `RulesError`, naming the key, for rules that this many players cannot play, whatever the tribes."""
    check_rules(rules)
    ages, size = rules.ages_for(players), "large" if rules.is_large(players) else "small"
    _check_enough("glory_tokens", rules.glory_tokens_for(players), ages * len(KINGDOMS), players)
    _check_enough(f"giant_bonus_{size}", rules.giant_bonus_for(players), ages, players)
    _check_enough(f"merfolk_tokens_{size}", rules.merfolk_tokens_for(players), ages, players)


def check_game(rules: Rules, players: int, tribes: tuple[Tribe, ...]) -> None:
    """Raises `RulesError`, naming the key, for rules that these players cannot play with these tribes."""
    check_table(rules, players)
    if cause := misfit(rules, players, tribes):
        raise RulesError(cause)


def misfit(rules: Rules, players: int, tribes: tuple[Tribe, ...]) -> Message | None:
    """Why these tribes have too few cards for the rules, or too many; None if they fit."""
    cards = sum(cards_of(rules, tribe) for tribe in tribes)
    if cards_dealt(rules, players) > cards:
        return message(
            "{players} players are dealt {dealt} cards, but these tribes have only {cards}: "
            "lower opening_hand or display_per_player, or raise tribe_count or copies.",
            players=players,
            dealt=cards_dealt(rules, players),
            cards=cards,
        )
    fairies = cards_of(rules, Tribe.FAIRY) if Tribe.FAIRY in tribes else 0
    if longest_game(rules, players, cards, fairies) > MOST_MOVES:
        return message(
            "With {cards} cards a game could outlast the {most} moves that a record holds: "
            "lower ages, tribe_count, copies or hand_limit.",
            cards=cards,
            most=MOST_MOVES,
        )
    return None


def longest_game(rules: Rules, players: int, cards: int, fairies: int = 0) -> int:
    """No game has more moves than this, however it is played.

    Every band uses up a card for the rest of the Age. It takes at most a handful of recruits, the band itself and
    one answer, and a Fairy's a swap as well. Besides, each Age may end on full hands and a pillage each, and each
    Merfolk bonus is placed once.
    """
    age = cards * (rules.hand_limit + 2) + fairies + players * (rules.hand_limit + 1) + 1
    return rules.ages_for(players) * age + players * len(rules.merfolk_bonus_spaces)


def _check_range(key: str, numbers: Numbers, info: RuleInfo) -> None:
    for number in numbers:
        if not info.least <= number <= info.most:
            raise RulesError(
                message(
                    "{key} takes numbers from {least} to {most}, not {value}.",
                    key=key,
                    least=info.least,
                    most=info.most,
                    value=excerpt(number),
                )
            )


def _check_list(key: str, numbers: Numbers) -> None:
    least, most = LIST_LENGTHS[key]
    count, value = len(numbers), excerpt(list(numbers))
    if least == most != count:
        raise RulesError(message("{key} takes {most} numbers, not {count}.", key=key, most=most, count=count))
    if not least <= count <= most:
        raise RulesError(
            message("{key} takes {least} to {most} numbers, not {count}.", key=key, least=least, most=most, count=count)
        )
    if key in _RISING and any(a > b for a, b in pairwise(numbers)):
        raise RulesError(message("The numbers of {key} go from smallest to largest: {value}.", key=key, value=value))
    if key in _DISTINCT and len(set(numbers)) < count:
        raise RulesError(message("The numbers of {key} must all differ: {value}.", key=key, value=value))


def _check_borders(rules: Rules) -> None:
    seen = set()
    for border in rules.borders:
        first, second = map(str, border)
        if first == second:
            raise RulesError(message("In borders, {kingdom} cannot border itself.", kingdom=first))
        if frozenset(border) in seen:
            raise RulesError(message("In borders, {first} and {second} are joined twice.", first=first, second=second))
        seen.add(frozenset(border))


def _check_within(key: str, value: int, limit_key: str, limit: int) -> None:
    if value > limit:
        raise RulesError(
            message(
                "{key} cannot exceed {limit_key}: {value} is more than {limit}.",
                key=key,
                limit_key=limit_key,
                value=value,
                limit=limit,
            )
        )


def _check_enough(key: str, numbers: Numbers, needed: int, players: int) -> None:
    if len(numbers) < needed:
        raise RulesError(
            message(
                "{players} players need {needed} numbers in {key}, not {count}: add some, or lower ages.",
                players=players,
                needed=needed,
                key=key,
                count=len(numbers),
            )
        )
