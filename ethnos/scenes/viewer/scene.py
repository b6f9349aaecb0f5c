"""The replay viewer: the real table, with the controls of a film."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.match.match import without_taken_cards
from ethnos.narration.ages import age_numeral
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.after.analysis import AnalysisScene
from ethnos.scenes.after.review import ReviewScene
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.secrets import behind_secrets, opened_sign
from ethnos.scenes.table import tips
from ethnos.scenes.table.choreography import choreograph
from ethnos.scenes.table.journal import journal_of
from ethnos.scenes.table.last_turn import last_turns
from ethnos.scenes.table.log import LogScene, paint_latest
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import chip_face, sorted_cards
from ethnos.scenes.table.prompt import Prompt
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
from ethnos.ui.spots import MAIN_KEY, Action, Spot, SpotName
from ethnos.ui.widgets import Button, button_row

PAUSE_SECONDS = 0.4


class ViewerScene(TableScene):
    def __init__(self, app: App, game: Replay, position: int, mark_opened: Action) -> None:
        """`mark_opened` notes in the game's file that its secrets were opened."""
        super().__init__(app, game.record)
        self._mark_opened = mark_opened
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

    def _guarded(self, action: Action) -> Action:
        """For what gives away hands or the deck."""
        return lambda: behind_secrets(self.app, self.game.keeps_secrets, self._open_secrets, action)

    def _open_secrets(self) -> None:
        self.game = evolve(self.game, record=evolve(self.game.record, secrets_opened=True))
        self._mark_opened()

    def picture(self) -> TablePicture:
        playback, states = self.playback, self.game.states
        hides = self.game.record.hides_taken_cards
        told = self.game.events[: playback.position - (self.animator.beat is not None)]
        return evolve(
            self.plain_picture(without_taken_cards(playback.view) if hides else playback.view),
            last_turns=last_turns(told, lambda number: states[number - 1].turn, len(self.seating.names)),
            kept_clear=300 if playback.watching is Hands.OPEN else 0,
        )

    def prompt(self) -> Prompt:
        playback, view = self.playback, self.playback.view
        if playback.position == playback.length and self.game.error:
            return Prompt(None, shortened(say(self.game.error), self.layout.prompt.w - 30), CORAL)
        return Prompt(view.to_move, tr("Move {move} of {moves}.", move=playback.position, moves=playback.length))

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        super().paint_bar(canvas, table)
        paint_timeline(canvas, table.layout.prompt.cut_bottom(9)[0], self.playback, self.seating, self.seek)

    def tools(self) -> Sequence[Button]:
        app = self.app
        review = self._guarded(lambda: app.push(ReviewScene(app, self.game)))
        copy_seed = self._guarded(partial(app.copy_seed, self.game.record.seed))
        return [
            Button("analysis", "", lambda: app.push(AnalysisScene(app, self.game)), "ui/chart", tip=tr("Charts")),
            Button("review", "", review, "ui/hint", tip=tr("Review")),
            Button("log", "", self._open_log, "ui/log", ("l",), tr("The whole log (L)")),
            Button("back", "", self.back, "ui/close", tip=tr("Close the replay (Esc)")),
            *self.common_tools(),
            Button("copy seed", "", copy_seed, "ui/copy", tip=tr("Copy the seed")),
        ]

    def signs(self) -> Sequence[Button]:
        return opened_sign(self.game.record)

    def _open_log(self) -> None:
        self.app.push(LogScene(self.app, self.journal, self.playback.position, self.seek))

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        if (hands := self.playback.open_hands) is not None:
            _paint_all_hands(canvas, table, hands)
        elif table.view.seat is not None:
            paint_hand(canvas, table)
        button_row(canvas, table.layout.controls, self._transport())
        choose_hands = self._guarded(self._choose_hands)
        buttons = [
            Button("watch as", "", choose_hands, self._hands_icon(), ("w",), tr("Whose hand to watch (W)")),
            Button("branch", tr("Play from here"), self._guarded(self._branch), keys=("b",)),
        ]
        button_row(canvas, table.layout.controls, buttons, "right")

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
            choices: list[tuple[SpotName, str, str, Hands | int]] = [
                ("hands hidden", tr("Hands hidden"), "ui/lock", Hands.HIDDEN),
                ("hands open", tr("All hands open"), "ui/eye", Hands.OPEN),
                *(
                    (("watch", seat), name, self.seating.emblem(seat), seat)
                    for seat, name in enumerate(self.seating.names)
                ),
            ]
            return [
                Button(name, label, partial(watch, choice), icon, chosen=choice == self.playback.watching)
                for name, label, icon, choice in choices
            ]

        self.app.push(Menu(self.app, message("Watch as"), buttons))

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        position = self.playback.position
        paint_latest(canvas, room, [entry for entry in self.journal if entry.move <= position], position - 1, self.seek)


def _paint_all_hands(canvas: Canvas, table: TablePicture, hands: Sequence[Cards]) -> None:
    area = table.hand_room.inset(3, 6)
    rows = [row for column in area.columns(2, gap=2) for row in column.rows(18, 3)]
    for seat, (hand, row) in enumerate(zip(hands, rows, strict=False)):
        canvas.paste_centred(table.seating.emblem(seat), (row.x + 6, row.centre[1]))
        step = min(18, (row.w - 32) // max(1, len(hand) - 1))
        for index, card in enumerate(sorted_cards(hand, table.sort_by)):
            place = canvas.paste(chip_face(card), (row.x + 14 + step * index, row.y))
            canvas.add(Spot(f"open {seat} {index}", place, tip=partial(tips.card_tip, table, card)))
