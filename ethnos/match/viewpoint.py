"""For whom a screen plays, and whose cards it may show."""

from ethnos.match.match import Control, Match


class Viewpoint:
    """One seat's own screen or, with no seat, a watcher's. It hides nothing from whoever is at it, so it has no peeks.

    `SharedScreen` is the other kind.
    """

    runs_the_bots = False
    """If not, whoever hosts the game does."""
    opened: int | None = None
    peeking: int | None = None
    peek_stays = False
    """Whether the peek lasts with no key held, until its player has moved."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self._match, self.seat = match, seat

    @property
    def seats(self) -> tuple[int, ...]:
        """Those that are played at this screen now."""
        return (self.seat,) if self.seat is not None and self._match.controls[self.seat] is Control.PHONE else ()

    @property
    def mover(self) -> int | None:
        """The seat to move, if it is played at this screen."""
        return self._match.to_move if self._match.to_move in self.seats else None

    @property
    def last_mover(self) -> int | None:
        """Of the people at this screen. Before any has moved, it is the first."""
        last = self._match.last_move_by(*self.seats)
        return self._match.mover_of(last) if last else next(iter(self.seats), None)

    @property
    def viewer(self) -> int | None:
        """The seat whose whole hand is on show."""
        return self.seat

    @property
    def has_hands(self) -> bool:
        """Whether the table needs room for a hand and its buttons."""
        return self.seat is not None

    @property
    def looking(self) -> int | None:
        """The seat whose secret hand is on show, opened or in a peek."""
        return self.peeking if self.opened is None else self.opened

    @property
    def is_guarded(self) -> bool:
        return False

    @property
    def can_open(self) -> bool:
        return False

    @property
    def plays_in_peek(self) -> bool:
        """Whether the person who is peeking is the one who is asked for cards."""
        return self.can_open and self.peeking == self.mover

    def hide(self) -> None:
        """Turns face down whatever hand was opened or peeked at."""
