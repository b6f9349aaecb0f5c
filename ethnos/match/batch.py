"""Many jobs for the worker, handed out one at a time, so that a screen can show progress and stop at once."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ethnos.match.worker import Job, Worker

T = TypeVar("T")


class Batch(Generic[T]):
    def __init__(self, worker: Worker, work: Sequence[Callable[[], T]]) -> None:
        self._worker, self._work = worker, work
        self._job: Job[T] | None = None
        self.results: list[T] = []

    @property
    def is_done(self) -> bool:
        return len(self.results) == len(self._work)

    @property
    def progress(self) -> float:
        return len(self.results) / max(1, len(self._work))

    def advance(self) -> bool:
        """Says whether there is a new result."""
        had = len(self.results)
        if self._job and self._job.is_done:
            self.results.append(self._job.result())
            self._job = None
        if self._job is None and not self.is_done:
            self._job = self._worker.submit(self._work[len(self.results)])
        return len(self.results) > had

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
