"""Long work at the command line: a progress bar, and a Ctrl-C that keeps what has been done."""

from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from ethnos.cli import INTERRUPTED

T = TypeVar("T")


def work_through(job: Callable[[int], T], count: int, workers: int | None, collect: Callable[[T], None]) -> int:
    """Collects each numbered job's result in order, and returns the exit status."""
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
