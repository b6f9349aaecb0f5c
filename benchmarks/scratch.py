"""Keeps benchmarks out of the player's own data folder, off the network, and silent."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from ethnos.records.folders import HOME_VARIABLE

_APART = {"LANGUAGE": "en", "ETHNOS_LISTEN": "127.0.0.1", "ALSOFT_DRIVERS": "null", "WAKEPY_FAKE_SUCCESS": "1"}


@contextmanager
def scratch_home() -> Iterator[Path]:
    """An empty data folder, for this process and those that it starts."""
    with (
        TemporaryDirectory(prefix="ethnos é ") as home,
        patch.dict(os.environ, {HOME_VARIABLE: home, **_APART}),
    ):
        yield Path(home)
