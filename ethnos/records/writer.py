"""From a `Record` to its text: JSON with one player, one house rule and one move a line."""

import json
from collections.abc import Iterable, Mapping

from attrs import asdict, evolve

from ethnos.records.disk import encode
from ethnos.records.position import plain_position
from ethnos.records.record import FORMAT, MOST_BYTES, BranchPoint, FirstHint, Handover, Record, Seat, UnknownKeys
from ethnos.records.rule_values import changed_rules, plain_value

_json = json.JSONEncoder(ensure_ascii=False).encode


def record_text(record: Record, *, ended: bool = False) -> str:
    """The text of a record's file. With `ended`, it notes that the game is finished, in the key `ended_after`."""
    text = _text(record, ended)
    if len(encode(text)) > MOST_BYTES:  # it could not be read again, so unknown keys stay in the original alone
        return _text(_without_unknown_keys(record), ended)
    return text


def _without_unknown_keys(record: Record) -> Record:
    return evolve(
        record,
        players=tuple(evolve(seat, unknown_keys=()) for seat in record.players),
        handovers=tuple(evolve(handover, unknown_keys=()) for handover in record.handovers),
        first_hints=tuple(evolve(hint, unknown_keys=()) for hint in record.first_hints),
        branched_from=record.branched_from and evolve(record.branched_from, unknown_keys=()),
        unknown_keys=(),
    )


def _text(record: Record, ended: bool) -> str:
    rules = record.rules
    house_rules = [f"{_json(key)}: {_json(plain_value(rules, key))}" for key in changed_rules(rules)]
    entries = {
        "format": _json(FORMAT),
        "title": _json(record.title) if record.title else None,
        "id": _json(record.id) if record.id else None,
        "split_from": _json(record.split_from) if record.split_from else None,
        "played": _json(record.played) if record.played else None,
        "ended_at": _json(record.ended_at) if record.ended_at else None,
        "challenge": _json(record.challenge) if record.challenge else None,
        "branched_from": _object(record.branched_from) if record.branched_from else None,
        "rules": _json(rules.base),
        "house_rules": _block("{}", house_rules) if house_rules else None,
        "seed": _json(record.seed),
        "tribes": None if record.tribes is None else _json(record.tribes),
        "pinned": _json(record.pinned) if record.pinned else None,
        "banned": _json(record.banned) if record.banned else None,
        "first": None if record.first is None else _json(record.first),
        "players": _block("[]", map(_object, record.players)),
        "open_hands": _json(True) if record.open_hands else None,
        "hides_taken_cards": _json(True) if record.hides_taken_cards else None,
        "handovers": _block("[]", map(_object, record.handovers)) if record.handovers else None,
        "hinted": _json(record.hinted) if record.hinted else None,
        "first_hints": _block("[]", map(_object, record.first_hints)) if record.first_hints else None,
        "secrets_opened": _json(True) if record.secrets_opened else None,
        "position": _json(plain_position(record.position)) if record.position else None,
        "ended_after": _json(len(record.moves)) if ended else None,
        "moves": _block("[]", map(_json, record.moves)),
    }
    *set_up, moves = _lines(entries)
    return _block("{}", [*set_up, *_unknown_lines(record.unknown_keys, entries), moves]) + "\n"


def _object(value: Seat | BranchPoint | Handover | FirstHint) -> str:
    fields = asdict(value, filter=lambda attribute, field: attribute.name != "unknown_keys" and field is not None)
    entries = {key: _json(field) for key, field in fields.items()}
    return "{" + ", ".join(_lines(entries) + _unknown_lines(value.unknown_keys, entries)) + "}"


def _lines(entries: Mapping[str, str | None]) -> list[str]:
    return [f'"{key}": {value}' for key, value in entries.items() if value is not None]


def _unknown_lines(unknown_keys: UnknownKeys, entries: Mapping[str, str | None]) -> list[str]:
    """The lines that write the unknown keys back. A damaged value is dropped once the game has its own for that key."""
    return [f"{_json(key)}: {value}" for key, value in unknown_keys if entries.get(key.strip().lower()) is None]


def _block(brackets: str, lines: Iterable[str]) -> str:
    body = ",\n".join(lines).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {body}\n{brackets[1]}" if body else brackets
