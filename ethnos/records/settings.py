"""The player's preferences. A damaged value falls back to its default and leaves the others alone."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from attrs import asdict, fields, frozen

from ethnos.language import parse_language
from ethnos.records.disk import encode, read_text, shown, trouble, write_atomically
from ethnos.records.edited import as_flag, as_whole_number, as_word, nearest_key, parse_json
from ethnos.records.folders import data_folder, originals_folder
from ethnos.records.originals import keep_original
from ethnos.records.record import checked_names
from ethnos.state.messages import EthnosError, Message, excerpt, message

FORMAT = 1
LOUDEST = 10
ANIMATION_SPEEDS = ("off", "slow", "normal", "fast")
SORT_ORDERS = ("tribe", "kingdom")
SIZES = {"large": 1.0, "medium": 0.75, "small": 0.6}
"""How large everything is drawn, against the largest that fits. A smaller table has room to show more."""
_MOST_BYTES = 100_000


@frozen
class Settings:
    volume: int = 6
    animation: str = "normal"
    fullscreen: bool = False
    language: str | None = None
    """None follows the system."""
    backdrop: str | None = None
    """The path of a photo."""
    sort_by: str = "tribe"
    show_standings: bool = False
    """Whether the sums lie over the board."""
    tutorial_progress: tuple[tuple[str, int], ...] = ()
    music: int = 4
    """Its own volume."""
    muted: bool = False
    exact_pixels: bool = False
    """Whether the picture is only ever scaled by a whole number."""
    window: str | None = None
    """Its last size and place, as `1280x720+40+30`."""
    peek_toggles: bool = False
    """Whether a peek lasts from one press to the next, instead of while a key is held."""
    peeking_explained: bool = False
    how_to_play_read: bool = False
    """In a browser, where that sheet comes before a first game."""
    me: str | None = None
    """Who plays Quick games and the daily deal."""
    difficulty: str = "wanderer"
    """The bot that a Quick game is played against."""
    size: str = "large"
    """One of `SIZES`."""


def _volume(value: object) -> int | None:
    number = as_whole_number(value)
    return number if type(number) is int and 0 <= number <= LOUDEST else None


def _flag(value: object) -> bool | None:
    flag = as_flag(value)
    return flag if isinstance(flag, bool) else None


def _text(value: object) -> str | None:
    return value if isinstance(value, str) and value and "\0" not in value else None


def _name(value: object) -> str | None:
    try:
        return checked_names([_text(value) or ""])[0]
    except EthnosError:
        return None


def _one_of(words: tuple[str, ...], value: object) -> object:
    return as_word(value) if as_word(value) in words else None


def _language(value: object) -> str | None:
    try:
        return parse_language(_text(value) or "")
    except EthnosError:
        return None


def _progress(value: object) -> tuple[tuple[str, int], ...] | None:
    if not isinstance(value, dict):
        return None
    steps = ((lesson, as_whole_number(step)) for lesson, step in value.items())
    return tuple((lesson, step) for lesson, step in steps if type(step) is int and step >= 0)


_READERS: dict[str, Callable[[object], Any]] = {
    **{attribute.name: _flag for attribute in fields(Settings) if attribute.type is bool},
    "volume": _volume,
    "music": _volume,
    "animation": partial(_one_of, ANIMATION_SPEEDS),
    "sort_by": partial(_one_of, SORT_ORDERS),
    "size": partial(_one_of, tuple(SIZES)),
    "language": _language,
    "backdrop": _text,
    "window": _text,
    "me": _name,
    "difficulty": lambda value: _text(as_word(value)),
    "tutorial_progress": _progress,
}
"""Each gives None for a damaged value."""


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """Reads what it understands, from a newer format too. Changes no file."""
    try:
        return settings_in(_stored())
    except EthnosError:
        return Settings()


def save_settings(settings: Settings, since: Settings | None = None) -> Message | None:
    """Writes only what has changed `since` (by default, the file), so another window's changes and unknown keys stay.

    Gives a warning for the player, if there is one.
    """
    try:
        warning = _set_aside_if_unreadable()
        stored = _stored()
        if stored and (contents := settings_path().read_bytes()) != _as_file(stored):
            keep_original(settings_path(), contents)
        in_file, spellings = settings_in(stored), _spellings(stored)
        for key, value in _changes(since or in_file, settings, in_file).items():
            written = spellings.get(key) or next((other for other in stored if other.strip().lower() == key), key)
            stored[written] = value
        write_atomically(settings_path(), _as_file({"format": FORMAT} | stored))
    except OSError as error:
        return message("The settings were not saved: {trouble}.", trouble=trouble(error))
    except EthnosError:  # the file changed meanwhile
        return message("The settings were not saved: their file cannot be read.")
    return warning


def _changes(before: Settings, after: Settings, in_file: Settings) -> dict[str, object]:
    """Each lesson's progress is a setting of its own."""
    changes = {key: value for key, value in asdict(after).items() if getattr(after, key) != getattr(before, key)}
    if "tutorial_progress" in changes:
        lessons = (lesson for lesson in after.tutorial_progress if lesson not in before.tutorial_progress)
        changes["tutorial_progress"] = dict((*in_file.tutorial_progress, *lessons))
    return changes


def set_aside_unreadable_settings() -> Message | None:
    """Moves a file that cannot be read out of the way, and gives the words to tell the player."""
    try:
        return _set_aside_if_unreadable()
    except OSError as error:
        return message("The settings could not be read: {trouble}.", trouble=trouble(error))


def damaged_setting() -> Message | None:
    """Words that name the first value in the file that cannot be used, if there is one."""
    with suppress(EthnosError):
        for written, value in _stored().items():
            key = written.strip().lower()
            if key in _READERS and value not in (None, "") and _READERS[key](value) is None:
                return message(
                    "In settings.json, {key} cannot be {value}, so its usual value applies.",
                    key=key,
                    value=excerpt(value),
                )
    return None


def _set_aside_if_unreadable() -> Message | None:
    try:
        _stored()
    except EthnosError as error:
        aside = originals_folder() / f"settings-{os.urandom(4).hex()}.json"
        aside.parent.mkdir(exist_ok=True)
        settings_path().rename(aside)
        return message(
            "Your settings could not be read, so the usual ones apply. {reason} The file was moved to {path}",
            reason=error.reason,
            path=shown(aside),
        )
    return None


def _stored() -> dict[str, object]:
    """Raises `EthnosError` if there is a file and it cannot be read."""
    if not os.path.exists(settings_path()):  # noqa: PTH110  (Path.exists raises if the folder cannot be entered)
        return {}
    stored = parse_json(read_text(settings_path(), _MOST_BYTES))
    if not isinstance(stored, dict):
        raise EthnosError(message("Settings are a JSON object, not {value}.", value=excerpt(stored)))
    return stored


def _spellings(stored: dict[str, object]) -> dict[str, str]:
    """For each setting that has a usable value, the key that it is written under."""
    spellings = {}
    for written, value in stored.items():
        key = written if written in _READERS else nearest_key(written, tuple(_READERS))
        if key and (key == written or key not in stored) and _READERS[key](value) is not None:
            spellings[key] = written
    return spellings


def settings_in(stored: dict[str, object]) -> Settings:
    """Those that a JSON object holds, with the usual value for each that it lacks."""
    return Settings(**{key: _READERS[key](stored[written]) for key, written in _spellings(stored).items()})


def _as_file(stored: dict[str, object]) -> bytes:
    return encode(json.dumps(stored, indent=2, ensure_ascii=False) + "\n")
