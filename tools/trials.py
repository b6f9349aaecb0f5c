"""Measures how often bots pass each trial, which sets the trials' order, and stores a winning record of each.

python -m tools.trials [NAME...] [--tries 15] [--store]
"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path

from ethnos.bots import make_bot
from ethnos.bots.levels import BOT_NAMES
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.people.facts import scores
from ethnos.people.trials import Trial, trials
from ethnos.records.files import write_record
from ethnos.records.record import Seat
from ethnos.records.replay import Replay, replay
from ethnos.state.moves import Band

WINNING_RECORDS = Path(__file__).parents[1] / "tests" / "data" / "trials"
CHALLENGERS = BOT_NAMES[:-1]
"""Every level but the master, which is slow."""
WHIMS = 0.1
"""How often a challenger recruits at random. The deal and the rivals are fixed, so tries would otherwise be alike."""


def attempt(trial: Trial, challenger: str, number: int) -> Replay:
    match = Match(replay(trial.record(Seat("Hero"))))
    rivals, bot, dice = MatchDriver(match, Worker()), make_bot(challenger, number), random.Random(number)
    while match.to_move is not None:
        if match.to_move:
            rivals.update(0, 0)
            continue
        view = match.view(0)
        whims = [move for move in view.legal_moves if not isinstance(move, Band)]
        match.play(0, dice.choice(whims) if whims and dice.random() < WHIMS else bot.choose(view))
    return replay(match.record)


def attempts(trial: Trial, tries: int) -> Iterator[Replay]:
    return (attempt(trial, challenger, number) for challenger in CHALLENGERS for number in range(tries))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--tries", type=int, default=15, help="for each challenger")
    parser.add_argument("--store", action="store_true", help="write the shortest game that meets both goals")
    arguments = parser.parse_args()
    for trial in trials():
        if arguments.names and trial.name not in arguments.names:
            continue
        games = list(attempts(trial, arguments.tries))
        met = [trial.goals_met(scores(game)[0]) for game in games]
        first, second = (sum(count >= goals for count in met) / len(met) for goals in (1, 2))
        print(f"{trial.name:10} goal {first:4.0%}   harder goal {second:4.0%}   of {len(met)} tries", flush=True)
        winning = [game.record for game, count in zip(games, met, strict=True) if count == len(trial.goals)]
        if arguments.store and winning:
            write_record(WINNING_RECORDS / f"{trial.name}.json", min(winning, key=lambda record: len(record.moves)))


if __name__ == "__main__":
    main()
