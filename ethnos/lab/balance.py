"""What many games between equal bots say about a rule set."""

from collections import Counter, defaultdict
from itertools import chain

from attrs import frozen

from ethnos.lab.pairings import Pairings
from ethnos.lab.running_mean import RunningMean
from ethnos.lab.tournament import Standing, Tournament
from ethnos.records.replay import Replay, replay
from ethnos.state.bands import band_glory
from ethnos.state.cards import Kingdom, Tribe
from ethnos.state.events import (
    BandPlayed,
    GiantScored,
    GiantTaken,
    KingdomScored,
    MarkerPlaced,
    Ousted,
    Pillaged,
    TrackScored,
)
from ethnos.state.game import State
from ethnos.state.phases import Question
from ethnos.state.results import SOURCES, glory_by_source


def bands_led(game: Replay) -> Counter[Tribe]:
    return Counter(event.band.leader.tribe for event in chain(*game.events) if isinstance(event, BandPlayed))


def glory_earned(game: Replay) -> dict[Tribe, float]:
    """All of the game's Glory, by leader. A kingdom's prize is shared among the bands that placed the markers.

    The markers of a band that Fairies take and play again count for the Fairies.
    """
    earned: dict[Tribe, float] = defaultdict(float)
    placers: dict[tuple[int, Kingdom], list[Tribe]] = defaultdict(list)
    for event in chain(*game.events):
        match event:
            case BandPlayed(_, band):
                leader = band.leader.tribe
                earned[leader] += band_glory(game.record.rules, band)
            case MarkerPlaced(seat, kingdom):
                placers[seat, kingdom].append(leader)
            case Ousted(_, rival, kingdom):
                del placers[rival, kingdom][0]
            case KingdomScored(prizes, kingdom):
                for seat, prize in enumerate(prizes):
                    for tribe in placers[seat, kingdom]:
                        earned[tribe] += prize / len(placers[seat, kingdom])
            case GiantTaken(_, glory):
                earned[Tribe.GIANT] += glory
            case GiantScored(prizes):
                earned[Tribe.GIANT] += sum(prizes)
            case TrackScored(prizes):
                earned[Tribe.MERFOLK] += sum(prizes)
            case Pillaged(_, _, glory):
                earned[Tribe.ORC] += glory
    return dict(earned)


@frozen
class Observation:
    """One game, reduced to what the study counts."""

    first: int
    final: State
    turns_by_age: Counter[int]
    bands_led: Counter[Tribe]
    glory_earned: dict[Tribe, float]


def observe(tournament: Tournament, deal: int) -> Observation:
    """Equal bots need no rotating, so each deal is played once."""
    game = replay(tournament.play(deal * len(tournament.entrants)).record)
    turns = Counter(state.age for state in game.states if state.question is Question.ACTION)
    return Observation(game.states[0].turn, game.final, turns, bands_led(game), glory_earned(game))


class Balance:
    def __init__(self, players: int) -> None:
        self.by_turn_order = [Standing() for _ in range(players)]
        self.by_source = {source: RunningMean() for source in SOURCES.values()}
        self.turns = RunningMean()
        self.turns_by_age: dict[int, RunningMean] = defaultdict(RunningMean)
        self.lengths: Counter[int] = Counter()
        self.bands_led, self.glory_earned = Pairings(), Pairings()

    @property
    def games(self) -> int:
        return self.turns.count

    def add(self, game: Observation) -> None:
        final = game.final
        for standing, seat in zip(self.by_turn_order, final.clockwise_from(game.first), strict=True):
            standing.add((seat in final.winners) / len(final.winners), final.glory[seat])
        earned = [glory_by_source(final.history, seat) for seat in final.seats]
        for source, label in SOURCES.items():
            self.by_source[label].add(sum(each[source] for each in earned) / len(earned))
        for age, turns in game.turns_by_age.items():
            self.turns_by_age[age].add(turns)
        self.turns.add(game.turns_by_age.total())
        self.lengths[game.turns_by_age.total()] += 1
        self.bands_led.add(final.tribes, game.bands_led)
        self.glory_earned.add(final.tribes, game.glory_earned)
