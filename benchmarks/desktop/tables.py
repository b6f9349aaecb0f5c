"""Games to measure with."""

from collections.abc import Callable
from itertools import count

from attrs import evolve

from ethnos import legal_moves, play
from ethnos.records.record import Record, Seat
from ethnos.state.game import State
from ethnos.state.moves import DRAW, Band, Move
from ethnos.state.phases import Question

NAMES = ("Maximiliano Mota", "Wilhelmina Wyatt", "Bartholomew Dunn", "Conceição Amaral", "Gwendolyn Morgan", "Ângelo")


def seats(*bots: str | None) -> tuple[Seat, ...]:
    return tuple(map(Seat, NAMES, bots))


def hoarding_move(state: State) -> Move:
    """The first seat fills its hand. The others give most of theirs to the display."""
    legal = legal_moves(state)
    if DRAW in legal and (state.turn == 0 or len(state.hand) < 8):
        return DRAW
    return min((move for move in legal if isinstance(move, Band)), key=lambda band: band.size, default=legal[0])


def hoarded(record: Record, until: Callable[[State], bool] = lambda state: False) -> tuple[Record, State]:
    state, moves = record.start(), []
    while not state.is_over and not until(state):
        moves.append(hoarding_move(state))
        state, _ = play(state, moves[-1])
    return evolve(record, moves=tuple(map(str, moves))), state


def worst_table() -> Record:
    """Six people, thirty or more cards in the display, and a hand of ten face up."""

    def is_crowded(state: State) -> bool:
        return state.question is Question.ACTION and len(state.display) >= 30 and len(state.hand) == 10

    games = (hoarded(Record(str(seed), seats(*[None] * 6), open_hands=True), is_crowded) for seed in count())
    return next(record for record, state in games if is_crowded(state))
