"""The scores: how the game stands, what each Age paid, and who won."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.phone.blocks import MARGIN, Block, PaneCanvas, panel_block, text_block, title_block
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.table.score_sheet import sources
from ethnos.state.results import AgeResult
from ethnos.state.scoring import final_merit, standings
from ethnos.ui.font import GRAND, HEADING, shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, NIGHT, SAND, STONE, WHITE
from ethnos.ui.spots import Line


def glory_blocks(picture: PhonePicture, room: int) -> list[Block]:
    view = picture.view
    if view.is_over:
        blocks = result_blocks(picture, room)
    else:
        glory = standings(view)
        note = text_block([Line(tr("The score if the Age ended now."), "ui/score")], room)
        blocks = [note, *_ranking(picture, glory, [(each,) for each in glory])]
    ages = [block for result in reversed(view.history) for block in summary_blocks(picture, result)]
    return [*blocks, *ages, panel_block("panel/cloth")]


def result_blocks(picture: PhonePicture, room: int) -> list[Block]:
    view = picture.view
    ranking = _ranking(picture, view.glory, [final_merit(view, seat) for seat in view.seats])
    return [Block(96, partial(_paint_winners, picture)), *ranking]


def _paint_winners(picture: PhonePicture, canvas: PaneCanvas, rect: Rect) -> None:
    view = picture.view
    canvas.fill(rect, NIGHT)
    canvas.panel("panel/frame", rect)
    total, shields = rect.inset(6).cut_bottom(30)
    stands = shields.centred(36 * len(view.winners), shields.h).columns(len(view.winners))
    for seat, stand in zip(view.winners, stands, strict=True):
        canvas.paste_centred(picture.seating.emblem(seat, "large"), (stand.centre[0], stand.bottom - 16))
        canvas.paste_centred("ui/cup_large", (stand.centre[0], stand.y + 12))
    canvas.text(tr("{glory} Glory", glory=view.glory[view.winners[0]]), total, GOLD, "centre", GRAND)


def _ranking(picture: PhonePicture, glory: Sequence[int], merits: Sequence[tuple[object, ...]]) -> list[Block]:
    def paint(seat: int, canvas: PaneCanvas, rect: Rect) -> None:
        place = 1 + sum(merit > merits[seat] for merit in merits)
        canvas.panel("panel/wood_lit" if place == 1 else "panel/wood", rect)
        number, rest = rect.inset(MARGIN + 2, 0).cut_left(14)
        score, name = rest.cut_right(60)
        canvas.text(str(place), number, SAND)
        _paint_name(picture, seat, canvas, name)
        canvas.text(str(glory[seat]), score, GOLD, "right", HEADING)

    seats = sorted(picture.view.seats, key=merits.__getitem__, reverse=True)
    return [Block(26, partial(paint, seat)) for seat in seats]


def summary_blocks(picture: PhonePicture, result: AgeResult) -> list[Block]:
    """What an Age paid each player, by source. The leader comes first."""

    def paint(seat: int, canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/wood_lit" if result.glory[seat] == max(result.glory) else "panel/wood", rect)
        title, paid = rect.inset(MARGIN, 4).cut_top(16)
        total, title = title.cut_right(34)
        gained, name = title.cut_right(40)
        _paint_name(picture, seat, canvas, name)
        canvas.text(f"+{result.earnings[seat].total}", gained, SAND, "right")
        canvas.text(str(result.glory[seat]), total, GOLD, "right")
        each = [(source.icon, source.glory[seat]) for source in sources(picture.view, result)]
        for (icon, glory), cell in zip(each, paid.columns(len(each)), strict=True):
            canvas.paste_centred(icon, (cell.centre[0], cell.y + 8))
            figure = str(glory) if glory else "·"
            canvas.text(figure, cell.cut_bottom(13)[0].centred(width(figure), 13), WHITE if glory else STONE)

    seats = sorted(picture.view.seats, key=lambda seat: -result.glory[seat])
    title = title_block(tr("The end of Age {age}", age=age_numeral(result.age)))
    return [title, *(Block(54, partial(paint, seat)) for seat in seats)]


def _paint_name(picture: PhonePicture, seat: int, canvas: PaneCanvas, room: Rect) -> None:
    canvas.paste_centred(picture.seating.emblem(seat), (room.x + 5, room.centre[1]))
    canvas.text(shortened(picture.seating.names[seat], room.w - 15), room.cut_left(15)[1])
