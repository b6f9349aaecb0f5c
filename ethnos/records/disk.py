"""Text files: read however an editor saved them, and written whole or not at all."""

import errno
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ethnos.records.record import plain
from ethnos.state.messages import EthnosError, Message, message

_STALE_AFTER_SECONDS = 5
_REPLACE_ATTEMPTS = 5
_TROUBLES = {
    errno.ENOENT: message("there is no such file or folder"),
    errno.EISDIR: message("it is a folder"),
    errno.EACCES: message("permission is denied"),
    errno.EPERM: message("permission is denied"),
    errno.EROFS: message("the disk is read-only"),
    errno.ENOSPC: message("the disk is full"),
    errno.EEXIST: message("a file is in the way"),
    errno.ENOTDIR: message("a file is in the way"),
}


class FileError(EthnosError):
    """A file that cannot be read or written."""


def trouble(error: OSError) -> Message | str:
    """What went wrong, to end a sentence with."""
    return _TROUBLES.get(error.errno or 0) or error.strerror or plain(str(error))


def shown(path: Path) -> str:
    return plain(str(path))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name before the reason of any `EthnosError`."""
    try:
        yield
    except EthnosError as error:
        raise type(error)(message("{file}: {reason}", file=plain(path.name), reason=error.reason)) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns an `OSError` into a `FileError`."""
    try:
        yield
    except OSError as error:
        raise FileError(message("Cannot write {path}: {trouble}.", path=shown(path), trouble=trouble(error))) from None


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise FileError(message("Cannot read {path}: {trouble}.", path=shown(path), trouble=trouble(error))) from None
    if len(data) > most_bytes:
        raise FileError(message("{path} is larger than {most} bytes.", path=shown(path), most=most_bytes))
    return decode(data)


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark; or else what Windows editors call ANSI."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encode(text: str) -> bytes:
    return text.encode("utf-8", errors="backslashreplace")


def write_atomically(path: Path, text: str) -> None:
    """Whenever the process dies, the file holds either its old text or the new. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.parent / f".ethnos-{os.urandom(6).hex()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(encode(text))
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(path.parent)


def sweep(folder: Path) -> None:
    """Removes the temporary files that killed processes left behind."""
    with suppress(OSError):
        for temporary in folder.glob(".ethnos-*.tmp"):
            if time.time() - temporary.stat().st_mtime > _STALE_AFTER_SECONDS:
                temporary.unlink()


def _replace(temporary: Path, path: Path) -> None:
    """Windows refuses to replace a file while a reader, such as a virus scanner, has it open."""
    for _ in range(_REPLACE_ATTEMPTS - 1):
        try:
            temporary.replace(path)
        except PermissionError:
            time.sleep(0.02)
        else:
            return
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes the new name survive a power cut, where the system lets a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
