"""The entries of a JSON object, read by key however a hand has spelt it."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ethnos.records.edited import JsonError, as_flag, as_whole_number, nearest_key
from ethnos.records.record import RecordError, UnknownKeys
from ethnos.state.messages import EthnosError, Message, excerpt, message

T = TypeVar("T")

_MOST_KEYS_COMPARED = 50
_KINDS: dict[type, Message] = {list: message("a list"), dict: message("an object"), str: message("text")}
_CONVERSIONS: dict[type, Callable[[object], object]] = {int: as_whole_number, bool: as_flag}


class Entries:
    """Letter case and outer spaces in a key do not matter, and a null is as good as absent.

    Where one of the `main_keys` is absent, a near miss such as `move` stands for it if its value fits.
    """

    def __init__(self, table: dict[str, object], main_keys: tuple[str, ...] = ()) -> None:
        self._left = dict(table)
        self._spellings: dict[str, list[str]] = {}
        for written, value in table.items():
            if value is not None:
                self._spellings.setdefault(written.strip().lower(), []).append(written)
        self._main_keys = main_keys

    def required(self, key: str, kind: type, read: Callable[[Any], T]) -> T:
        value = self.optional(key, kind, read)
        if value is None:
            raise RecordError(message("The key {key} is missing.", key=excerpt(key)))
        return value

    def optional(self, key: str, kind: type, read: Callable[[Any], T]) -> T | None:
        """Raises `RecordError` for a value of another kind."""
        written = self._spelling(key)
        if written is not None:
            expect(kind, key, self._left[written])
        return self.if_it_fits(key, kind, read)

    def if_it_fits(self, key: str, kind: type, read: Callable[[Any], T]) -> T | None:
        """A value of another kind, or one that `read` makes None of, is kept as an unknown key."""
        written = self._spelling(key)
        if written is not None:
            return self._take(written, kind, read)
        for written in self._near_misses(key):
            with suppress(EthnosError):
                if (value := self._take(written, kind, read)) is not None:
                    return value
        return None

    def unknown_keys(self) -> UnknownKeys:
        try:
            return tuple((key, json.dumps(value, ensure_ascii=False)) for key, value in self._left.items())
        except RecursionError:
            raise JsonError(message("The JSON is nested too deeply.")) from None

    def _spelling(self, key: str) -> str | None:
        spellings = self._spellings.get(key, [])
        if any(self._left[other] is not self._left[spellings[0]] for other in spellings):
            raise RecordError(message("{key} is given twice.", key=key))
        return spellings[0] if spellings else None

    def _near_misses(self, key: str) -> list[str]:
        if key not in self._main_keys:
            return []
        return [
            written
            for written in list(self._left)[:_MOST_KEYS_COMPARED]
            if nearest_key(written, self._main_keys) == key
        ]

    def _take(self, written: str, kind: type, read: Callable[[Any], T]) -> T | None:
        stored = self._left[written]
        value = _CONVERSIONS[kind](stored) if kind in _CONVERSIONS else stored
        fits = value is not None and (kind is object or type(value) is kind)
        result = read(value) if fits else None
        if result is not None:
            del self._left[written]
        return result


def expect(kind: type[T], key: str, value: object) -> T:
    if not isinstance(value, kind):
        raise RecordError(
            message("{key} takes {expected}, not {value}.", key=key, expected=_KINDS[kind], value=excerpt(value))
        )
    return value
