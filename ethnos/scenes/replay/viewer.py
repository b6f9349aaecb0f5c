"""The replay viewer: the real table, with the controls of a film."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.play.hand import mark_owner, paint_hand
from ethnos.scenes.replay.analysis import AnalysisScene
from ethnos.scenes.replay.ask import AskScene
from ethnos.scenes.replay.branch import BranchScene
from ethnos.scenes.replay.playback import Hands, Playback
from ethnos.scenes.replay.timeline import Timeline
from ethnos.scenes.secrets import behind_secrets, opened_sign
from ethnos.scenes.table.choreography import choreograph
from ethnos.scenes.table.last_turn import last_turns
from ethnos.scenes.table.layout import CARD, Layout
from ethnos.scenes.table.log import LogScene, paint_latest, whole_journal
from ethnos.scenes.table.scene import TableScene
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, SAND, WHITE
from ethnos.ui.spots import MAIN_KEY, Action, Line, Spot, SpotName, Tip
from ethnos.ui.widgets import Button, button, button_row

PAUSE_SECONDS = 0.4
TRANSPORT_WIDTH = 161


class ViewerScene(TableScene):
    def __init__(self, app: App, game: Replay, position: int, mark_opened: Action) -> None:
        """`mark_opened` notes in the game's file that its secrets were opened."""
        super().__init__(app, game.record)
        self._mark_opened = mark_opened
        self.game, self.playback = game, Playback(game, position)
        self.journal = whole_journal(game.record, game.states[0], game.events)
        self._rested = 0.0
        if game.error:
            app.notify(say(game.error), is_trouble=True)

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
        is_resting = self.animator.beat is None
        super().update(seconds)
        if self.playback.playing and is_resting:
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

    @property
    def layout(self) -> Layout:
        """The bar lies below the cards, beside the other controls, and takes the room in which cards are lifted."""
        layout = super().layout
        cards, bar = layout.prompt._replace(h=layout.prompt.h + layout.cards.h).cut_top(CARD[1] + 10)
        return evolve(layout, cards=cards, prompt=bar)

    def picture(self) -> TablePicture:
        states = self.game.states
        told = self.game.events[: self.playback.position - (self.animator.beat is not None)]
        turns = last_turns(told, lambda number: states[number - 1].turn, len(self.seating.names))
        return evolve(self.plain_picture(self.playback.view), last_turns=turns)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        playback, bar = self.playback, table.layout.prompt
        canvas.panel("panel/plaque", bar)
        line, track = bar.inset(2, 1).cut_top(14)
        counted = canvas.text(self.title(), line.inset(3, 0), SAND, "right")
        words, room = self._narration(), line._replace(w=counted.x - line.x - 8)
        canvas.add(Spot("narration", room, tip=partial(Tip, "", [Line(words.text)])))
        if words.icon:
            canvas.paste_centred(words.icon, (room.x + 7, room.centre[1]))
        room = room.cut_left(16)[1]
        canvas.text(shortened(words.text, room.w), room, words.colour or WHITE)
        Timeline(track, playback, self.seating, self.seek).paint(canvas)

    def title(self) -> str:
        return tr("Move {move} of {moves}", move=self.playback.position, moves=self.playback.length)

    def _narration(self) -> Line:
        """What is happening, or else the first thing that the latest move did."""
        playback, beat = self.playback, self.animator.beat
        if beat and beat.caption:
            return Line(beat.caption)
        if playback.position == playback.length and self.game.error:
            return Line(say(self.game.error), "ui/warning", CORAL)
        entry = next((entry for entry in self.journal if entry.move == playback.position), None)
        return Line(say(entry.text), entry.icon) if entry else Line("")

    def instructions(self) -> tuple[Rect, ...]:
        return (self.layout.prompt,)

    def tools(self) -> Sequence[Button]:
        app = self.app
        review = self._guarded(lambda: app.go.review(self.game))
        copy_seed = self._guarded(partial(app.copy_seed, self.game.record.seed))
        return [
            Button("analysis", "", self._open_charts, "ui/chart", tip=tr("Charts")),
            Button("review", "", review, "ui/quill", tip=tr("Review")),
            Button("log", "", self._open_log, "ui/log", ("l",), tr("The whole log (L)")),
            Button("back", "", self.back, "ui/close", tip=tr("Close the replay (Esc)")),
            *self.common_tools(),
            Button("copy seed", "", copy_seed, "ui/copy", tip=tr("Copy the seed")),
        ]

    def signs(self) -> Sequence[Button]:
        return opened_sign(self.game.record)

    def _open_charts(self) -> None:
        self.app.push(AnalysisScene(self.app, self.game, self.seek))

    def _open_log(self) -> None:
        self.app.push(LogScene(self.app, self.journal, self.playback.position, self.seek))

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        paint_hand(canvas, table)
        mark_owner(canvas, table)
        transport, row = table.layout.controls.cut_left(TRANSPORT_WIDTH)
        for spec, place in zip(self.steps(), transport.columns(6, gap=1), strict=True):
            button(canvas, place, spec)
        branch = Button("branch", tr("Play from here"), self._guarded(self._branch), keys=("b",))
        can_ask = not self.game.states[self.playback.position].is_over
        tip = tr("Ask the coach about this position (H)")
        ask = Button("ask", "", self._guarded(self._ask) if can_ask else None, "ui/hint", ("h",), tip)
        may_branch = not self.app.is_guest or self.app.is_member
        row = row.cut_right(button_row(canvas, row, [ask, branch] if may_branch else [ask], "right").w)[1]
        choices, label = self._hand_choices(), tr("Hands:")
        choices_width = sum(choice.width + 2 for choice in choices)
        if choices_width + width(label) + 16 <= row.w:
            words, row = row.centred(choices_width + width(label) + 4, row.h).cut_left(width(label) + 4)
            canvas.text(label, words, SAND)
        button_row(canvas, row, choices, "centre")

    def _ask(self) -> None:
        self.seek(self.playback.position)
        self.app.push(AskScene(self.app, self.game, self.playback.position))

    def _branch(self) -> None:
        self.app.push(BranchScene(self.app, self.game, self.playback.position))

    def steps(self) -> list[Button]:
        playback = self.playback
        icon, playing = ("ui/pause", tr("Pause")) if playback.playing else ("ui/play", tr("Play"))
        back = partial(self.seek, playback.position - 1)
        return [
            Button("first", "", partial(self.seek, 0), "ui/first", ("home",), tr("To the start (Home)")),
            Button("previous", "", back, "ui/previous", ("left",), tr("One move back (Left)")),
            Button("play", "", self._play_or_pause, icon, (MAIN_KEY,), playing),
            Button("next", "", self._step_by_hand, "ui/next", ("right",), tr("One move on (Right)")),
            Button("last", "", partial(self.seek, playback.length), "ui/last", ("end",), tr("To the end (End)")),
            Button("speed", f"{playback.speed}×", playback.next_speed, keys=("s",), tip=tr("Speed (S)")),
        ]

    def _hand_choices(self) -> list[Button]:
        """A button for no hands, for all, and for each player's. W presses the next."""
        choices: list[tuple[Hands | int, SpotName, str, str]] = [
            (Hands.HIDDEN, "hands hidden", "ui/lock", tr("Hands hidden")),
            (Hands.OPEN, "hands open", "ui/eye", tr("All hands open")),
        ]
        for seat, player in enumerate(self.seating.names):
            choices.append((seat, ("watch", seat), self.seating.emblem(seat), tr("Watch as {name}", name=player)))
        buttons = []
        for index, (choice, name, icon, tip) in enumerate(choices):
            watch: Action = partial(setattr, self.playback, "watching", choice)
            if choice is not Hands.HIDDEN:
                watch = self._guarded(watch)
            keys = ("w",) if choices[index - 1][0] == self.playback.watching else ()
            buttons.append(Button(name, "", watch, icon, keys, tip, choice == self.playback.watching))
        return buttons

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        position = self.playback.position
        paint_latest(canvas, room, [entry for entry in self.journal if entry.move <= position], position - 1, self.seek)
