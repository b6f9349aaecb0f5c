"""A report of an unexpected error, with all that it takes to make it happen again."""

import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir

from ethnos.records.disk import write_atomically
from ethnos.records.folders import reports_folder
from ethnos.records.record import Record
from ethnos.records.writer import record_text


def version() -> str:
    from importlib import metadata  # slow to import

    try:
        return metadata.version("ethnos")
    except metadata.PackageNotFoundError:
        return "unknown"


def write_report(error: BaseException, record: Record | None) -> Path | None:
    """The report's path, or None if it can be written nowhere. The record is in it, and beside it ready to replay."""
    name = f"ethnos-crash-{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.txt"
    game = record_text(record) if record else ""
    system = f"Ethnos {version()}, Python {platform.python_version()}, {platform.platform()}\n"
    report = "\n".join([system, "".join(traceback.format_exception(error)), game])
    for folder in (reports_folder, gettempdir):
        with suppress(OSError):
            path = Path(folder(), name)
            write_atomically(path, report)
            if game:
                write_atomically(path.with_suffix(".json"), game)
            return path
    return None
