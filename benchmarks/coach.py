"""Whether reviews are true: what they charge each level against what it really loses, and the habits that they name.

Run with `python -m benchmarks.coach`. Each level, and `smart` with each planted habit, plays the same seats of the same
deals against three `smart`.
"""

import pickle
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import typer

from benchmarks.bad_habits import PLANTED, WithHabit
from ethnos import replay
from ethnos.bots.levels import BOT_NAMES
from ethnos.bots.network.race_features import margin
from ethnos.coach.habits import habits_in
from ethnos.coach.review import Verdicts, costs, decisions_of, judge, view_before
from ethnos.coach.story import grade, split_of
from ethnos.lab.tournament import Tournament
from ethnos.lab.workers import results
from ethnos.records.record import Record

SEED = "third"
"""The coach was tuned on the seeds `unseen`, `check` and `coach`, and never on this."""
PLAYERS, RIVAL = 4, "smart"
RISING = ("wanderer", "chaser", "smart", "master")
LARGEST_ERROR, MOST_MEAN_LUCK, LEAST_NAMED, MOST_FALSE_ALARMS = 10, 5, 0.8, 0.1


class Judged(NamedTuple):
    accuracy: int
    given_away: float
    glory: int
    margin: float
    first_habit: str | None
    cards: int | None
    """What the review puts down to the cards. Luck evens out, so over many deals its mean should be near zero."""


def played(player: str, seed: str, number: int) -> tuple[Record, Verdicts]:
    """`player` is a level, or a habit to plant. In a level's game, the rivals' moves are judged too."""
    tournament = Tournament((RIVAL if player in PLANTED else player, *[RIVAL] * (PLAYERS - 1)), seed)
    bot, *rivals = tournament.bots(number)
    bot = WithHabit(bot, PLANTED[player]) if player in PLANTED else bot
    game = replay(tournament.play_with([bot, *rivals], number).record)
    numbers = decisions_of(game, number % PLAYERS) if player in PLANTED else range(1, len(game.moves) + 1)
    return game.record, {n: judge(view_before(game, n), game.moves[n - 1]) for n in numbers}


def judged(player: str, seed: str, keep: Path | None, index: int) -> Judged:
    number = index * (PLAYERS + 1)  # the next seat of a new deal, since a deal's tribes decide what can go wrong
    file = keep and keep / f"{seed}-{player}-{number}.pickle"
    record, verdicts = pickle.loads(file.read_bytes()) if file and file.exists() else played(player, seed, number)
    if file and not file.exists():
        file.write_bytes(pickle.dumps((record, verdicts)))
    game, seat = replay(record), number % PLAYERS
    habits = [lapses.habit.id for lapses in habits_in(game, seat, verdicts)]
    numbers, glory = decisions_of(game, seat), game.final.glory
    accuracy, given_away = grade(game, numbers, costs(game, numbers, verdicts))
    cards = None if player in PLANTED else split_of(game, seat, verdicts).cards
    return Judged(accuracy or 0, given_away, glory[seat], margin(glory, seat), habits[0] if habits else None, cards)


def mean_and_error(values: Sequence[float]) -> str:
    return f"{fmean(values):7.1f} ±{stdev(values) / sqrt(len(values)):4.1f}" if values else " " * 13


def report(player: str, games: list[Judged], masters: list[Judged]) -> bool:
    """Prints a row, and says whether it meets its targets."""
    pairs = list(zip(masters, games, strict=False))
    less_glory, less_margin = (
        [best.glory - own.glory for best, own in pairs],
        [best.margin - own.margin for best, own in pairs],
    )
    charged = fmean(game.given_away for game in games)
    named = fmean(game.first_habit == player if player in PLANTED else game.first_habit is not None for game in games)
    cards = [game.cards for game in games if game.cards is not None]
    print(
        f"{player:14}{len(games):6}{fmean(game.accuracy for game in games):10.1f}{charged:12.1f}",
        *map(mean_and_error, (less_glory, less_margin, cards)),
        f"{named:11.0%}",
        flush=True,
    )
    if player in PLANTED:
        return named >= LEAST_NAMED
    is_close = all(abs(charged - fmean(less)) <= LARGEST_ERROR for less in (less_glory, less_margin))
    return is_close and abs(fmean(cards)) <= MOST_MEAN_LUCK and (player != "master" or named <= MOST_FALSE_ALARMS)


def main(
    games: int = 120, habit_games: int = 80, seed: str = SEED, keep: Path | None = None, jobs: int | None = None
) -> None:
    """With `--keep FOLDER`, games and verdicts are stored there, and those that are there already are used again."""
    if keep:
        keep.mkdir(parents=True, exist_ok=True)
    print("player         games  accuracy  given away    less Glory   less margin     the cards habit named")
    rows: dict[str, list[Judged]] = {}
    missed = []
    for player in (*reversed(BOT_NAMES), *PLANTED):
        rows[player] = list(
            results(partial(judged, player, seed, keep), habit_games if player in PLANTED else games, jobs)
        )
        if not report(player, rows[player], rows["master"]):
            missed.append(player)
    accuracies = [fmean(game.accuracy for game in rows[level]) for level in RISING]
    if any(lower >= higher for lower, higher in pairwise(accuracies)):
        missed.append("rising accuracy")
    print("Missed:", ", ".join(missed) or "nothing")
    raise typer.Exit(bool(missed))


if __name__ == "__main__":
    typer.run(main)
