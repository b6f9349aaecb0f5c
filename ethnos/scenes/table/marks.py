"""Frames round the cards, kingdom or band of a better move and a worse."""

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
        _mark(canvas, _spots_of(seen, hint.move), AQUA, "ui/hint")


def mark_moves(canvas: Canvas, seen: View, better: Move, worse: Move | None) -> None:
    """Ticks the whole of the better move, and crosses what only the worse one has. That may be only its leader."""
    ticked, played = _spots_of(seen, better), _spots_of(seen, worse) if worse else []
    if isinstance(better, Band) and set(ticked) == set(played):
        ticked, played = ticked[:1], played[:1]
    _mark(canvas, [name for name in played if name not in ticked], CORAL, "ui/close")
    _mark(canvas, ticked, LIME, "ui/check")


def _spots_of(seen: View, move: Move) -> list[SpotName]:
    """Its cards with the leader first, its kingdom or its band. A move such as passing has no spot."""
    if isinstance(move, Swap):
        return [PlayedBand(move.seat, seen.players[move.seat].bands.index(move.band))]
    return [HandCard(*slot) for slot in slots(move.cards)] if isinstance(move, Band | Keep) else [move]


def _mark(canvas: Canvas, names: list[SpotName], colour: Colour, icon: str) -> None:
    for spot in filter(None, [spot_named(canvas.spots, name) for name in names]):
        canvas.frame(spot.rect, colour)
        canvas.frame(spot.rect.inset(1), colour)
        badge = Rect(*spot.rect.corner, 15, 15)
        canvas.panel("panel/plaque", badge)
        canvas.paste_centred(icon, badge.centre)
