"""The table as a browser plays it: a hosted game from one seat or as a watcher, and a second try at a move."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from attrs import evolve

from ethnos.hosting.frames import Element
from ethnos.hosting.table import HostedTable, Wait, describe_note
from ethnos.language import say, tr
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match, Moved
from ethnos.match.shared_screen import SharedScreen
from ethnos.match.viewpoint import Viewpoint
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.forms.notifications import nudge_button
from ethnos.scenes.forms.orders import order_button
from ethnos.scenes.forms.table_menu import call_bot_button
from ethnos.scenes.guest import sheets
from ethnos.scenes.play.hand import mark_owner
from ethnos.scenes.play.scene import MakeCoach, PlayScene
from ethnos.scenes.secrets import opened_sign
from ethnos.scenes.table.log import LogEntry
from ethnos.scenes.table.prompt import Prompt
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.events import AgeEnded
from ethnos.state.messages import Message, message
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import AQUA
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row

AWAY_SECONDS = 30
"""Someone who was gone for less has not lost the thread."""
_MOST_MOVES_SHOWN, _MOST_MOVES_TOLD = 6, 40


def save_trouble(match: Match) -> Message | None:
    """Without its reason, which names the host's files."""
    return None if match.is_saved else message("This game is not being saved just now. Tell the host.")


class HostedScene(PlayScene):
    """The host plays the match. Its changes wait here until this page is painted, in its own language."""

    def __init__(self, app: App, table: HostedTable, seat: int | None, coach: MakeCoach | None = None) -> None:
        self.hosted, self.seat = table, seat
        self._changes: deque[tuple[Moved | None, int]] = deque([(None, 0)])
        self._notes_told, self._moves_shown = len(table.listing.notes), len(table.match.moves)
        super().__init__(app, table.driver, Viewpoint(table.match, seat), coach)
        self.welcome_back()
        if seat is not None and not (self.last_seen() or coach or app.settings.how_to_play_read):
            app.sheets.append(partial(sheets.how_to_play, app, self.view))

    def welcome_back(self) -> None:
        """Tells a player who has been away what has happened."""
        table, since = self.hosted, self.last_seen()
        left_at = None if self.seat is None else table.left_at.get(self.seat)
        has_news = 0 < since < len(self.match.moves) or any(note.move >= since for note in table.listing.notes)
        if self.seat is not None and has_news and (left_at is None or table.clock() - left_at > AWAY_SECONDS):
            self.start_afresh()
            if self._since_last_turn not in self.app.sheets:
                self.app.sheets.insert(0, self._since_last_turn)

    def _since_last_turn(self) -> Element:
        since = max(self.last_seen(), len(self.match.moves) - _MOST_MOVES_TOLD)
        notes = [entry for entry in self._notes() if entry.move == since]
        told = notes + [entry for entry in self.journal if entry.move > since]
        return sheets.told(self.app, "CATCH_UP", tr("Since your last turn"), told)

    def _notes(self) -> list[LogEntry]:
        """Of the seats that changed hands."""
        names, notes = self.seating.names, self.hosted.listing.notes
        return [LogEntry(note.move, "phone/icon", describe_note(note, names[note.seat])) for note in notes]

    def last_seen(self) -> int:
        return max(0, len(self.match.moves) - 1) if self.seat is None else self.hosted.last_move_in_person(self.seat)

    # The course of the match

    def _follow(self, moved: Moved | None) -> None:
        self._changes.append((moved, len(self.match.moves)))
        self.app.stale = True

    def start_afresh(self) -> None:
        """Shows the table as it is now, without the moves that led there."""
        self._changes = deque([(None, 0)])

    def show_next_change(self) -> bool:
        """Says whether there was one."""
        if len(self.hosted.listing.notes) != self._notes_told:
            self._notes_told = len(self.hosted.listing.notes)
            self.start_afresh()
            if self.seat is not None:
                self.app.sheets.insert(0, lambda: sheets.told(self.app, "SEAT_NEWS", tr("Seats"), self._notes()[-3:]))
        if not self._changes:
            return False
        was_undone, self._moves_shown = len(self.match.moves) < self._moves_shown, len(self.match.moves)
        if was_undone and self.screen.mover is None:
            self.app.notify(tr("{name} takes a move back.", name=self.seating.names[self.view.turn]))
        if len(self._changes) <= _MOST_MOVES_SHOWN and all(moved for moved, _ in self._changes):
            self.show_change(*self._changes.popleft())
            return True
        missed = [moved for moved, _ in self._changes if moved]
        self._changes.clear()
        self.show_change(None, len(self.match.moves))
        self.journal = sorted(self.journal + self._notes(), key=attrgetter("move"))
        for moved in missed:
            self._animated(moved)
        return True

    def _summarise(self, ended: AgeEnded) -> None:
        """The result has the last Age's sums."""
        if not self.hosted.is_over:
            super()._summarise(ended)

    @property
    def save_warning(self) -> Message | None:
        return save_trouble(self.match)

    # What is on show

    def back(self) -> None:
        self.app.sheets.append(partial(sheets.menu, self.app, self.hosted))

    @property
    def is_playing(self) -> bool:
        return bool(self.screen.seats)

    def waiting_line(self) -> str | None:
        """Why this page cannot move, where there is more to say than whose turn it is."""
        view, match = self.view, self.match
        if self.seat is not None and not self.is_playing and not view.is_over:
            has_bot = match.controls[self.seat] is Control.BOT
            return tr("A bot is playing for you.") if has_bot else tr("You are playing on the shared screen.")
        name = self.seating.names[view.turn]
        if self.screen.mover is None and self.hosted.wait is Wait.OVERDUE:
            return tr("{name} has not moved for a long time.", name=name)
        return tr("It is {name}'s turn, and they are away.", name=name) if view.to_move in match.away else None

    def prompt(self) -> Prompt:
        line = None if self.is_telling() else self.waiting_line()
        prompt = Prompt(None, line) if line else super().prompt()
        stop = session.order_stop if (session := self.hand.session) and not self.is_telling() else None
        return evolve(prompt, text=say(stop.words), colour=AQUA) if stop else prompt

    def remedy(self) -> Button | None:
        """The way to get back into the game, or to get it going again."""
        if self.seat is None or self.hosted.is_over:
            return None
        if self.is_playing:
            app = self.app
            return call_bot_button(self.hosted, app.visitor) or nudge_button(app.host, self.hosted, app.visitor)
        take = partial(self.match.hand_over, self.seat, Control.PHONE)
        return Button("take seat", tr("Take it back"), take, "ui/human")

    def order_button(self) -> Button | None:
        session = self.hand.session
        return order_button(self.app.visitor, session) if session and not self.hosted.is_over else None

    def picture(self) -> TablePicture:
        """Everyone here plays from a browser, so only those who are away are marked."""
        table = super().picture()
        return evolve(table, badges=tuple(badge for badge in table.badges if badge[1] != "phone/icon"))

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        mark_owner(canvas, table)
        super().paint_controls(canvas, table)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        """While others move, the end of the bar is for a remedy and for ordering a draw."""
        buttons = [each for each in (self.remedy(), self.order_button()) if each]
        if not buttons or (self.is_playing and (self.is_telling() or self.selection.picked)):
            return super().paint_bar(canvas, table)
        end, bar = table.layout.prompt.cut_right(sum(each.width + 2 for each in buttons) + 6)
        canvas.panel("panel/plaque", end)
        button_row(canvas, end.centred(end.w, BUTTON_HEIGHT + 2), buttons, "centre")
        return super().paint_bar(canvas, evolve(table, layout=evolve(table.layout, prompt=bar)))

    def tools(self) -> Sequence[Button]:
        return [tool for tool in super().tools() if self.seat is not None or tool.name not in ("undo", "hint")]

    def signs(self) -> Sequence[Button]:
        warning = Button("save", "", None, "ui/warning", tip=say(trouble)) if (trouble := self.save_warning) else None
        return [*opened_sign(self.match.record), *([warning] if warning else [])]


class SecondTry(PlayScene):
    """It lies over the review that it came from, and is not kept."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, MatchDriver(match, app.worker), SharedScreen(match))

    def back(self) -> None:
        def leave() -> None:
            self.app.pop()
            self.app.pop()

        def buttons() -> list[Button]:
            return [
                Button("resume", tr("Back to the game"), self.app.pop, keys=(MAIN_KEY,)),
                Button("review", tr("Back to the review"), leave, "ui/hint"),
            ]

        self.app.push(Menu(self.app, message("Paused"), buttons))
