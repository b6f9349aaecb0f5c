"""All that goes into one picture of a phone's screen."""

from collections.abc import Callable, Sequence
from functools import partial

from ethnos.hosting.host import Host
from ethnos.hosting.table import HostedTable, describe_note
from ethnos.hosting.visitor import Visitor
from ethnos.scenes.compact.blocks import PaneCanvas
from ethnos.scenes.compact.seat import PhoneSeat
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.last_turn import last_turns
from ethnos.scenes.table.layout import table_layout
from ethnos.scenes.table.log import LogEntry, entries, handover_entries, journal_of
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.legal import refusal
from ethnos.state.moves import Move, Place
from ethnos.ui.geometry import SMALLEST_CANVAS, Rect
from ethnos.ui.spots import Action, SpotName, Tip


class PhonePicture:
    """Made from the seat's view and the public log. The modules that paint take no card from anywhere else."""

    def __init__(self, host: Host, hosted: HostedTable, visitor: Visitor, touch: int) -> None:
        self.host, self.hosted, self.visitor, self.touch = host, hosted, visitor, touch
        self.seat = seat = hosted.seat_of(visitor)
        self.phone = phone = PhoneSeat.at(hosted, visitor.device, seat)
        self.match = match = hosted.match
        self.view = view = match.view(seat)
        self.seating = Seating.of(match.record)
        self.moves_made, self.last_own_move = len(match.moves), phone.last_own_move
        self.preview, self.hint = (phone.session.preview, phone.session.hint) if phone.session else (None, None)
        self.places = [move.kingdom for move in view.legal_moves if isinstance(move, Place) and phone.is_to_move]
        earlier = match.view(None, after=max(0, self.moves_made - 1) if seat is None else self.last_own_move)
        self.table = TablePicture(
            view,
            self.seating,
            table_layout(SMALLEST_CANVAS, len(view.players)),
            phone.sort_by,
            lit=self.preview.targets if self.preview else tuple(self.places),
            earlier=earlier if earlier.age == view.age else None,
            last_turns=last_turns(match.events, match.mover_of, len(view.players)),
            badges=(
                *((each, "phone/gone") for each in match.away),
                *((each, "ui/hint") for each in match.record.hinted),
            ),
        )

    def action(self, move: Move) -> Action | None:
        """None unless the phone may make this move now."""
        may_move = self.phone.is_to_move and not self.phone.is_asking
        return partial(self.phone.play, move) if may_move and not refusal(self.view, self.view.hand, move) else None

    def explaining(self, tip: Callable[[], Tip]) -> Action:
        return lambda: self.phone.show(tip())

    def thing(
        self,
        canvas: PaneCanvas,
        name: SpotName,
        label: str,
        rect: Rect,
        action: Action | None,
        tip: Callable[[], Tip],
        keys: Sequence[str] = (),
        pressed: bool | None = None,
    ) -> None:
        """Something that a tap plays or picks. While the player is asking, and for a watcher, a tap explains it."""
        if self.phone.is_asking or self.seat is None:
            canvas.control(f"about {name}", label, rect, self.explaining(tip), keys=keys)
        else:
            canvas.control(name, label, rect, action, pressed, keys)

    def is_hinted(self, move: Move) -> bool:
        return self.hint is not None and self.hint.move == move

    def journal(self, after: int, last: int) -> list[LogEntry]:
        """The log of the moves that follow move `after`, up to `last`, with the seats that changed hands."""
        match, seating, after = self.match, self.seating, max(0, after)
        told = [] if after else journal_of(match.view(None, after=0), (), seating)
        told += [entry for n in range(after + 1, last + 1) for entry in entries(match.events[n - 1], n, seating)]
        changes = self.seat_notes() + handover_entries(match.record)
        told += [entry for entry in changes if after <= entry.move <= last]
        return sorted(told, key=lambda entry: entry.move)

    def seat_notes(self) -> list[LogEntry]:
        names, notes = self.seating.names, self.hosted.listing.notes
        return [LogEntry(note.move, "phone/icon", describe_note(note, names[note.seat])) for note in notes]
