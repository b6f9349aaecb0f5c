"""Playing a record through. A bad record yields the moves before the fault, and the reason."""

from attrs import evolve, frozen

from ethnos.records.record import Record
from ethnos.state.events import Events
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, Message, excerpt, message
from ethnos.state.moves import Move, parse_move
from ethnos.state.turn import play

_LONGEST_QUOTE = 240  # room for the largest band


@frozen
class Replay:
    record: Record
    moves: tuple[Move, ...]
    """The record's moves, up to the first that cannot be played."""
    states: tuple[State, ...]
    """`states[n]` is the position after n moves."""
    events: tuple[Events, ...]
    """`events[n]` is what `moves[n]` did."""
    error: Message | None

    @property
    def final(self) -> State:
        return self.states[-1]

    @property
    def keeps_secrets(self) -> bool:
        return self.record.has_secrets and not self.final.is_over

    @property
    def stand_ins(self) -> dict[int, str]:
        """The people's seats in which a bot has moved, each with that bot."""
        return self.record.stand_ins([state.turn for state in self.states[:-1]])

    @property
    def stand_in_moves(self) -> dict[int, str]:
        """The number of each move that a bot made for a person, with that bot."""
        return self.record.stand_in_moves([state.turn for state in self.states[:-1]])

    @property
    def ended(self) -> bool:
        return self.final.is_over and self.error is None


def replay(record: Record, earlier: Replay | None = None) -> Replay:
    """The record, played through. Given an `earlier` replay of the game, it reuses the moves that both begin with."""
    moves, states, events = _shared_start(record, earlier)
    error = None
    for text in record.moves[len(moves) :]:
        try:
            move = parse_move(text)
            state, happened = play(states[-1], move)
        except EthnosError as fault:
            quote = excerpt(text, _LONGEST_QUOTE)
            error = message("Move {number}, {text}: {reason}", number=len(moves) + 1, text=quote, reason=fault.reason)
            break
        moves.append(move)
        states.append(state)
        events.append(happened)
    return Replay(record, tuple(moves), tuple(states), tuple(events), error)


def _shared_start(record: Record, earlier: Replay | None) -> tuple[list[Move], list[State], list[Events]]:
    if earlier is None or evolve(earlier.record, moves=record.moves) != record:
        return [], [record.start()], []
    count, most = 0, min(len(earlier.moves), len(record.moves))
    while count < most and earlier.record.moves[count] == record.moves[count]:
        count += 1
    return list(earlier.moves[:count]), list(earlier.states[: count + 1]), list(earlier.events[:count])
