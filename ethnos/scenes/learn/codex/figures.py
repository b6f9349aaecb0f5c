"""The pictures below the rules. Each is drawn on cloth."""

from collections.abc import Callable

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.records.position import cards
from ethnos.scenes.table.layout import CARD, fan
from ethnos.scenes.table.pieces import card_face, crest, glory_token
from ethnos.state.cards import DRAGONS, KINGDOMS, Card, Kingdom
from ethnos.state.game import State, with_player
from ethnos.state.prizes import prizes
from ethnos.state.regions import room_left, strength_needed
from ethnos.state.rules import Rules
from ethnos.state.setup import new_game
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE

HEIGHT = 88

Figure = Callable[[Canvas, Rect, Rules, int], None]


def empty_table(rules: Rules, players: int) -> State:
    """Only for asking what-ifs: its cards are a Classic deal's, as house rules on show may not be playable."""
    return evolve(new_game(players, "codex"), rules=rules, turn=0)


def with_markers(state: State, kingdom: Kingdom, count: int) -> State:
    return with_player(state, 0, markers=tuple(count if other is kingdom else 0 for other in KINGDOMS))


def paint_cards(canvas: Canvas, room: Rect, faces: tuple[Card | None, ...], led: bool = False) -> None:
    """Along the bottom of the room. If they are `led`, the first wears the crown."""
    places = fan(room.cut_bottom(CARD[1])[0], len(faces))
    for card, place in zip(faces, places, strict=True):
        canvas.paste(card_face(card), place.corner)
    if led:
        canvas.paste_centred("ui/crown", (places[0].centre[0], places[0].y - 4))


def captioned(canvas: Canvas, cell: Rect, caption: str) -> Rect:
    """Returns the room above the caption."""
    row, room = cell.cut_bottom(BODY.line + 3)
    canvas.text(caption, row, SAND, "centre")
    return room


def kingdoms(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    for kingdom, cell in zip(KINGDOMS, room.columns(len(KINGDOMS)), strict=True):
        x, y = captioned(canvas, cell, kingdom.label).centre
        canvas.paste_centred(f"card/{kingdom!s}", (x, y + 4))
        canvas.paste_centred(crest(kingdom), (x, y - 3))


def recruiting(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    deck, display = room.cut_left(room.w // 3)
    paint_cards(canvas, captioned(canvas, deck, tr("The deck")), (None,))
    face_up = cards("dwarf:duris elf:althea troll:rhea wizard:straton")
    paint_cards(canvas, captioned(canvas, display, tr("The display")), face_up)


def bands(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    kinds = [(tr("One tribe"), "dwarf:rhea dwarf:althea dwarf:straton")]
    if rules.kingdom_bands:
        kinds.append((tr("One kingdom"), "wizard:ithys elf:ithys giant:ithys"))
    for (caption, band), cell in zip(kinds, room.columns(len(kinds)), strict=True):
        paint_cards(canvas, captioned(canvas, cell, caption), cards(band), led=True)


def markers(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    """What each further marker takes, in a kingdom with no rival."""
    title, room = room.cut_top(BODY.line + 3)
    canvas.text(tr("The band needed for your next marker in {kingdom}", kingdom=Kingdom.RHEA), title, WHITE, "centre")
    for count, cell in enumerate(room.columns(4)):
        table = with_markers(empty_table(rules, players), Kingdom.RHEA, count)
        if room_left(table, Kingdom.RHEA) == 0:
            return
        needed = strength_needed(table, 0, Kingdom.RHEA)
        place = captioned(canvas, cell, trn("{n} card", "{n} cards", needed)).centred(54, 42)
        canvas.panel("panel/stone", place)
        canvas.paste_centred(crest(Kingdom.RHEA), (place.x + 14, place.bottom - 14))
        for level in range(count):
            canvas.paste("marker/gold", (place.x + 27, place.bottom - 23 - 6 * level))


def dragons(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    for dragon, cell in zip(DRAGONS, room.columns(len(DRAGONS)), strict=True):
        picture = canvas.paste_centred(f"dragon/{dragon}", captioned(canvas, cell, say(dragon.label)).centre)
        if rules.banners:
            canvas.paste(f"banner/{dragon}", (picture.right + 2, picture.bottom - 20))


def prize_table(canvas: Canvas, room: Rect, rules: Rules, players: int) -> None:
    """What a contested kingdom pays in each Age, from first place down."""
    table = empty_table(rules, players)
    tokens = (2, 6, 8, 10)[: table.last_age]
    title, room = room.cut_top(BODY.line + 3)
    canvas.text(tr("The prizes of a kingdom with tokens {tokens}", tokens=tokens[::-1]), title, WHITE, "centre")
    for age, cell in enumerate(room.columns(table.last_age), 1):
        due = prizes(evolve(table, age=age), tokens, contenders=players)
        row = captioned(canvas, cell, tr("Age {age}", age=age_numeral(age))).centred(26 * len(due), 28)
        for place, (glory, column) in enumerate(zip(due, row.columns(len(due)), strict=True), 1):
            canvas.text(tr("#{place}", place=place), column.cut_top(BODY.line)[0], GOLD, "centre")
            glory_token(canvas, (column.centre[0] - 7, column.y + BODY.line + 2), glory)
