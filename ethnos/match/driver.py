"""What keeps a match going, with no screen: the bots' turns, and each seat's session."""

from functools import partial

from ethnos.bots import make_bot
from ethnos.bots.levels import BOT_NAMES
from ethnos.match.match import Control, Match, Moved
from ethnos.match.seat import SeatSession
from ethnos.match.worker import Job, Worker
from ethnos.state.moves import Move
from ethnos.state.view import View

STAND_IN = "chaser"


def hand_to_bot(match: Match, seat: int) -> None:
    """To the seat's own bot, if it began with one."""
    own_bot = match.record.players[seat].bot
    match.hand_over(seat, Control.BOT, own_bot if own_bot in BOT_NAMES else STAND_IN)


def _choose(bot: str, view: View) -> Move:
    # Seeded by the seat and not by the game, whose seed would give away the deck.
    return make_bot(bot, f"seat {view.seat}").choose(view)


class MatchDriver:
    """The bot to move thinks, shows its `intention` for a moment, and then makes that move."""

    def __init__(self, match: Match, worker: Worker) -> None:
        self.match, self.worker = match, worker
        self.seats = [SeatSession(match, seat, worker) for seat in range(len(match.controls))]
        self.job: Job[Move] | None = None
        self.intention: Move | None = None
        self.news = 0
        """Rises when there is something to show that is no change of the match: a hint."""
        self._shown_for = 0.0
        match.watchers.append(self._follow)

    @property
    def is_busy(self) -> bool:
        """Whether `update` has anything to do. If not, the match waits for a person or is over."""
        mover = self.match.to_move
        moves_itself = self.match.control_to_move is Control.BOT or (
            mover is not None and self.seats[mover].orders_draw
        )
        return moves_itself or any(seat.awaits_hint for seat in self.seats)

    def update(self, seconds: float, pause: float | None) -> None:
        """A bot moves once its intention has been shown for `pause` seconds. With None, it only thinks."""
        self.news += sum(seat.take_hint() for seat in self.seats)
        if self.match.to_move is not None:
            self.seats[self.match.to_move].make_ordered_draw()
        match, seat = self.match, self.match.to_move
        if seat is None or match.controls[seat] is not Control.BOT:
            return
        self.job = self.job or self.worker.submit(partial(_choose, match.record.bots[seat] or "", match.view(seat)))
        if pause is None:
            return
        if self.intention:
            self._shown_for += seconds
        elif self.job.is_done:
            self.intention = self.job.result()
        if self.intention and self._shown_for >= pause:
            match.play(seat, self.intention)

    def hurry(self) -> None:
        if self.intention:
            self._shown_for = float("inf")

    def stop(self) -> None:
        """Drops whatever is being thought out."""
        self._forget_thought()
        for seat in self.seats:
            seat.forget_hint()

    def _follow(self, moved: Moved | None) -> None:
        self._forget_thought()
        for seat in self.seats:
            seat.follow(moved)

    def _forget_thought(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self.intention, self._shown_for = None, None, 0.0
