"""What stood out in a finished game, in sentences."""

from collections import Counter
from collections.abc import Iterator

from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.narration.scores import describe_win
from ethnos.records.replay import Replay
from ethnos.scenes.table.pieces import crest
from ethnos.state.cards import KINGDOMS
from ethnos.state.events import BandPlayed, DragonDrawn, Drew, Event, Ousted, Pillaged
from ethnos.ui.spots import Line

NOTABLE_DEFICIT, NOTABLE_BAND, NOTABLE_KINGDOM = 5, 5, 20
NOTABLE_PILLAGE, NOTABLE_OUSTINGS, NOTABLE_HAND = 10, 2, 6


def highlights(game: Replay) -> list[Line]:
    """The weightiest first, starting with what decided the game."""
    finders = (
        _verdict,
        _comeback,
        _largest_band,
        _richest_kingdom,
        _pillage,
        _oustings,
        _caught_hand,
    )
    return [line for find in finders for line in find(game)]


def _events(game: Replay) -> Iterator[Event]:
    return (event for events in game.events for event in events)


def _verdict(game: Replay) -> Iterator[Line]:
    yield Line(say(describe_win(game.final, game.record.names)), "ui/score")


def _comeback(game: Replay) -> Iterator[Line]:
    """How far behind a lone winner had been at the end of an Age."""
    winner, *others = game.final.winners
    deficits = [(max(result.glory) - result.glory[winner], result.age) for result in game.final.history]
    behind, age = max(deficits)
    if behind >= NOTABLE_DEFICIT and not others:
        name, numeral = game.record.names[winner], age_numeral(age)
        text = tr("{name} came back from {glory} Glory behind after Age {age}.", name=name, glory=behind, age=numeral)
        yield Line(text, "ui/chart")


def _largest_band(game: Replay) -> Iterator[Line]:
    played = [event for event in _events(game) if isinstance(event, BandPlayed)]
    size = max((event.band.size for event in played), default=0)
    names = tuple(dict.fromkeys(game.record.names[event.seat] for event in played if event.band.size == size))
    if size >= NOTABLE_BAND and len(names) <= 2:
        yield Line(tr("Largest band: {size} cards, by {names}.", size=size, names=names), "ui/band")


def _richest_kingdom(game: Replay) -> Iterator[Line]:
    table = game.final
    paid = {
        (seat, kingdom): sum(result.earnings[seat].kingdoms[kingdom] for result in table.history)
        for seat in table.seats
        for kingdom in KINGDOMS
    }
    seat, kingdom = max(paid, key=paid.__getitem__)
    if (glory := paid[seat, kingdom]) >= NOTABLE_KINGDOM:
        text = tr("{kingdom} paid {name} {glory} Glory.", kingdom=kingdom, name=game.record.names[seat], glory=glory)
        yield Line(text, crest(kingdom))


def _pillage(game: Replay) -> Iterator[Line]:
    pillages = (event for event in _events(game) if isinstance(event, Pillaged) and event.glory >= NOTABLE_PILLAGE)
    if richest := max(pillages, key=lambda event: event.glory, default=None):
        text = tr("{name}'s horde pillaged {glory} Glory.", name=game.record.names[richest.seat], glory=richest.glory)
        yield Line(text, "power/orc")


def _oustings(game: Replay) -> Iterator[Line]:
    for seat, count in Counter(event.seat for event in _events(game) if isinstance(event, Ousted)).most_common(1):
        if count >= NOTABLE_OUSTINGS:
            text = trn("{name} ousted {n} marker.", "{name} ousted {n} markers.", count, name=game.record.names[seat])
            yield Line(text, "ui/oust")


def _caught_hand(game: Replay) -> Iterator[Line]:
    """The fullest hand that the last Dragon of an Age made worthless."""
    hands = []
    for before, events in zip(game.states, game.events, strict=False):
        if any(isinstance(event, DragonDrawn) and event.ends_age for event in events):
            drawn = Counter(event.seat for event in events if isinstance(event, Drew))
            hands += [(len(hand) + drawn[seat], before.age, seat) for seat, hand in enumerate(before.hands)]
    cards, age, seat = max(hands, default=(0, 0, 0))
    if cards >= NOTABLE_HAND:
        name, numeral = game.record.names[seat], age_numeral(age)
        text = tr("Age {age} ended with {cards} cards still in {name}'s hand.", age=numeral, name=name, cards=cards)
        yield Line(text, "ui/flame")
