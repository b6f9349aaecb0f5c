"""What each player did on their latest turn, as a tag for their panel."""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.scenes.table.names import LastTurn
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import chip_back, chip_face, crest
from ethnos.state.events import AgeEnded, BandPlayed, Drew, Events, MarkerPlaced, Took
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import LIME, SAND
from ethnos.ui.spots import Line, Spot, Tip
from ethnos.ui.sprites import sprite

MOST_LINES = 8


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


def paint_last_turn(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> Rect:
    """At the right of the row. Returns the room left."""
    events = table.last_turns[seat] if table.last_turns else ()
    word, pictures = _summary(events)
    if not word:
        return row
    tag, rest = row.cut_right(width(word) + 2 + sum(picture.width for picture in pictures))
    canvas.add(Spot(LastTurn(seat), tag, tip=partial(_tip, table, events)))
    played = any(isinstance(event, BandPlayed) for event in events)
    x = canvas.text(word, tag, LIME if played else SAND).right + 2
    for picture in pictures:
        x = canvas.paste(picture, (x, tag.centre[1] - picture.height // 2)).right
    return rest.cut_right(3)[1]


def _summary(events: Events) -> tuple[str, list[Image.Image]]:
    """A band shows as the kingdoms that gained a marker, as its cards lie in the panel already."""
    for event in events:
        match event:
            case Took(_, card):
                return tr("took"), [chip_face(card)]
            case Drew():
                return tr("drew"), [chip_back()]
            case BandPlayed():
                placed = [marker.kingdom for marker in events if isinstance(marker, MarkerPlaced)]
                return tr("band"), [sprite(crest(kingdom)) for kingdom in placed[:3]]
    return "", []


def _tip(table: TablePicture, events: Events) -> Tip:
    told = filter(None, (describe(event, table.seating.names) for event in events))
    return Tip(tr("Last turn"), [Line(say(sentence)) for sentence in told][:MOST_LINES])
