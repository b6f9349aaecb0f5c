"""The trials, as a road across the island."""

from functools import partial
from itertools import pairwise

from ethnos.bots.levels import LEVELS
from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.people.trial_words import goal_text
from ethnos.people.trials import Trial, next_trial, trial_of, trials
from ethnos.scenes.people.base import SoloScene
from ethnos.scenes.people.pieces import paint_rivals, section
from ethnos.state.rules import Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, GREEN, INK, ORANGE, PARCHMENT, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.sprites import shaded, sprite, tiled
from ethnos.ui.widgets import Button, button_row, draw_lines, sheet

_ROAD = (
    *((9, 80), (23, 74), (43, 82), (57, 75), (76, 82), (90, 74)),
    *((90, 33), (76, 37), (57, 31), (43, 37), (24, 32), (9, 35)),
)
"""Where each trial stands, in hundredths of the island's width and height."""
_PLATE_COLOURS = (INK, GREEN, ORANGE)
"""Behind a trial's number, by the goals met."""
_GOAL_ICONS = ("ui/check", "ui/score")


class TrialsScene(SoloScene):
    def hall_changed(self) -> None:
        self.best = {trial.name: trial.best(self.person) for trial in trials()}
        self.chosen = next_trial(self.person)

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.chosen.rules, 1 + len(self.chosen.rivals)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("Trials")).cut_bottom(20)
        left, side = body.cut_left(396)
        sea, words = left.cut_top(208)
        self._paint_map(canvas, sea)
        story = self.chosen.story
        twist, lesson = tr("Twist: {twist}", twist=story.twist), tr("Lesson: {lesson}", lesson=story.lesson)
        draw_lines(canvas, words.inset(2, 4), [Line(twist, "ui/dice"), Line(lesson, "ui/hint", WOOD)])
        self._paint_trial(canvas, side.cut_left(10)[1], self.chosen)
        button_row(canvas, foot.inset(0, -1), [Button("back", tr("Back"), self.back, "ui/left"), *self.who_buttons()])
        button_row(canvas, foot.inset(0, -1), [Button("play", tr("Play"), self._play, "ui/play", (MAIN_KEY,))], "right")

    def _paint_map(self, canvas: Canvas, sea: Rect) -> None:
        canvas.paste(tiled(sprite("map/sea"), sea.size), sea.corner)
        island = canvas.paste_centred(shaded(sprite("map/island"), 0.3), sea.centre)
        canvas.panel("panel/frame", sea)
        places = [(island.x + island.w * x // 100, island.y + island.h * y // 100) for x, y in _ROAD]
        for start, end in pairwise(places):
            _paint_road(canvas, start, end)
        for number, (trial, (x, y)) in enumerate(zip(trials(), places, strict=True), 1):
            cell, choose = Rect(x - 14, y - 14, 28, 28), partial(setattr, self, "chosen", trial)
            pointed = canvas.add(Spot(f"trial {trial.name}", cell, choose, partial(Tip, say(trial.story.title))))
            canvas.panel("panel/wood_lit" if pointed or self.best[trial.name] else "panel/wood", cell)
            canvas.paste_centred(f"icon/{trial.portrait}", cell.centre)
            plate = Rect(x - 8, cell.bottom - 3, 16, 11)
            canvas.fill(plate, _PLATE_COLOURS[self.best[trial.name]])
            canvas.frame(plate, INK)
            canvas.number(number, plate.centre)
            if met := self.best[trial.name]:
                canvas.paste_centred(_GOAL_ICONS[met - 1], (cell.right - 2, cell.y + 1))
            if trial is self.chosen:
                canvas.paste_centred("ui/pointer_down", (x, cell.y - 8))
                canvas.frame(cell.inset(-1), GOLD)

    def _paint_trial(self, canvas: Canvas, area: Rect, trial: Trial) -> None:
        head, area = area.cut_top(38)
        portrait, words = head.cut_left(38)
        canvas.paste_centred(f"portrait/{trial.portrait}", (portrait.x + 16, portrait.y + 20))
        number, title = words.inset(0, 6).rows(14, 2)
        canvas.text(
            tr("Trial {number} of {count}", number=trials().index(trial) + 1, count=len(trials())), number, WOOD
        )
        canvas.text(say(trial.story.title), title, WINE)
        rivals, area = area.cut_bottom(80)
        tribes, area = area.cut_bottom(40)
        self._paint_tribes(canvas, section(canvas, tribes, tr("Tribes")), trial)
        headings = (tr("Goal"), tr("Harder goal, as well"))
        for index, (heading, goal, room) in enumerate(
            zip(headings, trial.goals, area.rows(area.h // 2, 2), strict=True)
        ):
            if self.best[trial.name] > index:
                canvas.paste_centred(_GOAL_ICONS[index], (room.right - 8, room.y + 8))
            canvas.paragraph(goal_text(goal), section(canvas, room, heading))
        paint_rivals(canvas, section(canvas, rivals, tr("Rivals")), [LEVELS[bot] for bot in trial.rivals], width=64)

    def _paint_tribes(self, canvas: Canvas, area: Rect, trial: Trial) -> None:
        for index, tribe in enumerate(trial.tribes):
            power = Line(say(power_text(tribe, *self.rules_in_force())))
            icon = canvas.paste(f"icon/{tribe}", (area.x + 22 * index, area.y + 1))
            canvas.add(Spot(f"tribe {tribe}", icon, tip=partial(Tip, say(tribe.label), [power])))

    def _play(self) -> None:
        self.app.go.game(self.chosen.record(self.seat))


def goal_lines(challenge: str | None) -> list[Line]:
    """A reminder during play. Empty unless the game is a trial."""
    if not (trial := trial_of(challenge)):
        return []
    goal, harder_goal = map(goal_text, trial.goals)
    return [
        Line(tr("Twist: {twist}", twist=trial.story.twist), "ui/dice"),
        Line(tr("Goal: {goal}", goal=goal), "ui/glory"),
        Line(tr("Harder goal, as well: {goal}", goal=harder_goal), "ui/score"),
    ]


def _paint_road(canvas: Canvas, start: Point, end: Point) -> None:
    stones = max(abs(end[0] - start[0]), abs(end[1] - start[1])) // 7
    for stone in range(stones):
        x, y = (a + (b - a) * stone // stones for a, b in zip(start, end, strict=True))
        canvas.fill(Rect(x - 2, y - 2, 4, 4), INK)
        canvas.fill(Rect(x - 1, y - 1, 2, 2), PARCHMENT)
