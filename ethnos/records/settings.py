"""The player's preferences. A damaged value falls back to its default and leaves the others alone."""

import json
from collections.abc import Callable
from pathlib import Path

from attrs import asdict, frozen

from ethnos.language import LANGUAGES
from ethnos.records.disk import read_text, trouble, write_atomically
from ethnos.records.folders import data_folder
from ethnos.state.messages import Message, message

FORMAT = 1
LOUDEST = 10
ANIMATION_SPEEDS = ("off", "slow", "normal", "fast")
SORT_ORDERS = ("tribe", "kingdom")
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
    tutorial_offered: bool = False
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
    me: str | None = None
    """Who plays Quick games and the daily deal."""
    difficulty: str = "wanderer"
    """The bot that a Quick game is played against."""


_VALIDATORS: dict[str, Callable[[object], bool]] = {
    "volume": lambda value: type(value) is int and 0 <= value <= LOUDEST,
    "animation": lambda value: value in ANIMATION_SPEEDS,
    "fullscreen": lambda value: isinstance(value, bool),
    "language": lambda value: value in tuple(LANGUAGES),
    "backdrop": lambda value: isinstance(value, str) and value != "" and "\0" not in value,
    "sort_by": lambda value: value in SORT_ORDERS,
    "show_standings": lambda value: isinstance(value, bool),
    "tutorial_offered": lambda value: isinstance(value, bool),
    "music": lambda value: type(value) is int and 0 <= value <= LOUDEST,
    "muted": lambda value: isinstance(value, bool),
    "exact_pixels": lambda value: isinstance(value, bool),
    "window": lambda value: isinstance(value, str) and value != "",
    "peek_toggles": lambda value: isinstance(value, bool),
    "peeking_explained": lambda value: isinstance(value, bool),
    "me": lambda value: isinstance(value, str) and value != "",
    "difficulty": lambda value: isinstance(value, str) and value != "",
}


def settings_path() -> Path:
    return data_folder() / "settings.json"


def load_settings() -> Settings:
    """Reads what it understands, from a newer format too."""
    try:
        stored = json.loads(read_text(settings_path(), _MOST_BYTES))
    except (ValueError, RecursionError):
        return Settings()
    if not isinstance(stored, dict):
        return Settings()
    valid = {key: stored[key] for key, is_valid in _VALIDATORS.items() if is_valid(stored.get(key))}
    return Settings(**valid, tutorial_progress=_progress(stored.get("tutorial_progress")))


def save_settings(settings: Settings) -> Message | None:
    """A warning if they could not be saved."""
    stored = {"format": FORMAT, **asdict(settings), "tutorial_progress": dict(settings.tutorial_progress)}
    try:
        write_atomically(settings_path(), json.dumps(stored, indent=2, ensure_ascii=False) + "\n")
    except OSError as error:
        return message("The settings were not saved: {trouble}.", trouble=trouble(error))
    return None


def _progress(stored: object) -> tuple[tuple[str, int], ...]:
    steps = stored.items() if isinstance(stored, dict) else ()
    return tuple((lesson, step) for lesson, step in steps if type(step) is int and step >= 0)
