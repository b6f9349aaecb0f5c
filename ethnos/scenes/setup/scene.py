"""The set-up screen: seats, rules, tribes and seed."""

from functools import partial

from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.setup.form import GameForm, last_set_up
from ethnos.scenes.setup.house_rules import HouseRulesScene
from ethnos.scenes.setup.presets import default_name, player_kind, player_kind_tip
from ethnos.state.cards import TRIBES
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import CLASSIC, CONQUEST, PLAYER_COUNTS, Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE, WINE
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.sprites import dimmed
from ethnos.ui.widgets import Button, button, button_row, sheet, text_box

RULE_SET_NAMES = {"classic": message("Classic"), "conquest": message("Conquest")}
_RULE_SET_LINES = (
    (CLASSIC, message("The game in the box. Build bands card by card.")),
    (CONQUEST, message("Full hands, borders, ousting and Dragon banners.")),
)


class SetupScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = GameForm(last_set_up())

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.form.rules, len(self.form.seats)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("New game")).cut_bottom(20)
        left, right = body.columns(2, gap=14)
        seats, extras = left.cut_top(170)
        rules, tribes = right.cut_top(112)
        self._paint_seats(canvas, _section(canvas, seats, tr("Players")))
        self._paint_extras(canvas, _section(canvas, extras, tr("Seed")))
        self._paint_rules(canvas, _section(canvas, rules, tr("Rules")))
        self._paint_tribes(canvas, tribes)
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left")])
        button_row(canvas, foot, [Button("start", tr("Start the game"), self._start, "ui/play", (MAIN_KEY,))], "right")

    def _paint_seats(self, canvas: Canvas, area: Rect) -> None:
        form, rows = self.form, area.rows(21, PLAYER_COUNTS[-1], gap=3)
        for index, (seat, row) in enumerate(zip(form.seats, rows, strict=False)):
            colour, row = row.cut_left(23)
            remove, row = row.cut_right(21)
            kind, name = row.cut_right(102)
            recolour = partial(form.next_colour, index)
            button(
                canvas,
                colour,
                Button(f"colour {index}", "", recolour, f"player/{seat.colour}", tip=tr("Change colour")),
            )
            text_box(canvas, name.inset(2, 0), f"name {index}", seat.name, default_name(index, seat.bot))
            icon, tip = "ui/bot" if seat.bot else "ui/human", player_kind_tip(seat.bot)
            spec = Button(f"kind {index}", player_kind(seat.bot), partial(form.next_kind, index), icon, tip=tip)
            button(canvas, kind.cut_right(2)[1], spec)
            leave = partial(form.remove_seat, index) if len(form.seats) > PLAYER_COUNTS[0] else None
            button(canvas, remove, Button(f"remove {index}", "", leave, "ui/close", tip=tr("Remove this seat")))
        if len(form.seats) < len(rows):
            button(canvas, rows[len(form.seats)].inset(70, 0), Button("add seat", tr("Add a player"), form.add_seat))

    def _paint_extras(self, canvas: Canvas, area: Rect) -> None:
        form = self.form
        seed, hands = area.rows(21, 2, gap=14)
        tools = [
            Button("paste seed", "", self._paste_seed, "ui/paste", tip=tr("Paste a seed")),
            Button("random seed", "", partial(form.seed.set, ""), "ui/dice", tip=tr("A random seed")),
        ]
        text_box(canvas, seed.cut_right(42)[1], "seed", form.seed, tr("Random, unless you type one"))
        button_row(canvas, seed, tools, "right")
        tip = tr("For friendly games: the hand of the player to move is always face up.")
        icon = "ui/check" if form.open_hands else "ui/eye"
        spec = Button("open hands", tr("Open hands"), form.toggle_open_hands, icon, tip=tip, chosen=form.open_hands)
        button_row(canvas, hands, [spec])

    def _paste_seed(self) -> None:
        self.form.seed.select_all()
        if not self.form.seed.insert(self.app.host.paste().strip()):
            self.app.field_is_full(self.form.seed)

    def _paint_rules(self, canvas: Canvas, area: Rect) -> None:
        form = self.form
        cards, rest = area.cut_top(68)
        for (rules, line), card in zip(_RULE_SET_LINES, cards.columns(2, gap=4), strict=True):
            chosen = form.house_rules_name is None and form.rules == rules
            pointed = canvas.add(Spot(rules.base, card, partial(form.choose_rules, rules)))
            canvas.panel("panel/wood_lit" if chosen else "panel/wood", card)
            name, text = card.inset(7, 5).cut_top(16)
            canvas.text(say(RULE_SET_NAMES[rules.base]), name, GOLD if chosen or pointed else WHITE)
            canvas.paragraph(say(line), text, SAND)
            if chosen:
                canvas.paste("ui/check", (name.right - 11, name.y + 2))
        own = form.house_rules_name
        label = shortened(tr("House rules: {name}", name=own), rest.w - 30) if own else tr("House rules…")
        spec = Button("house rules", label, self._open_house_rules, "ui/quill", chosen=bool(own))
        button_row(canvas, rest.cut_top(19)[0].moved(0, 3), [spec])

    def _open_house_rules(self) -> None:
        self.app.push(HouseRulesScene(self.app, self.form))

    def _paint_tribes(self, canvas: Canvas, area: Rect) -> None:
        form = self.form
        picked = form.tribes
        title = tr("Tribes: {picked} of {count} picked", picked=len(picked), count=form.tribe_count)
        if not picked:
            title = tr("Tribes: {count} at random", count=form.tribe_count)
        elif len(picked) < form.tribe_count:
            title = tr("Tribes: your {picked}, and the rest at random", picked=len(picked))
        area = _section(canvas, area, title)
        cells = [cell for row in area.rows(44, 2, gap=3) for cell in row.columns((len(TRIBES) + 1) // 2, gap=3)]
        for tribe, cell in zip(TRIBES, cells, strict=False):
            power = Line(say(power_text(tribe, *self.rules_in_force())))
            spot = Spot(
                f"tribe {tribe}", cell, partial(form.toggle_tribe, tribe), partial(Tip, say(tribe.label), [power])
            )
            lit = canvas.add(spot) or tribe in picked
            canvas.panel("panel/wood_lit" if lit else "panel/stone", cell)
            portrait = f"portrait/{tribe}"
            canvas.paste_centred(portrait if lit or not picked else dimmed(portrait), cell.centre)
        easy = tr("The tribes with the plainest powers")
        choices = [
            Button("random tribes", tr("Random"), partial(form.leave_tribes_to, False), "ui/dice", chosen=not picked),
            Button(
                "first game", tr("First game"), partial(form.leave_tribes_to, True), tip=easy, chosen=form.first_game
            ),
        ]
        button_row(canvas, Rect(area.x, cells[-1].bottom + 3, area.w, 19), choices)

    def _start(self) -> None:
        try:
            record = self.form.record()
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.go.game(record)


def _section(canvas: Canvas, area: Rect, title: str) -> Rect:
    row, rest = area.cut_top(17)
    canvas.text(title, row, WINE)
    return rest
