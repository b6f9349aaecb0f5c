"""Finds the cards that a frame draws or names: in its still picture, its animation, its tooltip and its notice.

Whatever goes on a canvas is noted in its image's `info`. Pillow copies that along with the pixels, so a frame
carries the notes of every picture that it was made from, however long ago that was painted.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any
from unittest.mock import patch

from PIL import Image

from ethnos.language import current_language, say
from ethnos.scenes.table.pieces import band_face, card_face, chip_face, enlarged_face, mini_face
from ethnos.state.cards import CARDS, SKELETON, Card
from ethnos.ui import font
from ethnos.ui.canvas import Canvas, Sprite
from ethnos.ui.geometry import SMALLEST_CANVAS


@contextmanager
def taking_notes() -> Iterator[None]:
    _faces()
    band_face.cache_clear()
    place, text, lettering = Canvas.place, Canvas.text, font.lettering

    def noted_place(canvas: Canvas, item: Sprite) -> None:
        if card := card_of(item.picture):
            canvas.image.info["cards"] = cards_drawn(canvas.image) | {card}
        if held := cards_drawn(item.picture):  # a picture made of cards, such as a band's
            canvas.image.info["cards"] = cards_drawn(canvas.image) | held
        place(canvas, item)

    def noted_text(canvas: Canvas, line: str, *rest: Any, **options: Any) -> Any:
        canvas.image.info["words"] = f"{canvas.image.info.get('words', '')} {line}"
        return text(canvas, line, *rest, **options)

    def noted_lettering(line: str, *rest: Any) -> Image.Image:
        (picture := lettering(line, *rest)).info["line"] = line  # for a page, which is sent each picture apart
        return picture

    noting = patch.multiple(Canvas, place=noted_place, text=noted_text)
    with noting, patch.object(font, "lettering", noted_lettering):
        yield


@contextmanager
def sparing_pixels() -> Iterator[None]:
    """Scenes paint as ever, and notes are taken, but Pillow's last step of putting pixels on a screen is left out."""
    paste, copy = Image.Image.paste, Image.Image.copy

    def is_screen(image: Image.Image) -> bool:
        """Anything smaller may be cached, and must be whole for whoever uses it next."""
        return image.mode == "RGB" and image.width >= SMALLEST_CANVAS[0]

    def spared_paste(image: Image.Image, *rest: Any, **options: Any) -> None:
        if not is_screen(image):
            paste(image, *rest, **options)

    def spared_copy(image: Image.Image) -> Image.Image:
        return image._new(image.im) if is_screen(image) else copy(image)

    with patch.object(Image.Image, "paste", spared_paste), patch.object(Image.Image, "copy", spared_copy):
        yield


def card_of(picture: Image.Image) -> Card | None:
    """If the picture is a card's face."""
    return _faces().get(_look(picture)) if picture.size in _face_sizes() else None


def cards_drawn(frame: Image.Image) -> frozenset[Card]:
    return frozenset(frame.info.get("cards", ()))


def cards_named(frame: Image.Image) -> frozenset[Card]:
    return named_in(frame.info.get("words", ""), current_language())


def _look(picture: Any) -> tuple[tuple[int, int], bytes]:
    return picture.size, picture.tobytes()


@cache
def _faces() -> dict[tuple[tuple[int, int], bytes], Card]:
    return {
        _look(face): card
        for card in CARDS
        for face in (card_face(card), card_face(card, dim=True), mini_face(card), chip_face(card), enlarged_face(card))
    }


@cache
def _face_sizes() -> set[tuple[int, int]]:
    return {size for size, _ in _faces()}


@lru_cache(maxsize=16)
def named_in(words: str, language: str) -> frozenset[Card]:
    """Whole words only: an Age's summary has a row "Straton" and then a row "Giants"."""
    return frozenset(card for name, card in _names(language).items() if re.search(rf"{name}\b", words))


@cache
def _names(language: str) -> dict[str, Card]:
    """A Skeleton's name is also its tribe's, so only its face can give it away."""
    return {say(card.label): card for card in CARDS if card is not SKELETON}
