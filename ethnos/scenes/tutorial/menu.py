"""The way into the tutorial: its chapters, and how far each has been played."""

from functools import partial

from ethnos.language import say, tr
from ethnos.scenes.base import Scene
from ethnos.scenes.tutorial.basics import BASICS
from ethnos.scenes.tutorial.conquest import CONQUEST_CHAPTER
from ethnos.scenes.tutorial.lesson import open_lesson
from ethnos.scenes.tutorial.progress import is_finished, steps_done
from ethnos.scenes.tutorial.script import Chapter
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WINE
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, progress_bar, sheet

CHAPTERS = (BASICS, CONQUEST_CHAPTER)
_PICTURES = ("portrait/wizard", "portrait/minotaur")


class ChapterMenu(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 460, 164, tr("Learn to play")).cut_bottom(20)
        due = next((chapter for chapter in CHAPTERS if not is_finished(self.app, chapter)), None)
        for chapter, picture, row in zip(CHAPTERS, _PICTURES, body.moved(0, 4).rows(42, 2, gap=10), strict=True):
            frame, row = row.cut_left(42)
            canvas.panel("panel/stone", frame)
            canvas.paste_centred(picture, frame.centre)
            controls, words = row.cut_right(120)
            title, summary = words.inset(8, 0).cut_top(15)
            canvas.text(say(chapter.title), title, WINE)
            canvas.paragraph(say(chapter.summary), summary)
            self._paint_controls(canvas, controls, chapter, chapter is due)
        buttons = [
            Button("codex", tr("Codex"), self.app.go.codex, "ui/book"),
            Button("close", tr("Close"), self.back),
        ]
        button_row(canvas, foot, buttons, "centre")

    def _paint_controls(self, canvas: Canvas, room: Rect, chapter: Chapter, is_due: bool) -> None:
        done, finished = steps_done(self.app, chapter), is_finished(self.app, chapter)
        label = tr("Play again") if finished else tr("Continue") if done else tr("Begin")
        start = partial(self._start, chapter, 0 if finished else done)
        icon = "ui/check" if finished else "ui/play"
        button(canvas, room.cut_top(22)[0].moved(0, 3), Button(chapter.name, label, start, icon, (MAIN_KEY,) * is_due))
        progress_bar(canvas, room.cut_bottom(10)[0].moved(0, -3), done / len(chapter.steps))

    def _start(self, chapter: Chapter, step: int) -> None:
        open_lesson(self.app, chapter, step)
