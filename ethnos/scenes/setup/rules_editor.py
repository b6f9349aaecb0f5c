"""Changing rules with switches and steppers, and saving them under a name."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from attrs import evolve, frozen

from ethnos.language import say, tr
from ethnos.narration.rules import RULE_NAMES, meaning, value_text
from ethnos.records.disk import writing
from ethnos.records.house_rules import LONGEST_RULES_NAME, own_rules_file, save_rules
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.setup.dials import PAGES, Dial, DialPage
from ethnos.scenes.setup.rule_changes import paint_changes
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.rules import RULE_SETS, Rules
from ethnos.state.setup import check_that_some_draw_fits
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, RED, SAND, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button, button_row, draw_lines, lines_height, sheet, text_box

_KEY = re.compile(rf"\b({'|'.join(RULE_NAMES)})\b")


@frozen
class DialPart:
    """Names a part of a dial's row: its minus (-1), its plus or switch (1), or the row itself (0)."""

    dial: Dial
    step: int


def _without_keys(refusal: Message) -> str:
    """The reader's own words, with each rule called as the editor calls it."""
    return _KEY.sub(lambda key: f'"{say(RULE_NAMES[key[0]])}"', say(refusal))


def _why_unplayable(rules: Rules, players: int) -> Message | None:
    try:
        check_that_some_draw_fits(players, rules)
    except EthnosError as error:
        return error.reason
    return None


def _problem(rules: Rules, players: int) -> Message | None:
    """The reader would ask for more Glory tokens, which have no dial here. Those of a large game may do as well."""
    reason = _why_unplayable(rules, players)
    if reason and not _why_unplayable(evolve(rules, large_game_from=players), players):
        return message(
            "This many Ages need the tokens of a large game: lower large_game_from to {players}.", players=players
        )
    return reason


class RulesEditor(Scene):
    is_overlay = True

    def __init__(
        self, app: App, rules: Rules, players: int, accept: Callable[[Rules, str], object], opened: Path | None = None
    ) -> None:
        """`opened` is the file that the rules came from. `accept` is given the rules and their name, once saved."""
        super().__init__(app)
        self.rules, self.players, self.accept, self.opened = rules, players, accept, opened
        self.unchanged = rules
        self.name = TextField(opened.stem[:LONGEST_RULES_NAME] if opened else "", LONGEST_RULES_NAME)
        self.page = PAGES[0]
        self.problem = _problem(rules, players)

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.rules, self.players

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 632, 332, tr("Your own rules")).cut_bottom(20)
        note, body = body.cut_bottom(36)
        changes, body = body.cut_right(236)
        tabs, rows = body.cut_right(8)[1].cut_top(22)
        pages = [Button(p.name, say(p.title), partial(self._open, p), chosen=p is self.page) for p in PAGES]
        button_row(canvas, tabs.cut_top(19)[0], pages)
        dials = self.page.dials(self.rules)
        for dial, row in zip(dials, rows.rows(19, len(dials), gap=2), strict=True):
            self._paint_dial(canvas, row, dial)
        paint_changes(canvas, self._paint_problem(canvas, changes), self.rules)
        self._paint_note(canvas, note.cut_top(3)[1])
        self._paint_foot(canvas, foot)

    def _paint_dial(self, canvas: Canvas, row: Rect, dial: Dial) -> None:
        value = dial.value(self.rules, self.players)
        is_changed = value != dial.value(RULE_SETS[self.rules.base], self.players)
        canvas.add(Spot(DialPart(dial, 0), row))
        if self._dial_in_use(canvas) == dial:
            canvas.fill(row, SAND)
        control, label = row.cut_right(112)
        mark, label = label.cut_left(15)
        if is_changed:
            canvas.paste_centred("ui/quill", mark.centre)
        canvas.text(say(dial.label), label, WINE if is_changed else INK)
        down, up = partial(self._turn, dial, -1), partial(self._turn, dial, 1)
        if dial.is_switch:
            button(canvas, control, Button(DialPart(dial, 1), tr("Yes") if value else tr("No"), up, chosen=bool(value)))
            return
        button(canvas, control.cut_left(20)[0], Button(DialPart(dial, -1), "–", down))
        canvas.text(say(value_text(dial.key, value)), control.inset(20, 0), WINE if is_changed else INK, "centre")
        button(canvas, control.cut_right(20)[0], Button(DialPart(dial, 1), "+", up))

    def _dial_in_use(self, canvas: Canvas) -> Dial | None:
        return next((name.dial for name in (canvas.pointed, canvas.focused) if isinstance(name, DialPart)), None)

    def _paint_note(self, canvas: Canvas, room: Rect) -> None:
        if dial := self._dial_in_use(canvas):
            text = say(meaning(dial.key))
            if dial.goes_by_players:
                text += " " + tr("A change holds for any number of players.")
        else:
            text = tr("Point at a rule to read what it does. The saved file holds the rarer ones too.")
        draw_lines(canvas, room, [Line(text, "ui/hint")], WOOD)

    def _paint_problem(self, canvas: Canvas, room: Rect) -> Rect:
        """Whatever would stop this table from playing. Returns the room left above it."""
        if self.problem is None:
            return room
        lines = [Line(_without_keys(self.problem), "ui/warning")]
        warning, above = room.cut_bottom(lines_height(lines, room.w) + 3)
        draw_lines(canvas, warning.cut_top(3)[1], lines, RED)
        return above

    def _paint_foot(self, canvas: Canvas, foot: Rect) -> None:
        base = RULE_SETS[self.rules.base]
        reset = partial(self._set, base) if self.rules != base else None
        button_row(
            canvas, foot, [Button("cancel", tr("Cancel"), self.back), Button("reset", tr("Reset"), reset, "ui/undo")]
        )
        save = button_row(
            canvas, foot, [Button("save", tr("Save and use"), self._save, "ui/check", (MAIN_KEY,))], "right"
        )
        text_box(canvas, Rect(save.x - 224, foot.y, 220, foot.h), "name", self.name, tr("A name for these rules"))

    def _open(self, page: DialPage) -> None:
        self.page = page

    def _turn(self, dial: Dial, step: int) -> None:
        try:
            self._set(dial.turned(self.rules, self.players, step))
        except EthnosError as error:
            self.app.refuse(_without_keys(error.reason))

    def _set(self, rules: Rules) -> None:
        self.rules = rules
        self.problem = _problem(rules, self.players)

    def _save(self) -> None:
        if self.problem:
            self.app.refuse(_without_keys(self.problem))
            return
        try:
            path = own_rules_file(self.name.text)
            with writing(path):
                is_anothers = path.exists() and path != self.opened
        except EthnosError as error:
            self.app.refuse(say(error.reason))
            self.app.focus("name")
            return
        if is_anothers:
            question = tr("You already have rules called {name}. Replace them?", name=path.stem)
            self.app.push(Confirm(self.app, tr("House rules"), question, tr("Replace"), partial(self._write, path)))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        try:
            save_rules(path, self.rules)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.pop()
            self.accept(self.rules, path.stem)
            self.app.notify(tr("Saved among your house rules as {name}.", name=path.stem))

    def back(self) -> None:
        if self.rules == self.unchanged:
            self.app.pop()
        else:
            question = tr("Your changes are not saved. Leave them?")
            self.app.push(Confirm(self.app, tr("House rules"), question, tr("Leave"), self.app.pop))
