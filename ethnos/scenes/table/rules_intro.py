"""What a game's rules change from Classic, laid out in pages of two columns."""

from typing import NamedTuple

from ethnos.language import say, tr
from ethnos.narration.rules import differences
from ethnos.narration.tribes import banner_text
from ethnos.state.cards import DRAGONS, Dragon
from ethnos.state.messages import Message, message
from ethnos.state.rules import RULE_SETS, Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, WINE

COLUMN_WIDTH, COLUMN_HEIGHT = 300, 254
ICON_WIDTH, GAP = 23, 3

# In the order in which they are told. The kingdoms' chips on the map have these icons too.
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
        "smallest_band": message("Each kingdom shows the smallest band that places a marker there."),
        "kingdom_capacity": message("A kingdom has room for {room} markers in all, and shows what is left.", room=room),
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
