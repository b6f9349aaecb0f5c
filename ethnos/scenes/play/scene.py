"""A match at the table: people's and bots' moves, the animation of each, and what the screen says meanwhile."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match, Moved
from ethnos.match.selection import Selection
from ethnos.match.shared_screen import ASK_FOR_CARDS, SharedScreen
from ethnos.match.viewpoint import Viewpoint
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.coach import Coach
from ethnos.scenes.play.hand_controls import HandControls
from ethnos.scenes.play.menu import game_menu
from ethnos.scenes.play.picking import hand_notes, tried
from ethnos.scenes.play.status import badges, signs, turn_prompt
from ethnos.scenes.seating import Seating
from ethnos.scenes.secrets import behind_hint_cost
from ethnos.scenes.table.choreography import choreograph
from ethnos.scenes.table.last_turn import last_turns
from ethnos.scenes.table.layout import Layout, table_layout
from ethnos.scenes.table.log import LogScene, entries, paint_latest, whole_journal
from ethnos.scenes.table.marks import mark_hint
from ethnos.scenes.table.names import Peek
from ethnos.scenes.table.prompt import NOTES, Prompt, paint_notes, paint_prompt
from ethnos.scenes.table.scene import TableScene
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.events import AgeEnded
from ethnos.state.messages import Message
from ethnos.state.moves import Move, Place, Swap, Take
from ethnos.state.phases import Question
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import BLUE
from ethnos.ui.spots import Line, Spot, SpotName, spot_named
from ethnos.ui.widgets import Button, point_at

BOT_SECONDS = 0.01
WATCHED_BOT_SECONDS = 0.5
UNSEEN_BOT_SECONDS = 1.0

MakeCoach = Callable[["PlayScene"], Coach]


class PlayScene(TableScene):
    unguarded = ("menu",)

    def __init__(self, app: App, driver: MatchDriver, screen: Viewpoint, coach: MakeCoach | None = None) -> None:
        match = driver.match
        super().__init__(app, match.record)
        self.match, self.driver, self.screen = match, driver, screen
        self.hand = HandControls(app, driver, screen, self.attempt)
        self.journal = whole_journal(match.record, match.view(None, after=0), match.events)
        self._viewer = self.screen.viewer
        """Whose hand was on show before the latest change, at a table that hides none."""
        self._warned: Message | None = None
        self._news = driver.news
        match.watchers.append(self._follow)
        self.coach = coach(self) if coach else None

    @property
    def view(self) -> View:
        return self.hand.view

    @property
    def selection(self) -> Selection:
        """With no hand on show, nothing is picked."""
        return session.selection if (session := self.hand.session) else Selection()

    @property
    def _addressed(self) -> tuple[int, ...]:
        """The seats whose turns and questions this screen calls out. A shared one speaks for the room's phones too."""
        return self.match.people if self.screen.runs_the_bots else self.screen.seats

    # What the people at the screen ask for

    def attempt(self, move: Move) -> None:
        if reason := (self.coach and self.coach.objection(move)) or self._not_your_turn():
            self.app.refuse(reason)
        else:
            tried(self.hand.feedback(move), partial(self.driver.seats[self.view.turn].play, move))

    def undo(self) -> None:
        """For whoever moved last at this screen."""
        last = self.match.last_move_by(*self.screen.seats)
        if not last:
            self.app.refuse(tr("There is nothing to undo."))
        elif tried(self.app, self.driver.seats[self.match.mover_of(last)].undo) and self.coach:
            self.coach.undone()

    def _not_your_turn(self) -> str | None:
        if self.match.to_move is None:
            return tr("The game is over.")
        name = self.seating.names[self.match.to_move]
        return tr("It is {name}'s turn.", name=name) if self.screen.mover is None else None

    def ask_for_hint(self) -> None:
        if self.coach:
            self.coach.hint()
        else:
            self.hint_from_a_bot()

    def hint_from_a_bot(self) -> None:
        if reason := self._not_your_turn():
            self.app.refuse(reason)
        elif self.screen.can_open and not self.screen.plays_in_peek:
            self.app.refuse(tr("A hint tells of your cards, so peek or open your hand first."))
        else:
            behind_hint_cost(self.app, self.driver.seats[self.view.turn])

    def other_key(self, key: str) -> None:
        kind = Take if self.view.question is Question.ACTION else Place | Swap
        choices = [spot.name for spot in self.app.canvas.spots if isinstance(spot.name, kind) and spot.action]
        if key == "a" and choices:
            self.app.lead_focus_to(choices[0])
        self.hand.other_key(key)
        super().other_key(key)

    def back(self) -> None:
        if self.coach:
            self.coach.back()
        else:
            self.hand.hide()
            self.app.push(game_menu(self.app, self.match, over_a_review=self.app.screens[0] is not self))

    def lose_focus(self) -> None:
        self.hand.hide()

    # The course of the match

    def _follow(self, moved: Moved | None) -> None:
        self.show_change(moved, len(self.match.moves))

    def show_change(self, moved: Moved | None, number: int) -> None:
        """Starts the animation of the move with this number. With None, it shows the table as it is."""
        match, viewer, self._viewer = self.match, self._viewer, self.screen.viewer
        if self.screen.is_guarded:  # a hand that has just gone face down stays down while the move plays out
            viewer = self.screen.opened
        self.app.repaint(behind_too=True)
        if moved is None:
            self.animator.finish()
            self.seating = Seating.of(match.record)
            self.journal = whole_journal(match.record, match.view(None, after=0), match.events)
        else:
            self.journal += entries(moved.events, number, self.seating)
            before = self.plain_picture(match.view(viewer, after=number - 1))
            self.animator.play(choreograph(before, moved.events), partial(self._animated, moved))
            if match.controls[moved.seat] is not Control.SCRIPT and moved.seat not in self._addressed:
                self.animator.let_fly()

    def _animated(self, moved: Moved) -> None:
        for ended in _ages(moved):
            self._summarise(ended)
        called = [seat for seat in self._addressed if seat != moved.seat and not self.driver.seats[seat].orders_draw]
        if self.match.to_move in called:
            self.app.sound("turn")
        if self.coach:
            self.coach.moved()

    def _summarise(self, ended: AgeEnded) -> None:
        then = partial(self.app.go.result, self.match.as_replay()) if self.match.to_move is None else None
        self.app.push(AgeSummary(self.app, self.seating, self.match.view(None), ended.result, then))

    @property
    def save_warning(self) -> Message | None:
        return self.match.save_warning

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (warning := self.save_warning) != self._warned:
            self._warned = warning
            if warning:
                self.app.notify(say(warning), is_trouble=True)
        if self.app.top is not self and self.match.seats_of(Control.PHONE):
            self.animator.finish()
        elif self.app.top is self and self.coach:
            self.coach.update(seconds)
        if self.screen.runs_the_bots:
            self.driver.update(seconds, self._bots_pause())
        if self.driver.news != self._news:
            self._news = self.driver.news
            self.app.repaint()

    def _bots_pause(self) -> float | None:
        """Bots wait for a show or a peek, and hurry only if someone waits for them.

        Beneath another screen they play on only for phones' sake.
        """
        if self.app.top is not self:
            return UNSEEN_BOT_SECONDS if self.match.seats_of(Control.PHONE) else None
        if self.animator.is_telling or self.screen.looking is not None:
            return None
        return self.app.pace * (BOT_SECONDS if self.match.people else WATCHED_BOT_SECONDS)

    def skip(self) -> None:
        super().skip()
        if self.screen.runs_the_bots:
            self.driver.hurry()

    def is_telling(self) -> bool:
        return self.animator.is_telling

    def situation(self) -> Hashable:
        return self.match.last_move_by(*self.screen.seats), self.coach.situation() if self.coach else None

    def player(self, name: SpotName) -> Hashable:
        """The turn passes once the last one has been told. Others may peek meanwhile."""
        screen = self.screen
        if len(screen.seats) < 2:
            return None
        if isinstance(name, Peek):
            return name if name.seat == screen.mover else None
        return screen.last_mover if screen.mover is None or self.is_telling() else screen.mover

    def leave(self) -> None:
        if self.screen.runs_the_bots:
            self.driver.stop()
        self.hand.leave()
        self.match.watchers.remove(self._follow)

    def rescue(self) -> Record:
        return self.match.rescue()

    # What is on show

    @property
    def layout(self) -> Layout:
        players, has_hand = len(self.seating.names), self.screen.has_hands
        return table_layout(self.app.size, players, coached=bool(self.coach or self.trial), has_hand=has_hand)

    def last_seen(self) -> int:
        """The last move of the person at the screen."""
        seat = self.match.to_move if self.screen.viewer is None else self.screen.viewer
        return 0 if seat is None else self.match.last_move_by(seat)

    def picture(self) -> TablePicture:
        view, match = self.view, self.match
        earlier, told = match.view(None, after=self.last_seen()), self._moves_told()
        table = evolve(
            self.plain_picture(view),
            attempt=self.attempt,
            earlier=earlier if earlier.age == view.age else None,
            last_turns=last_turns(match.events[:told], match.mover_of, len(view.players)),
            badges=badges(match, self.screen.looking),
        )
        if (session := self.hand.session) and session.picks_to_keep:
            return evolve(table, giving_away=view.hand_sizes[view.turn] - len(session.selection.picked))
        if session and session.picks_a_band:
            table = evolve(table, picked=session.selection.cards)
        if session and (band := session.preview):
            return evolve(table, lit=band.targets, giving_away=len(band.given_away))
        is_asked = view.to_move in self._addressed and view.question not in ASK_FOR_CARDS
        answers = match.view(view.turn).legal_moves if is_asked else ()
        lit = tuple(move.kingdom for move in answers if isinstance(move, Place))
        swaps = tuple(move for move in answers if isinstance(move, Swap))
        return evolve(table, lit=lit or (self.coach.lit() if self.coach else ()), swaps=swaps)

    def _moves_told(self) -> int:
        """What an animation is still telling stays out of the log until it is over."""
        return len(self.match.moves) - (self.animator.beat is not None)

    def prompt(self) -> Prompt:
        if (beat := self.animator.beat) and beat.caption:
            return Prompt(None, shortened(beat.caption, 2 * self.layout.prompt.w - 120))
        if self.coach and (instruction := self.coach.instruction()):
            return Prompt(self.view.seat, instruction)
        return turn_prompt(self.match, self.screen)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        notes = hand_notes(self.hand.session, self.seating) if self.hand.session else []
        if notes and self.coach and (instruction := self.coach.instruction()):
            notes = [Line(instruction, "ui/hint", BLUE), *notes[:2]]
        if notes and not self.animator.is_telling:
            paint_notes(canvas, table.layout.prompt, notes)
        else:
            paint_prompt(canvas, table.layout.prompt, self.seating, self.prompt())

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        # A click that is meant to skip an animation must not answer a question yet unseen.
        self.hand.paint(canvas, table, with_answers=not self.animator.is_telling)
        hint = self.hand.session and self.hand.session.hint
        if hint and (spot := spot_named(canvas.spots, hint.move)):
            point_at(canvas, spot.rect)
        if hint:
            mark_hint(canvas, table.view, hint)
        if self.coach:
            self.coach.paint(canvas, table.layout.side.inset(6, 4))

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        if not self.coach:
            canvas.add(Spot("latest", room, self._open_log, label=tr("Log")))
            latest = [entry for entry in self.journal[-40:] if entry.move <= self._moves_told()]
            paint_latest(canvas, room, latest, self.last_seen())

    def paint_motion(self, canvas: Canvas) -> None:
        super().paint_motion(canvas)
        if self.coach:
            self.coach.paint_motion(canvas)

    def instructions(self) -> tuple[Rect, ...]:
        bar = next((spot.rect for spot in self.app.canvas.spots if spot.name == NOTES), self.layout.prompt)
        return (self.layout.side, bar) if self.coach else (bar,)

    def tools(self) -> Sequence[Button]:
        other = "kingdom" if self.app.settings.sort_by == "tribe" else "tribe"
        sorting = tr("Sort by kingdom (S)") if other == "kingdom" else tr("Sort by tribe (S)")
        return [
            Button("undo", "", self.undo, "ui/undo", ("u", "ctrl+z"), tr("Undo (U)")),
            Button("hint", "", self.ask_for_hint, "ui/hint", ("h",), tr("Hint (H)")),
            Button("log", "", self._open_log, "ui/log", ("l",), tr("The whole log (L)")),
            Button("menu", "", self.back, "ui/menu", tip=tr("Menu (Esc)")),
            *self.common_tools(),
            Button("sort", "", partial(self.app.change_settings, sort_by=other), "ui/sort", ("s",), sorting),
        ]

    def signs(self) -> Sequence[Button]:
        return signs(self.app, self.match)

    def _open_log(self) -> None:
        self.app.push(LogScene(self.app, self.journal, self.last_seen()))


def shared_table(app: App, match: Match, coach: MakeCoach | None = None) -> PlayScene:
    """A match that is played at this screen alone, which also runs its bots."""
    return PlayScene(app, MatchDriver(match, app.worker), SharedScreen(match), coach)


def _ages(moved: Moved) -> list[AgeEnded]:
    """The end of an Age, if the move brought one."""
    return [event for event in moved.events if isinstance(event, AgeEnded)]
