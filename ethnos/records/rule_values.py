"""Rules as the plain numbers, lists and tables that house-rules files and records both hold."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, Any

from attrs import evolve, fields

from ethnos.records.edited import as_flag, as_whole_number
from ethnos.state.cards import KINGDOMS, Kingdom, parse_kingdom
from ethnos.state.errors import RulesError
from ethnos.state.messages import excerpt, message
from ethnos.state.rules import PLAYER_COUNTS, RULE_SETS, Borders, Numbers, PerKingdom, PerPlayerCount, Rules, info_of
from ethnos.state.validation import check_rules

if TYPE_CHECKING:
    from cattrs import Converter

RULE_TYPES: dict[str, Any] = {attribute.name: attribute.type for attribute in fields(Rules) if info_of(attribute)}

_KINGDOM_NAMES = tuple(map(str, KINGDOMS))
_COLUMNS: dict[object, tuple[str, ...]] = {PerPlayerCount: tuple(map(str, PLAYER_COUNTS)), PerKingdom: _KINGDOM_NAMES}
_EXPECTED = {
    int: message("a whole number"),
    bool: message("true or false"),
    Numbers: message("a list of whole numbers"),
    PerPlayerCount: message("a whole number, or one for each count of players from 2 to 6"),
    PerKingdom: message("a whole number, or one for each kingdom"),
    Borders: message("a list of pairs of kingdoms"),
}


def changed_rules(rules: Rules) -> tuple[str, ...]:
    """The keys that differ from the base."""
    base = RULE_SETS[rules.base]
    return tuple(key for key in RULE_TYPES if getattr(rules, key) != getattr(base, key))


def plain_value(rules: Rules, key: str) -> object:
    """A rule as it is written. A number that is the same for every player count or kingdom is written once."""
    value, kind = getattr(rules, key), RULE_TYPES[key]
    if kind in _COLUMNS:
        return value[0] if len(set(value)) == 1 else dict(zip(_COLUMNS[kind], value, strict=True))
    if kind == Borders:
        return [list(map(str, border)) for border in value]
    return list(value) if kind == Numbers else value


def with_changes(base: Rules, changes: Mapping[str, object]) -> Rules:
    """The base with these written values. Raises `RulesError`, naming the key at fault."""
    values = {key: _read_value(base, key, value) for key, value in by_known_key(changes, RULE_TYPES).items()}
    rules = evolve(base, **values)
    check_rules(rules)
    return rules


def by_known_key(table: Mapping[str, object], known: Iterable[str]) -> dict[str, object]:
    """The table with each key in its proper spelling."""
    spelt: dict[str, object] = {}
    for written, value in table.items():
        key = _one_of(written, tuple(known))
        if key in spelt:
            raise RulesError(message("{key} is given twice.", key=key))
        spelt[key] = value
    return spelt


def _one_of(written: str, known: tuple[str, ...]) -> str:
    name = "_".join(written.lower().replace("-", " ").split())
    if name in known:
        return name
    if nearest := get_close_matches(name[:60], known, n=1):
        raise RulesError(
            message("{name} is unknown: did you mean {nearest}?", name=excerpt(written), nearest=nearest[0])
        )
    if len(known) > len(KINGDOMS):
        raise RulesError(message("{name} is unknown: 'ethnos rules' lists every key.", name=excerpt(written)))
    raise RulesError(message("{name} is unknown: use {names}.", name=excerpt(written), names=known))


def _read_value(base: Rules, key: str, written: object) -> Any:
    kind = RULE_TYPES[key]
    try:
        value = _spread(written, _COLUMNS[kind], getattr(base, key)) if kind in _COLUMNS else written
        return _converter().structure(value if kind in (int, bool) else _exactly(value, list), kind)
    except RulesError as error:
        raise RulesError(message("In {key}, {reason}", key=key, reason=error.reason)) from None
    except (TypeError, ValueError):
        raise RulesError(
            message("{key} takes {expected}, not {value}.", key=key, expected=_EXPECTED[kind], value=excerpt(written))
        ) from None


def _spread(written: object, columns: tuple[str, ...], base: Numbers) -> object:
    """One number stands for every column, and a table changes only the columns that it names."""
    if isinstance(written, dict):
        return list((dict(zip(columns, base, strict=True)) | by_known_key(written, columns)).values())
    return written if isinstance(written, list) else [written] * len(columns)


@cache
def _converter() -> "Converter":
    """Forgives spelling, as in `"3"` or `3.0`, and rounds nothing: `2.5` and `true` are not whole numbers."""
    from cattrs import Converter  # slow to import, and only house rules need it

    converter = Converter(detailed_validation=False)
    converter.register_structure_hook(int, lambda value, _: _exactly(as_whole_number(value), int))
    converter.register_structure_hook(bool, lambda value, _: _exactly(as_flag(value), bool))
    converter.register_structure_hook_func(lambda kind: kind == tuple[Kingdom, Kingdom], _border)
    return converter


def _exactly(value: object, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(value)
    return value


def _border(value: object, _: type) -> tuple[Kingdom, Kingdom]:
    first, second = (parse_kingdom(_one_of(_exactly(name, str), _KINGDOM_NAMES)) for name in _exactly(value, list))
    return first, second
