"""What the reviews of one person's games add up to."""

from collections.abc import Sequence
from math import fsum
from pathlib import Path
from typing import NamedTuple

from ethnos.coach.habits import Habit
from ethnos.coach.notebook import stored_verdicts
from ethnos.coach.review import Mistake, costs, decisions_of
from ethnos.coach.story import Lapses, grade, lapses
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError

RECENT_GAMES = 10
"""A habit that shows in none of this many is cured."""
POSITIONS = 3


class Reviewed(NamedTuple):
    file: Path
    accuracy: int
    habits: tuple[Lapses, ...]


class Recurring(NamedTuple):
    habit: Habit
    games: int
    cost: float
    """In a mean one of those games."""
    positions: list[tuple[Path, Mistake]]


def reviewed(seats: Sequence[tuple[Path, int]]) -> list[Reviewed]:
    """Those of these games, each with the person's seat, that have been reviewed. It judges nothing anew."""
    found = []
    for file, seat in seats:
        try:
            record = read_record(file)
        except EthnosError:
            continue
        if verdicts := stored_verdicts(record):
            game = replay(record)
            numbers = decisions_of(game, seat)
            if verdicts.keys() >= set(numbers):
                accuracy = grade(game, numbers, costs(game, seat, verdicts)).accuracy
                found.append(Reviewed(file, accuracy, lapses(game, seat, verdicts)))
    return found


def recurring(latest_first: Sequence[Reviewed]) -> Recurring | None:
    """The commonest habit of late, or of equals the costliest. Its positions come from as many games as can be."""
    shown: dict[Habit, list[tuple[Path, Lapses]]] = {}
    for game in latest_first[:RECENT_GAMES]:
        for each in game.habits:
            shown.setdefault(each.habit, []).append((game.file, each))
    if not shown:
        return None
    totals = {habit: fsum(each.cost for _, each in games) for habit, games in shown.items()}
    habit = max(shown, key=lambda habit: (len(shown[habit]), totals[habit]))
    ranked = [
        (rank, file, mistake)
        for file, each in shown[habit]
        for rank, mistake in enumerate(sorted(each.mistakes, key=lambda mistake: -mistake.cost))
    ]
    ranked.sort(key=lambda item: (item[0], -item[2].cost))
    games = len(shown[habit])
    return Recurring(habit, games, totals[habit] / games, [(file, mistake) for _, file, mistake in ranked[:POSITIONS]])
