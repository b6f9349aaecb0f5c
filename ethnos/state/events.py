"""What happened in a move. The log, the animations and the sounds all read these."""

from typing import Self

from attrs import evolve, frozen

from ethnos.state.cards import Card, Cards, Dragon, Kingdom
from ethnos.state.moves import Band
from ethnos.state.phases import Question
from ethnos.state.results import AgeResult, Decider, Earnings
from ethnos.state.rules import Numbers
from ethnos.state.table import replaced


@frozen
class BaseEvent:
    """What every event has. `Event`, at the end of this file, is the closed list of them."""

    @property
    def secret_to(self) -> int | None:
        """The only seat that may see all of this event, or None if everyone may."""
        return None

    def public(self) -> Self:
        """The event without its secret cards."""
        return self

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.secret_to else self.public()


@frozen
class Took(BaseEvent):
    seat: int
    card: Card


@frozen
class Drew(BaseEvent):
    seat: int
    card: Card | None

    @property
    def secret_to(self) -> int | None:
        return None if self.card is None else self.seat

    def public(self) -> Self:
        return evolve(self, card=None)


@frozen
class Kept(BaseEvent):
    seat: int
    count: int
    cards: Cards | None

    @property
    def secret_to(self) -> int | None:
        return None if self.cards is None else self.seat

    def public(self) -> Self:
        return evolve(self, cards=None)


@frozen
class Discarded(BaseEvent):
    """The rest of a hand went to the display."""

    seat: int
    cards: Cards


@frozen
class FellOff(BaseEvent):
    """The display's oldest cards went to the discard pile."""

    cards: Cards


@frozen
class Reshuffled(BaseEvent):
    count: int


@frozen
class DragonDrawn(BaseEvent):
    seat: int
    dragon: Dragon
    number: int
    ends_age: bool


@frozen
class BannerRaised(BaseEvent):
    dragon: Dragon
    scorched: Kingdom | None


@frozen
class BandPlayed(BaseEvent):
    seat: int
    band: Band


@frozen
class Ousted(BaseEvent):
    seat: int
    rival: int
    kingdom: Kingdom


@frozen
class MarkerPlaced(BaseEvent):
    seat: int
    kingdom: Kingdom


@frozen
class HordeJoined(BaseEvent):
    seat: int
    kingdom: Kingdom


@frozen
class TrackAdvanced(BaseEvent):
    seat: int
    start: int
    end: int


@frozen
class GiantTaken(BaseEvent):
    seat: int
    glory: int


@frozen
class TrollTaken(BaseEvent):
    seat: int
    value: int


@frozen
class Swapped(BaseEvent):
    """A Fairy's band was given to a rival. The band taken for it is played next, with no `BandPlayed` of its own."""

    seat: int
    rival: int
    given: Band
    taken: Band


@frozen
class GiantMoved(BaseEvent):
    """The Giant token came from a rival, on the band that was taken."""

    seat: int
    rival: int


@frozen
class Declined(BaseEvent):
    seat: int
    question: Question


@frozen
class Pillaged(BaseEvent):
    seat: int
    markers: int
    glory: int


@frozen
class Scored(BaseEvent):
    """One step of an Age's scoring, with the Glory that each seat gains. Each kind can `credit` it to its source."""

    glory: Numbers


@frozen
class KingdomScored(Scored):
    kingdom: Kingdom

    def credit(self, earnings: Earnings, glory: int) -> Earnings:
        return evolve(earnings, kingdoms=replaced(earnings.kingdoms, self.kingdom, glory))


@frozen
class TrackScored(Scored):
    def credit(self, earnings: Earnings, glory: int) -> Earnings:
        return evolve(earnings, merfolk=glory)


@frozen
class GiantScored(Scored):
    def credit(self, earnings: Earnings, glory: int) -> Earnings:
        return evolve(earnings, giant=earnings.giant + glory)


@frozen
class BandsScored(Scored):
    def credit(self, earnings: Earnings, glory: int) -> Earnings:
        return evolve(earnings, bands=glory)


@frozen
class AgeEnded(BaseEvent):
    result: AgeResult


@frozen
class AgeBegan(BaseEvent):
    age: int
    first: int


@frozen
class GameEnded(BaseEvent):
    winners: Numbers
    decider: Decider


Scoring = KingdomScored | TrackScored | GiantScored | BandsScored
Event = (
    Took
    | Drew
    | Kept
    | Discarded
    | FellOff
    | Reshuffled
    | DragonDrawn
    | BannerRaised
    | BandPlayed
    | Ousted
    | MarkerPlaced
    | HordeJoined
    | TrackAdvanced
    | GiantTaken
    | TrollTaken
    | Swapped
    | GiantMoved
    | Declined
    | Pillaged
    | Scoring
    | AgeEnded
    | AgeBegan
    | GameEnded
)
Events = tuple[Event, ...]
