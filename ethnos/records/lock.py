"""One process holds a game at a time, by a lock that the system frees when the process dies."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256

from ethnos.records.folders import data_folder
from ethnos.records.record import plain
from ethnos.state.messages import EthnosError, Message, message

_PATIENCE_SECONDS = 2


class GameInUseError(EthnosError):
    """A game that is open somewhere else. The reason says where."""


class GameLock:
    """Beside the lock lies a note of who holds it: the process, and the address at which it hosts the game."""

    def __init__(self, game: str) -> None:
        from filelock import FileLock  # slow to import, and the title screen does without

        self._path = data_folder() / "locks" / f"{file_stem(game)}.lock"
        self._note = self._path.with_suffix(".txt")
        self._lock = FileLock(self._path, timeout=0, thread_local=False)

    def take(self, address: str = "") -> None:
        """Raises `GameInUseError`. A data folder that cannot hold a lock does not stop the game."""
        if self._lock.is_locked:
            return
        with library_lock(), suppress(OSError):
            try:
                self._lock.acquire()
            except TimeoutError:
                reason = message("{where} Close it there to play it here.", where=self._where())
                raise GameInUseError(reason) from None
            self.note(address)

    def note(self, address: str) -> None:
        with suppress(OSError):
            self._note.write_text(f"{os.getpid()} {address}", "utf-8")

    def release(self) -> None:
        """Its files go too, which is safe only while no other process is about to take it."""
        if self._lock.is_locked:
            with library_lock(), suppress(OSError):
                self._lock.release()
                self._note.unlink(missing_ok=True)
                self._path.unlink(missing_ok=True)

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
        with suppress(OSError):
            held.enter_context(FileLock(data_folder() / ".lock", timeout=_PATIENCE_SECONDS))
        yield
