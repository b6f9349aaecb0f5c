"""From a record's text to a `Record`, forgiving whatever a hand may do to it without changing its meaning."""

from functools import partial

from ethnos.records.edited import Entries, JsonError, as_whole_number, as_word, expect, parse_json
from ethnos.records.position import read_position
from ethnos.records.record import (
    COLOURS,
    FORMAT,
    BranchPoint,
    FirstHint,
    Handover,
    Record,
    RecordError,
    Seat,
    checked_seed,
    plain,
    tidy_title,
)
from ethnos.records.rule_values import with_changes
from ethnos.state.cards import Tribe, parse_tribe
from ethnos.state.messages import excerpt, message
from ethnos.state.rules import CLASSIC, PLAYER_COUNTS, Rules, rules_named
from ethnos.state.validation import MOST_MOVES

_MAIN_KEYS = (
    *("format", "seed", "players", "rules", "house_rules", "tribes", "first", "moves"),
    *("title", "open_hands", "hides_taken_cards"),
)
_SEAT_KEYS = ("name", "bot", "colour", "portrait")


def parse_record(text: str) -> Record:
    """The record that a text holds. Raises `EthnosError` unless its game can be set up; `replay` checks the moves."""
    entries = _entries(text)
    entries.required("format", object, _format)
    entries.if_it_fits("ended_after", object, bool)  # worked out anew at each save
    seed, seats = entries.required("seed", object, _seed), entries.required("players", list, _seats)
    first_hints = entries.if_it_fits("first_hints", list, partial(_first_hints, len(seats))) or ()
    hinted = entries.if_it_fits("hinted", list, partial(_hinted, len(seats))) or set()
    record = Record(
        seed=seed,
        players=seats,
        rules=_rules(entries),
        tribes=entries.optional("tribes", list, _tribes),
        moves=entries.optional("moves", list, _moves) or (),
        title=entries.if_it_fits("title", str, tidy_title),
        open_hands=entries.if_it_fits("open_hands", bool, bool) or False,
        hides_taken_cards=entries.if_it_fits("hides_taken_cards", bool, bool) or False,
        first=entries.if_it_fits("first", int, partial(_number, "first", len(seats) - 1)),
        pinned=entries.if_it_fits("pinned", list, _tribes) or (),
        banned=entries.if_it_fits("banned", list, _tribes) or (),
        id=entries.if_it_fits("id", str, tidy_title),
        split_from=entries.if_it_fits("split_from", str, tidy_title),
        ended_at=entries.if_it_fits("ended_at", str, tidy_title),
        played=entries.if_it_fits("played", str, tidy_title),
        challenge=entries.if_it_fits("challenge", str, tidy_title),
        branched_from=entries.if_it_fits("branched_from", dict, _source),
        handovers=entries.if_it_fits("handovers", list, partial(_handovers, len(seats))) or (),
        hinted=tuple(sorted(hinted | {hint.seat for hint in first_hints})),
        first_hints=first_hints,
        secrets_opened=entries.if_it_fits("secrets_opened", bool, bool) or False,
        position=entries.if_it_fits("position", dict, read_position),
        unknown_keys=entries.unknown_keys(),
    )
    record.start()
    return record


def _entries(text: str) -> Entries:
    try:
        document = parse_json(text)
    except JsonError as error:
        raise RecordError(error.reason) from None
    if not isinstance(document, dict):
        raise RecordError(message("A game record is a JSON object, not {value}.", value=excerpt(document)))
    return Entries(document, _MAIN_KEYS)


def _format(written: object) -> int:
    number = as_whole_number(written)
    if type(number) is not int or number < 1:
        raise RecordError(
            message("The format is the number {known}, not {value}.", known=FORMAT, value=excerpt(written))
        )
    if number > FORMAT:
        raise RecordError(
            message(
                "Format {value} is newer than the format {known} that this version reads: update Ethnos.",
                value=excerpt(number),
                known=FORMAT,
            )
        )
    return number


def _seed(written: object) -> str:
    """The number 42.0 is 42. Text stays as it is, since "042" and "42" are different games."""
    return checked_seed(as_whole_number(written) if isinstance(written, float) else written)


def _rules(entries: Entries) -> Rules:
    base = entries.optional("rules", object, rules_named) or CLASSIC
    return entries.optional("house_rules", dict, partial(with_changes, base)) or base


def _tribes(names: list[object]) -> tuple[Tribe, ...]:
    return tuple(sorted(map(parse_tribe, names)))


def _seats(players: list[object]) -> tuple[Seat, ...]:
    if len(players) not in PLAYER_COUNTS:
        raise RecordError(message("A game has 2 to 6 players, not {players}.", players=len(players)))
    return tuple(map(_seat, players))


def _seat(player: object) -> Seat:
    if not isinstance(player, dict):
        raise RecordError(message("A player is an object with a name, not {value}.", value=excerpt(player)))
    entries = Entries(player, _SEAT_KEYS)
    return Seat(
        name=entries.required("name", str, str),
        bot=entries.optional("bot", str, _word) or None,
        colour=entries.if_it_fits("colour", str, lambda text: _word(text) if as_word(text) in COLOURS else None),
        portrait=entries.if_it_fits("portrait", str, lambda text: tidy_title(_word(text))),
        unknown_keys=entries.unknown_keys(),
    )


def _word(text: str) -> str:
    return plain(text).lower()


def _number(key: str, most: int, written: object) -> int:
    number = as_whole_number(written)
    if type(number) is not int or not 0 <= number <= most:
        raise RecordError(
            message(
                "{key} takes numbers from {least} to {most}, not {value}.",
                key=key,
                value=excerpt(written),
                least=0,
                most=most,
            )
        )
    return number


def _move_number(entries: Entries) -> int:
    return entries.optional("move", object, partial(_number, "move", MOST_MOVES)) or 0


def _source(table: dict[str, object]) -> BranchPoint:
    entries = Entries(table)
    title = entries.if_it_fits("title", str, tidy_title) or ""
    return BranchPoint(_move_number(entries), title, entries.if_it_fits("id", str, tidy_title), entries.unknown_keys())


def _handovers(seats: int, tables: list[object]) -> tuple[Handover, ...]:
    handovers = []
    for table in tables:
        entries = Entries(expect(dict, "handovers", table))
        seat = entries.required("seat", object, partial(_number, "seat", seats - 1))
        bot = entries.if_it_fits("bot", str, _word) or None
        handovers.append(Handover(_move_number(entries), seat, bot, entries.unknown_keys()))
    return tuple(handovers)


def _hinted(seats: int, numbers: list[object]) -> set[int]:
    return {_number("hinted", seats - 1, number) for number in numbers}


def _first_hints(seats: int, tables: list[object]) -> tuple[FirstHint, ...]:
    hints = []
    for table in tables:
        entries = Entries(expect(dict, "first_hints", table))
        seat = entries.required("seat", object, partial(_number, "seat", seats - 1))
        hints.append(FirstHint(seat, _move_number(entries), entries.unknown_keys()))
    return tuple(hints)


def _moves(moves: list[object]) -> tuple[str, ...]:
    """A move that is not even text is kept as unreadable text, so that the game still plays up to it."""
    if len(moves) > MOST_MOVES:
        raise RecordError(
            message("A record holds at most {most} moves, not {count}.", most=MOST_MOVES, count=len(moves))
        )
    return tuple(move if isinstance(move, str) else excerpt(move) for move in moves)
