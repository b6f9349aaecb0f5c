"""Long work, cut into steps for the worker so that it never keeps a bot waiting long."""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from ethnos.match.worker import Job, Worker

T = TypeVar("T")
Steps = Generator[Callable[[], Any], Any, T]
"""Yields a piece of work, which must be picklable, and is sent back its result."""


class Task:
    def __init__(self, worker: Worker, steps: Steps[None]) -> None:
        self._worker, self._steps = worker, steps
        self._job: Job[Any] | None = None
        self.is_done = False

    def update(self) -> bool:
        """Takes a step if the last has come back, and says whether it did."""
        if self.is_done or (self._job and not self._job.is_done):
            return False
        try:
            self._job = self._worker.submit(self._steps.send(self._job.result() if self._job else None))
        except StopIteration:
            self.is_done = True
        return True
