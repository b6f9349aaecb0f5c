"""Who sits where, and how each seat looks."""

from typing import Self

from attrs import frozen

from ethnos.records.record import Record
from ethnos.ui import palette

_INKS = {
    "gold": palette.GOLD,
    "teal": palette.AQUA,
    "rose": palette.CORAL,
    "ivory": palette.WHITE,
    "violet": palette.LILAC,
    "sable": palette.STONE,
}


@frozen
class Seating:
    names: tuple[str, ...]
    colours: tuple[str, ...]
    bots: tuple[str | None, ...]

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.names, record.colours, record.bots)

    def emblem(self, seat: int, size: str = "") -> str:
        """The sprite of a seat's heraldic shape; `size` may be `small`, `large` or `disc`."""
        return f"player/{self.colours[seat]}{'_' if size else ''}{size}"

    def ink(self, seat: int) -> palette.Colour:
        """A seat's colour, for lines on a dark ground."""
        return _INKS[self.colours[seat]]
