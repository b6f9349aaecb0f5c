"""A game in play. It alone holds the true state; the scene asks it for views."""

from attrs import evolve

from ethnos.bots import BOT_NAMES
from ethnos.records.autosave import Autosave
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.state.events import Events, reveals_cards
from ethnos.state.messages import Message, message
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, onlooker_view, view


class Match:
    def __init__(self, game: Replay, autosave: Autosave | None = None) -> None:
        self._setup = game.record
        self._states = list(game.states)
        self._autosave = autosave
        self.moves = list(game.moves)
        self.events = list(game.events)
        self.attempt: Move | None = None
        """A move that is being played, or that raised an error other than a refusal."""
        self.save_warning: Message | None = None
        self.bots = tuple(seat.bot if seat.bot in BOT_NAMES else None for seat in game.record.players)
        """A seat whose bot this version does not know is played by a person."""
        self.people = tuple(seat for seat, bot in enumerate(self.bots) if bot is None)
        turn_starts = (number for number, state in enumerate(self._states) if state.question is Question.ACTION)
        self._settled = max(turn_starts, default=0)
        """Moves up to this one can no longer be undone."""
        self.save()

    @property
    def record(self) -> Record:
        return evolve(self._setup, moves=tuple(map(str, self.moves)))

    @property
    def to_move(self) -> int | None:
        return self._states[-1].to_move

    @property
    def person_to_move(self) -> int | None:
        return self.to_move if self.to_move in self.people else None

    def view(self, seat: int | None, after: int | None = None) -> View:
        """What a seat, or an onlooker, sees now or after that many moves."""
        state = self._states[-1 if after is None else after]
        return onlooker_view(state) if seat is None else view(state, seat)

    def mover_of(self, number: int) -> int:
        """Who made a move, counting from 1."""
        return self._states[number - 1].turn

    def last_move_by(self, *seats: int) -> int:
        """Its number, or 0 if they have made none."""
        return next((n for n in range(len(self.moves), 0, -1) if self.mover_of(n) in seats), 0)

    def play(self, move: Move) -> Events:
        """Raises `IllegalMoveError`."""
        self.attempt = move
        state, events = play(self._states[-1], move)
        if self.person_to_move is not None:
            self.looked(self.person_to_move)
        self._states.append(state)
        self.moves.append(move)
        self.events.append(events)
        self.attempt = None
        self.save()
        return events

    def looked(self, seat: int) -> None:
        """A person has seen their hand or acted, which settles the other people's moves."""
        self._settled = max(self._settled, self.last_move_by(*(other for other in self.people if other != seat)))

    def undo_refusal(self) -> Message | None:
        """Why the last move by a person, and any bots' moves since, cannot be taken back."""
        number = self.last_move_by(*self.people)
        if number == 0:
            return message("There is nothing to undo.")
        if any(reveals_cards(events) for events in self.events[number - 1 :]):
            return message("A card has been drawn, so there is no going back.")
        if number <= self._settled:
            return message("That turn is settled: play has moved on.")
        return None

    def undo(self) -> None:
        kept = self.last_move_by(*self.people) - 1
        del self.moves[kept:], self.events[kept:], self._states[kept + 1 :]
        self.save()

    def save(self) -> None:
        if self._autosave:
            self.save_warning = self._autosave.save(self.record, ended=self.to_move is None)
