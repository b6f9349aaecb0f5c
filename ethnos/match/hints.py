"""A hint for one screen, thought out by the worker."""

from functools import partial

from ethnos.coach.hint import Hint, hint
from ethnos.match.worker import Job, Worker
from ethnos.state.view import View


class Hints:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._job: Job[Hint] | None = None
        self.current: Hint | None = None

    def ask(self, view: View) -> None:
        self._job = self._job or self._worker.submit(partial(hint, view))

    def arrived(self) -> Hint | None:
        """The hint that was asked for, the first time that it is ready."""
        if self._job is None or not self._job.is_done:
            return None
        self.current, self._job = self._job.result(), None
        return self.current

    def forget(self) -> None:
        """A hint tells of a hand and a position, so it must outlast neither."""
        if self._job:
            self._job.cancel()
        self.current = self._job = None
