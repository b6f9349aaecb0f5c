"""Where the luck of a finished game lay for one player: in which Age, and in which turns.

A player's prospects are the final margin that the network expects for them, given what they can see. Luck is the
change in their prospects that nobody's decisions explain.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import fsum
from statistics import median

from attrs import frozen

from ethnos.bots.heuristic.plans import draw_odds
from ethnos.bots.network.features import FeatureReader
from ethnos.bots.network.race_features import margin
from ethnos.coach.chances import chances
from ethnos.coach.review import Verdicts
from ethnos.records.replay import Replay
from ethnos.state.cards import Cards, Kingdom
from ethnos.state.events import BandPlayed, DragonDrawn, Drew, MarkerPlaced, Took
from ethnos.state.moves import Band, Draw
from ethnos.state.phases import Question
from ethnos.state.view import view

REAL_LUCK = 5
"""In Glory. Less than this, over a whole game, is within the error of the estimates."""
LEAST_TURN = 1.0
"""In Glory. A turn that moved the prospects less is never named."""
TURNS_AN_AGE = 2


@frozen
class LuckyTurn:
    """A turn, the player's or a rival's, whose outcome the player could not foresee. The luck may be good or bad."""

    move: int
    """The number of the turn's first move, from 1."""
    position: int
    """How many moves to show on the board: up to the end of the turn, or up to the draw that ended the Age."""
    seat: int
    """The player whose luck it was, and whose hand the board shows."""
    glory: float
    rival: str | None
    """The name of the rival who took the turn, or None if it was the player's own."""
    age_ended: int | None = None
    cards_held: int = 0
    """How many cards the player held at `position`."""
    bands: tuple[Band, ...] = ()
    marked: tuple[Kingdom, ...] = ()
    took: Cards = ()
    drew: Cards = ()
    woke_a_dragon: bool = False


@frozen
class AgeLuck:
    age: int
    glory: int
    """What the cards gave the player in this Age. The Ages add up to the whole game's figure."""
    chances: tuple[float, float]
    """The player's chance of winning as the Age began and as it ended."""
    turns: tuple[LuckyTurn, ...]
    """The turns that moved the prospects most, in the order of play."""


def luck_by_age(game: Replay, seat: int, verdicts: Verdicts, effects: Mapping[int, float], cards: int) -> list[AgeLuck]:
    """`effects` is what each decision did to the seat's margin, by the move's number. `cards` is all of its luck."""
    prospects = _prospects(game, seat)
    turns = list(_lucky_turns(game, seat, verdicts, prospects))
    ages = range(1, game.final.age + 1)
    starts = [next(position for position in prospects if game.states[position].age == age) for age in ages]
    so_far = [round(prospects[end] - fsum(effects[n] for n in effects if n <= end)) for end in starts[1:]]
    odds = [_chance(game, seat, position) for position in (*starts, len(game.moves))]
    found = []
    for age, (before, after), chance in zip(ages, pairwise([0, *so_far, cards]), pairwise(odds), strict=True):
        in_age = [turn for turn in turns if game.states[turn.move - 1].age == age]
        found.append(AgeLuck(age, after - before, chance, _most_telling(in_age, after - before)))
    return found


def _most_telling(turns: list[LuckyTurn], glory: int) -> tuple[LuckyTurn, ...]:
    """The largest of the turns that went the way the Age did. A turn that went the other way must be large."""
    telling = [turn for turn in turns if abs(turn.glory) >= (LEAST_TURN if turn.glory * glory > 0 else REAL_LUCK)]
    largest = sorted(telling, key=lambda turn: -abs(turn.glory))[:TURNS_AN_AGE]
    return tuple(turn for turn in telling if turn in largest)


def _prospects(game: Replay, seat: int) -> dict[int, float]:
    """The seat's prospects as each turn begins, and at the end, by the number of moves made."""
    from ethnos.bots.network.value import Outcome, values_of  # needs NumPy, which the window leaves to its worker

    views = {n: view(state, seat) for n, state in enumerate(game.states[:-1]) if state.question is Question.ACTION}
    readers = [(FeatureReader(seen, seat, draw_odds(seen)), seen) for seen in views.values()]
    values = values_of([Outcome(reader.lead, reader.features(seen)) for reader, seen in readers])
    found = {position: value.margin for position, value in zip(views, values, strict=True)}
    return found | {len(game.moves): margin(game.final.glory, seat)}


def _chance(game: Replay, seat: int, position: int) -> float:
    """As the chart of chances has it."""
    state = game.states[position]
    return chances([view(state, each) for each in state.seats])[seat]


def _lucky_turns(game: Replay, seat: int, verdicts: Verdicts, prospects: dict[int, float]) -> Iterator[LuckyTurn]:
    """Every turn that had luck in it: the seat's own draws, and each rival's turn that showed something hidden.

    Any rival's turn lowers the prospects a little, merely by being taken. That usual fall is not counted as luck.
    """
    rivals = len(game.final.players) - 1
    changes = {(start, end): prospects[end] - prospects[start] for start, end in pairwise(prospects)}
    usual = median([change for (start, _), change in changes.items() if game.states[start].turn != seat] or [0])
    for (start, end), change in changes.items():
        numbers = range(start + 1, end + 1)
        draw = next((number for number in numbers if isinstance(game.moves[number - 1], Draw)), None)
        if game.states[start].turn != seat:
            slips = fsum(verdicts[n].loss * (-1 if game.states[n - 1].turn == seat else 1 / rivals) for n in numbers)
            turn = _described(game, seat, start, end, draw, change - usual - slips)
            if turn.age_ended or turn.bands or turn.took or turn.woke_a_dragon:
                yield turn
        elif draw:
            yield _described(game, seat, start, end, draw, prospects[end] - verdicts[draw].played.margin)


def _described(game: Replay, seat: int, start: int, end: int, draw: int | None, glory: float) -> LuckyTurn:
    """The turn that leads from one position to another. `draw` is the number of its draw, if it has one."""
    before, events = game.states[start], [event for events in game.events[start:end] for event in events]
    dragons = [event for event in events if isinstance(event, DragonDrawn)]
    ends_age = any(dragon.ends_age for dragon in dragons)
    position = draw - 1 if draw and ends_age else end
    return LuckyTurn(
        move=start + 1,
        position=position,
        seat=seat,
        glory=round(glory, 1),
        rival=None if before.turn == seat else game.record.names[before.turn],
        age_ended=before.age if ends_age else None,
        cards_held=len(game.states[position].hands[seat]),
        bands=tuple(event.band for event in events if isinstance(event, BandPlayed)),
        marked=tuple(dict.fromkeys(event.kingdom for event in events if isinstance(event, MarkerPlaced))),
        took=tuple(event.card for event in events if isinstance(event, Took)),
        drew=tuple(event.card for event in events if isinstance(event, Drew) and event.card and event.seat == seat),
        woke_a_dragon=bool(dragons),
    )
