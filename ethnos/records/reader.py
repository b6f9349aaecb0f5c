"""From a record's text to a `Record`, forgiving whatever a hand may do to it without changing its meaning."""

import json
from typing import TypeVar

from ethnos.records.position import read_position
from ethnos.records.record import (
    COLOURS,
    FORMAT,
    Handover,
    Record,
    RecordError,
    Seat,
    Source,
    checked_names,
    checked_seed,
    plain,
    tidy_title,
)
from ethnos.records.rule_values import with_changes
from ethnos.state.cards import Tribe, parse_tribe
from ethnos.state.messages import Message, excerpt, message
from ethnos.state.rules import PLAYER_COUNTS, Rules, rules_named
from ethnos.state.validation import MOST_MOVES

T = TypeVar("T")
Document = dict[str, object]

_RECORD_KEYS = (
    "format",
    "rules",
    "house_rules",
    "seed",
    "tribes",
    "players",
    "title",
    "open_hands",
    "hides_taken_cards",
    "first",
    "banned",
    "id",
    "played",
    "challenge",
    "branched_from",
    "handovers",
    "secrets_opened",
    "position",
    "ended_after",
    "moves",
)
_SEAT_KEYS = ("name", "bot", "colour", "portrait")
_KINDS: dict[type, Message] = {list: message("a list"), dict: message("an object"), str: message("text")}


def parse_record(text: str) -> Record:
    """Raises an `EthnosError` unless the game can be set up. Its moves are for `replay` to judge."""
    document = _document(text)
    _check_format(_required(document, "format"))
    seed, seats = checked_seed(_required(document, "seed")), _seats(_required(document, "players"))
    first = document.get("first")
    record = Record(
        seed=seed,
        players=seats,
        rules=_rules(document),
        tribes=_tribes(document["tribes"]) if "tribes" in document else None,
        moves=_moves(document.get("moves", [])),
        title=_text(document.get("title")),
        open_hands=document.get("open_hands") is True,
        hides_taken_cards=document.get("hides_taken_cards") is True,
        first=None if first is None else _number("first", first, len(seats) - 1),
        banned=_tribes(document.get("banned", [])),
        id=_text(document.get("id")),
        played=_text(document.get("played")),
        challenge=_text(document.get("challenge")),
        branched_from=_source(document["branched_from"]) if "branched_from" in document else None,
        handovers=_handovers(document.get("handovers", []), len(seats)),
        secrets_opened=document.get("secrets_opened") is True,
        position=read_position(document["position"]) if "position" in document else None,
    )
    record.start()
    return record


def says_it_ended(text: str) -> bool:
    """Whether the record was saved as finished and still has that many moves: far quicker than replaying it."""
    document = _document(text)
    moves = document.get("moves")
    return isinstance(moves, list) and document.get("ended_after") == len(moves)


def _document(text: str) -> Document:
    if not text.strip():
        raise RecordError(message("The file is empty."))
    try:
        document = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise RecordError(_syntax_fault(error)) from None
    except (ValueError, RecursionError):  # an enormous number, or very deep nesting
        raise RecordError(message("This is too intricate to be a game record.")) from None
    if not isinstance(document, dict):
        raise RecordError(message("A game record is a JSON object, not {value}.", value=excerpt(document)))
    return _known(document, _RECORD_KEYS)


def _syntax_fault(error: json.JSONDecodeError) -> Message:
    """Cutting moves off the end of a record leaves a comma behind, so that fault has words of its own."""
    text, at = error.doc, error.pos
    comma = text.rfind(",", 0, at + 1)
    if comma >= 0 and text[comma + 1 :].lstrip().startswith(("]", "}")):
        line = text.count("\n", 0, comma) + 1
        return message("Remove the last comma on line {line}: JSON allows none before a closing bracket.", line=line)
    return message(
        "This is not a game record: its JSON breaks at line {line}, column {column}, near {text}.",
        line=error.lineno,
        column=error.colno,
        text=excerpt(" ".join(text[max(0, at - 20) : at + 20].split())),
    )


def _known(table: Document, keys: tuple[str, ...]) -> Document:
    """The entries with these keys, in any letter case or spacing. A null is as good as absent."""
    known: Document = {}
    for written, value in table.items():
        key = written.strip().lower()
        if key in keys and value is not None and known.setdefault(key, value) is not value:
            raise RecordError(message("{key} is given twice.", key=key))
    return known


def _required(table: Document, key: str) -> object:
    if key not in table:
        raise RecordError(message("The key {key} is missing.", key=excerpt(key)))
    return table[key]


def _expect(kind: type[T], key: str, value: object) -> T:
    if not isinstance(value, kind):
        raise RecordError(
            message("{key} takes {expected}, not {value}.", key=key, expected=_KINDS[kind], value=excerpt(value))
        )
    return value


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise RecordError(
            message("The format is the number {known}, not {value}.", known=FORMAT, value=excerpt(number))
        )
    if number > FORMAT:
        raise RecordError(
            message(
                "Format {value} is newer than the format {known} that this version reads: update Ethnos.",
                value=excerpt(number),
                known=FORMAT,
            )
        )


def _rules(document: Document) -> Rules:
    base = rules_named(document.get("rules", "classic"))
    changes = _expect(dict, "house_rules", document.get("house_rules", {}))
    return with_changes(base, changes) if changes else base


def _tribes(value: object) -> tuple[Tribe, ...]:
    return tuple(sorted(map(parse_tribe, _expect(list, "tribes", value))))


def _seats(value: object) -> tuple[Seat, ...]:
    entries = _expect(list, "players", value)
    if len(entries) not in PLAYER_COUNTS:
        raise RecordError(message("A game has 2 to 6 players, not {players}.", players=len(entries)))
    for entry in entries:
        if not isinstance(entry, dict):
            raise RecordError(message("A player is an object with a name, not {value}.", value=excerpt(entry)))
    tables = [_known(entry, _SEAT_KEYS) for entry in entries]
    names = checked_names(_expect(str, "name", _required(table, "name")) for table in tables)
    return tuple(map(_seat, names, tables))


def _seat(name: str, table: Document) -> Seat:
    bot = plain(_expect(str, "bot", table.get("bot", ""))).lower()
    colour = table.get("colour")
    colour = colour.strip().lower() if isinstance(colour, str) else None
    return Seat(name, bot or None, colour if colour in COLOURS else None, _text(table.get("portrait")))


def _text(value: object) -> str | None:
    return tidy_title(value) if isinstance(value, str) else None


def _number(key: str, value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise RecordError(
            message(
                "{key} takes numbers from {least} to {most}, not {value}.",
                key=key,
                least=0,
                most=most,
                value=excerpt(value),
            )
        )
    return value


def _source(value: object) -> Source:
    table = _known(_expect(dict, "branched_from", value), ("move", "title", "id"))
    move = _number("move", table.get("move", 0), MOST_MOVES)
    return Source(move, _text(table.get("title")) or "", _text(table.get("id")))


def _handovers(value: object, seats: int) -> tuple[Handover, ...]:
    handovers = []
    for entry in _expect(list, "handovers", value):
        table = _known(_expect(dict, "handovers", entry), ("move", "seat", "bot"))
        move = _number("move", table.get("move", 0), MOST_MOVES)
        handovers.append(Handover(move, _number("seat", _required(table, "seat"), seats - 1), _text(table.get("bot"))))
    return tuple(handovers)


def _moves(value: object) -> tuple[str, ...]:
    """A move that is not even text is kept as unreadable text, so that the game still plays up to it."""
    moves = _expect(list, "moves", value)
    if len(moves) > MOST_MOVES:
        raise RecordError(
            message("A record holds at most {most} moves, not {count}.", most=MOST_MOVES, count=len(moves))
        )
    return tuple(move if isinstance(move, str) else excerpt(move) for move in moves)
