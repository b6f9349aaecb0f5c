"""What the reviews of one person's games add up to."""

from collections.abc import Sequence
from math import fsum
from pathlib import Path
from typing import NamedTuple

from ethnos.coach.habits import Habit, Lapses, habits_in
from ethnos.coach.notebook import stored_verdicts
from ethnos.coach.review import Mistake, costs, decisions_of
from ethnos.coach.story import grade
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError

RECENT_GAMES = 10
"""A habit that shows in none of this many latest games counts as cured."""
POSITIONS = 3


class Reviewed(NamedTuple):
    file: Path
    accuracy: int
    habits: tuple[Lapses, ...]


class Recurring(NamedTuple):
    habit: Habit
    games: int
    cost: float
    """The mean Glory that it cost in those games."""
    positions: list[tuple[Path, Mistake]]


def reviewed(seats: Sequence[tuple[Path, int]]) -> list[Reviewed]:
    """The reviews that exist of these games, each given as its file and the person's seat. No move is judged anew."""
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
                accuracy = grade(game, numbers, costs(game, numbers, verdicts)).accuracy
                if accuracy is not None:
                    found.append(Reviewed(file, accuracy, tuple(habits_in(game, seat, verdicts))))
    return found


def recurring(latest_first: Sequence[Reviewed]) -> Recurring | None:
    """The habit that shows in most of the latest games. Of habits that are equally common, it is the costliest.

    Its positions are taken from as many different games as possible.
    """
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
