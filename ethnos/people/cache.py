"""Results that are slow to work out, kept in files that may be deleted at any time."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from ethnos.records.disk import write_atomically
from ethnos.records.folders import data_folder

VERSION = 4
"""Raise it when what is cached, or how it is worked out, changes."""


def cache_folder() -> Path:
    return data_folder() / "cache"


def load_cache(name: str) -> dict[str, Any]:
    """What the file of that name holds. It is empty if the file is missing, damaged or from another version."""
    with suppress(OSError):
        checksum, _, body = (cache_folder() / name).read_bytes().partition(b"\n")
        if checksum.strip() == _checksum(body).encode():
            stored: dict[str, Any] = json.loads(body)
            return stored
    return {}


def save_cache(name: str, values: dict[str, Any]) -> None:
    """A cache that cannot be written only costs time."""
    body = json.dumps(values, separators=(",", ":"))
    with suppress(OSError):
        write_atomically(cache_folder() / name, f"{_checksum(body.encode())}\n{body}")


def _checksum(body: bytes) -> str:
    return f"{VERSION} {zlib.crc32(body)}"
