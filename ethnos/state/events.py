"""What happened in a move. The log, the animations and the sounds all read these."""

from typing import Self

from attrs import evolve, frozen

from ethnos.state.cards import Card, Cards, Dragon, Kingdom
from ethnos.state.moves import Band
from ethnos.state.phases import Question
from ethnos.state.results import AgeResult, Decider
from ethnos.state.rules import Numbers


@frozen
class Event:
    @property
    def secret_to(self) -> int | None:
        """The only seat that may see all of this event, or None if everyone may."""
        return None

    def public(self) -> Self:
        """The event without its secret cards."""
        return self

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.secret_to else self.public()


Events = tuple[Event, ...]


@frozen
class Took(Event):
    seat: int
    card: Card


@frozen
class Drew(Event):
    seat: int
    card: Card | None

    @property
    def secret_to(self) -> int | None:
        return None if self.card is None else self.seat

    def public(self) -> Self:
        return evolve(self, card=None)


@frozen
class Kept(Event):
    seat: int
    count: int
    cards: Cards | None

    @property
    def secret_to(self) -> int | None:
        return None if self.cards is None else self.seat

    def public(self) -> Self:
        return evolve(self, cards=None)


@frozen
class Discarded(Event):
    """The rest of a hand went to the display."""

    seat: int
    cards: Cards


@frozen
class FellOff(Event):
    """The display's oldest cards went to the discard pile."""

    cards: Cards


@frozen
class Reshuffled(Event):
    count: int


@frozen
class DragonDrawn(Event):
    seat: int
    dragon: Dragon
    number: int
    ends_age: bool


@frozen
class BannerRaised(Event):
    dragon: Dragon
    scorched: Kingdom | None


@frozen
class BandPlayed(Event):
    seat: int
    band: Band


@frozen
class Ousted(Event):
    seat: int
    rival: int
    kingdom: Kingdom


@frozen
class MarkerPlaced(Event):
    seat: int
    kingdom: Kingdom


@frozen
class HordeJoined(Event):
    seat: int
    kingdom: Kingdom


@frozen
class TrackAdvanced(Event):
    seat: int
    start: int
    end: int


@frozen
class GiantTaken(Event):
    seat: int
    glory: int


@frozen
class TrollTaken(Event):
    seat: int
    value: int


@frozen
class Declined(Event):
    seat: int
    question: Question


@frozen
class Pillaged(Event):
    seat: int
    markers: int
    glory: int


@frozen
class Scored(Event):
    """One step of an Age's scoring, with the Glory that each seat gains."""

    glory: Numbers


@frozen
class KingdomScored(Scored):
    kingdom: Kingdom


@frozen
class TrackScored(Scored):
    pass


@frozen
class GiantScored(Scored):
    pass


@frozen
class BandsScored(Scored):
    pass


@frozen
class AgeEnded(Event):
    result: AgeResult


@frozen
class AgeBegan(Event):
    age: int
    first: int


@frozen
class GameEnded(Event):
    winners: Numbers
    decider: Decider


def reveals_cards(events: Events) -> bool:
    """Whether anyone has learnt something from the deck, so that these events cannot be taken back."""
    return any(isinstance(event, Drew | DragonDrawn | AgeBegan) for event in events)
