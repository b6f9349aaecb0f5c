"""The replay viewer: the real table, with the controls of a film."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.after.analysis import AnalysisScene
from ethnos.scenes.after.review import ReviewScene
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.play.hand import paint_hidden_hand, paint_open_hand
from ethnos.scenes.play.selection import Selection
from ethnos.scenes.table import tips
from ethnos.scenes.table.choreography import choreograph
from ethnos.scenes.table.journal import journal_of
from ethnos.scenes.table.log import LogScene, paint_latest
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import chip_face, sorted_cards
from ethnos.scenes.table.scene import TableScene
from ethnos.scenes.viewer.branch import BranchScene
from ethnos.scenes.viewer.playback import Hands, Playback
from ethnos.scenes.viewer.timeline import paint_timeline
from ethnos.state.cards import Cards
from ethnos.state.messages import message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL
from ethnos.ui.spots import MAIN_KEY, Line, Spot
from ethnos.ui.widgets import Button, button_row

PAUSE_SECONDS = 0.4


class ViewerScene(TableScene):
    def __init__(self, app: App, game: Replay, position: int = 0) -> None:
        super().__init__(app, game.record)
        self.game, self.playback = game, Playback(game, position)
        self.journal = journal_of(game.states[0], game.events, self.seating)
        self._rested = 0.0
        if game.error:
            app.notify(say(game.error))

    def seek(self, position: int) -> None:
        self.animator.finish()
        self.playback.playing = False
        self.playback.seek(position)

    def step(self) -> None:
        """Plays the next move, with its animation."""
        playback = self.playback
        if playback.position < playback.length:
            beats = choreograph(self.picture(), self.game.events[playback.position])
            playback.seek(playback.position + 1)
            self.animator.play(beats)
        playback.playing &= playback.position < playback.length
        self._rested = 0.0
        self.app.repaint()

    def _step_by_hand(self) -> None:
        self.playback.playing = False
        self.step()

    def _play_or_pause(self) -> None:
        playback = self.playback
        if playback.position == playback.length:
            playback.seek(0)
        playback.playing = not playback.playing

    def update(self, seconds: float) -> None:
        seconds *= self.playback.speed
        super().update(seconds)
        if self.playback.playing and self.animator.beat is None:
            self._rested += seconds
            if self._rested >= PAUSE_SECONDS:
                self.step()

    def scroll(self, rows: int) -> None:
        self.seek(self.playback.position + rows)

    def rescue(self) -> Record:
        return self.game.record

    def picture(self) -> TablePicture:
        return self.plain_picture(self.playback.view)

    def prompt(self) -> Line:
        playback, view = self.playback, self.playback.view
        if playback.position == playback.length and self.game.error:
            return Line(shortened(say(self.game.error), self.layout.prompt.w - 30), "ui/warning", CORAL)
        numbers = {"move": playback.position, "moves": playback.length}
        if view.is_over:
            names = tuple(self.seating.names[seat] for seat in view.winners)
            text = tr("Move {move} of {moves}. Won by {names}.", names=names, **numbers)
            return Line(shortened(text, self.layout.prompt.w - 30), "ui/crown")
        text = tr("Move {move} of {moves}. {name} is next.", name=self.seating.names[view.turn], **numbers)
        return Line(text, self.seating.emblem(view.turn))

    def tools(self) -> Sequence[Button]:
        app, game = self.app, self.game
        return [
            Button("analysis", "", lambda: app.push(AnalysisScene(app, game)), "ui/chart", tip=tr("Charts")),
            Button("review", "", lambda: app.push(ReviewScene(app, game)), "ui/hint", tip=tr("Review")),
            Button("copy seed", "", partial(app.copy_seed, game.record.seed), "ui/copy", tip=tr("Copy the seed")),
            self.standings_tool(),
            Button("log", "", self._open_log, "ui/log", ("l",), tr("The whole log (L)")),
            self.codex_tool(),
            Button("back", "", self.back, "ui/close", tip=tr("Close the replay (Esc)")),
        ]

    def _open_log(self) -> None:
        self.app.push(LogScene(self.app, self.journal, self.playback.position, self.seek))

    def paint_hand(self, canvas: Canvas, table: TablePicture) -> None:
        layout, view = table.layout, table.view
        if (hands := self.playback.open_hands) is not None:
            _paint_all_hands(canvas, table, hands)
        elif view.seat is not None:
            paint_open_hand(canvas, table, Selection())
        else:
            paint_hidden_hand(canvas, table, view.turn, None)
        paint_timeline(canvas, layout.hand.inset(3, 0).cut_top(11)[0], self.playback, self.seating, self.seek)
        button_row(canvas, layout.controls, self._transport())
        buttons = [
            Button("watch as", "", self._choose_hands, self._hands_icon(), ("w",), tr("Whose hand to watch (W)")),
            Button("branch", tr("Play from here"), self._branch, keys=("b",)),
        ]
        button_row(canvas, layout.controls, buttons, "right")

    def _branch(self) -> None:
        self.app.push(BranchScene(self.app, self.game, self.playback.position))

    def _transport(self) -> list[Button]:
        playback = self.playback
        buttons = [
            Button("first", "", partial(self.seek, 0), "ui/first", ("home",)),
            Button("previous", "", partial(self.seek, playback.position - 1), "ui/previous", ("left",)),
            Button("play", "", self._play_or_pause, "ui/pause" if playback.playing else "ui/play", (MAIN_KEY,)),
            Button("next", "", self._step_by_hand, "ui/next", ("right",)),
            Button("last", "", partial(self.seek, playback.length), "ui/last", ("end",)),
            Button("speed", f"{playback.speed}×", playback.next_speed, keys=("s",), tip=tr("Speed (S)")),
        ]
        for age, start in enumerate(playback.age_starts, 1):
            numeral, here = age_numeral(age), age == playback.view.age
            tip = tr("Jump to Age {age}", age=numeral)
            buttons.append(Button(f"age {age}", numeral, partial(self.seek, start), None, (str(age),), tip, here))
        return buttons

    def _hands_icon(self) -> str:
        watching = self.playback.watching
        if isinstance(watching, int):
            return self.seating.emblem(watching)
        return "ui/eye" if watching is Hands.OPEN else "ui/lock"

    def _choose_hands(self) -> None:
        def watch(choice: Hands | int) -> None:
            self.playback.watching = choice
            self.app.pop()

        def buttons() -> list[Button]:
            choices: list[tuple[str, str, str, Hands | int]] = [
                ("hands hidden", tr("Hands hidden"), "ui/lock", Hands.HIDDEN),
                ("hands open", tr("All hands open"), "ui/eye", Hands.OPEN),
                *(
                    (f"watch {seat}", name, self.seating.emblem(seat), seat)
                    for seat, name in enumerate(self.seating.names)
                ),
            ]
            return [
                Button(name, label, partial(watch, choice), icon, chosen=choice == self.playback.watching)
                for name, label, icon, choice in choices
            ]

        self.app.push(Menu(self.app, message("Watch as"), buttons))

    def paint_side(self, canvas: Canvas, table: TablePicture, room: Rect) -> None:
        position = self.playback.position
        paint_latest(canvas, room, [entry for entry in self.journal if entry.move <= position], position - 1, self.seek)


def _paint_all_hands(canvas: Canvas, table: TablePicture, hands: Sequence[Cards]) -> None:
    area = table.layout.hand.inset(3, 0).cut_bottom(54)[0]
    rows = [row for column in area.columns(2, gap=2) for row in column.rows(18, 3)]
    for seat, (hand, row) in enumerate(zip(hands, rows, strict=False)):
        canvas.paste_centred(table.seating.emblem(seat), (row.x + 6, row.centre[1]))
        step = min(18, (row.w - 32) // max(1, len(hand) - 1))
        for index, card in enumerate(sorted_cards(hand, table.sort_by)):
            place = canvas.paste(chip_face(card), (row.x + 14 + step * index, row.y))
            canvas.add(Spot(f"open {seat} {index}", place, tip=partial(tips.card_tip, table, card)))
