"""The course of a game at the table: people's and bots' moves, and the animation of each."""

from functools import partial

from attrs import evolve

from ethnos.bots.hint import Hint
from ethnos.language import say, tr
from ethnos.match.worker import Job
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.scenes.after.age_summary import AgeSummary
from ethnos.scenes.app import App
from ethnos.scenes.play.match import Match
from ethnos.scenes.play.menu import game_menu
from ethnos.scenes.play.privacy import Privacy
from ethnos.scenes.play.selection import Selection
from ethnos.scenes.play.thinking import BotTurn, ask_hint
from ethnos.scenes.table.choreography import choreograph
from ethnos.scenes.table.journal import entries, journal_of
from ethnos.scenes.table.scene import TableScene
from ethnos.state.errors import IllegalMoveError
from ethnos.state.events import AgeEnded, Events
from ethnos.state.moves import Band, Keep, Move
from ethnos.state.view import View


class GameFlow(TableScene):
    """`PlayScene` adds what is on show."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match.record)
        self.match = match
        self.privacy = Privacy(match, match.record.open_hands)
        self.selection = Selection()
        self.journal = journal_of(match.view(None, after=0), match.events, self.seating)
        self.hint: Hint | None = None
        self._hint_job: Job[Hint] | None = None
        self._bot_turn: BotTurn | None = None
        self._warned = False

    @property
    def view(self) -> View:
        return self.match.view(self.privacy.viewer)

    @property
    def _intention(self) -> Move | None:
        """What a bot is about to do."""
        return self._bot_turn.intention if self._bot_turn else None

    # Moves

    def attempt(self, move: Move) -> None:
        """A person has asked for this move."""
        if reason := self._not_your_turn():
            self.app.refuse(reason)
            return
        try:
            self.make(move)
        except IllegalMoveError as error:
            self.match.attempt = None
            self.app.refuse(say(error.reason))
        else:
            self.app.ignore_repeat()

    def _not_your_turn(self) -> str | None:
        seat = self.match.to_move
        if seat is None:
            return tr("The game is over.")
        if self.match.person_to_move is None or self.privacy.is_lingering:
            return tr("It is {name}'s turn.", name=self.seating.names[seat])
        return tr("Show your hand first.") if self.privacy.must_look else None

    def make(self, move: Move) -> None:
        match, viewer = self.match, self.privacy.viewer
        mover = match.view(None).turn
        events = match.play(move)
        self.journal += entries(events, len(match.moves), self.seating)
        self.privacy.after_move(mover, events)
        if mover == viewer or viewer != self.privacy.viewer or any(isinstance(event, AgeEnded) for event in events):
            self.selection.clear()
        self._forget_thoughts()
        before = match.view(self.privacy.viewer_during_move(viewer), after=len(match.moves) - 1)
        self.animator.play(choreograph(self.plain_picture(before), events), partial(self.moved, mover, events))

    def moved(self, mover: int, events: Events) -> None:
        """A move's animation is over."""
        for event in events:
            if isinstance(event, AgeEnded):
                then = self.show_result if self.match.to_move is None else None
                self.app.push(AgeSummary(self.app, self.seating, self.match.view(None), event.result, then))
        if self.match.person_to_move not in (None, mover):
            self.app.sound("turn")

    def show_result(self) -> None:
        self.app.go.result(replay(self.match.record))

    def undo(self) -> None:
        if reason := self.match.undo_refusal():
            self.app.refuse(say(reason))
            return
        self.match.undo()
        self.privacy.after_undo()
        self.journal = [entry for entry in self.journal if entry.move <= len(self.match.moves)]
        self.selection.clear()
        self._forget_thoughts()

    def look(self) -> None:
        self.privacy.look()
        self.app.sound("card")
        self.app.ignore_repeat()

    def hide(self) -> None:
        self.privacy.hide()
        self.selection.clear()
        self._forget_hint()
        self.app.ignore_repeat()

    # Thinking

    def ask_for_hint(self) -> None:
        if reason := self._not_your_turn():
            self.app.refuse(reason)
        else:
            self._hint_job = self._hint_job or ask_hint(self.app.worker, self.match.view(self.match.to_move))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if bool(self.match.save_warning) != self._warned:
            self._warned = not self._warned
            if self.match.save_warning:
                self.app.notify(say(self.match.save_warning))
        if self._hint_job and self._hint_job.is_done:
            self.hint, self._hint_job = self._hint_job.result(), None
            self.selection.choose(self.hint.move.cards if isinstance(self.hint.move, Band | Keep) else ())
            self.app.repaint()
        if self.app.top is self:
            self.run_bot(seconds)

    def run_bot(self, seconds: float) -> None:
        seat = self.match.to_move
        if seat is None or (bot := self.match.bots[seat]) is None:
            return
        turn = self._bot_turn = self._bot_turn or BotTurn(self.app.worker, bot, self.match.view(seat))
        if self.animator.beat is None:
            if turn.update(seconds):
                self.app.repaint()
            if turn.intention and turn.is_ready(self.app.pace):
                self.make(turn.intention)

    def _forget_hint(self) -> None:
        """A hint tells of the hand, so it must never outlast it on the screen."""
        if self._hint_job:
            self._hint_job.cancel()
        self.hint = self._hint_job = None

    def _forget_thoughts(self) -> None:
        self._forget_hint()
        if self._bot_turn:
            self._bot_turn.job.cancel()
        self._bot_turn = None

    def skip(self) -> None:
        super().skip()
        if self._bot_turn:
            self._bot_turn.hurry()

    def leave(self) -> None:
        self._forget_thoughts()

    def is_telling(self) -> bool:
        return self.animator.is_telling

    def back(self) -> None:
        if self.privacy.can_hide:
            self.hide()
        self.app.push(
            game_menu(self.app, self.match.record.seed, self.match.save_warning, self.app.screens[0] is not self)
        )

    def rescue(self) -> Record:
        self.match.save()
        record, attempt = self.match.record, self.match.attempt
        return evolve(record, moves=(*record.moves, str(attempt))) if attempt else record
