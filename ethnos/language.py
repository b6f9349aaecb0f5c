"""The language that players are spoken to in. Records, notation and JSON never pass through here."""

import gettext
import locale
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from ethnos.state.messages import ENGLISH, EthnosError, Message, counted, excerpt, message

LANGUAGES = {"en": "English", "pt-BR": "Português"}
CATALOGUES = Path(__file__).parent / "locale"

_current = ContextVar("language", default="en")
"""It belongs to whoever is reading: the window, the terminal, or the browser that is being answered."""


def parse_language(text: str) -> str:
    for code in LANGUAGES:
        if text.strip().lower().replace("_", "-") in (code.lower(), code[:2]):
            return code
    raise EthnosError(message("{text} is not a language: use {codes}.", text=excerpt(text), codes=tuple(LANGUAGES)))


def system_language() -> str:
    return first_spoken(_system_locales())


def first_spoken(preferred: Iterable[str]) -> str:
    """The first of these languages that the game speaks, or English."""
    for name in preferred:
        for code in LANGUAGES:
            if name.strip().lower().startswith(code[:2]):
                return code
    return "en"


def _system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return [locale.getlocale()[0] or ""]


def set_language(code: str) -> None:
    _current.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def current_language() -> str:
    return _current.get()


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return (
        ENGLISH if code == "en" else gettext.translation("ethnos", CATALOGUES, [code.replace("-", "_")], fallback=True)
    )


def say(sentence: Message | str) -> str:
    """A message in the current language. Plain text, such as a name, stays as it is."""
    return sentence.render(_catalogue(_current.get())) if isinstance(sentence, Message) else sentence


def in_every_language(sentence: Message) -> list[str]:
    return [sentence.render(_catalogue(code)) for code in LANGUAGES]


def tr(text: str, /, **values: object) -> str:
    return say(message(text, **values))


def trn(singular: str, plural: str, n: int, /, **values: object) -> str:
    return say(counted(singular, plural, n, **values))


def fractional(number: float, style: str = ".1f") -> Message:
    """A number, to be said with the language's own decimal mark."""
    whole, _, fraction = format(number, style).partition(".")
    return message("{whole}.{fraction}", whole=whole, fraction=fraction)


def decimal(number: float, style: str = ".1f") -> str:
    return say(fractional(number, style))
