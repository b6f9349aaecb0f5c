"""Who sits where, and how each seat looks."""

from typing import NamedTuple, Self

from attrs import frozen

from ethnos.bots.levels import LEVELS
from ethnos.people.names import PORTRAITS, default_portrait, names_to_read
from ethnos.records.record import Record, Seat
from ethnos.ui import palette

_INKS = {
    "gold": palette.GOLD,
    "teal": palette.AQUA,
    "rose": palette.CORAL,
    "ivory": palette.WHITE,
    "violet": palette.LILAC,
    "sable": palette.SILVER,
}


class Face(NamedTuple):
    """The names of two sprites, of 32 and of 16 pixels."""

    portrait: str
    icon: str


def _face(seat: Seat, bot: str | None) -> Face:
    if bot in LEVELS:
        return Face(LEVELS[bot].portrait, LEVELS[bot].icon)
    portrait = seat.portrait if seat.portrait in PORTRAITS else default_portrait(seat.name)
    return Face(f"portrait/{portrait}", f"icon/{portrait}")


@frozen
class Seating:
    names: tuple[str, ...]
    colours: tuple[str, ...]
    bots: tuple[str | None, ...]
    faces: tuple[Face, ...]

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(names_to_read(record), record.colours, record.bots, tuple(map(_face, record.players, record.bots)))

    def emblem(self, seat: int, size: str = "") -> str:
        """The sprite of a seat's heraldic shape; `size` may be `small` or `large`."""
        return f"player/{self.colours[seat]}{'_' if size else ''}{size}"

    def marker(self, seat: int) -> str:
        """The sprite of the piece that a seat stacks in the kingdoms."""
        return f"marker/{self.colours[seat]}"

    def pawn(self, seat: int) -> str:
        """The sprite of a seat's smaller piece, for the Merfolk track."""
        return f"pawn/{self.colours[seat]}"

    def ink(self, seat: int) -> palette.Colour:
        """A seat's colour, for lines on a dark ground and as a ground for ink."""
        return _INKS[self.colours[seat]]
