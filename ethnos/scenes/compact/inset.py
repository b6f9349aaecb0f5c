"""What moves on a phone. A band, a Dragon or a scoring is played out on a small table that is laid over the screen."""

from attrs import evolve

from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.table.board import paint_board
from ethnos.scenes.table.display import paint_display
from ethnos.scenes.table.motions import Flight, flying
from ethnos.scenes.table.names import HandCard
from ethnos.scenes.table.pieces import card_face
from ethnos.scenes.table.prompt import Prompt, paint_prompt
from ethnos.scenes.table.scene import TableScene
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.events import Drew, Events, Took
from ethnos.state.moves import DRAW, Take
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.page.canvas import PageCanvas
from ethnos.ui.page.panes import SHOTS_A_SECOND, Film, Shot
from ethnos.ui.palette import GOLD, INK
from ethnos.ui.screen import Screen
from ethnos.ui.spots import SpotName

_FLIGHT_SECONDS = 0.35


def paint_inset(scene: Screen, canvas: PageCanvas) -> None:
    """The still picture beneath a beat's motion."""
    if not (isinstance(scene, TableScene) and (beat := scene.animator.beat)):
        return
    table = evolve(scene.shown(), attempt=None)
    layout, seating = table.layout, table.seating
    canvas.fill(canvas.rect, INK)
    paint_board(canvas, table)
    if Tribe.MERFOLK in table.view.tribes:
        paint_track(canvas, table)
    if beat.darkens_the_map:
        canvas.shade(layout.sea.inset(3))
    for seat, plaque in enumerate(layout.players):
        canvas.panel("panel/wood_lit" if seat == table.view.turn and beat.paid is None else "panel/wood", plaque)
        row = plaque.inset(6, 0)
        glory = canvas.text(str(table.view.glory[seat]), row, GOLD, "right", HEADING)
        canvas.paste_centred(seating.emblem(seat), (row.x + 4, row.centre[1]))
        name = row.cut_left(12)[1].cut_right(glory.w + 2)[1]
        canvas.text(shortened(seating.names[seat], name.w), name)
    paint_prompt(canvas, layout.prompt, seating, Prompt(None, shortened(beat.caption or "", 2 * layout.prompt.w - 120)))
    canvas.panel("panel/wood", layout.cards)
    paint_display(canvas, table)
    paint_hand(canvas, table)


def recruiting(picture: PhonePicture, events: Events, before: dict[SpotName, Point], whole: Rect) -> list[Film]:
    """Cards fly from the display or the deck: to the phone's own hand, or else up to the name of whoever moved."""
    flights: list[Flight] = []
    after, top = picture.phone.places, (whole.centre[0], whole.y + 40)
    for event in (event.seen_by(picture.view.seat) for event in events):
        if isinstance(event, Took | Drew) and (
            start := before.get(Take(event.card) if isinstance(event, Took) else DRAW)
        ):
            own = event.card and event.seat == picture.view.seat and after.get(HandCard(event.card))
            flights.append((card_face(event.card), start, own or top))
    shots, count = [], round(_FLIGHT_SECONDS * picture.app.pace * SHOTS_A_SECOND)
    for number in range(count if flights else 0):
        flying(flights)(canvas := PageCanvas(whole.size), number / count)
        shots.append(Shot((), tuple(canvas.drawn), ()))
    return [Film(whole, whole.size, tuple(shots))] if shots else []
