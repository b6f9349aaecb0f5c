"""A game in play. It alone holds the true state, and every screen asks it for views."""

from collections.abc import Callable, Collection
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.match.help_costs import handover_cost, hint_cost, is_rating_at_stake
from ethnos.records.autosave import Autosave
from ethnos.records.record import FirstHint, Handover, Record
from ethnos.records.replay import Replay
from ethnos.state.errors import IllegalMoveError
from ethnos.state.events import Events
from ethnos.state.messages import Message, message
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.secrets import tells_secrets, touches_the_deck
from ethnos.state.turn import play
from ethnos.state.view import View, onlooker_view, view


class Control(Enum):
    """What plays a seat."""

    SCREEN = auto()
    PHONE = auto()
    BOT = auto()
    SCRIPT = auto()


class Moved(NamedTuple):
    seat: int
    events: Events


Watcher = Callable[[Moved | None], object]
"""A function that is called after every change to the match: with the move that was made, or else with None."""


def without_taken_cards(seen: View) -> View:
    """The view as it is at a table where cards taken from the display are turned face down."""
    return evolve(seen, players=tuple(evolve(player, known=()) for player in seen.players))


class Match:
    def __init__(self, game: Replay, autosave: Autosave | None = None) -> None:
        self.record = evolve(game.record, moves=tuple(map(str, game.moves)))
        self.moves = list(game.moves)
        self.events = list(game.events)
        self.controls = [Control.BOT if bot in BOT_NAMES else Control.SCREEN for bot in game.record.bots]
        """What plays each seat. A seat whose bot this version does not know is played by a person."""
        self.connected: Collection[int] = ()
        """The seats whose phones are in touch."""
        self.version = 0
        """Rises with every change, so that it names a position even after an undo."""
        self.watchers: list[Watcher] = []
        self.autosave = autosave
        self._states = list(game.states)
        self._attempt: Move | None = None
        turn_starts = (number for number, state in enumerate(self._states) if state.question is Question.ACTION)
        self._settled = max(turn_starts, default=0)
        """Moves up to this one can no longer be undone."""
        self.save()

    # Who plays, and what they see

    @property
    def to_move(self) -> int | None:
        return self._states[-1].to_move

    @property
    def control_to_move(self) -> Control | None:
        return None if self.to_move is None else self.controls[self.to_move]

    def seats_of(self, *controls: Control) -> tuple[int, ...]:
        return tuple(seat for seat, control in enumerate(self.controls) if control in controls)

    @property
    def people(self) -> tuple[int, ...]:
        return self.seats_of(Control.SCREEN, Control.PHONE)

    @property
    def away(self) -> tuple[int, ...]:
        """The seats that are played from phones which are not in touch."""
        return tuple(seat for seat in self.seats_of(Control.PHONE) if seat not in self.connected)

    @property
    def is_all_on_phones(self) -> bool:
        return Control.PHONE in self.controls and Control.SCREEN not in self.controls

    @property
    def keeps_secrets(self) -> bool:
        return self.record.has_secrets and self.to_move is not None

    def view(self, seat: int | None, after: int | None = None) -> View:
        """What a seat, or an onlooker, sees now or after that many moves."""
        state = self._states[-1 if after is None else after]
        seen = onlooker_view(state) if seat is None else view(state, seat)
        if self.record.hides_taken_cards and seat not in self.seats_of(Control.BOT):  # a bot remembers them
            return without_taken_cards(seen)
        return seen

    def hand_over(self, seat: int, control: Control, bot: str | None = None) -> None:
        """Changes what plays a seat. If that is to be a bot, `bot` names it."""
        if bot != self.record.bots[seat] and self.to_move is not None:
            self.record = evolve(self.record, handovers=(*self.record.handovers, Handover(len(self.moves), seat, bot)))
            self._settled = len(self.moves)
        self.controls[seat] = control
        self._changed()

    def rename(self, names: tuple[str, ...]) -> None:
        if names != self.record.names:
            players = [evolve(seat, name=name) for seat, name in zip(self.record.players, names, strict=True)]
            self.record = evolve(self.record, players=players)
            self._changed()

    def open_secrets(self) -> None:
        if self.to_move is not None:
            self.record = evolve(self.record, secrets_opened=True)
            self._changed()

    @property
    def stand_ins(self) -> dict[int, str]:
        """The people's seats in which a bot has moved, each with that bot."""
        return self.record.stand_ins([state.turn for state in self._states[:-1]])

    def hint_cost(self, seat: int) -> Message | None:
        """What to tell this seat before it takes a hint, or None if one would cost it nothing."""
        return hint_cost(self.as_replay(), seat) if self.autosave else None

    def handover_cost(self, seat: int) -> Message | None:
        """What to tell whoever is about to hand this seat to a bot, or None if that would cost its person nothing."""
        return handover_cost(self.as_replay(), seat) if self.autosave else None

    def is_rating_at_stake(self, seat: int) -> bool:
        """Whether this person would still be rated for a loss if a bot played the rest of the game for them."""
        return self.autosave is not None and is_rating_at_stake(self.as_replay(), seat)

    def note_hint(self, seat: int) -> None:
        """Records that this seat has taken a hint. An undo does not take that back, and `version` stays as it is."""
        record = self.record
        if seat not in record.hinted and self.autosave and self.to_move is not None:
            first_hints = (*record.first_hints, FirstHint(seat, len(self.moves)))
            self.record = evolve(record, hinted=tuple(sorted((*record.hinted, seat))), first_hints=first_hints)
            self.save()

    # History

    def mover_of(self, number: int) -> int:
        """Who made a move, counting from 1."""
        return self._states[number - 1].turn

    def last_move_by(self, *seats: int) -> int:
        """The number of the last move that any of these seats made, or 0 if they have made none."""
        return next((n for n in range(len(self.moves), 0, -1) if self.mover_of(n) in seats), 0)

    def as_replay(self) -> Replay:
        """The game so far, with every secret in it. No screen may be given it before the game is over."""
        return Replay(self.record, tuple(self.moves), tuple(self._states), tuple(self.events), None)

    def play(self, seat: int, move: Move) -> Events:
        """Makes a move, and returns its events. An illegal move raises `IllegalMoveError` and changes nothing."""
        if self.to_move not in (seat, None):
            raise IllegalMoveError(message("It is {name}'s turn.", name=self.record.names[self._states[-1].turn]))
        self._attempt = move
        try:
            state, events = play(self._states[-1], move)
        except IllegalMoveError:
            self._attempt = None
            raise
        self._attempt = None
        if seat in self.people:
            self.lock_undo(seat)
        self._states.append(state)
        self.moves.append(move)
        self.events.append(events)
        self.record = evolve(self.record, moves=(*self.record.moves, str(move)))
        if state.is_over and self.autosave:
            self.record = evolve(self.record, ended_at=datetime.now().astimezone().isoformat())
        self._changed(Moved(seat, events))
        return events

    def lock_undo(self, seat: int) -> None:
        """This person has acted or opened their hand, so the other people's moves can no longer be undone."""
        self._settled = max(self._settled, self.last_move_by(*(other for other in self.people if other != seat)))

    def undo(self, seats: Collection[int]) -> None:
        """Takes back the last move by a person, who must be among `seats`, and any bots' moves since.

        Raises `IllegalMoveError`, saying why not.
        """
        number = self.last_move_by(*self.people)
        if reason := self._undo_refusal(number, seats):
            raise IllegalMoveError(reason)
        kept = number - 1
        del self.moves[kept:], self.events[kept:], self._states[kept + 1 :]
        self.record = evolve(self.record, moves=self.record.moves[:kept])
        self._changed()

    def _undo_refusal(self, number: int, seats: Collection[int]) -> Message | None:
        if number == 0:
            return message("There is nothing to undo.")
        if self.to_move is None:
            return message("The game is over.")
        seat, since = self.mover_of(number), range(number - 1, len(self.moves))
        if seat not in seats:
            return message("Only {name} can take that move back.", name=self.record.names[seat])
        if any(touches_the_deck(self.events[index]) for index in since):
            return message("A card has been drawn, so there is no going back.")
        if any(tells_secrets(self._states[index], self.events[index], seat) for index in since):
            return message("A rival's hidden cards have been seen, so there is no going back.")
        if number <= self._settled:
            return message("That turn is settled: play has moved on.")
        return None

    def _changed(self, moved: Moved | None = None) -> None:
        self.version += 1
        self.save()
        for watcher in tuple(self.watchers):
            watcher(moved)

    # Saving

    @property
    def path(self) -> Path | None:
        return self.autosave.path if self.autosave else None

    @property
    def save_warning(self) -> Message | None:
        """What every screen must be told: that the game is not being saved, or is being saved in another file."""
        return self.autosave.warning if self.autosave else None

    @property
    def is_saved(self) -> bool:
        """Whether closing it now would lose nothing."""
        return self.autosave is None or self.autosave.is_saved

    def hosted_at(self, address: str) -> None:
        """Tells whoever else tries to open the game where it is being played."""
        if self.autosave:
            self.autosave.hosted_at(address)

    def save(self) -> None:
        if self.autosave:
            self.autosave.save(self.record, ended=self.to_move is None)
            self.record = self.autosave.record

    def close(self) -> Message | None:
        """Saves for the last time and lets go of the game. Gives what the players must be told, if anything."""
        self.save()
        if self.autosave:
            self.autosave.close()
        return self.save_warning

    def rescue(self) -> Record:
        """After an unexpected error: saves the game, and gives the record that makes the error happen again."""
        self.save()
        return evolve(self.record, moves=(*self.record.moves, str(self._attempt))) if self._attempt else self.record
