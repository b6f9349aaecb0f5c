"""The group's one file: an SQLite database with a row of JSON for the group, for each person and for each table.

Play goes on in memory, and `sync` writes what has changed in one transaction, so a write that fails is simply tried
again. Several hosts can share the file: each takes in the fields that the others have changed.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

import cattrs

from ethnos.hosting.group import Group, Listing, Person
from ethnos.records.disk import shown, trouble, write_atomically
from ethnos.records.folders import hosting_folder
from ethnos.records.lock import library_lock
from ethnos.records.rule_values import changed_rules, plain_value, with_changes
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.rules import Rules, rules_named

T = TypeVar("T")
Row = Group | Person | Listing
_KINDS: dict[str, type[Row]] = {"group": Group, "person": Person, "table": Listing}
_SCHEMA = """
CREATE TABLE rows (id TEXT PRIMARY KEY, kind TEXT NOT NULL, body TEXT, version INTEGER NOT NULL);
CREATE INDEX by_version ON rows (version);
PRAGMA user_version = 1;
"""
_PATIENCE_SECONDS = 1.0
UNREADABLE = (ValueError, TypeError, KeyError, cattrs.BaseValidationError, EthnosError)


def store_path() -> Path:
    return hosting_folder() / "lobby.db"


def _copy_path() -> Path:
    return hosting_folder() / "lobby-copy.db"


@cache
def converter() -> cattrs.Converter:
    """It writes rules as a record does: their base, and the values that differ from it."""
    made = cattrs.Converter()
    made.register_unstructure_hook(
        Rules, lambda rules: [rules.base, {key: plain_value(rules, key) for key in changed_rules(rules)}]
    )
    made.register_structure_hook(Rules, lambda stored, _: with_changes(rules_named(stored[0]), stored[1]))
    return made


class Store:
    def __init__(self) -> None:
        """Raises `EthnosError` if there is a file and it cannot be read. The file is then left as it is."""
        self.group = Group()
        self.people: dict[str, Person] = {}
        self.tables: dict[str, Listing] = {}
        self.unreadable: set[str] = set()
        """The ids of damaged rows, which stay in the file."""
        self.changes = 0
        self._changed_at: dict[str, int] = {}
        self.failure: Message | None = None
        """Why the last `sync` did not get through."""
        self._bodies: dict[str, dict[str, Any]] = {}
        """Each row as the file last had it."""
        self._noted: dict[str, dict[str, Any]] = {}
        """Each row as it was last put or read."""
        self._unsaved: dict[str, Row] = {}
        self._version = 0
        try:
            if _copy_path().exists() and not store_path().exists():
                raise EthnosError(_missing())
            if store_path().exists():
                with closing(self._connect()) as database:
                    self._take_in(database)
        except (sqlite3.Error, OSError) as error:
            raise EthnosError(_unreadable(_trouble(error))) from None
        if self.group.id in self.unreadable:
            raise EthnosError(_unreadable(message("it is damaged")))
        self.tables = dict(sorted(self.tables.items(), key=lambda item: item[1].number))
        self.put(self.group)

    def put(self, *rows: Row) -> None:
        """Notes that these are new or may have changed."""
        for row in rows:
            self._hold(row)
            if (body := _body(row)) != self._noted.get(row.id):
                self._noted[row.id], self._unsaved[row.id] = body, row
                self._count_change(row.id)

    def drop(self, row: Person | Listing) -> None:
        self._forget(row.id)
        self._unsaved[row.id] = row
        self._count_change(row.id)

    def _count_change(self, key: str) -> None:
        self._changed_at[key] = self.changes = self.changes + 1

    def last_change(self, *keys: str | None) -> int:
        """It rises whenever one of these rows changes."""
        return max(self._changed_at.get(key or "", 0) for key in keys)

    def cached(self, work: Callable[[], T]) -> Callable[[], T]:
        """A function that gives what `work` does, and does that work again only after a row has changed."""
        remembered = lru_cache(maxsize=1)(lambda _: work())
        return lambda: remembered(self.changes)

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def sync(self) -> None:
        """Takes in what other hosts have written, and writes what has changed here. Never raises: see `failure`."""
        try:
            with closing(self._connect()) as database:
                database.execute("BEGIN IMMEDIATE" if self._unsaved else "BEGIN")
                self._take_in(database)
                bodies = {key: self._to_write(row) for key, row in self._unsaved.items()}
                for key, body in bodies.items():
                    kind = next(name for name, kind in _KINDS.items() if isinstance(self._unsaved[key], kind))
                    values = (key, kind, json.dumps(body) if body else None, self._version + 1)
                    database.execute("REPLACE INTO rows VALUES (?, ?, ?, ?)", values)
                database.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            self.failure = message("The lobby is not being saved: {trouble}.", trouble=_trouble(error))
        else:
            self._bodies |= bodies
            self._version += bool(bodies)
            self._unsaved, self.failure = {}, None

    def keep_copy(self) -> None:
        """Copies the file, so that there is something to go back to if it is ever damaged."""
        with suppress(sqlite3.Error, OSError), closing(self._connect()) as database:
            if database.execute("PRAGMA quick_check").fetchone() == ("ok",) and not self.unreadable:
                write_atomically(_copy_path(), database.serialize())

    def _connect(self) -> sqlite3.Connection:
        """A new file appears whole, so an empty one is always damage and never a new lobby."""
        if not store_path().exists():
            hosting_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            with library_lock(), closing(sqlite3.connect(":memory:")) as empty:
                empty.executescript(_SCHEMA)
                if not store_path().exists():
                    write_atomically(store_path(), empty.serialize())
        return sqlite3.connect(store_path(), _PATIENCE_SECONDS, isolation_level=None)

    def _take_in(self, database: sqlite3.Connection) -> None:
        (latest,) = database.execute("SELECT coalesce(max(version), 0) FROM rows").fetchone()
        if latest < self._version:  # the file was deleted, or an older one was put in its place
            rows: list[Row] = [self.group, *self.people.values(), *self.tables.values()]
            self._unsaved |= {row.id: row for row in rows}
        newer = database.execute("SELECT id, kind, body FROM rows WHERE version > ?", (self._version,))
        for key, kind, text in newer.fetchall():
            self._count_change(key)
            try:
                self._merge(key, _KINDS[kind], None if text is None else dict(json.loads(text)))
            except UNREADABLE:
                self.unreadable.add(key)
        self._version = max(latest, self._version)

    def _merge(self, key: str, kind: type[Row], body: dict[str, Any] | None) -> None:
        """Only the fields that the other host changed are taken, so what is unsaved here stays."""
        if body is None:
            self._forget(key)
            return
        theirs, ours, before = converter().structure(body, kind), self._row(key), self._bodies.get(key, {})
        self._bodies[key] = self._noted[key] = body
        if ours is None and key not in self._unsaved:
            self._hold(theirs)
        elif ours:
            for name in body:
                if body[name] != before.get(name) and hasattr(theirs, name):
                    setattr(ours, name, getattr(theirs, name))

    def _to_write(self, row: Row) -> dict[str, Any]:
        """Empty for a row that was dropped. Keys of a later release are kept."""
        return self._bodies.get(row.id, {}) | _body(row) if self._row(row.id) else {}

    def _row(self, key: str) -> Row | None:
        return self.group if key == self.group.id else self.people.get(key) or self.tables.get(key)

    def _hold(self, row: Row) -> None:
        if isinstance(row, Person):
            self.people[row.id] = row
        elif isinstance(row, Listing):
            self.tables[row.id] = row

    def _forget(self, key: str) -> None:
        for rows in (self.people, self.tables, self._noted):
            rows.pop(key, None)


def _body(row: Row) -> dict[str, Any]:
    return dict(json.loads(json.dumps(converter().unstructure(row))))


def _trouble(error: sqlite3.Error | OSError) -> Message | str:
    return trouble(error) if isinstance(error, OSError) else str(error)


def _unreadable(cause: Message | str) -> Message:
    return message(
        "The lobby cannot be read from {path}: {trouble}. Nothing has been changed. "
        "If the file is damaged, move it away and rename {copy} beside it to take its place.",
        path=shown(store_path()),
        trouble=cause,
        copy=_copy_path().name,
    )


def _missing() -> Message:
    return message(
        "The lobby's file {path} is missing. To bring the lobby back, rename {copy} in that folder to take its place. "
        "To begin a new lobby, delete that copy.",
        path=shown(store_path()),
        copy=_copy_path().name,
    )
