"""A position laid out for teaching, from which a record can start instead of from its seed's deal."""

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from ethnos.state.ages import end_age
from ethnos.state.cards import DRAGONS, KINGDOMS, Card, Cards, Dragon, Kingdom, Tribe, in_order, parse_card, without
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.game import Deck, State
from ethnos.state.messages import EthnosError, message
from ethnos.state.table import Player

if TYPE_CHECKING:
    from cattrs import Converter

LEARNER, RIVAL = 0, 1
_TOKENS = ((4, 6), (2, 8), (0, 6), (2, 8), (6, 10), (4, 8))
_UNPLAYABLE = message("The record's position is not one that its game can have.")


def cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


@frozen(kw_only=True)
class Position:
    """Two players, with the learner to move. Piles are written in the notation of moves."""

    hand: str
    rival_hand: str = ""
    display: str = ""
    deck: str = ""
    """Its top cards. The other allies follow, and then the other Dragons."""
    dragons_drawn: tuple[Dragon, ...] = ()
    markers: dict[Kingdom, tuple[int, int]] = field(factory=dict, hash=False)
    learner: Player = Player()
    rival: Player = Player()
    giant_holder: int | None = None
    age: int = 1

    @property
    def placed(self) -> Cards:
        """Every ally that it names."""
        laid = (card for band in (*self.learner.bands, *self.rival.bands) for card in band.cards)
        on_deck = (card for card in self._top if isinstance(card, Card))
        return (*cards(self.hand), *cards(self.rival_hand), *cards(self.display), *laid, *on_deck)

    @property
    def _top(self) -> Deck:
        return tuple(Dragon(word) if word in DRAGONS else parse_card(word) for word in self.deck.split())

    def laid_on(self, start: State) -> State:
        """A new game, rearranged. Every card and Dragon is still somewhere."""
        self._check(start)
        rest = shuffled(without(allies(start.rules, start.tribes), self.placed), start.seed, "rest")
        dragons = [dragon for dragon in DRAGONS if dragon not in (*self._top, *self.dragons_drawn)]
        sleeper = dragons.pop() if start.rules.sleeping_dragon and dragons else None
        return evolve(
            self._board(start),
            turn=LEARNER,
            hands=(in_order(cards(self.hand)), in_order(cards(self.rival_hand))),
            display=cards(self.display),
            dragons=self.dragons_drawn,
            deck=(*self._top, *rest, *dragons),
            sleeper=sleeper,
        )

    def _board(self, start: State) -> State:
        """The pieces in their places, and any earlier Age scored."""
        players = tuple(
            evolve(player, markers=tuple(self.markers.get(kingdom, (0, 0))[seat] for kingdom in KINGDOMS))
            for seat, player in enumerate((self.learner, self.rival))
        )
        giants = [band for player in players for band in player.bands if band.leader.tribe is Tribe.GIANT]
        largest = max(giants, key=lambda band: band.size, default=None)
        state = evolve(start, tokens=_TOKENS, players=players, giant_holder=self.giant_holder, giant_band=largest)
        for _ in range(1, self.age):
            state, _ = end_age(evolve(state, age_ender=LEARNER))
        return state

    def _check(self, start: State) -> None:
        fits = (
            len(start.players) == 2 and 1 <= self.age <= start.last_age == len(_TOKENS[0]),
            Counter(self.placed) <= Counter(allies(start.rules, start.tribes)),
            len(self.dragons_drawn) < start.rules.dragons_to_end_age,
            self.giant_holder in (None, LEARNER, RIVAL),
            all(len(player.horde) <= len(KINGDOMS) for player in (self.learner, self.rival)),
        )
        if not all(fits):
            raise EthnosError(_UNPLAYABLE)


def plain_position(position: Position) -> object:
    """As JSON holds it."""
    return _converter().unstructure(position)


def read_position(written: object) -> Position:
    try:
        return _converter().structure(written, Position)
    except (TypeError, ValueError, KeyError, AttributeError, OverflowError):
        raise EthnosError(_UNPLAYABLE) from None


@cache
def _converter() -> "Converter":
    from cattrs import Converter  # slow to import, and only a lesson's crash report needs it

    converter = Converter(detailed_validation=False, omit_if_default=True)
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda text, _: parse_card(text))
    converter.register_unstructure_hook(Kingdom, str)
    converter.register_structure_hook(Kingdom, lambda text, _: Kingdom[text.upper()])
    return converter
