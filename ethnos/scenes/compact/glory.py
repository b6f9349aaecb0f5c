"""The scores: how the game stands, and who won."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.scores import describe_lead, describe_ties
from ethnos.scenes.compact.blocks import MARGIN, Block, PaneCanvas, buttons_block, panel_block, text_block, title_block
from ethnos.scenes.compact.dialogs import age_parts, age_title
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.table.goals import goal_lines
from ethnos.scenes.table.score_sheet import earning_lines
from ethnos.state.scoring import final_merit, ranking
from ethnos.state.view import View
from ethnos.ui.font import GRAND, HEADING, shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, NIGHT, SAND, WOOD
from ethnos.ui.spots import Line
from ethnos.ui.widgets import Button


def glory_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The score if the Age ended now, with what each player would be paid for."""
    view, scored = picture.view, picture.table.if_ended
    numeral = age_numeral(scored.age)
    title = tr("The end of Age {age}", age=numeral) if view.is_over else tr("If Age {age} ended now", age=numeral)
    standing = [] if view.is_over else [Line(say(describe_lead(scored, picture.seating.names)), "ui/score")]
    if picture.play and picture.play.trial:
        standing += goal_lines(picture.play.trial, scored)
    blocks = [title_block(title), *([text_block(standing, room)] if standing else [])]
    for seat, rank in _ranking(picture, scored):
        result = scored.history[-1]
        before = result.glory[seat] - result.earnings[seat].total
        lines = [Line(tr("Earlier Ages: {glory}", glory=before), "ui/glory")] if before else []
        lines += earning_lines(scored, result, seat)
        blocks += [rank, text_block(lines, room)] if lines else [rank]
    return [*blocks, *_age_buttons(picture), panel_block("panel/cloth")]


def result_blocks(picture: PhonePicture, result: HostedResult, room: int) -> list[Block]:
    view, names, news, touch = picture.view, picture.seating.names, result.news, picture.touch
    lines = [Line(say(tie), "ui/score") for tie in describe_ties(view, names)]
    lines += [line._replace(colour=WOOD) for line in result.must_be_told() if line.text != result.rematch_line]
    lines += [*(Line(say(rating.text), "ui/chart") for rating in news.ratings.values()), *news.lines]
    lines += result.highlights
    home, _, *look_back = result.look_back()
    rows = (result.play_again(), look_back, result.keepsakes(), [*news.buttons, *[home] * (home.name != "menu")])
    first, second, keepsakes, last = (
        [buttons_block([evolve(b, tip=None) for b in row], touch)] if row else [] for row in rows
    )

    def paint_keepsakes(canvas: PaneCanvas, rect: Rect) -> None:
        keepsakes[0].paint(canvas, rect)
        canvas.buttons[-2] = canvas.buttons[-2]._replace(data=(("game-link", result.link),))

    return [
        Block(64, partial(_paint_winners, picture)),
        *(rank for _, rank in _ranking(picture, view)),
        *(*first, *second, Block(touch, paint_keepsakes), *last),
        *_age_buttons(picture),
        text_block(lines, room) if lines else panel_block("panel/cloth"),
    ]


def _age_buttons(picture: PhonePicture) -> list[Block]:
    buttons = [
        Button(
            f"age {result.age}",
            tr("Age {age}", age=age_numeral(result.age)),
            picture.reading(
                f"age {result.age}", age_title(result), partial(age_parts, picture.seating, picture.view, result)
            ),
            "ui/score",
        )
        for result in picture.view.history
    ]
    return [buttons_block(buttons, picture.touch)] if buttons else []


def _paint_winners(picture: PhonePicture, canvas: PaneCanvas, rect: Rect) -> None:
    view = picture.view
    canvas.fill(rect, NIGHT)
    canvas.panel("panel/frame", rect)
    shields, total = rect.inset(10, 5).cut_left(min(rect.w - 160, 20 + 36 * len(view.winners)))
    for seat, stand in zip(view.winners, shields.columns(len(view.winners)), strict=True):
        canvas.paste_centred(picture.seating.emblem(seat, "large"), (stand.centre[0], stand.bottom - 16))
        canvas.paste_centred("ui/cup_large", (stand.centre[0], stand.y + 12))
    who, total = total.cut_top(20)
    canvas.text(shortened(", ".join(picture.seating.names[seat] for seat in view.winners), who.w), who, align="centre")
    canvas.text(tr("{glory} Glory", glory=view.glory[view.winners[0]]), total, GOLD, "centre", GRAND)


def _ranking(picture: PhonePicture, scored: View) -> Sequence[tuple[int, Block]]:
    """Each seat with its row, the best first."""
    merits = [final_merit(scored, seat) for seat in scored.seats]

    def paint(seat: int, canvas: PaneCanvas, rect: Rect) -> None:
        place = 1 + sum(merit > merits[seat] for merit in merits)
        canvas.panel("panel/wood_lit" if place == 1 else "panel/wood", rect)
        number, rest = rect.inset(MARGIN + 2, 0).cut_left(14)
        score, name = rest.cut_right(44)
        canvas.text(str(place), number, SAND)
        canvas.paste_centred(picture.seating.emblem(seat), (name.x + 5, name.centre[1]))
        canvas.text(shortened(picture.seating.names[seat], name.w - 15), name.cut_left(15)[1])
        canvas.text(str(scored.glory[seat]), score, GOLD, "right", HEADING)

    return [(seat, Block(26, partial(paint, seat))) for seat in ranking(scored)]
