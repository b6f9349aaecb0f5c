"""The controls and the notes for a seat's picked cards, the same in the window and on a phone."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ethnos.coach.hint import hint_lines
from ethnos.language import say, tr, trn
from ethnos.match.seat import SeatSession
from ethnos.match.selection import Slot
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.band_preview import preview_lines
from ethnos.state.cards import SKELETON
from ethnos.state.errors import IllegalMoveError
from ethnos.state.moves import PASS, Keep, Move
from ethnos.state.phases import Question
from ethnos.state.preview import can_join
from ethnos.ui.palette import BLUE
from ethnos.ui.spots import MAIN_KEY, Action, Line
from ethnos.ui.widgets import Button


class Feedback(Protocol):
    """The screen at which cards are picked: the window, or a phone."""

    def refuse(self, reason: str) -> None: ...

    def sound(self, name: str) -> None: ...


def tried(screen: Feedback, change: Action) -> bool:
    """Says whether the change was made. If it was refused, the screen says why."""
    try:
        change()
    except IllegalMoveError as error:
        screen.refuse(say(error.reason))
        return False
    return True


def hand_notes(session: SeatSession, seating: Seating, played: Move | None = None) -> list[Line]:
    """A hint with its reason, or else what the picked band would do. In a replay, `played` is the move made."""
    if session.awaits_hint:
        return [Line(tr("Thinking of a hint…"), "ui/hint", BLUE)]
    if hint := session.hint:
        best, *rest = map(say, hint_lines(hint, played))
        return [Line(best, "ui/hint", BLUE), *map(Line, rest)]
    return preview_notes(session, seating)


def preview_notes(session: SeatSession, seating: Seating) -> list[Line]:
    if flaw := session.flaw:
        return [Line(say(flaw), "ui/warning")]
    band, outcome = session.band, session.preview
    return preview_lines(session.view, session.seat, band, outcome, seating) if band and outcome else []


class Picking:
    def __init__(self, screen: Feedback, session: SeatSession) -> None:
        self._screen, self.session, self.selection = screen, session, session.selection
        self.for_band, self.for_keeping = session.picks_a_band, session.picks_to_keep

    def pick(self, slot: Slot) -> None:
        if tried(self._screen, partial(self.session.pick, slot)):
            self._screen.sound("pick")

    def lead(self, slot: Slot) -> None:
        tried(self._screen, partial(self.session.lead, slot))

    def cannot_join(self, slot: Slot) -> bool:
        is_left_out = self.for_band and bool(self.selection.picked) and slot not in self.selection.picked
        return is_left_out and not can_join(self.session.view, self.selection.cards, slot.card)

    def aids(self) -> list[Button]:
        """The buttons that help to put a band together."""
        view, pick_largest = self.session.view, self.session.pick_largest
        if not self.for_band or not view.hand:
            return []
        tip = tr("Pick the largest band of one tribe (T)")
        buttons = [Button("by tribe", tr("Tribe"), partial(pick_largest, False), keys=("t",), tip=tip)]
        if view.rules.kingdom_bands:
            tip = tr("Pick the largest band of one kingdom (K)")
            buttons.append(Button("by kingdom", tr("Kingdom"), partial(pick_largest, True), keys=("k",), tip=tip))
        if len({card for card in self.selection.cards if card is not SKELETON}) > 1:
            tip = tr("Change the leader (C), or right-click a card")
            buttons.append(Button("next leader", "", self.selection.next_leader, "ui/crown", ("c",), tip))
        return buttons

    def answers(self, attempt: Callable[[Move], object]) -> list[Button]:
        """The buttons that play, keep or put back the picked cards."""
        selection, view = self.selection, self.session.view
        buttons = []
        if selection.picked:
            buttons.append(
                Button("cancel", "", selection.clear, "ui/close", ("escape",), tr("Put the cards back (Esc)"))
            )
        if self.for_keeping:
            count = len(selection.picked)
            label = trn("Keep {n} card", "Keep {n} cards", count) if count else tr("Keep none")
            keys = (MAIN_KEY,) if count else ("p",)
            return [*buttons, Button("keep", label, partial(attempt, Keep(selection.cards)), keys=keys)]
        if view.question is Question.NEXT_BAND and view.seat == view.to_move:
            buttons.append(Button(PASS, tr("Pass"), partial(attempt, PASS), keys=("p",)))
        if band := selection.band:
            buttons.append(Button("play band", tr("Play band"), partial(attempt, band), "ui/band", (MAIN_KEY,)))
        return buttons
