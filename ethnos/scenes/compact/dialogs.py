"""The window's sheets on a phone, as HTML. Most are read off their own painting; a few get a shape of their own."""

from collections.abc import Iterable, Sequence
from functools import partial

from ethnos.coach.passages import Kind, Passage, moments, passages
from ethnos.coach.story import Story
from ethnos.hosting.frames import Element
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.tribes import power_text
from ethnos.people.words import figure_headings
from ethnos.scenes.base import Scene
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.guest.outline import spoken
from ethnos.scenes.learn.codex.scene import CodexScene
from ethnos.scenes.learn.scene import LearnScene
from ethnos.scenes.people.daily import DailyScene
from ethnos.scenes.people.hall import HallScene
from ethnos.scenes.people.person_page import PersonPage
from ethnos.scenes.people.trials import TrialsScene
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.replay.analysis import AnalysisScene
from ethnos.scenes.replay.ask import AskScene
from ethnos.scenes.replay.review import ReviewScene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.score_sheet import LiveScores, earning_lines
from ethnos.scenes.table.unseen_cards import TallyScene
from ethnos.state.cards import Tribe
from ethnos.state.results import AgeResult
from ethnos.state.view import View
from ethnos.ui.geometry import SMALLEST_CANVAS, Rect
from ethnos.ui.page.canvas import PageCanvas
from ethnos.ui.palette import WOOD
from ethnos.ui.screen import Screen
from ethnos.ui.spots import MAIN_KEY, Line, Spot
from ethnos.ui.widgets import Button

_NEED_ROOM = (AnalysisScene, AskScene, CodexScene, LearnScene, LiveScores, PersonPage, TallyScene, TrialsScene)


def needs_room(screens: Iterable[Screen]) -> bool:
    """Whether one of these has no form for a phone. A tablet that is turned upright then keeps the large layout."""
    return any(isinstance(screen, _NEED_ROOM) for screen in screens)


def as_sheet(scene: Screen) -> Element:
    match scene:
        case AgeSummary(result=result):
            return html.to_read(
                f"age {result.age}", age_title(result), age_parts(scene.seating, scene.view, result), scene.back
            )
        case ReviewScene() if scene.review:
            return _review(scene, scene.review.story, scene.review.progress)
        case HallScene() if scene.rows and not scene.reading:
            return _standings(scene)
        case DailyScene():
            lines = [scene.streak_line(), Line(say(scene.ABOUT)), *scene.day_lines()]
            scores = (
                [html.heading(tr("The group's scores")), html.listed(told)] if (told := scene.group_lines()) else []
            )
            return _with_way_back(scene, tr("Daily deal"), [html.listed(lines), *scores], scene.actions())
    return _read_off(scene)


def _with_way_back(scene: Scene, title: str, body: Iterable[Part], buttons: Sequence[Button] = ()) -> Element:
    back = html.button("back", tr("Back"), scene.back, "way-out")
    foot = [html.button(str(b.name), b.label, b.action, "primary" * (MAIN_KEY in b.keys)) for b in buttons]
    return html.sheet(type(scene).__name__, title, body, [back, *foot])


def _read_off(scene: Screen) -> Element:
    """Its first heading is the title, what stands in a row stays in one, and a last row of buttons is the foot."""
    scene.paint(canvas := PageCanvas(SMALLEST_CANVAS))
    controls = [spot for spot in canvas.spots if spot.action or (spot.label and not spot.drag)]
    words = [(line, told) for line, told in canvas.passages if not any(c.rect.contains(line.centre) for c in controls)]
    title = next((each for each in words if each[1].tag == "h2"), None)

    def button(spot: Spot) -> Element:
        label = spoken(spot, canvas)
        pressed = {"pressed": "true"} if spot.is_chosen else {}
        return html.button(str(spot.name), label, spot.action, "primary" * (MAIN_KEY in spot.keys), **pressed)

    parts: list[tuple[Rect, Element]] = [(spot.rect, button(spot)) for spot in controls]
    parts += [(line, html.text(told.text)) for line, told in words if (line, told) != title and told.text]
    rows: list[list[tuple[Rect, Element]]] = []
    for part in sorted(parts, key=lambda part: part[0].centre[1]):
        is_beside = rows and part[0].centre[1] - rows[-1][0][0].centre[1] < 6
        rows[-1].append(part) if is_beside else rows.append([part])
    ordered = [[element for _, element in sorted(row, key=lambda part: part[0].x)] for row in rows]
    foot = ordered.pop() if ordered and all(element.tag == "button" for element in ordered[-1]) else []
    name = title[1].text if title else ""
    return html.sheet(f"{name} {id(scene)}", name, [html.box("row wrapped", *row) for row in ordered], foot)


def age_title(result: AgeResult) -> str:
    return tr("The end of Age {age}", age=age_numeral(result.age))


def age_parts(seating: Seating, view: View, result: AgeResult) -> list[Element]:
    """The leader comes first, and last the powers that change what a band pays."""
    body = []
    for seat in sorted(view.seats, key=lambda seat: -result.glory[seat]):
        name, gain, glory = seating.names[seat], result.earnings[seat].total, result.glory[seat]
        body.append(html.heading(tr("{name}: +{gain}, now {glory} Glory", name=name, gain=gain, glory=glory)))
        body.append(html.listed(earning_lines(view, result, seat)))
    for tribe in (tribe for tribe in view.tribes if tribe in (Tribe.DWARF, Tribe.SKELETON)):
        power = f"{say(tribe.label)}: {say(power_text(tribe, view.rules, len(view.players)))}"
        body += html.lines([Line(power, f"icon/{tribe}", WOOD)])
    return body


def _standings(hall: HallScene) -> Element:
    head = Element("tr", tuple(Element("th", words) for words in ("", *figure_headings())))
    rows = (
        Element("tr", (Element("th", person.name), *(Element("td", figure) for figure in figures)))
        for person, figures in hall.rows
    )
    return _with_way_back(hall, tr("Hall of fame"), [Element("table", (head, *rows))])


def _review(scene: ReviewScene, story: Story | None, progress: float) -> Element:
    title = tr("Review: {name}", name=scene.seating.names[scene.seat])
    if story is None:
        words = tr("The coach is going through the game: {percent}%", percent=round(100 * progress))
        return _with_way_back(scene, title, html.lines([Line(words, "ui/hourglass")]))

    def told(index: int, passage: Passage) -> list[Element]:
        among = passage.moments if passage.kind is Kind.HABIT else moments(story)
        buttons = [
            Element(
                "button",
                name if len(passage.moments) < 3 else str(moment.move),
                {"data-review-move": str(moment.move), "aria-label": name},
                f"show {index} {moment.move}",
                partial(scene.show, among, moment),
            )
            for moment in passage.moments
            if (name := tr("Move {number}", number=moment.move))
        ]
        remarks = html.listed(Line(say(remark.text), remark.icon) for remark in passage.remarks)
        return [html.heading(say(passage.title)), remarks, html.box("row wrapped", *buttons)]

    body = [part for each in enumerate(passages(story)) for part in told(*each)]
    return _with_way_back(scene, title, body, [Button("another", tr("Another player"), scene.leave)])
