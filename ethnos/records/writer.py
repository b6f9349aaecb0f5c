"""From a `Record` to its text: JSON with one player, one house rule and one move a line."""

import json
from collections.abc import Iterable

from attrs import asdict

from ethnos.records.record import FORMAT, Record
from ethnos.records.rule_values import changed_rules, plain_value

_json = json.JSONEncoder(ensure_ascii=False).encode


def record_text(record: Record, *, ended: bool = False) -> str:
    """Noting that a game has `ended` lets the library pass over it without playing it through."""
    rules = record.rules
    house_rules = [f"{_json(key)}: {_json(plain_value(rules, key))}" for key in changed_rules(rules)]
    seats = [asdict(seat, filter=lambda _, value: value is not None) for seat in record.players]
    entries = {
        "format": _json(FORMAT),
        "title": _json(record.title) if record.title else None,
        "rules": _json(rules.base),
        "house_rules": _block("{}", house_rules) if house_rules else None,
        "seed": _json(record.seed),
        "tribes": None if record.tribes is None else _json(record.tribes),
        "players": _block("[]", map(_json, seats)),
        "open_hands": _json(True) if record.open_hands else None,
        "ended_after": _json(len(record.moves)) if ended else None,
        "moves": _block("[]", map(_json, record.moves)),
    }
    return _block("{}", (f'"{key}": {value}' for key, value in entries.items() if value is not None)) + "\n"


def _block(brackets: str, lines: Iterable[str]) -> str:
    body = ",\n".join(lines).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {body}\n{brackets[1]}" if body else brackets
