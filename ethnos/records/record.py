"""A game as it is stored: how it was set up, and its moves."""

from attrs import frozen

from ethnos.state.cards import Tribe
from ethnos.state.game import State
from ethnos.state.rules import CLASSIC, Rules
from ethnos.state.setup import new_game

LONGEST_NAME = 16
COLOURS = ("gold", "teal", "rose", "ivory", "violet", "sable")


@frozen
class Seat:
    name: str
    bot: str | None = None
    colour: str | None = None


@frozen
class Record:
    seed: str
    players: tuple[Seat, ...]
    rules: Rules = CLASSIC
    tribes: tuple[Tribe, ...] | None = None
    """None if the seed draws them."""
    moves: tuple[str, ...] = ()
    """As text, so that a record with an unreadable move still plays up to it."""
    title: str | None = None
    open_hands: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.players)

    @property
    def colours(self) -> tuple[str, ...]:
        """A different colour for each seat: its own where it has one, or else the first that is free."""
        wanted = [seat.colour for seat in self.players]
        spare = (colour for colour in COLOURS if colour not in wanted)
        return tuple(
            colour if colour in COLOURS and colour not in wanted[:index] else next(spare)
            for index, colour in enumerate(wanted)
        )

    def start(self) -> State:
        return new_game(len(self.players), self.seed, self.rules, self.tribes)
