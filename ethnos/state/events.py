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
class Happening:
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
class Took(Happening):
    seat: int
    card: Card


@frozen
class Drew(Happening):
    seat: int
    card: Card | None

    @property
    def secret_to(self) -> int | None:
        return None if self.card is None else self.seat

    def public(self) -> Self:
        return evolve(self, card=None)


@frozen
class Kept(Happening):
    seat: int
    count: int
    cards: Cards | None

    @property
    def secret_to(self) -> int | None:
        return None if self.cards is None else self.seat

    def public(self) -> Self:
        return evolve(self, cards=None)


@frozen
class Discarded(Happening):
    """The rest of a hand went to the display."""

    seat: int
    cards: Cards


@frozen
class FellOff(Happening):
    """The display's oldest cards went to the discard pile."""

    cards: Cards


@frozen
class Reshuffled(Happening):
    count: int


@frozen
class DragonDrawn(Happening):
    seat: int
    dragon: Dragon
    number: int
    ends_age: bool


@frozen
class BannerRaised(Happening):
    dragon: Dragon
    scorched: Kingdom | None


@frozen
class BandPlayed(Happening):
    seat: int
    band: Band


@frozen
class Ousted(Happening):
    seat: int
    rival: int
    kingdom: Kingdom


@frozen
class MarkerPlaced(Happening):
    seat: int
    kingdom: Kingdom


@frozen
class HordeJoined(Happening):
    seat: int
    kingdom: Kingdom


@frozen
class TrackAdvanced(Happening):
    seat: int
    start: int
    end: int


@frozen
class GiantTaken(Happening):
    seat: int
    glory: int


@frozen
class TrollTaken(Happening):
    seat: int
    value: int


@frozen
class Swapped(Happening):
    """A Fairy's band was given to a rival. The band taken for it is played next, with no `BandPlayed` of its own."""

    seat: int
    rival: int
    given: Band
    taken: Band


@frozen
class GiantMoved(Happening):
    """The Giant token came from a rival, on the band that was taken."""

    seat: int
    rival: int


@frozen
class Declined(Happening):
    seat: int
    question: Question


@frozen
class Pillaged(Happening):
    seat: int
    markers: int
    glory: int


@frozen
class Scored(Happening):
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
class AgeEnded(Happening):
    result: AgeResult


@frozen
class AgeBegan(Happening):
    age: int
    first: int


@frozen
class GameEnded(Happening):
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
