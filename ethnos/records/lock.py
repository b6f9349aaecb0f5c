"""Taking turns with other windows to change saved games."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from ethnos.records.folders import data_folder

_PATIENCE_SECONDS = 2


@contextmanager
def library_lock() -> Iterator[None]:
    """If the lock cannot be had, saving matters more and goes ahead."""
    from filelock import FileLock  # slow to import, and the title screen does without

    with ExitStack() as held:
        with suppress(OSError):
            held.enter_context(FileLock(data_folder() / ".lock", timeout=_PATIENCE_SECONDS))
        yield
