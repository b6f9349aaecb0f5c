"""Whose hand is face up on a screen that several people share."""

from ethnos.scenes.play.match import Match
from ethnos.state.events import DragonDrawn, Drew, Events
from ethnos.state.phases import Question


class Privacy:
    def __init__(self, match: Match, open_hands: bool) -> None:
        self._match = match
        self._guarded = len(match.people) > 1 and not open_hands
        self._looking: int | None = None

    @property
    def viewer(self) -> int | None:
        """The seat whose hand is on show."""
        match = self._match
        if self._guarded:
            return self._looking
        if match.person_to_move is not None or not match.people:
            return match.to_move
        last = match.last_move_by(*match.people)
        return match.mover_of(last) if last else match.people[0]

    @property
    def is_lingering(self) -> bool:
        """A player whose turn is over is still looking at what they drew."""
        return self._looking is not None and self._looking != self._match.to_move

    @property
    def must_look(self) -> bool:
        """The person to move has yet to turn their hand over. Pillaging needs none, and an empty hand hides nothing."""
        match = self._match
        if not self._guarded or self._looking is not None or match.person_to_move is None:
            return False
        table = match.view(None)
        starts_empty_handed = table.question is Question.ACTION and not table.hand_sizes[table.turn]
        return table.question is not Question.PILLAGE and not starts_empty_handed

    @property
    def can_hide(self) -> bool:
        return self._looking is not None

    def look(self) -> None:
        if self.must_look:
            self._looking = self._match.to_move
            self._match.looked(self._match.view(None).turn)

    def hide(self) -> None:
        self._looking = None

    def after_move(self, mover: int, events: Events) -> None:
        """A hand goes face down as its turn ends, unless its owner has just drawn a card to see."""
        age_is_over = any(isinstance(event, DragonDrawn) and event.ends_age for event in events)
        drew = any(isinstance(event, Drew) for event in events)
        if age_is_over or (mover == self._looking != self._match.to_move and not drew):
            self.hide()
        elif drew and self._guarded and mover in self._match.people:
            self._looking = mover

    def viewer_during_move(self, viewer_before: int | None) -> int | None:
        """A hand that has just gone face down stays down while the move plays out."""
        return self._looking if self._guarded else viewer_before

    def after_undo(self) -> None:
        """Anyone may have asked for the undo, so it never turns a hand up."""
        if self._looking != self._match.to_move:
            self.hide()
