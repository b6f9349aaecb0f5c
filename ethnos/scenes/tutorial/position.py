"""Positions laid out by hand for teaching. Every card and Dragon of the game is somewhere in them."""

from collections.abc import Iterable, Mapping

from attrs import evolve, field, frozen

from ethnos.language import tr
from ethnos.records.record import Record, Seat
from ethnos.records.replay import Replay, replay
from ethnos.scenes.play.match import Match
from ethnos.scenes.setup.presets import first_game_tribes
from ethnos.state.ages import end_age
from ethnos.state.cards import (
    DRAGONS,
    KINGDOMS,
    TRIBES,
    Card,
    Cards,
    Dragon,
    Kingdom,
    Tribe,
    in_order,
    parse_card,
    without,
)
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.game import Deck, State
from ethnos.state.moves import Move
from ethnos.state.rules import CLASSIC, Rules
from ethnos.state.setup import new_game
from ethnos.state.table import Player

LEARNER, RIVAL = 0, 1

TEACHING_RULES = evolve(CLASSIC, two_player_markers=False, two_player_prizes=False)
"""Classic as a larger table plays it, so that one rival is enough to learn with."""

_SEED = "lesson"
_TOKENS = ((4, 6), (2, 8), (0, 6), (2, 8), (6, 10), (4, 8))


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
    markers: Mapping[Kingdom, tuple[int, int]] = field(factory=dict)
    learner: Player = Player()
    rival: Player = Player()
    giant_holder: int | None = None
    age: int = 1
    rules: Rules = TEACHING_RULES

    def state(self) -> State:
        hands = in_order(cards(self.hand)), in_order(cards(self.rival_hand))
        top: Deck = tuple(Dragon(word) if word in DRAGONS else parse_card(word) for word in self.deck.split())
        laid = (card for band in (*self.learner.bands, *self.rival.bands) for card in band.cards)
        placed = (*hands[0], *hands[1], *cards(self.display), *laid, *(card for card in top if isinstance(card, Card)))
        board = self._board(self._tribes(placed))
        rest = shuffled(without(allies(self.rules, board.tribes), placed), _SEED, "rest")
        dragons = [dragon for dragon in DRAGONS if dragon not in (*top, *self.dragons_drawn)]
        sleeper = dragons.pop() if self.rules.sleeping_dragon else None
        deck = (*top, *rest, *dragons)
        board = evolve(board, turn=LEARNER, display=cards(self.display), dragons=self.dragons_drawn)
        return evolve(board, hands=hands, deck=deck, sleeper=sleeper)

    def _tribes(self, placed: Cards) -> list[Tribe]:
        """Those on show, made up to a game's number with the plainest."""
        wanted = dict.fromkeys([*(card.tribe for card in placed), *first_game_tribes(len(TRIBES))])
        return list(wanted)[: self.rules.tribe_count_for(2)]

    def _board(self, tribes: list[Tribe]) -> State:
        """The pieces in their places, and any earlier Age scored."""
        players = tuple(
            evolve(player, markers=tuple(self.markers.get(kingdom, (0, 0))[seat] for kingdom in KINGDOMS))
            for seat, player in enumerate((self.learner, self.rival))
        )
        state = new_game(2, _SEED, self.rules, tribes)
        state = evolve(state, tokens=_TOKENS, players=players, giant_holder=self.giant_holder)
        while state.age < self.age:
            state, _ = end_age(evolve(state, age_ender=LEARNER))
        return state

    def match(self, moves: Iterable[Move] = ()) -> Match:
        """A game from here, after these moves. It is never saved."""
        start = self.state()
        record = Record(_SEED, (Seat(tr("Hero")), Seat(tr("Fox"), "wanderer")), self.rules, start.tribes)
        unplayed = Replay(record, moves=(), states=(start,), events=(), error=None)
        return Match(replay(evolve(record, moves=tuple(map(str, moves))), unplayed))
