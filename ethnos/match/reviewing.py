"""A seat's review, worked out in steps so short that the worker's other jobs hardly wait."""

from functools import partial

from ethnos.coach.notebook import Study, study
from ethnos.coach.story import Story
from ethnos.match.worker import Job, Worker
from ethnos.records.record import Record


class Reviewing:
    def __init__(self, worker: Worker, record: Record, seat: int) -> None:
        self._worker, self._record, self.seat = worker, record, seat
        self._job: Job[Study] | None = None
        self._study = Study({})

    @property
    def progress(self) -> float:
        return self._study.progress

    @property
    def story(self) -> Story | None:
        """None until it is ready."""
        return self._study.story

    def advance(self) -> bool:
        """Says whether there is anything new to show."""
        had = self._study
        if self._job and self._job.is_done:
            self._study, self._job = self._job.result(), None
        if self._job is None and self.story is None:
            self._job = self._worker.submit(partial(study, self._record, self.seat, self._study.verdicts))
        return self._study is not had

    def cancel(self) -> None:
        """What has been worked out is kept for the next time."""
        if self._job:
            self._job.cancel()
        self._job = None
