"""What lies open on the table. Both the true state and a seat's view are tables, so most rules take either."""

from typing import TypeVar

from attrs import frozen

from ethnos.state.cards import Cards, Dragon, Kingdom, Tribe
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.moves import Band
from ethnos.state.phases import Phase, Question
from ethnos.state.results import AgeResult, Earnings
from ethnos.state.rules import Numbers, Rules

T = TypeVar("T")
AnyTable = TypeVar("AnyTable", bound="Table")
Copied = TypeVar("Copied", bound="Player | Table")

_new, _set = object.__new__, object.__setattr__  # looked up once, since every move uses them several times


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    copy = list(items)
    copy[index] = item
    return tuple(copy)


def changed(value: Copied, **changes: object) -> Copied:
    """A copy with some fields changed, like `attrs.evolve` but ten times as fast.

    It is for the values that every move copies. It needs a `__dict__`, which is why their classes have no slots.
    """
    before = value.__dict__
    after = before | changes
    if len(after) > len(before):
        raise TypeError(f"{type(value).__name__} has no field {', '.join(sorted(after.keys() - before))}")
    copy = _new(type(value))
    _set(copy, "__dict__", after)
    return copy


def checked_seat(seat: object, players: int) -> int:
    if isinstance(seat, bool) or not isinstance(seat, int) or seat not in range(players):
        last = players - 1
        raise EthnosError(message("A seat is a number from 0 to {last}, not {seat}.", last=last, seat=excerpt(seat)))
    return seat


@frozen(slots=False)
class Player:
    """What everyone knows about a seat."""

    glory: int = 0
    markers: Numbers = (0, 0, 0, 0, 0, 0)
    horde: tuple[Kingdom, ...] = ()
    track: int = 0
    trolls: Numbers = ()
    bands: tuple[Band, ...] = ()
    known: Cards = ()
    """Cards seen going into this hand from the display, and not seen leaving it."""
    earnings: Earnings = Earnings()
    """Glory gained so far in this Age."""


@frozen(slots=False)
class Table:
    rules: Rules
    tribes: tuple[Tribe, ...]
    tokens: tuple[Numbers, ...]
    """Each kingdom's Glory tokens, rising."""
    players: tuple[Player, ...]
    age: int
    turn: int
    """The seat being asked, or the last that was."""
    question: Question
    display: Cards
    """Oldest first."""
    discards: Cards
    dragons: tuple[Dragon, ...]
    """Those drawn in this Age."""
    scorched: Kingdom | None
    giant_holder: int | None
    giant_band: Band | None
    """The band that won the Giant token. The token lies on it."""
    bonus_markers: int
    """Merfolk bonus markers still to be placed in this turn."""
    age_ender: int | None
    """Who drew this Age's last Dragon."""
    history: tuple[AgeResult, ...]
    winners: Numbers

    @property
    def phase(self) -> Phase:
        return self.question.phase

    @property
    def is_over(self) -> bool:
        return self.question is Question.NOTHING

    @property
    def to_move(self) -> int | None:
        return None if self.is_over else self.turn

    @property
    def glory(self) -> Numbers:
        return tuple(player.glory for player in self.players)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def last_age(self) -> int:
        return self.rules.ages_for(len(self.players))

    @property
    def is_last_age(self) -> bool:
        return self.age == self.last_age

    @property
    def mover(self) -> Player:
        return self.players[self.turn]

    @property
    def band(self) -> Band:
        """The band that the player to move is being asked about."""
        return self.players[self.turn].bands[-1]

    def clockwise_from(self, seat: int) -> Numbers:
        """Every seat, starting with this one."""
        return (*range(seat, len(self.players)), *range(seat))

    def markers_in(self, kingdom: Kingdom) -> Numbers:
        return tuple([player.markers[kingdom] for player in self.players])

    def markers_left(self, seat: int) -> int:
        player = self.players[seat]
        supply = self.rules.markers_with_merfolk if Tribe.MERFOLK in self.tribes else self.rules.markers
        return supply - sum(player.markers) - len(player.horde)
