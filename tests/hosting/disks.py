"""A disk that is full for a while."""

import errno
import sqlite3
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch


class _FullDatabase(sqlite3.Connection):
    def execute(self, statement, *values):
        if statement == "COMMIT" and self.total_changes:
            raise sqlite3.OperationalError("database or disk is full")
        return super().execute(statement, *values)


@contextmanager
def full_disk():
    with (
        patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")),
        patch("sqlite3.connect", partial(sqlite3.connect, factory=_FullDatabase)),
    ):
        yield
