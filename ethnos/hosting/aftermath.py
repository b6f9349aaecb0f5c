"""What a finished game's result waits for: whether the game counted, and each player's story of it."""

from functools import partial

from ethnos.match.reviewing import Reviewing
from ethnos.match.worker import Job, Worker
from ethnos.people.news import News, news_of
from ethnos.records.record import Record


class Aftermath:
    def __init__(self, worker: Worker, record: Record) -> None:
        self._worker, self._record = worker, record
        self._job: Job[News] | None = worker.submit(partial(news_of, record))
        self.news = News()
        self._reviews: dict[int, Reviewing] = {}

    def review(self, seat: int) -> Reviewing:
        """It begins when it is first asked for."""
        if seat not in self._reviews:
            self._reviews[seat] = Reviewing(self._worker, self._record, seat)
        return self._reviews[seat]

    @property
    def _next_review(self) -> Reviewing | None:
        """One at a time, since they share most of their work."""
        return next((review for review in self._reviews.values() if review.story is None), None)

    @property
    def is_busy(self) -> bool:
        return bool(self._job or self._next_review)

    def advance(self) -> bool:
        """Says whether there is anything new to show."""
        if self._job and self._job.is_done:
            self.news, self._job = self._job.result(), None
            return True
        review = self._next_review
        return review is not None and review.advance()

    def cancel(self) -> None:
        for review in self._reviews.values():
            review.cancel()
