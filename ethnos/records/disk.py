"""Files: read however an editor saved them, and written whole or not at all."""

import errno
import io
import math
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ethnos.records.record import plain
from ethnos.state.messages import EthnosError, Message, message

if TYPE_CHECKING:
    from PIL.Image import Image

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252", "latin_1"]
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
    from charset_normalizer import from_bytes  # slow to import, and the engine does without

    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise FileError(message("Cannot read {path}: {trouble}.", path=shown(path), trouble=trouble(error))) from None
    if len(data) > most_bytes:
        raise FileError(message("{path} is larger than {most} bytes.", path=shown(path), most=most_bytes))
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # The likeliest comes first. But the game writes UTF-8, which must win even for an unlikely name such as Ωmega.
    text = str(max(readings, key=lambda reading: reading.encoding == "utf_8" and b"\0" not in data))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encode(text: str) -> bytes:
    return text.encode("utf-8", errors="backslashreplace")


def write_picture(path: Path, picture: "Image", kind: str = "PNG") -> None:
    """Writes all of the picture or leaves the file as it was. Raises `FileError`."""
    encoded = io.BytesIO()
    picture.save(encoded, format=kind, quality=95)
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/stdout, cannot be replaced
            path.write_bytes(encoded.getvalue())
        else:
            write_atomically(path, encoded.getvalue())


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Whenever the process dies, the file holds either its old contents or the new. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.parent / f".ethnos-{os.urandom(6).hex()}.tmp"
    try:
        with temporary.open("xb") as file:
            file.write(encode(contents) if isinstance(contents, str) else contents)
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
