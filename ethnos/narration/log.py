"""One short line for each event that is worth one."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from ethnos.narration.ages import age_numeral
from ethnos.state import events
from ethnos.state.cards import Cards
from ethnos.state.events import Event
from ethnos.state.messages import Message, counted, message
from ethnos.state.phases import Question
from ethnos.state.results import Decider

Names = Sequence[str]

_OfCards = events.Took | events.Drew | events.Kept | events.Discarded | events.FellOff | events.Reshuffled
_OfTheBoard = events.BandPlayed | events.MarkerPlaced | events.Ousted | events.BannerRaised
_OfPowers = (
    events.HordeJoined
    | events.TrackAdvanced
    | events.GiantTaken
    | events.TrollTaken
    | events.Pillaged
    | events.Swapped
    | events.GiantMoved
    | events.Declined
)
_OfAges = events.DragonDrawn | events.AgeEnded | events.AgeBegan | events.GameEnded


def describe(event: Event, names: Names) -> Message | None:
    """Tells all that the event holds, so pass `event.public()` or `event.seen_by(seat)` to keep secrets."""
    if isinstance(event, _OfCards):
        return _of_cards(event, names)
    if isinstance(event, _OfTheBoard):
        return _of_the_board(event, names)
    if isinstance(event, _OfPowers):
        return _of_powers(event, names)
    if isinstance(event, events.Scoring):
        return _of_scoring(event, names)
    return _of_ages(event, names)


def _of_cards(event: _OfCards, names: Names) -> Message:
    match event:
        case events.Took(seat, card):
            return message("{name} takes {card}.", name=names[seat], card=card)
        case events.Drew(seat, None):
            return message("{name} draws a card.", name=names[seat])
        case events.Drew(seat, card):
            return message("{name} draws {card}.", name=names[seat], card=card)
        case events.Kept(seat, 0):
            return message("{name} keeps no cards.", name=names[seat])
        case events.Kept(seat, count, None):
            return counted("{name} keeps {n} card.", "{name} keeps {n} cards.", count, name=names[seat])
        case events.Kept(seat, _, cards):
            return message("{name} keeps {cards}.", name=names[seat], cards=cards)
        case events.Discarded(seat, cards):
            return message("{name} discards {cards}.", name=names[seat], cards=_grouped(cards))
        case events.FellOff(cards):
            return counted("{n} card falls off the display.", "{n} cards fall off the display.", len(cards))
        case events.Reshuffled():
            return message("The discard pile is the new deck.")
        case _:
            assert_never(event)


def _grouped(cards: Cards) -> tuple[Message, ...]:
    """Identical cards are named once, with their number."""
    return tuple(
        card.label if copies == 1 else message("{card} ×{copies}", card=card, copies=copies)
        for card, copies in Counter(cards).items()
    )


def _of_the_board(event: _OfTheBoard, names: Names) -> Message:
    match event:
        case events.BandPlayed(seat, band) if band.leader.kingdom is None:
            return counted("{name} plays {n} Skeleton.", "{name} plays {n} Skeletons.", band.size, name=names[seat])
        case events.BandPlayed(seat, band):
            return counted(
                "{name} plays a lone {leader}.",
                "{name} plays {n} led by {leader}.",
                band.size,
                name=names[seat],
                leader=band.leader,
            )
        case events.MarkerPlaced(seat, kingdom):
            return message("{name} puts a marker in {kingdom}.", name=names[seat], kingdom=kingdom)
        case events.Ousted(seat, rival, kingdom):
            return message("{name} ousts {rival} in {kingdom}.", name=names[seat], rival=names[rival], kingdom=kingdom)
        case events.BannerRaised(dragon, None):
            return message("The {dragon} banner is raised.", dragon=dragon)
        case events.BannerRaised(dragon, kingdom):
            return message("The {dragon} banner scorches {kingdom}.", dragon=dragon, kingdom=kingdom)
        case _:
            assert_never(event)


def _of_powers(event: _OfPowers, names: Names) -> Message | None:
    match event:
        case events.HordeJoined(seat, kingdom):
            return message("{name} adds {kingdom} to the horde.", name=names[seat], kingdom=kingdom)
        case events.TrackAdvanced(seat, _, end):
            return message("{name} reaches Merfolk space {space}.", name=names[seat], space=end)
        case events.GiantTaken(seat, glory):
            return message("{name} takes the Giant token: +{glory}.", name=names[seat], glory=glory)
        case events.TrollTaken(seat, value):
            return message("{name} takes Troll token {value}.", name=names[seat], value=value)
        case events.Pillaged(seat, _, glory):
            return message("{name} pillages for {glory} Glory.", name=names[seat], glory=glory)
        case events.Swapped(seat, rival, _, taken):
            return message(
                "{name} swaps for {rival}'s {size} led by {leader}.",
                name=names[seat],
                rival=names[rival],
                size=taken.size,
                leader=taken.leader,
            )
        case events.GiantMoved(seat):
            return message("The Giant token goes to {name}.", name=names[seat])
        case events.Declined(seat, question):
            return _of_passing(question, names[seat])
        case _:
            assert_never(event)


def _of_passing(question: Question, name: str) -> Message | None:
    match question:
        case Question.PILLAGE:
            return message("{name} keeps the horde.", name=name)
        case Question.WIZARD_DRAW:
            return message("{name} chooses not to draw.", name=name)
        case Question.SWAP:
            return message("{name} chooses not to swap.", name=name)
        case Question.NEXT_BAND:
            return None  # the discard says it
        case (
            Question.ACTION
            | Question.FLIGHT
            | Question.KEEP
            | Question.BONUS_MARKER
            | Question.TROLL_TOKEN
            | Question.NOTHING
        ):
            return None  # these cannot be passed
        case _:
            assert_never(question)


def _of_scoring(event: events.Scoring, names: Names) -> Message | None:
    if not any(event.glory):
        return None
    gains = tuple(f"{name} +{glory}" for name, glory in zip(names, event.glory, strict=True) if glory)
    match event:
        case events.KingdomScored(kingdom=kingdom):
            return message("{kingdom}: {gains}.", kingdom=kingdom, gains=gains)
        case events.TrackScored():
            return message("Merfolk track: {gains}.", gains=gains)
        case events.GiantScored():
            return message("Giant token: {gains}.", gains=gains)
        case events.BandsScored():
            return message("Bands: {gains}.", gains=gains)
        case _:
            assert_never(event)


def _of_ages(event: _OfAges, names: Names) -> Message:
    match event:
        case events.DragonDrawn(seat, ends_age=True):
            return message("{name} draws the last Dragon!", name=names[seat])
        case events.DragonDrawn(seat, number=number):
            return message("{name} draws Dragon {number}!", name=names[seat], number=number)
        case events.AgeEnded(result):
            return message("Age {age} ends.", age=age_numeral(result.age))
        case events.AgeBegan(age, first):
            return message("Age {age} begins with {name}.", age=age_numeral(age), name=names[first])
        case events.GameEnded(winners, Decider.SHARED):
            return message("{names} share the win.", names=tuple(names[seat] for seat in winners))
        case events.GameEnded([winner], Decider.MARKERS):
            return message("{name} wins the tie on markers.", name=names[winner])
        case events.GameEnded([winner], Decider.BANDS):
            return message("{name} wins the tie on bands.", name=names[winner])
        case events.GameEnded(winners):
            return message("{name} wins.", name=names[winners[0]])
        case _:
            assert_never(event)
