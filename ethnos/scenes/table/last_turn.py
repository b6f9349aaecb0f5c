"""What each player did on their latest turn."""

from collections.abc import Callable, Sequence

from ethnos.state.events import AgeEnded, Events


def last_turns(moves: Sequence[Events], mover_of: Callable[[int], int], seats: int) -> tuple[Events, ...]:
    """The public events of each seat's latest turn in this Age. `mover_of` counts moves from 1."""
    turns: dict[int, Events] = {}
    following = None
    for number in range(len(moves), 0, -1):
        seat, events = mover_of(number), moves[number - 1]
        if (seat in turns and seat != following) or any(isinstance(event, AgeEnded) for event in events):
            break
        turns[seat], following = (*(event.public() for event in events), *turns.get(seat, ())), seat
    return tuple(turns.get(seat, ()) for seat in range(seats))
