"""Lessons: the tutorial's chapters, and a practice position for each tribe."""

from functools import partial

from ethnos.language import say, tr
from ethnos.scenes.base import Scene
from ethnos.scenes.learn.codex.practice import open_practice
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.chapter import Chapter, has_practised, is_finished, steps_done
from ethnos.scenes.learn.tutorial.conquest import CONQUEST_CHAPTER
from ethnos.scenes.learn.tutorial.lesson import open_chapter
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, OAK, TAN, WINE
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.widgets import Button, button, button_row, progress_bar, sheet

CHAPTERS = (BASICS, CONQUEST_CHAPTER)


class LearnScene(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 590, 252, tr("Lessons")).cut_bottom(20)
        chapters, practices = body.moved(0, 4).cut_top(102)
        due = next((chapter for chapter in CHAPTERS if not is_finished(self.app, chapter)), None)
        for chapter, row in zip(CHAPTERS, chapters.rows(42, len(CHAPTERS), gap=8), strict=True):
            self._paint_chapter(canvas, row, chapter, chapter is due)
        canvas.fill(practices.cut_top(1)[0], TAN)
        self._paint_practices(canvas, practices.cut_top(7)[1])
        buttons = [
            Button("codex", tr("Codex"), self.app.go.codex, "ui/book"),
            Button("close", tr("Close"), self.back),
        ]
        button_row(canvas, foot, buttons, "centre")

    def _paint_chapter(self, canvas: Canvas, row: Rect, chapter: Chapter, is_due: bool) -> None:
        frame, row = row.cut_left(42)
        canvas.panel("panel/stone", frame)
        canvas.paste_centred(chapter.portrait, frame.centre)
        controls, words = row.cut_right(120)
        title, summary = words.inset(8, 0).cut_top(15)
        canvas.text(say(chapter.title), title, WINE)
        canvas.paragraph(say(chapter.summary), summary)
        done, finished = steps_done(self.app, chapter), is_finished(self.app, chapter)
        label = tr("Play again") if finished else tr("Continue") if done else tr("Begin")
        start = partial(open_chapter, self.app, chapter)
        icon, keys = "ui/check" if finished else "ui/play", (MAIN_KEY,) if is_due else ()
        button(canvas, controls.cut_top(22)[0].moved(0, 3), Button(chapter.name, label, start, icon, keys))
        progress_bar(canvas, controls.cut_bottom(10)[0].moved(0, -3), done / len(chapter.steps))

    def _paint_practices(self, canvas: Canvas, room: Rect) -> None:
        solved = [tribe for tribe in PUZZLES if has_practised(self.app, tribe)]
        title, summary = room.rows(15, 2)
        canvas.text(tr("3. Practise the tribes"), title, WINE)
        canvas.text(tr("{solved} of {all} solved", solved=len(solved), all=len(PUZZLES)), title, OAK, "right")
        canvas.text(tr("A puzzle of one turn for each tribe's power."), summary, INK)
        cells = room.cut_top(34)[1].cut_top(40)[0].columns(len(PUZZLES), gap=2)
        for (tribe, puzzle), cell in zip(PUZZLES.items(), cells, strict=True):
            tip = partial(Tip, say(tribe.label), [Line(say(puzzle.task))])
            pointed = canvas.add(Spot(tribe, cell, partial(open_practice, self.app, tribe), tip))
            canvas.panel("panel/stone", cell)
            canvas.paste_centred(f"portrait/{tribe}", cell.centre)
            if pointed:
                canvas.frame(cell, GOLD)
            if tribe in solved:
                tick = cell.cut_bottom(13)[0].cut_right(13)[0]
                canvas.panel("button/primary", tick)
                canvas.paste_centred("ui/check", tick.centre)
