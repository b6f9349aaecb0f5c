"""The pages that a game opens with: what its rules change from Classic, if anything, and then its tribes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ethnos.language import say, tr
from ethnos.narration.rules import differences
from ethnos.narration.tribes import banner_text, power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.state.cards import DRAGONS, Dragon, Tribe
from ethnos.state.messages import Message, message
from ethnos.state.rules import RULE_SETS, Rules
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, OAK, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

COLUMN_WIDTH, COLUMN_HEIGHT = 300, 254
ICON_WIDTH, GAP = 23, 3

# In the order in which they are told.
_ICONS = {
    "kingdom_bands": "ui/hand",
    "reach": "ui/lock",
    "smallest_band": "ui/band",
    "kingdom_capacity": "ui/marker",
    "ousting": "ui/oust",
    "two_player_markers": "ui/marker",
    "opening_hand": "ui/hand",
    "display_limit_per_player": "ui/falling",
    "tribe_count": "ui/deck",
    "dragons_in_whole_deck": "ui/flame",
    "sleeping_dragon": "ui/flame",
    "banners": "ui/flame",
}


class Change(NamedTuple):
    text: str
    icon: str | None = None
    """None for a heading."""

    @property
    def height(self) -> int:
        return max(18, BODY.line * len(wrapped(self.text, COLUMN_WIDTH - ICON_WIDTH))) + GAP


def changes(rules: Rules, players: int) -> list[Change]:
    """House rules first, and then what their rule set changes. Empty for Classic."""
    house = differences(rules, players, RULE_SETS[rules.base])
    of_rule_set = {key: text for key, text in differences(rules, players).items() if key not in house}
    of_rule_set |= {key: text for key, text in _plainer(rules, players).items() if key in of_rule_set}
    found = []
    for heading, sentences in ((tr("House rules"), house), (tr("Conquest differs from Classic"), of_rule_set)):
        if sentences:
            found.append(Change(heading))
        for key in (key for key in dict.fromkeys([*_ICONS, *sentences]) if key in sentences):
            found.append(Change(say(sentences[key]), _ICONS.get(key, "ui/quill")))
            if key == "banners" and rules.banners:
                found += [_banner(dragon, rules) for dragon in DRAGONS]
    return found


def _banner(dragon: Dragon, rules: Rules) -> Change:
    return Change(f"{say(dragon.label)}: {say(banner_text(dragon, rules))}", f"dragon/{dragon}_icon")


def _plainer(rules: Rules, players: int) -> dict[str, Message]:
    """For the limits that Conquest has and Classic lacks, where "instead of no limit" would say little."""
    room, display = rules.capacity_for(players), rules.display_limit_per_player * players
    return {
        "smallest_band": message("Each kingdom has a smallest band. The map shows the band that you need."),
        "kingdom_capacity": message("A kingdom has room for {room} markers, and shows how many it has.", room=room),
        "display_limit_per_player": message("The display holds {cards} cards, and the oldest fall off.", cards=display),
    }


def in_columns(items: list[Change]) -> list[list[Change]]:
    """Each as full as it can be, but never ending in a heading."""
    columns: list[list[Change]] = []
    for item in items:
        if not columns:
            columns.append([])
        elif column_height([*columns[-1], item]) > COLUMN_HEIGHT:
            columns.append([] if columns[-1][-1].icon else [columns[-1].pop()])
        columns[-1].append(item)
    return columns


def column_height(column: list[Change]) -> int:
    return sum(item.height for item in column)


def paint_column(canvas: Canvas, area: Rect, column: list[Change]) -> None:
    for item in column:
        row, area = area.cut_top(item.height)
        row = row.cut_bottom(GAP)[1]
        if item.icon is None:
            canvas.text(item.text, row, WINE)
            continue
        frame, words = row.cut_left(ICON_WIDTH)
        frame = frame.cut_left(18)[0].centred(18, 18)
        canvas.panel("panel/field", frame)
        canvas.paste_centred(item.icon, frame.centre)
        canvas.paragraph(item.text, words.centred(words.w, words.h // BODY.line * BODY.line), INK)


TRIBES_A_PAGE = 6
TEXT_WIDTH = 256


class TribesIntro(Scene):
    is_overlay = True

    def __init__(self, app: App, view: View, opens_game: bool = False) -> None:
        """Asked for during a game, it starts at the tribes."""
        super().__init__(app)
        self.view, self.opens_game = view, opens_game
        columns = in_columns(changes(view.rules, len(view.players)))
        rule_pages = [partial(_paint_rules, columns[first : first + 2]) for first in range(0, len(columns), 2)]
        count = -(-len(view.tribes) // TRIBES_A_PAGE)
        each = -(-len(view.tribes) // count)
        tribe_pages = [partial(_paint_tribes, view, view.tribes[page * each :][:each]) for page in range(count)]
        self.pages = [*rule_pages, *tribe_pages]
        """Each paints its sheet, and returns the room for the buttons."""
        self.page = 0 if opens_game else len(rule_pages)

    def paint(self, canvas: Canvas) -> None:
        foot, is_last = self.pages[self.page](canvas), self.page + 1 == len(self.pages)
        keys = (MAIN_KEY,) if is_last or not self.opens_game else ()
        if self.opens_game:
            leave = Button("begin", tr("Begin"), self.back, "ui/play", keys)
        else:
            leave = Button("begin", tr("Close"), self.back, None, (*keys, "i"))
        if len(self.pages) == 1:
            button_row(canvas, foot, [leave], "centre")
            return
        turn_to = partial(setattr, self, "page")
        earlier = partial(turn_to, self.page - 1) if self.page else None
        later = None if is_last else partial(turn_to, self.page + 1)
        buttons = [
            Button("previous", "", earlier, "ui/left", ("pageup",), tr("Previous page (Page Up)")),
            Button("more", tr("Next"), later, "ui/right", ("pagedown",) if keys else ("pagedown", MAIN_KEY)),
            leave,
        ]
        button_row(canvas, foot, buttons, "centre")
        canvas.text(f"{self.page + 1}/{len(self.pages)}", foot, OAK, "right")


def _paint_rules(columns: Sequence[list[Change]], canvas: Canvas) -> Rect:
    width, height = (COLUMN_WIDTH + 12) * len(columns) + 8, max(map(column_height, columns)) + 58
    foot, body = sheet(canvas, width, height, tr("The rules of this game")).cut_bottom(19)
    for column, area in zip(columns, body.columns(len(columns), gap=12), strict=True):
        paint_column(canvas, area, column)
    return foot


def _paint_tribes(view: View, tribes: Sequence[Tribe], canvas: Canvas) -> Rect:
    powers = [say(power_text(tribe, view.rules, len(view.players))) for tribe in tribes]
    heights = [max(48, 21 + BODY.line * len(wrapped(power, TEXT_WIDTH))) for power in powers]
    row_heights = [max(heights[index : index + 2]) for index in range(0, len(tribes), 2)]
    foot, body = sheet(canvas, 632, min(330, sum(row_heights) + 78), tr("The tribes of this game")).cut_bottom(19)
    if body.h >= sum(row_heights) + 20:
        note, body = body.cut_top(20)
        canvas.text(tr("The card that leads a band uses its tribe's power."), note, WOOD, "centre")
    cells = []
    for height in row_heights:
        row, body = body.cut_top(height)
        cells += row.columns(2, gap=8)
    for tribe, power, cell in zip(tribes, powers, cells, strict=False):
        frame = Rect(cell.x, cell.y + 2, 40, 40)
        canvas.panel("panel/stone", frame)
        canvas.paste_centred(f"portrait/{tribe}", frame.centre)
        name, text = cell.cut_right(TEXT_WIDTH)[0].cut_top(14)
        after = canvas.text(say(tribe.label), name, WINE).right
        canvas.paste(f"power/{tribe}", (after + 4, name.y + 1))
        canvas.paragraph(power, text)
    return foot
