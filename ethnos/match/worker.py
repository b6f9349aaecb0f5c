"""Thinking that must not hold up the window: bots' moves, hints and reviews."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")


class Job(Generic[T]):
    """Work that has been handed out. If nobody else can do it, it is done here when its result is wanted."""

    def __init__(self, work: Callable[[], T], future: Future[T] | None) -> None:
        self._work, self._future = work, future

    @property
    def is_done(self) -> bool:
        return self._future is None or self._future.done()

    def result(self) -> T:
        if self._future is None or isinstance(self._future.exception(), BrokenExecutor):
            return self._work()
        return self._future.result()

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()


class Worker:
    """Does its jobs in this process, which suits tests and screenshots."""

    def submit(self, work: Callable[[], T]) -> Job[T]:
        """`work` must be picklable: a module's function, or a `partial` of one."""
        return Job(work, None)

    @property
    def patient(self) -> "Worker":
        """For a host's reviews and statistics, which must not keep any table's bots waiting."""
        return self

    def close(self) -> None:
        pass


class BackgroundWorker(Worker):
    """Does its jobs in one other process, started when first needed. A thread would stall the frames."""

    def __init__(self, is_patient: bool = False) -> None:
        self._pool: Executor | None = None
        self._patient = None if is_patient else BackgroundWorker(is_patient=True)

    @property
    def patient(self) -> Worker:
        """A second process, which gives way to all others."""
        return self._patient or self

    def submit(self, work: Callable[[], T]) -> Job[T]:
        from concurrent.futures import ProcessPoolExecutor

        try:
            begin = partial(_follow_parent, gives_way=self.patient is self)
            self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), begin)
            return Job(work, self._pool.submit(work))
        except (BrokenExecutor, OSError):
            self._end_pool()
            return super().submit(work)

    def close(self) -> None:
        self._end_pool()
        if self._patient:
            self._patient.close()

    def _end_pool(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _follow_parent(gives_way: bool) -> None:
    """Leaves Ctrl-C to the game, and ends when the game does, even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if gives_way and sys.platform != "win32":
        os.nice(10)

    def wait_and_end() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=wait_and_end, daemon=True).start()
