"""The true state of a game: the table and its secrets."""

from typing import Any

from attrs import frozen

from ethnos.state.cards import Card, Cards, Dragon
from ethnos.state.errors import StateError
from ethnos.state.events import Declined, Events
from ethnos.state.phases import TRANSITIONS, Question
from ethnos.state.table import AnyTable, Table, changed, replaced

Deck = tuple[Card | Dragon, ...]
"""Top card first."""


@frozen(slots=False)
class State(Table):
    seed: str
    hands: tuple[Cards, ...]
    """Each in card order."""
    deck: Deck
    sleeper: Dragon | None
    """The Dragon in the discard pile."""

    @property
    def hand(self) -> Cards:
        """The hand of the player to move."""
        return self.hands[self.turn]


Step = tuple[State, Events]
"""A state, and the events that led to it."""


def with_player(table: AnyTable, seat: int, **changes: Any) -> AnyTable:
    return changed(table, players=replaced(table.players, seat, changed(table.players[seat], **changes)))


def with_hand(state: State, hand: Cards, known: Cards, **changes: Any) -> State:
    """Changes the hand of the player to move, and what the others know of it."""
    seat, players = state.turn, state.players
    if known != players[seat].known:
        players = replaced(players, seat, changed(players[seat], known=known))
    return changed(state, hands=replaced(state.hands, seat, hand), players=players, **changes)


def decline(state: State) -> Step:
    """The player to move passes."""
    return state, (Declined(state.turn, state.question),)


def ask(state: State, question: Question, seat: int) -> State:
    """Puts a question to a seat. Every change of phase goes through here, and is checked."""
    if question.phase not in TRANSITIONS[state.question.phase]:
        raise StateError(f"{state.phase} cannot lead to {question.phase}")
    return changed(state, question=question, turn=seat)
