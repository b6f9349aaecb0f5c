"""What covers the table until it has been read or answered."""

from collections.abc import Iterable
from functools import partial
from typing import assert_never

from ethnos.hosting.frames import Element
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.tribes import power_text
from ethnos.scenes.compact.menu import phone_menu
from ethnos.scenes.compact.seat import Sheet
from ethnos.scenes.compact.teaching import introduction_parts, rules_parts
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.questions import open_question
from ethnos.scenes.table.log import LogEntry
from ethnos.scenes.table.score_sheet import earning_lines
from ethnos.state.cards import Tribe
from ethnos.state.results import AgeResult
from ethnos.ui.palette import WOOD
from ethnos.ui.spots import Action, Line, Tip

_MOST_MOVES_TOLD = 40


def top_sheet(picture: PhonePicture) -> Element | None:
    if question := open_question(picture.host, picture.visitor):
        return question
    match picture.phone.sheets[-1:]:
        case [Sheet() as sheet]:
            return _sheet(picture, sheet)
        case [Tip() as tip]:
            face = html.picture(tip.picture) if tip.picture else None
            parts = html.box("column", face, *html.lines(tip.lines))
            return _to_read(picture, "answer", tip.title or tr("About"), [parts])
        case [int(number)]:
            return _age_summary(picture, picture.view.history[number - 1])
    return None


def _sheet(picture: PhonePicture, sheet: Sheet) -> Element:
    phone, match, name, seat = picture.phone, picture.match, sheet.name, picture.seat or 0
    match sheet:
        case Sheet.INTRODUCTION:
            return _to_read(picture, name, tr("How to play"), introduction_parts(picture.table))
        case Sheet.RULES:
            return _to_read(picture, name, tr("Rules"), rules_parts(picture.table))
        case Sheet.CATCH_UP:
            since = max(picture.last_own_move, picture.moves_made - _MOST_MOVES_TOLD)
            return _to_read(
                picture, name, tr("Since your last turn"), _told(picture.journal(since, picture.moves_made))
            )
        case Sheet.SEAT_NEWS:
            return _to_read(picture, name, tr("Seats"), _told(picture.seat_notes()[-3:]))
        case Sheet.MENU:
            close = html.button("close", tr("Back to the game"), phone.put_sheet_away, "primary way-out")
            return html.sheet(name, tr("Menu"), phone_menu(picture), [close])
        case Sheet.HINT_COST:
            take = partial(phone.ask_for_hint, at_any_cost=True)
            return _to_confirm(picture, name, tr("Take a hint"), say(match.hint_cost(seat) or ""), take)
        case _:
            assert_never(sheet)


def _to_read(picture: PhonePicture, name: str, title: str, body: Iterable[Part]) -> Element:
    got_it = html.button("got it", tr("Got it"), picture.phone.put_sheet_away, "primary way-out")
    return html.sheet(name, title, body, [got_it])


def _to_confirm(picture: PhonePicture, name: str, deed: str, cost: str, action: Action) -> Element:
    def confirm() -> None:
        picture.phone.put_sheet_away()
        action()

    cancel = html.button("cancel", tr("Cancel"), picture.phone.put_sheet_away, "way-out")
    return html.sheet(name, f"{deed}?", [html.text(cost)], [cancel, html.button("confirm", deed, confirm)])


def _told(journal: Iterable[LogEntry]) -> list[Element]:
    return html.lines(Line(say(entry.text), entry.icon) for entry in journal)


def _age_summary(picture: PhonePicture, result: AgeResult) -> Element:
    """The leader comes first, and last the powers that change what a band pays."""
    view, body = picture.view, []
    for seat in sorted(view.seats, key=lambda seat: -result.glory[seat]):
        name, gain, glory = picture.seating.names[seat], result.earnings[seat].total, result.glory[seat]
        body.append(html.heading(tr("{name}: +{gain}, now {glory} Glory", name=name, gain=gain, glory=glory)))
        body += html.lines(earning_lines(view, result, seat))
    for tribe in (tribe for tribe in view.tribes if tribe in (Tribe.DWARF, Tribe.SKELETON)):
        power = f"{say(tribe.label)}: {say(power_text(tribe, view.rules, len(view.players)))}"
        body += html.lines([Line(power, f"icon/{tribe}", WOOD)])
    return _to_read(picture, f"age {result.age}", tr("The end of Age {age}", age=age_numeral(result.age)), body)
