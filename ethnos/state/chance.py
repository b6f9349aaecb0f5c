"""Seeds, and the one shuffle that all chance comes from."""

import random
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from ethnos.state.messages import EthnosError, excerpt, message

LONGEST_SEED = 64

T = TypeVar("T")


def normalise_seed(seed: object) -> str:
    """The one spelling of a seed, so that `42`, `" 42 "` and `"42"` are one game."""
    if isinstance(seed, bool) or not isinstance(seed, str | int):
        raise EthnosError(message("A seed is text or a whole number, not {seed}.", seed=excerpt(seed)))
    text = "" if isinstance(seed, int) and abs(seed) >= 10**LONGEST_SEED else str(seed)
    text = unicodedata.normalize("NFC", text).strip().casefold()
    if not 1 <= len(text) <= LONGEST_SEED or any(unicodedata.category(c) == "Cs" for c in text):
        raise EthnosError(
            message("A seed has 1 to {most} characters: {seed} will not do.", most=LONGEST_SEED, seed=excerpt(seed))
        )
    return text


def shuffled(items: Iterable[T], seed: str, label: str) -> tuple[T, ...]:
    """Sorts by `random()`, which Python promises to repeat across versions, as it does not `shuffle`."""
    draw = random.Random(f"{seed}/{label}").random
    return tuple(sorted(items, key=lambda _: draw()))
