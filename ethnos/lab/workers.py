"""Numbered jobs on every core, with their results in order."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from ethnos.language import current_language, set_language
from ethnos.state.messages import EthnosError, message

MOST_WORKERS = 61
"""Windows allows no more."""
QUEUED_PER_WORKER = 4

T = TypeVar("T")


def results(job: Callable[[int], T], count: int, workers: int | None = None) -> Generator[T, None, None]:
    """`job(0)` to `job(count - 1)`. Few are queued at a time, and closing the generator stops them at once."""
    workers = min(workers or os.cpu_count() or 1, count, MOST_WORKERS)
    if workers <= 1:
        yield from map(job, range(count))
        return
    with _pool(workers) as pool:
        futures = (pool.submit(job, number) for number in range(count))
        with _ignoring_interrupts():  # the workers start here and inherit this, so not even a new one sees Ctrl-C
            queued = deque(islice(futures, workers * QUEUED_PER_WORKER))
        while queued:
            yield queued.popleft().result()
            queued += islice(futures, 1)


@contextmanager
def _pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # there is already a worker for each core
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _prepare_worker, (current_language(),)) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise EthnosError(message("A worker process died, so the games were stopped.")) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_interrupts(True)
    try:
        yield
    finally:
        _ignore_console_interrupts(False)
        signal.signal(signal.SIGINT, handler)


def _ignore_console_interrupts(ignore: bool) -> None:
    """A new process on Windows inherits this setting, and not an ignored SIGINT."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)


def _prepare_worker(language: str) -> None:
    set_language(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
