"""All that goes into one picture of a phone's screen."""

from functools import partial

from ethnos.scenes.phone.seat import PhoneSeat
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.last_turn import last_turns
from ethnos.scenes.table.layout import table_layout
from ethnos.scenes.table.log import LogEntry, entries, journal_of
from ethnos.scenes.table.picture import TablePicture
from ethnos.state.legal import refusal
from ethnos.state.moves import Move, Place
from ethnos.state.preview import preview
from ethnos.ui.geometry import SMALLEST_CANVAS
from ethnos.ui.spots import Action


class PhonePicture:
    """Made from the seat's view and the public log. The modules that paint see no more of the match than this."""

    def __init__(self, phone: PhoneSeat, touch: int) -> None:
        self.phone, self.seat, self.touch = phone, phone.seat, touch
        self._match = match = phone.match
        self.view = view = match.view(phone.seat)
        self.seating = Seating.of(match.record)
        self.moves_made, self.last_own_move = len(match.moves), match.last_move_by(phone.seat)
        self.away = match.away
        self.picking = Picking(phone, phone.session)
        self.band = phone.selection.band if self.picking.for_band else None
        self.preview = preview(view, phone.seat, self.band) if self.band else None
        self.places = [move.kingdom for move in view.legal_moves if isinstance(move, Place) and phone.is_to_move]
        earlier = match.view(None, after=self.last_own_move)
        self.table = TablePicture(
            view,
            self.seating,
            table_layout(SMALLEST_CANVAS, len(view.players)),
            phone.sort_by,
            lit=self.preview.targets if self.preview else tuple(self.places),
            earlier=earlier if earlier.age == view.age else None,
            last_turns=last_turns(match.events, match.mover_of, len(view.players)),
            badges=tuple((seat, "phone/gone") for seat in self.away),
        )

    def action(self, move: Move) -> Action | None:
        """None unless the phone may make this move now."""
        is_legal = self.phone.is_to_move and refusal(self.view, self.view.hand, move) is None
        return partial(self.phone.attempt, move) if is_legal else None

    def is_hinted(self, move: Move) -> bool:
        hint = self.phone.session.hint
        return hint is not None and hint.move == move

    def journal(self, after: int, last: int) -> list[LogEntry]:
        """The log of the moves that follow move `after`, up to `last`."""
        opening = journal_of(self._match.view(None, after=0), (), self.seating) if after <= 0 else []
        numbers = range(max(0, after) + 1, last + 1)
        return opening + [entry for n in numbers for entry in entries(self._match.events[n - 1], n, self.seating)]
