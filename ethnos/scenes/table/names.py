"""The names of the table's spots. One that makes a move is named by that move."""

from attrs import frozen

from ethnos.state.cards import Card, Dragon, Kingdom, Tribe


@frozen
class HandCard:
    card: Card
    copy: int = 0
    """Tells identical cards apart."""


@frozen
class Crown:
    """Above a picked card: makes it the leader."""

    card: Card
    copy: int = 0


@frozen
class Twin:
    """A later copy of a card in a display whose cards lie singly."""

    card: Card
    copy: int


@frozen
class Panel:
    seat: int


@frozen
class PlayedBand:
    seat: int
    index: int


@frozen
class Peek:
    seat: int


@frozen
class Peeked:
    """A card in the peek corner."""

    card: Card
    copy: int = 0


@frozen
class Banner:
    dragon: Dragon


@frozen
class TribeIcon:
    tribe: Tribe


@frozen
class SmallestBand:
    kingdom: Kingdom


@frozen
class RoomLeft:
    kingdom: Kingdom
