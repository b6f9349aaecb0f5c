"""Printing that survives any console, and in which a name is never more than text."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from typing import TypeVar

from ethnos.language import say
from ethnos.records.record import plain
from ethnos.state.messages import Message

T = TypeVar("T")

INTERRUPTED = 130


def prepare_streams() -> None:
    """A character that the console lacks becomes a question mark."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def is_closed_pipe(error: Exception) -> bool:
    """Windows reports one as an invalid argument with no file and no `winerror`. An audio or COM error has one."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None
    return isinstance(error, BrokenPipeError)


def silence_output() -> None:
    """Drops what is still buffered, which Python would otherwise fail to write, loudly, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def tell(sentence: Message | str) -> None:
    print(plain(say(sentence)))


def complain(sentence: Message | str) -> None:
    print(plain(say(sentence)), file=sys.stderr)


def print_file(text: str) -> None:
    """Text that is meant to be redirected to a file, which is UTF-8 whatever the console is."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A column of names, then columns of numbers."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    console = Console()
    with console.capture() as captured:
        console.print(table)
    print(captured.get(), end="")


def work_through(job: Callable[[int], T], count: int, workers: int | None, collect: Callable[[T], None]) -> int:
    """Collects each numbered job's result in order under a progress bar, until Ctrl+C. Returns the exit status."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from ethnos.lab.workers import results

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with progress, closing(results(job, count, workers)) as finished:
            for result in progress.track(finished, total=count):
                collect(result)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
