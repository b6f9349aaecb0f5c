"""Quick game: one person against three bots from a rung of the ladder."""

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.language import say, tr
from ethnos.people.ladder import beaten_bots, next_rival
from ethnos.people.names import against
from ethnos.records.record import Record
from ethnos.scenes.people.base import SoloScene
from ethnos.scenes.people.pieces import LADDER_HEIGHT, paint_ladder
from ethnos.scenes.setup.presets import fresh_seed
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK, WOOD
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet


class QuickGameScene(SoloScene):
    def hall_changed(self) -> None:
        self.beaten, self.suggested = beaten_bots(self.person), next_rival(self.person)

    @property
    def bot(self) -> str:
        remembered = self.app.settings.difficulty
        return remembered if remembered in BOT_NAMES else BOT_NAMES[0]

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 206, tr("Quick game")).cut_bottom(22)
        advice, body = body.cut_top(32)
        ladder, words = body.cut_top(LADDER_HEIGHT)
        cells = paint_ladder(
            canvas, ladder, self.bot, lambda bot: self.app.change_settings(difficulty=bot), self.beaten
        )
        if self.suggested:
            cell = cells[BOT_NAMES.index(self.suggested)]
            canvas.paste_centred("ui/pointer_down", (cell.centre[0], cell.y - 6))
            text = tr("Next to beat: {rival}", rival=LEVELS[self.suggested].name)
        else:
            text = tr("You have beaten the strongest rival.")
        canvas.text(text, advice.cut_top(20)[0], WOOD, "centre")
        level, (table, style) = LEVELS[self.bot], words.moved(0, 5).rows(15, 2)
        canvas.text(tr("You against three bots: {rival}", rival=level.name), table, INK, "centre")
        canvas.text(say(level.style), style, WOOD, "centre")
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left"), *self.who_buttons()])
        button_row(canvas, foot, [Button("play", tr("Play"), self._play, "ui/play", (MAIN_KEY,))], "right")

    def _play(self) -> None:
        self.app.go.game(Record(fresh_seed(), against(self.seat, [self.bot] * 3)))
