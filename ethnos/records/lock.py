"""Taking turns with other windows to change saved games."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from ethnos.records.folders import data_folder

_PATIENCE_SECONDS = 2

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _release(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def library_lock() -> Iterator[None]:
    """The system frees the lock of a process that dies. If it cannot be had, saving matters more and goes ahead."""
    with ExitStack() as cleanup:
        with suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
            descriptor = cleanup.enter_context((data_folder() / ".lock").open("ab")).fileno()
            _wait_for(descriptor)
            cleanup.callback(_release, descriptor)
        yield


def _wait_for(descriptor: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return _take(descriptor)
        except (BlockingIOError, PermissionError):
            time.sleep(0.002)
    return _take(descriptor)
