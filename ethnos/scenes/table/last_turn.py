"""What each player did on their latest turn, and the note in their panel that says so."""

from collections.abc import Callable, Sequence

from PIL import Image

from ethnos.language import tr
from ethnos.scenes.table.pieces import band_chip, chip_face, crest
from ethnos.state.events import AgeEnded, BandPlayed, DragonDrawn, Drew, Events, MarkerPlaced, Took
from ethnos.ui.canvas import Align, Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK
from ethnos.ui.sprites import sprite


def last_turns(moves: Sequence[Events], mover_of: Callable[[int], int], seats: int) -> tuple[Events, ...]:
    """The public events of each seat's latest turn in this Age. `mover_of` counts moves from 1."""
    turns: dict[int, Events] = {}
    following = None
    for number in range(len(moves), 0, -1):
        seat, events = mover_of(number), moves[number - 1]
        if (seat in turns and seat != following) or any(isinstance(event, AgeEnded) for event in events):
            break
        turns[seat], following = (*(event.public() for event in events), *turns.get(seat, ())), seat
    return tuple(turns.get(seat, ()) for seat in range(seats))


def paint_last_turn(canvas: Canvas, row: Rect, events: Events, align: Align) -> Rect:
    """A note with a word and pictures: the card taken, the cards drawn, or the bands and where their markers went.

    Pictures that do not fit are left out. Returns the room that the note takes.
    """
    word, pictures = _in_brief(events)
    while len(pictures) > 1 and _note_width(word, pictures) > row.w:
        pictures.pop()
    if not pictures:
        return row.cut_right(0)[0]
    note = (row.cut_left if align == "left" else row.cut_right)(_note_width(word, pictures))[0]
    canvas.panel("panel/tip", note)
    x = canvas.text(word, note.cut_left(4)[1], INK).right + 1
    for picture in pictures:
        x = canvas.paste(picture, (x, note.y + (note.h - picture.height) // 2)).right
    return note


def _note_width(word: str, pictures: list[Image.Image]) -> int:
    return width(word) + 7 + sum(picture.width for picture in pictures)


def _in_brief(events: Events) -> tuple[str, list[Image.Image]]:
    played, drawn = [], []
    for event in events:
        match event:
            case Took(_, card):
                return tr("took"), [chip_face(card)]
            case Drew():
                drawn.append(sprite("ui/deck"))
            case BandPlayed(_, band):
                played.append(band_chip(band.leader, band.size))
            case MarkerPlaced(_, kingdom):
                played.append(sprite(crest(kingdom)))
            case DragonDrawn(_, dragon):
                drawn.append(sprite(f"dragon/{dragon}_icon"))
    return (tr("played"), played) if played else (tr("drew"), drawn)
