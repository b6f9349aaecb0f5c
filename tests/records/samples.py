"""Records for tests to start from."""

import errno
import json
import os
import re
from pathlib import Path

from attrs import evolve

from ethnos.records.disk import write_atomically
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder

ROOT = Path(__file__).parent.parent.parent
FORMAT_1 = ROOT / "tests" / "data" / "format1"
FINISHED = read_record(FORMAT_1 / "classic.json")


def after(moves, **changes):
    """The finished game, stopped after this many moves."""
    return evolve(FINISHED, moves=FINISHED.moves[:moves], **changes)


def document(**changes):
    """The text of a small record, without the keys that are set to `...`."""
    whole = {"format": 1, "seed": "42", "players": [{"name": "Ana"}, {"name": "João"}], "moves": ["draw"]} | changes
    return json.dumps({key: value for key, value in whole.items() if value is not ...}, indent=2, ensure_ascii=False)


def full_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def refuse_writes(monkeypatch, is_refused):
    """Saves fail for the paths that `is_refused` picks, as in a read-only folder, which would not stop root."""

    def write(path, contents):
        if is_refused(path):
            raise OSError(errno.EROFS, "Read-only file system")
        write_atomically(path, contents)

    monkeypatch.setattr("ethnos.records.autosave.write_atomically", write)


def refuse_listing(monkeypatch):
    """The library cannot be read, as with `chmod 0 games`, which would not stop root."""
    scandir = os.scandir

    def refusing(path):
        if Path(str(path)) == games_folder():
            raise PermissionError(errno.EACCES, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)


def examples(page, language):
    """The fenced blocks of a page under docs/."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
