"""The moves, and their notation."""

from collections.abc import Iterable

from attrs import field, frozen

from ethnos.state.cards import CARDS, Card, Cards, Kingdom, in_order, parse_card, parse_kingdom
from ethnos.state.messages import EthnosError, excerpt, message


@frozen
class Take:
    card: Card

    def __str__(self) -> str:
        return f"take {self.card}"


@frozen
class Draw:
    def __str__(self) -> str:
        return "draw"


def _leader_first(cards: Iterable[Card]) -> Cards:
    leader, *followers = cards
    return (leader, *in_order(followers))


@frozen
class Band:
    """Cards laid down together, the leader first: both the move and what then lies on the table.

    A full hand of Skeletons is the one band that starts with a Skeleton, who does nothing.
    """

    cards: Cards = field(converter=_leader_first)

    @property
    def leader(self) -> Card:
        return self.cards[0]

    @property
    def size(self) -> int:
        """The rule book's X."""
        return len(self.cards)

    def __str__(self) -> str:
        return " ".join(["band", *map(str, self.cards)])


@frozen
class Place:
    kingdom: Kingdom

    def __str__(self) -> str:
        return f"place {self.kingdom!s}"


@frozen
class Keep:
    cards: Cards = field(converter=in_order)

    def __str__(self) -> str:
        return " ".join(["keep", *map(str, self.cards)])


@frozen
class TakeTroll:
    value: int

    def __str__(self) -> str:
        return f"troll {self.value}"


@frozen
class Swap:
    """The Fairy's band for this one, which lies in front of the rival in this seat."""

    seat: int
    band: Band

    def __str__(self) -> str:
        return " ".join(["swap", str(self.seat), *map(str, self.band.cards)])


@frozen
class Pillage:
    def __str__(self) -> str:
        return "pillage"


@frozen
class Pass:
    def __str__(self) -> str:
        return "pass"


Move = Take | Draw | Band | Place | Keep | TakeTroll | Swap | Pillage | Pass

DRAW, PILLAGE, PASS = Draw(), Pillage(), Pass()
TAKES = {card: Take(card) for card in CARDS}
_COMMONEST: dict[str, Move] = {str(move): move for move in TAKES.values()} | {str(DRAW): DRAW}
"""Three moves in four are among these, and looking one up is far quicker than reading it."""


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def parse_move(text: str) -> Move:
    """Reads the notation, in any letter case, with any spacing and any order after a band's leader."""
    if isinstance(text, str) and (move := _COMMONEST.get(text)):
        return move
    match text.lower().split() if isinstance(text, str) else None:
        case ["draw"]:
            return DRAW
        case ["pass"]:
            return PASS
        case ["pillage"]:
            return PILLAGE
        case ["take", card]:
            return Take(parse_card(card))
        case ["band", *cards] if cards:
            return Band(map(parse_card, cards))
        case ["keep", *cards]:
            return Keep(map(parse_card, cards))
        case ["place", kingdom]:
            return Place(parse_kingdom(kingdom))
        case ["troll", value] if _is_number(value):
            return TakeTroll(int(value))
        case ["swap", seat, *cards] if cards and _is_number(seat):
            return Swap(int(seat), Band(map(parse_card, cards)))
    raise EthnosError(
        message(
            "{text} is not a move: use take CARD, draw, band LEADER CARD..., place KINGDOM, keep CARD..., "
            "troll VALUE, swap SEAT LEADER CARD..., pillage or pass.",
            text=excerpt(text),
        )
    )
