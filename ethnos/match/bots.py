"""The bots' moves in a match, thought out by the worker."""

from functools import partial

from ethnos.bots import make_bot
from ethnos.match.match import Control, Match, Moved
from ethnos.match.worker import Job, Worker
from ethnos.state.moves import Move
from ethnos.state.view import View


def _choose(bot: str, view: View) -> Move:
    # Seeded by the seat and not by the game, whose seed would give away the deck.
    return make_bot(bot, f"seat {view.seat}").choose(view)


class Bots:
    """The bot to move thinks, shows its `intention` for a moment, and then makes that move."""

    def __init__(self, match: Match, worker: Worker) -> None:
        self._match, self._worker = match, worker
        self.job: Job[Move] | None = None
        self.intention: Move | None = None
        self._shown_for = 0.0
        match.watchers.append(self.forget)

    def think(self) -> None:
        """Sets the bot to move thinking, if it is not yet."""
        match, seat = self._match, self._match.to_move
        if self.job is None and seat is not None and match.controls[seat] is Control.BOT:
            self.job = self._worker.submit(partial(_choose, match.record.bots[seat] or "", match.view(seat)))

    def update(self, seconds: float, pause: float = 0.0) -> bool:
        """Moves once the intention has been shown for `pause` seconds. Says whether a bot has just made up its mind."""
        self.think()
        has_decided = self.intention is None and self.job is not None and self.job.is_done
        if self.job and has_decided:
            self.intention = self.job.result()
        elif self.intention:
            self._shown_for += seconds
        if self.intention and self._shown_for >= pause and self._match.to_move is not None:
            self._match.play(self._match.to_move, self.intention)
        return has_decided

    def hurry(self) -> None:
        if self.intention:
            self._shown_for = float("inf")

    def forget(self, _: Moved | None = None) -> None:
        """Whatever was thought is about a position that has gone."""
        if self.job:
            self.job.cancel()
        self.job, self.intention, self._shown_for = None, None, 0.0
