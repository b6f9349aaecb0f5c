"""A worker whose jobs finish late, so that input arrives while bots, hints and reviews are thinking."""

import pickle
from collections.abc import Callable
from concurrent.futures import Future
from random import Random
from typing import Any, TypeVar

from ethnos.match.worker import Job, Worker

T = TypeVar("T")


class LateWorker(Worker):
    """Jobs wait in line, and are pickled as they would be for another process."""

    def __init__(self, dice: Random) -> None:
        self._dice = dice
        self._line: list[tuple[bytes, Future[Any]]] = []

    @property
    def is_busy(self) -> bool:
        return any(not future.cancelled() for _, future in self._line)

    def submit(self, work: Callable[[], T]) -> Job[T]:
        future: Future[T] = Future()
        self._line.append((pickle.dumps(work), future))
        return Job(work, future)

    def maybe_finish_one(self) -> None:
        self._line = [(work, future) for work, future in self._line if not future.cancelled()]
        if self._line and self._dice.random() < 0.5:
            work, future = self._line.pop(0)
            future.set_result(pickle.loads(work)())
