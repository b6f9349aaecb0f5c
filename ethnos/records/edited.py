"""Text and values as people type or paste them: what records, settings and house rules all forgive."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, TypeVar

from ethnos.records.record import RecordError, UnknownKeys
from ethnos.state.messages import EthnosError, Message, excerpt, message

T = TypeVar("T")

_MOST_KEYS_COMPARED = 50
_KINDS: dict[type, Message] = {list: message("a list"), dict: message("an object"), str: message("text")}
_FENCE = re.compile(r"^[^\S\n]*```.*", re.MULTILINE)
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:\.0{0,2})?")  # "1.000" may mean a thousand
_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False, "1": True, "0": False}
_QUOTED_OR_KEYWORD = re.compile(
    r"""
    (?: "(?:\\.|[^"\\\n])*+"? [\s,:]*+ )++ | '(?:\\.|[^'\\\n])*+'?
    | [\u201c\u201d\u201e] (?P<curly>[^\u201c\u201d"\n]*+) [\u201c\u201d"]?
    | \u2018 (?P<single>[^\u2019"\n]*+) \u2019?
    | \b(?P<keyword>true|false|null)\b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ESCAPE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|\\u(?P<lone>d[89a-f][0-9a-f]{2})", re.IGNORECASE)
"""A lone surrogate is how a path that is not UTF-8 is written, and pyjson5 takes it only unescaped."""
_DEEPEST = 100


class JsonError(EthnosError):
    """Text that is not JSON, however kindly it is read."""


def unfenced(text: str) -> str:
    """What stands inside a Markdown code fence, on the same line numbers; or all of a text that has no fence."""
    before, *blocks = _FENCE.split(text, maxsplit=2)
    return "\n" * before.count("\n") + blocks[0] if blocks and blocks[0].strip() else before


def as_whole_number(value: object) -> object:
    """`"1"` and `1.0` as 1. Any other value is returned as it is, for the caller to refuse."""
    found = _WHOLE_NUMBER.fullmatch(str(value).strip()) if isinstance(value, str | float) else None
    return int(found[1]) if found else value


def as_flag(value: object) -> object:
    """`"True"`, `"yes"`, `"on"` and 1 as true, and their opposites as false. Any other value is returned as it is."""
    return _FLAGS.get(str(value).strip().lower(), value) if isinstance(value, str | int) else value


def as_word(value: object) -> object:
    """Text in lower case, without outer spaces. Any other value is returned as it is."""
    return value.strip().lower() if isinstance(value, str) else value


@lru_cache(maxsize=256)
def nearest_key(written: str, keys: tuple[str, ...]) -> str | None:
    """The key that a slip such as `move`, `color` or `Open Hands` stands for, if any."""
    word = written.strip().lower()
    if len(word) > 30:
        return None
    return next(iter(get_close_matches(word, keys, n=1, cutoff=0.75)), None)


def parse_json(text: str) -> object:
    """Also reads comments, trailing commas, odd spaces, curly quotes, `True` and a code fence. Raises `JsonError`."""
    import pyjson5  # slow to import, and the engine does without

    if not text.strip():
        raise JsonError(message("The file is empty."))
    text = _QUOTED_OR_KEYWORD.sub(_straightened, unfenced(text))
    text = _ESCAPE.sub(lambda found: chr(int(found["lone"], 16)) if found["lone"] else found[0], text)
    try:
        return pyjson5.decode(text, maxdepth=_DEEPEST)
    except pyjson5.Json5NestingTooDeep:
        raise JsonError(message("The JSON is nested too deeply.")) from None
    except pyjson5.Json5DecoderException as error:
        raise JsonError(_syntax_fault(text, str(error.message), isinstance(error, pyjson5.Json5EOF))) from None


def _straightened(found: re.Match[str]) -> str:
    """Curly quotes around a text become straight. Those inside straight quotes are part of a name, and stay."""
    if found.lastgroup == "keyword":
        return found[0].lower()
    return f'"{found[found.lastgroup]}"' if found.lastgroup else found[0]


def _syntax_fault(text: str, complaint: str, is_unclosed: bool) -> Message:
    """pyjson5 gives the position only within its complaint, counting from 1."""
    position = re.search(r"near (\d+)", complaint)
    at = max(0, int(position[1]) - 1) if position else len(text)
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    near = excerpt(" ".join(text[max(0, at - 20) : at + 20].split()))
    if is_unclosed:
        return message(
            "The JSON is cut short or lacks a closing mark: see line {line}, near {text}.", line=line, text=near
        )
    return message("The JSON breaks at line {line}, column {column}, near {text}.", line=line, column=column, text=near)


class Entries:
    """A JSON object's entries. Letter case and outer spaces in a key do not matter, and a null is as good as absent.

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
        return tuple((key, json.dumps(value, ensure_ascii=False)) for key, value in self._left.items())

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
        value = as_whole_number(stored) if kind is int else as_flag(stored) if kind is bool else stored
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
