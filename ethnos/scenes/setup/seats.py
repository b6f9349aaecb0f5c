"""The seats of the set-up screen, and those who could take one."""

from collections.abc import Callable
from functools import partial

from ethnos.bots.levels import BOT_NAMES, LEVELS
from ethnos.language import say, tr
from ethnos.people.names import unnamed
from ethnos.people.person import Person
from ethnos.records.record import Seat, person_key
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.person_sheet import PersonSheet
from ethnos.scenes.people.pieces import PERSON_ROW, paint_ladder, paint_people, portrait_cell, section
from ethnos.scenes.setup.form import GameForm, SeatForm
from ethnos.state.rules import PLAYER_COUNTS
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, WOOD
from ethnos.ui.spots import Line, Spot, Tip
from ethnos.ui.widgets import Button, button, button_row, sheet, text_box

ROW_HEIGHT = 38
_ADD_HEIGHT = 22


class SeatList:
    def __init__(self, app: App, form: GameForm) -> None:
        self.app, self.form = app, form

    def paint(self, canvas: Canvas, area: Rect) -> None:
        form = self.form
        rows, spare = area.cut_top((ROW_HEIGHT + 2) * len(form.seats) + 2)
        for index, row in enumerate(rows.rows(ROW_HEIGHT, len(form.seats), gap=2)):
            self._paint_seat(canvas, row, index)
        if form.is_full:
            return
        adding, spare = spare.cut_top(_ADD_HEIGHT + 4)
        person, bot = adding.cut_top(_ADD_HEIGHT)[0].columns(2, gap=3)
        button(canvas, person, Button("add seat", tr("Add a person"), form.add_seat, "ui/human"))
        button(canvas, bot, Button("add bot", tr("Add a bot"), self._add_bot, "ui/bot"))
        seated = {person_key(player.name) for player in form.players}
        room = 2 * max(0, (spare.h - 17) // PERSON_ROW)
        if known := [person for person in form.hall.regulars() if person.key not in seated][:room]:
            paint_people(canvas, section(canvas, spare, tr("Played before")), 2, known, self._add_person)

    def _paint_seat(self, canvas: Canvas, row: Rect, index: int) -> None:
        form, seat, player = self.form, self.form.seats[index], self.form.players[index]
        portrait, row = row.cut_left(ROW_HEIGHT)
        colour, controls = row.inset(0, 8).cut_left(2)[1].cut_left(22)
        remove, controls = controls.cut_right(22)
        kind, name = controls.cut_right(24)
        choose_bot = partial(self.app.push, BotSheet(self.app, seat.bot, partial(setattr, seat, "bot")))
        if seat.bot:
            level = LEVELS[seat.bot]
            tip = partial(Tip, "", [Line(say(level.style))])
            portrait_cell(canvas, Spot(f"portrait {index}", portrait, choose_bot, tip), level.portrait)
            top, bottom = name.inset(7, -3).rows(14, 2)
            canvas.text(player.name, top, INK)
            canvas.text(say(level.difficulty), bottom, WOOD)
        else:
            tip = partial(Tip, "", [Line(tr("Choose a person and a portrait"))])
            spot = Spot(f"portrait {index}", portrait, partial(self._choose_person, index), tip)
            portrait_cell(canvas, spot, f"portrait/{player.portrait}")
            text_box(canvas, name.inset(2, 0), f"name {index}", seat.name, unnamed(index))
        recolour = partial(form.next_colour, seat)
        button(
            canvas, colour, Button(f"colour {index}", "", recolour, f"player/{seat.colour}", tip=tr("Change colour"))
        )
        icon = "ui/bot" if seat.bot else "ui/human"
        button(canvas, kind.cut_left(22)[0], Button(f"kind {index}", "", choose_bot, icon, tip=tr("A person or a bot")))
        leave = partial(form.remove_seat, seat) if len(form.seats) > PLAYER_COUNTS[0] else None
        button(canvas, remove, Button(f"remove {index}", "", leave, "ui/close", tip=tr("Remove this seat")))

    def _choose_person(self, index: int) -> None:
        form, seat = self.form, self.form.seats[index]
        now = Seat(seat.name.text, portrait=form.players[index].portrait)
        PersonSheet(self.app, tr("Who sits here?"), form.hall, now, unnamed(index), partial(form.sit, seat)).open()

    def _add_person(self, person: Person) -> None:
        seat: SeatForm = self.form.blank_seat or self.form.add_seat()
        self.form.sit(seat, person.seat)

    def _add_bot(self) -> None:
        self.app.push(BotSheet(self.app, BOT_NAMES[0], self.form.add_seat))


class BotSheet(Scene):
    is_overlay = True

    def __init__(self, app: App, chosen: str | None, accept: Callable[[str | None], object]) -> None:
        """`accept` is given a bot, or None for a person."""
        super().__init__(app)
        self.chosen, self.accept = chosen, accept

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 624, 142, tr("Who sits here?")).cut_bottom(20)
        paint_ladder(canvas, body.moved(0, 4), self.chosen, self._pick)
        person = Button("person", tr("A person"), partial(self._pick, None), "ui/human", chosen=self.chosen is None)
        button_row(canvas, foot, [Button("no", tr("Cancel"), self.back), person], "centre")

    def _pick(self, bot: str | None) -> None:
        self.app.pop()
        self.accept(bot)
