"""The table as a scene: what a game in play and a replay have in common."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.tribes import banner_text
from ethnos.people.trials import trial_of
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.animator import Animator
from ethnos.scenes.table.board import paint_board
from ethnos.scenes.table.display import paint_display
from ethnos.scenes.table.goals import goal_lines
from ethnos.scenes.table.idle_animation import IdleAnimation
from ethnos.scenes.table.intro import TribesIntro
from ethnos.scenes.table.key import paint_key, sums_switch
from ethnos.scenes.table.layout import LEAST_SIDE, Layout, table_layout
from ethnos.scenes.table.names import Banner
from ethnos.scenes.table.players import paint_players
from ethnos.scenes.table.powers import paint_powers
from ethnos.scenes.table.prompt import NOTES
from ethnos.scenes.table.score_sheet import LiveScores
from ethnos.scenes.table.supply import paint_supply
from ethnos.scenes.table.track import paint_track
from ethnos.scenes.table.unseen_cards import TallyScene
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Tribe
from ethnos.state.dragons import banners
from ethnos.state.rules import Rules
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.spots import Line, Spot, Tip, spot_named
from ethnos.ui.widgets import Button, button_row, draw_lines


class TableScene(Scene):
    """Draws everything public. A subclass says what is on show, and adds its hand and its controls."""

    music = "table"

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.seating = Seating.of(record)
        self.rules, self.trial = record.rules, trial_of(record.challenge)
        self.animator = Animator(app)
        self._idle_animation = IdleAnimation(app)

    def picture(self) -> TablePicture:
        """The table at rest."""
        raise NotImplementedError

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        """What is happening, in words."""
        raise NotImplementedError

    def tools(self) -> Sequence[Button]:
        raise NotImplementedError

    def signs(self) -> Sequence[Button]:
        """Warnings that stay in a corner of the sea."""
        raise NotImplementedError

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        """The hand and the buttons, over all else."""
        raise NotImplementedError

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        raise NotImplementedError

    def rescue(self) -> Record:
        """After an unexpected error: saves what can be saved, and gives the record that reproduces it."""
        raise NotImplementedError

    @property
    def layout(self) -> Layout:
        return table_layout(self.app.size, len(self.seating.names), coached=self.trial is not None)

    def plain_picture(self, view: View) -> TablePicture:
        layout = self.layout
        return TablePicture(
            view,
            self.seating,
            layout,
            self.app.settings.sort_by,
            shows_hidden_hand=layout.controls.h > 0,
            sums=self.app.settings.show_standings,
        )

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.rules, len(self.seating.names)

    def shown(self) -> TablePicture:
        """The table as it is drawn now, which is part-way through a move while one is being told."""
        table, beat, view = self.picture(), self.animator.beat, self.animator.view
        if not (beat and view):
            return table
        table = evolve(table, view=view, earlier=None, at_rest=table.view)
        return evolve(table, lit=beat.lit + table.lit, settled=self.animator.first_view, paid=beat.paid)

    def paint(self, canvas: Canvas) -> None:
        table, beat, layout = self.shown(), self.animator.beat, self.layout
        self.paint_backdrop(canvas)
        paint_display(canvas, table)
        paint_supply(canvas, table, self.tools(), sums_switch(table.sums, self.app.toggle_sums), self.show_tribes)
        if layout.powers.w:
            paint_powers(canvas, table, self.show_tribes)
        paint_board(canvas, table)
        if Tribe.MERFOLK in table.view.tribes:
            paint_track(canvas, table)
        self._paint_corners(canvas, table.view)
        if beat and beat.darkens_the_map:
            canvas.shade(layout.sea.inset(3))
        paint_players(canvas, table)
        if layout.side.h >= LEAST_SIDE:
            canvas.panel("panel/parchment", layout.side)
            room = layout.side.inset(6, 4)
            if self.trial and table.paid is None:  # the goals would give away how the scoring ends
                room = draw_lines(canvas, room, goal_lines(self.trial, table.if_ended)).cut_top(4)[1]
            if room.h >= 2 * BODY.line:
                self.paint_side(canvas, room)
        if layout.log.h:
            canvas.panel("panel/parchment", layout.log)
            self.paint_side(canvas, layout.log.inset(6, 4))
        self.paint_bar(canvas, table)
        notes = spot_named(canvas.spots, NOTES)
        if layout.key.h and not (beat and beat.darkens_the_map) and not (notes and notes.rect.overlaps(layout.key)):
            paint_key(canvas, table, layout.key)
        self.paint_controls(canvas, table)

    def _paint_corners(self, canvas: Canvas, view: View) -> None:
        strip = self.layout.sea.inset(4).cut_top(17)[0]
        for index, dragon in enumerate(banners(view)):
            pennant = canvas.paste(f"banner/{dragon}", (strip.x, strip.y - 2 + 19 * index))
            title, meaning = tr("Banner of {dragon}", dragon=dragon), Line(say(banner_text(dragon, view.rules)))
            canvas.add(Spot(Banner(dragon), pennant, tip=partial(Tip, title, [meaning])))
        button_row(canvas, strip, self.signs(), "right")

    def common_tools(self) -> list[Button]:
        return [
            Button("standings", "", self.show_scores, "ui/score", ("g",), tr("The score if the Age ended now (G)")),
            Button("tally", "", self.show_tally, "ui/tally", ("n",), tr("Cards not yet seen, and bands' Glory (N)")),
            Button("codex", "", self.app.go.codex, "ui/book", tip=tr("Codex: the rules and the tribes (F1)")),
        ]

    def show_scores(self) -> None:
        self.app.push(LiveScores(self.app, self.seating, self.picture().view))

    def show_tally(self) -> None:
        self.app.push(TallyScene(self.app, self.picture().view))

    def show_tribes(self) -> None:
        self.app.push(TribesIntro(self.app, self.picture().view))

    def other_key(self, key: str) -> None:
        if key == "i":
            self.show_tribes()

    def paint_motion(self, canvas: Canvas) -> None:
        self._idle_animation.paint(canvas, self.layout)
        self.animator.paint(canvas)

    def update(self, seconds: float) -> None:
        self._idle_animation.update(seconds)
        self.animator.update(seconds)

    def is_moving(self) -> bool:
        return self.animator.is_moving

    def skip(self) -> None:
        self.animator.finish()

    def notice_room(self, canvas: Rect) -> Rect:
        return self.layout.sea
