"""Text and values as people type or paste them: what records, settings and house rules all forgive."""

import json
import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from ethnos.state.messages import EthnosError, Message, excerpt, message

_FENCE = re.compile(r"^[^\S\n]*```.*", re.MULTILINE)
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:\.0{0,2})?")  # "1.000" may mean a thousand
_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False, "1": True, "0": False}
_QUOTED_OR_KEYWORD = re.compile(
    r"""
    "(?:\\.|[^"\\\n])*+"? | '(?:\\.|[^'\\\n])*+'?
    | [\u201c\u201d\u201e] (?P<curly>[^\u201c\u201d"\n]*+) [\u201c\u201d"]?
    | \u2018 (?P<single>[^\u2019"\n]*+) \u2019?
    | \b(?P<keyword>true|false|null)\b
    """,
    re.VERBOSE | re.IGNORECASE,
)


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
    if not text.strip():
        raise JsonError(message("The file is empty."))
    with suppress(ValueError, RecursionError):  # JSON5 lacks a few things that this allows, such as deep nesting
        return json.loads(text, strict=False)

    import pyjson5  # slow to import, and a clean file does without

    text = _QUOTED_OR_KEYWORD.sub(_straightened, unfenced(text))
    try:
        return pyjson5.decode(text)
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
