"""The secrets in links, and the short codes that can be typed in their place."""

import re
import secrets

from attrs import validators

CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
"""No vowels, so that a code spells no word, and none that look alike."""
SEAT_CODE_LENGTH, DEVICE_CODE_LENGTH = 5, 8

WATCH = ".watch"
"""After an invitation, it makes a link that only looks on."""
HOST, CONTINUE = "host", "continue"
"""These stand in the address bar for links that must not stay there. They work only on the device that had the link."""

IS_TOKEN = validators.matches_re(r"[\w-]{16,64}", re.ASCII)
"""So that no damage to a file leaves a link that can be guessed."""


def new_token() -> str:
    """In letters and digits alone, since chat apps cut other signs off the end of a link."""
    return secrets.token_hex(16)


def new_code(length: int = SEAT_CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def long_seed() -> str:
    """A seed that is too long to find by trying them all against the cards on the table."""
    return secrets.token_hex(8)


def same_secret(one: str, other: str) -> bool:
    return one.isascii() and other.isascii() and secrets.compare_digest(one, other)
