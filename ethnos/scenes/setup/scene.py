"""The set-up screen: seats and rules, with the rarer choices on sheets of their own."""

from functools import partial

from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.people.base import HouseScene
from ethnos.scenes.people.pieces import script_warning, section
from ethnos.scenes.setup.form import GameForm
from ethnos.scenes.setup.house_rules import HouseRulesScene
from ethnos.scenes.setup.options import OptionsSheet, options_summary
from ethnos.scenes.setup.presets import RULE_SET_LINES, RULE_SET_NAMES
from ethnos.scenes.setup.seats import SeatList
from ethnos.scenes.setup.tribes import TribesSheet, tribes_summary
from ethnos.state.messages import EthnosError
from ethnos.state.rules import CLASSIC, CONQUEST, Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, GREEN, RED, SAND, WHITE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot
from ethnos.ui.widgets import Button, button_row, draw_lines, sheet


class SetupScene(HouseScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = GameForm(self.hall)
        self._seats = SeatList(app, self.form)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.form.hall = self.hall

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.form.rules, len(self.form.seats)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("New game")).cut_bottom(20)
        seats, right = body.columns(2, gap=14)
        rules, right = right.cut_top(116)
        tribes, table = right.cut_top(60)
        self._seats.paint(canvas, section(canvas, seats, tr("Players")))
        self._paint_rules(canvas, section(canvas, rules, tr("Rules")))
        self._paint_tribes(canvas, section(canvas, tribes, tr("Tribes")))
        self._paint_table(canvas, section(canvas, table, tr("At the table")))
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left")])
        button_row(canvas, foot, self._ways_to_start(), "right")

    @property
    def _suggests_phones(self) -> bool:
        """Several people with secret hands play best from their own screens."""
        return sum(not seat.bot for seat in self.form.seats) > 1 and not self.form.open_hands

    def _ways_to_start(self) -> list[Button]:
        """The suggested one comes last, and has the main key."""
        here, on_phones = partial(self._start, phones=False), partial(self._start, phones=True)
        tip = tr("Each person holds their cards on a phone, with nothing to install.")
        if self._suggests_phones:
            return [
                Button(
                    "start", tr("Share this screen"), here, "ui/eye", tip=tr("Peek at your cards behind your palm.")
                ),
                Button("phones", tr("Start with phones"), on_phones, "phone/icon", (MAIN_KEY,), tip),
            ]
        return [
            Button("phones", tr("Start with phones"), on_phones, "phone/icon", tip=tip),
            Button("start", tr("Start the game"), here, "ui/play", (MAIN_KEY,)),
        ]

    def _paint_rules(self, canvas: Canvas, area: Rect) -> None:
        form = self.form
        cards, rest = area.cut_top(68)
        for rules, card in zip((CLASSIC, CONQUEST), cards.columns(2, gap=4), strict=True):
            chosen = form.house_rules_name is None and form.rules == rules
            pointed = canvas.add(Spot(rules.base, card, partial(form.choose_rules, rules)))
            canvas.panel("panel/wood_lit" if chosen else "panel/wood", card)
            name, text = card.inset(7, 5).cut_top(16)
            canvas.text(say(RULE_SET_NAMES[rules.base]), name, GOLD if chosen or pointed else WHITE)
            canvas.paragraph(say(RULE_SET_LINES[rules.base]), text, SAND)
            if chosen:
                canvas.paste("ui/check", (name.right - 11, name.y + 2))
        own = form.house_rules_name
        label = shortened(tr("House rules: {name}", name=own), rest.w - 30) if own else tr("House rules…")
        spec = Button("house rules", label, self._open_house_rules, "ui/quill", chosen=bool(own))
        button_row(canvas, rest.cut_top(19)[0].moved(0, 3), [spec])

    def _open_house_rules(self) -> None:
        self.app.push(HouseRulesScene(self.app, self.form))

    def _paint_tribes(self, canvas: Canvas, area: Rect) -> None:
        row, summary = area.cut_top(21)
        choose = Button("tribes", tr("Choose…"), partial(self.app.push, TribesSheet(self.app, self.form)))
        left = button_row(canvas, row, [choose]).right + 14
        for index, tribe in enumerate(self.form.tribes):
            canvas.paste_centred(f"icon/{tribe}", (left + 16 * index, row.centre[1]))
        canvas.text(tribes_summary(self.form), summary.cut_top(19)[0], WOOD)

    def _paint_table(self, canvas: Canvas, area: Rect) -> None:
        form, (row, rest) = self.form, area.cut_top(21)
        options = Button(
            "options", tr("More options…"), partial(self.app.push, OptionsSheet(self.app, form)), "ui/gear"
        )
        button_row(canvas, row, [options])
        lines = [Line(summary, colour=WOOD)] if (summary := options_summary(form)) else []
        if warning := script_warning("".join(seat.name for seat in form.players)):
            lines.append(Line(warning, colour=RED))
        elif self._suggests_phones:
            lines.append(Line(tr("Phones keep hands secret best. Everyone scans one QR code."), "phone/icon", GREEN))
        draw_lines(canvas, rest.cut_top(3)[1], lines)

    def _start(self, phones: bool) -> None:
        try:
            record = self.form.record()
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.go.game(record, phones=phones)
