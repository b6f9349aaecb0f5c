"""Pictures of cards and tokens, put together from sprites."""

from functools import lru_cache

from PIL import Image

from ethnos.scenes.table.layout import CARD, MINI_CARD, fan
from ethnos.state.cards import Card, Cards, Kingdom
from ethnos.state.prizes import prizes
from ethnos.state.rules import Numbers
from ethnos.state.table import Table
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, INK, SILVER
from ethnos.ui.sprites import nine_slice, shaded, sprite

TROLL_BADGE = "token/troll_badge"
"""Marks whoever wins a tie by Troll tokens."""


def crest(kingdom: Kingdom | None, small: bool = False) -> str:
    return f"crest/{_home(kingdom)}{'_small' if small else ''}"


def _home(kingdom: Kingdom | None) -> str:
    return "none" if kingdom is None else str(kingdom)


@lru_cache(maxsize=160)
def card_face(card: Card | None, dim: bool = False) -> Image.Image:
    """The back, for a card that is not known."""
    if card is None:
        return sprite("card/back")
    canvas = Canvas(sprite(f"card/{_home(card.kingdom)}").copy())
    canvas.paste(f"portrait/{card.tribe}", (3, 4))
    canvas.paste(crest(card.kingdom), (4, 39))
    canvas.paste(f"power/{card.tribe}", (23, 39))
    return shaded(canvas.image) if dim else canvas.image


@lru_cache(maxsize=160)
def mini_face(card: Card | None) -> Image.Image:
    if card is None:
        return sprite("mini/back")
    canvas = Canvas(sprite(f"mini/{_home(card.kingdom)}").copy())
    canvas.paste(f"icon/{card.tribe}", (3, 2))
    canvas.paste(crest(card.kingdom, small=True), (2, 19))
    return canvas.image


@lru_cache(maxsize=160)
def chip_face(card: Card) -> Image.Image:
    """The smallest picture of a card: its icon on its colour, with its crest in a corner."""
    canvas = Canvas(mini_face(card).crop((2, 1, 20, 19)))
    canvas.frame(canvas.rect, INK)
    canvas.paste(crest(card.kingdom, small=True), (0, 11))
    return canvas.image


@lru_cache(maxsize=32)
def band_chip(leader: Card, size: int) -> Image.Image:
    """The smallest picture of a band: its leader, with its size in a corner."""
    canvas = Canvas(chip_face(leader).copy())
    canvas.number(size, (canvas.rect.right - 1 - 5 * len(str(size)) // 2, 13))
    return canvas.image


def face_for(card: Card, place: Rect) -> Image.Image:
    """The picture of a card that is as high as this place."""
    return card_face(card) if place.h == CARD[1] else mini_face(card) if place.h == MINI_CARD[1] else chip_face(card)


@lru_cache(maxsize=32)
def enlarged_face(card: Card) -> Image.Image:
    return card_face(card).resize((2 * CARD[0], 2 * CARD[1]), Image.Resampling.NEAREST)


@lru_cache(maxsize=32)
def band_face(cards: Cards) -> Image.Image:
    """The cards of a band in a row."""
    canvas = Canvas(Image.new("RGBA", (min(300, (CARD[0] + 1) * len(cards)), CARD[1])))
    for card, place in zip(cards, fan(canvas.rect, len(cards)), strict=True):
        canvas.paste(card_face(card), place.corner)
    return canvas.image


def glory_token(canvas: Canvas, corner: Point, value: int, pays: bool = True) -> None:
    rect = canvas.paste("token/glory" if pays else "token/glory_dim", corner)
    canvas.number(value, (rect.centre[0] + (value < 10), rect.centre[1]), INK, None)


def prize_row(table: Table, tokens: Numbers, contenders: int) -> Image.Image:
    """The tokens of a kingdom or the track, the highest first. Those that do not pay in this Age are dull."""
    paying = table.age if contenders == 1 else len(prizes(table, tokens, contenders))
    return _token_row(tokens, range(table.age - paying, table.age))


@lru_cache(maxsize=32)
def _token_row(tokens: Numbers, paying: range) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (14 * len(tokens) + 1, 15)))
    for index, value in enumerate(tokens):
        glory_token(canvas, (14 * (len(tokens) - 1 - index), 0), value, pays=index in paying)
    return canvas.image


@lru_cache(maxsize=64)
def payment_tag(glory: int | str, least_width: int = 17) -> Image.Image:
    """What a player would be paid, in gold. A prize of 0 is dull. Up to +19, it covers no neighbour's figure."""
    figure = str(glory)
    plus = sprite("ui/plus")
    canvas = Canvas(Image.new("RGBA", (max(least_width, plus.width + width(figure) + 4), 14)))
    for inset, colour in ((0, INK), (1, GOLD if glory else SILVER)):
        canvas.fill(canvas.rect.inset(inset, inset + 1), colour)
        canvas.fill(canvas.rect.inset(inset + 1, inset), colour)
    sign, room = canvas.rect.centred(plus.width + width(figure), 14).cut_left(plus.width + 1)
    canvas.paste(plus, (sign.x, 7 - plus.height // 2))
    canvas.text(figure, room._replace(w=width(figure)), INK)
    return canvas.image


@lru_cache(maxsize=32)
def troll_token(value: int) -> Image.Image:
    canvas = Canvas(nine_slice("token/troll", (4 + 5 * len(str(value)), 11)).copy())
    canvas.number(value, canvas.rect.centre, INK, None)
    return canvas.image


def sorted_cards(cards: Cards, by: str) -> Cards:
    """By `tribe` or by `kingdom`, with Skeletons last."""

    def key(card: Card) -> tuple[bool, int, int]:
        return card.kingdom is None, (card.kingdom or 0) if by == "kingdom" else 0, card.order

    return tuple(sorted(cards, key=key))
