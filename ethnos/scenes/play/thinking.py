"""Bots' moves and hints, thought out away from the window."""

from functools import partial

from ethnos.bots import make_bot
from ethnos.bots.hint import Hint, hint
from ethnos.match.worker import Job, Worker
from ethnos.state.moves import Move
from ethnos.state.view import View

INTENTION_SECONDS = 0.4


def _choose(bot: str, view: View) -> Move:
    # Seeded by the seat and not by the game, whose seed would give away the deck.
    return make_bot(bot, f"seat {view.seat}").choose(view)


class BotTurn:
    """A bot thinks, shows what it is about to do, and is then ready to do it."""

    def __init__(self, worker: Worker, bot: str, view: View) -> None:
        self.job = worker.submit(partial(_choose, bot, view))
        self.intention: Move | None = None
        self._shown_for = 0.0

    def update(self, seconds: float) -> bool:
        """Says whether the bot has just made up its mind."""
        if self.intention:
            self._shown_for += seconds
        elif self.job.is_done:
            self.intention = self.job.result()
            return True
        return False

    def hurry(self) -> None:
        if self.intention:
            self._shown_for = float("inf")

    def is_ready(self, pace: float) -> bool:
        return self.intention is not None and self._shown_for >= INTENTION_SECONDS * pace


def ask_hint(worker: Worker, view: View) -> Job[Hint]:
    return worker.submit(partial(hint, view))
