"""Kingdoms, tribes, allies and Dragons."""

from collections.abc import Callable, Iterable
from enum import IntEnum, StrEnum, auto
from operator import attrgetter

from attrs import frozen

from ethnos.state.messages import EthnosError, Message, excerpt, message


class Kingdom(IntEnum):
    """In alphabetical order. A kingdom is also the index into every per-kingdom tuple."""

    ALTHEA = 0
    DURIS = 1
    ITHYS = 2
    PELAGON = 3
    RHEA = 4
    STRATON = 5

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name.title()


class Tribe(StrEnum):
    CENTAUR = auto()
    DWARF = auto()
    ELF = auto()
    FAIRY = auto()
    GIANT = auto()
    HALFLING = auto()
    MERFOLK = auto()
    MINOTAUR = auto()
    ORC = auto()
    SKELETON = auto()
    TROLL = auto()
    WINGFOLK = auto()
    WIZARD = auto()

    @property
    def label(self) -> Message:
        return _TRIBE_LABELS[self]


class Dragon(StrEnum):
    ASH = auto()
    FURY = auto()
    STORM = auto()

    @property
    def label(self) -> Message:
        return _DRAGON_LABELS[self]


KINGDOMS = tuple(Kingdom)
TRIBES = tuple(Tribe)
BASE_TRIBES = (
    Tribe.CENTAUR,
    Tribe.DWARF,
    Tribe.ELF,
    Tribe.GIANT,
    Tribe.HALFLING,
    Tribe.MERFOLK,
    Tribe.MINOTAUR,
    Tribe.ORC,
    Tribe.SKELETON,
    Tribe.TROLL,
    Tribe.WINGFOLK,
    Tribe.WIZARD,
)
"""The twelve of the first edition's box. Stored seeds draw from these, so no tribe may ever join them."""
DRAGONS = tuple(Dragon)

_TRIBE_LABELS = {
    Tribe.CENTAUR: message("Centaur"),
    Tribe.DWARF: message("Dwarf"),
    Tribe.ELF: message("Elf"),
    Tribe.FAIRY: message("Fairy"),
    Tribe.GIANT: message("Giant"),
    Tribe.HALFLING: message("Halfling"),
    Tribe.MERFOLK: message("Merfolk"),
    Tribe.MINOTAUR: message("Minotaur"),
    Tribe.ORC: message("Orc"),
    Tribe.SKELETON: message("Skeleton"),
    Tribe.TROLL: message("Troll"),
    Tribe.WINGFOLK: message("Wingfolk"),
    Tribe.WIZARD: message("Wizard"),
}
_DRAGON_LABELS = {Dragon.ASH: message("Ash"), Dragon.FURY: message("Fury"), Dragon.STORM: message("Storm")}


@frozen(eq=False, repr=False)
class Card:
    """An ally. Each distinct card exists once, in `CARDS`, so cards compare by identity, which is fast."""

    tribe: Tribe
    kingdom: Kingdom | None
    order: int
    text: str

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return parse_card, (str(self),)

    @property
    def label(self) -> Message:
        if self.kingdom is None:
            return self.tribe.label
        return message("{kingdom} {tribe}", kingdom=self.kingdom, tribe=self.tribe)


Cards = tuple[Card, ...]

_FACES = [(t, k) for t in TRIBES for k in ((None,) if t is Tribe.SKELETON else KINGDOMS)]
CARDS: Cards = tuple(
    Card(tribe, kingdom, order, f"{tribe}" if kingdom is None else f"{tribe}:{kingdom!s}")
    for order, (tribe, kingdom) in enumerate(_FACES)
)
_BY_TEXT = {str(card): card for card in CARDS}
SKELETON = _BY_TEXT["skeleton"]
_ORDER = attrgetter("order")


def in_order(cards: Iterable[Card]) -> Cards:
    """Card order: alphabetical by a card's text."""
    return tuple(sorted(cards, key=_ORDER))


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    """`cards` less the first copy of each removed card that is among them."""
    rest = list(cards)
    for card in removed:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


def selections(cards: Cards) -> list[Cards]:
    """Every distinct choice of some of these ordered cards, from none to all."""
    choices: list[Cards] = [()]
    for card in dict.fromkeys(cards):
        choices = [choice + (card,) * copies for copies in range(cards.count(card) + 1) for choice in choices]
    return choices


def parse_card(text: str) -> Card:
    if card := _BY_TEXT.get(text.strip().lower()):
        return card
    raise EthnosError(message("{text} is not a card, such as elf:rhea or skeleton.", text=excerpt(text)))


def parse_kingdom(text: str) -> Kingdom:
    for kingdom in KINGDOMS:
        if str(kingdom) == text.strip().lower():
            return kingdom
    names = tuple(map(str, KINGDOMS))
    raise EthnosError(message("{text} is not a kingdom: use {names}.", text=excerpt(text), names=names))


def parse_tribe(text: object) -> Tribe:
    if isinstance(text, str) and text.strip().lower() in TRIBES:
        return Tribe(text.strip().lower())
    names = tuple(map(str, TRIBES))
    raise EthnosError(message("{text} is not a tribe: use {names}.", text=excerpt(text), names=names))
