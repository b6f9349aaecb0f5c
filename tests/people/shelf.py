"""Libraries for tests."""

import os
import random
from functools import cache
from pathlib import Path

from attrs import evolve

from ethnos.people.daily import challenge_of
from ethnos.people.index import Index
from ethnos.people.ratings import ratings
from ethnos.people.survey import hall_of
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.record import Handover, Record, Seat
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from ethnos.state.legal import legal_moves
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC
from ethnos.state.turn import play


@cache
def finished(record):
    """The record played to its end at random, and the last state."""
    state, moves, dice = record.start(), [], random.Random(record.seed)
    while not state.is_over:
        move = dice.choice(legal_moves(state))
        state, _ = play(state, move)
        moves.append(str(move))
    return evolve(record, moves=tuple(moves)), state


def game(*names, seed="1", rules=CLASSIC, **more):
    """A finished game whose players finish in this order. `bot:NAME` seats a bot."""
    record, state = finished(Record(seed, tuple(Seat(str(seat)) for seat in range(len(names))), rules))
    assert len(set(state.glory)) == len(names), "this seed ends in a tie"
    order = sorted(state.glory, reverse=True)
    seats = [names[order.index(glory)] for glory in state.glory]
    players = (Seat(f"Bot {n}", name[4:]) if name.startswith("bot:") else Seat(name) for n, name in enumerate(seats))
    return evolve(record, players=tuple(players), **more)


def daily(day, name="Ana", **more):
    record, _ = finished(Record(challenge_of(day), (Seat("1"), Seat("2"))))
    return evolve(record, players=(Seat(name), Seat("Fox", "smart")), challenge=challenge_of(day), **more)


def handed_over(record, name):
    return evolve(record, handovers=(Handover(3, record.names.index(name), "chaser"),))


def hinted(record, name):
    return evolve(record, hinted=(record.names.index(name),))


def turn_starts(record, name):
    """How many moves had been made as each of that player's turns began."""
    seat, states = record.names.index(name), replay(record).states[:-1]
    return [moves for moves, state in enumerate(states) if (state.turn, state.question) == (seat, Question.ACTION)]


def winning_record(trial):
    return read_record(Path(__file__).parents[1] / "data" / "trials" / f"{trial.name}.json")


def shelve(*games):
    """Saves records, or the text of damaged files, each newer than those already there."""
    games_folder().mkdir(parents=True, exist_ok=True)
    paths = []
    for number, record in enumerate(games, len(list(games_folder().iterdir())) + 1):
        path = games_folder() / f"{number:05}.json"
        path.write_text(record if isinstance(record, str) else record_text(record), "utf-8")
        os.utime(path, (1.7e9 + number * 86_400,) * 2)
        paths.append(path)
    return paths


def hall_of_fame():
    return hall_of(Index())


def histories():
    return ratings(hall_of_fame().counted)


def tallies():
    return {person.name: (person.games, person.wins) for person in hall_of_fame().people}
