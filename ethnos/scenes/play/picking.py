"""Picking cards for a band or for an Elf to keep, with the reasons when a card cannot be picked."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ethnos.language import say, tr, trn
from ethnos.scenes.play.selection import Selection, Slot
from ethnos.state.cards import SKELETON
from ethnos.state.hands import mixed_band
from ethnos.state.legal import refusal
from ethnos.state.moves import PASS, Keep, Move
from ethnos.state.phases import Question
from ethnos.state.preview import can_join, largest_band
from ethnos.state.view import View
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button


class Feedback(Protocol):
    """The screen at which cards are picked: the window, or a phone."""

    def refuse(self, reason: str) -> None: ...

    def sound(self, name: str) -> None: ...


class Picking:
    """Changes a selection as the rules allow for this hand, and gives the buttons that go with it."""

    def __init__(self, app: Feedback, view: View, seat: int, selection: Selection) -> None:
        self.app, self.view, self.seat, self.selection = app, view, seat, selection
        question = view.question if seat == view.to_move else Question.ACTION
        self.for_band = question in (Question.ACTION, Question.NEXT_BAND)
        """While others move, a player may get a band ready."""
        self.for_keeping = question is Question.KEEP

    def pick(self, slot: Slot) -> None:
        if slot not in self.selection.picked:
            cards = self.selection.cards
            if self.for_keeping and (reason := refusal(self.view, self.view.hand, Keep((*cards, slot.card)))):
                return self.app.refuse(say(reason))
            if self.for_band and not can_join(self.view, cards, slot.card):
                return self.app.refuse(say(mixed_band(self.view)))
        self.selection.toggle(slot)
        return self.app.sound("pick")

    def lead(self, slot: Slot) -> None:
        if slot.card is SKELETON:
            self.app.refuse(tr("A Skeleton cannot lead a band."))
        else:
            if not can_join(self.view, self.selection.cards, slot.card):
                self.selection.clear()
            self.selection.lead_with(slot)

    def pick_largest(self, by_kingdom: bool) -> None:
        leader = self.selection.leader
        if band := largest_band(self.view, self.seat, by_kingdom, leader.card if leader else None):
            self.selection.choose(band.cards)

    def aids(self) -> list[Button]:
        """The buttons that help to put a band together."""
        if not self.for_band or not self.view.hand:
            return []
        tip = tr("Pick the largest band of one tribe (T)")
        buttons = [Button("by tribe", tr("Tribe"), partial(self.pick_largest, False), keys=("t",), tip=tip)]
        if self.view.rules.kingdom_bands:
            tip = tr("Pick the largest band of one kingdom (K)")
            buttons.append(Button("by kingdom", tr("Kingdom"), partial(self.pick_largest, True), keys=("k",), tip=tip))
        if len({card for card in self.selection.cards if card is not SKELETON}) > 1:
            tip = tr("Change the leader (C), or right-click a card")
            buttons.append(Button("next leader", "", self.selection.next_leader, "ui/crown", ("c",), tip))
        return buttons

    def answers(self, attempt: Callable[[Move], object]) -> list[Button]:
        """The buttons that play, keep or put back the picked cards."""
        selection = self.selection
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
        if self.view.question is Question.NEXT_BAND and self.seat == self.view.to_move:
            buttons.append(Button(PASS, tr("Pass"), partial(attempt, PASS), keys=("p",)))
        if band := selection.band:
            buttons.append(Button("play band", tr("Play band"), partial(attempt, band), "ui/band", (MAIN_KEY,)))
        return buttons
