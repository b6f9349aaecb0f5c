"""One process holds a game at a time, by a lock that the system frees when the process dies."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from ethnos.records.folders import data_folder
from ethnos.records.record import plain
from ethnos.state.messages import EthnosError, Message, message

_PATIENCE_SECONDS = 2
_NO_LOCKS = (OSError, NotImplementedError)


class GameInUseError(EthnosError):
    """A game that is open somewhere else. The reason says where."""


class GameLock:
    """Two lock files, either of which keeps others out: one in the data folder, and one among the temporary files.

    The second holds where the data folder is read-only or has no locks, or where the first has been deleted. Beside
    the first lies a note of who holds it: the process, and the address at which it hosts the game.
    """

    def __init__(self, game: str) -> None:
        from filelock import FileLock  # slow to import, and the title screen does without

        own = data_folder() / "locks" / f"{file_stem(game)}.lock"
        second = Path(gettempdir(), f"ethnos-{file_stem(os.path.realpath(own))}.lock")
        self._note = own.with_suffix(".txt")
        self._locks = {path: FileLock(path, timeout=0, thread_local=False) for path in (second, own)}

    @property
    def is_held(self) -> bool:
        return any(lock.is_locked for lock in self._locks.values())

    def take(self, address: str = "") -> None:
        """Raises `GameInUseError`. A folder that cannot hold a lock does not stop the game."""
        lacking = [lock for path, lock in self._locks.items() if not (lock.is_locked and os.path.exists(path))]  # noqa: PTH110  (never raises)
        if not lacking:
            return
        with library_lock():
            for lock in lacking:
                try:
                    lock.release()
                    lock.acquire()
                except TimeoutError:
                    self._let_go()
                    reason = message("{where} Close it there to play it here.", where=self._where())
                    raise GameInUseError(reason) from None
                except _NO_LOCKS:
                    pass
            self.note(address)

    def note(self, address: str) -> None:
        with suppress(OSError):
            self._note.write_text(f"{os.getpid()} {address}", "utf-8")

    def release(self) -> None:
        """Its files go too, which is safe only while no other process is about to take it."""
        if self.is_held:
            with library_lock():
                self._let_go()
                with suppress(OSError):
                    self._note.unlink()

    def _let_go(self) -> None:
        for path, lock in self._locks.items():
            if lock.is_locked:
                with suppress(OSError):
                    lock.release()
                    path.unlink()

    def _where(self) -> Message:
        process = address = ""
        with suppress(OSError):
            process, _, address = plain(self._note.read_text("utf-8", errors="replace")).partition(" ")
        if address:
            return message(
                "This game is open in ethnos host, at {address} (process {process}).", address=address, process=process
            )
        if process:
            return message("This game is open in another Ethnos window (process {process}).", process=process)
        return message("This game is open in another window, or in ethnos host.")


def file_stem(text: str) -> str:
    """A name that is safe for a file, whatever the text."""
    return sha256(text.encode(errors="backslashreplace")).hexdigest()[:24]


@contextmanager
def library_lock() -> Iterator[None]:
    """For a moment's work that processes must do in turn. If the lock cannot be had, the work goes ahead."""
    from filelock import FileLock

    with ExitStack() as held:
        with suppress(*_NO_LOCKS):
            held.enter_context(FileLock(data_folder() / ".lock", timeout=_PATIENCE_SECONDS))
        yield
