"""Who counts as one person, and how a person looks before choosing."""

import unicodedata
import zlib
from functools import lru_cache

from ethnos.state.cards import BASE_TRIBES, TRIBES

PORTRAITS = tuple(map(str, TRIBES))
"""Each names a `portrait/` and an `icon/` sprite."""


@lru_cache(maxsize=1024)
def person_key(name: str) -> str:
    """The same for names that differ only in letter case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def default_portrait(name: str) -> str:
    return str(BASE_TRIBES[zlib.crc32(person_key(name).encode()) % len(BASE_TRIBES)])
