"""Frames round the cards, kingdom or band that set a better move apart from a worse."""

from ethnos.coach.hint import Hint
from ethnos.match.selection import slots
from ethnos.scenes.table.names import HandCard, PlayedBand
from ethnos.state.moves import Band, Keep, Move, Swap
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, CORAL, LIME, Colour
from ethnos.ui.spots import SpotName, spot_named


def mark_hint(canvas: Canvas, seen: View, hint: Hint) -> None:
    """Marks the cards that a hint names, where others are picked."""
    if isinstance(hint.move, Band | Keep) and hint.subject != hint.move:
        _mark(canvas, _spots_of(seen, hint.move, unlike=None), AQUA, "ui/hint")


def mark_moves(canvas: Canvas, seen: View, better: Move, worse: Move | None) -> None:
    if worse:
        _mark(canvas, _spots_of(seen, worse, unlike=better), CORAL, "ui/close")
    _mark(canvas, _spots_of(seen, better, unlike=worse), LIME, "ui/check")


def _spots_of(seen: View, move: Move, unlike: Move | None) -> list[SpotName]:
    """The cards, kingdom or band that set a move apart from another. A move such as passing has no spot."""
    if isinstance(move, Swap):
        return [PlayedBand(move.seat, seen.players[move.seat].bands.index(move.band))]
    if not isinstance(move, Band | Keep):
        return [move]
    shared = set(slots(unlike.cards)) if isinstance(unlike, Band | Keep) else set()
    if isinstance(move, Band) and isinstance(unlike, Band) and move.leader is not unlike.leader:
        shared.discard(slots(move.cards)[0])
    return [HandCard(*slot) for slot in slots(move.cards) if slot not in shared]


def _mark(canvas: Canvas, names: list[SpotName], colour: Colour, icon: str) -> None:
    for spot in filter(None, [spot_named(canvas.spots, name) for name in names]):
        canvas.frame(spot.rect, colour)
        canvas.frame(spot.rect.inset(1), colour)
        badge = Rect(*spot.rect.corner, 15, 15)
        canvas.panel("panel/plaque", badge)
        canvas.paste_centred(icon, badge.centre)
