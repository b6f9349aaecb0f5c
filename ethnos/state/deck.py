"""Dealing an Age, and drawing from the deck."""

from functools import lru_cache

from attrs import frozen

from ethnos.state.cards import CARDS, DRAGONS, KINGDOMS, Card, Cards, Dragon, Tribe, in_order
from ethnos.state.chance import shuffled
from ethnos.state.dragons import wake
from ethnos.state.errors import StateError
from ethnos.state.events import Drew, Events, Reshuffled
from ethnos.state.game import Deck, State, Step
from ethnos.state.rules import Rules
from ethnos.state.table import changed, replaced


@frozen
class Deal:
    hands: tuple[Cards, ...]
    display: Cards
    deck: Deck
    sleeper: Dragon | None


def copies_of(rules: Rules, tribe: Tribe) -> int:
    """How many there are of each card of this tribe."""
    return {Tribe.SKELETON: rules.skeletons, Tribe.HALFLING: rules.halfling_copies}.get(tribe, rules.copies)


def cards_of(rules: Rules, tribe: Tribe) -> int:
    """How many cards this tribe has in all."""
    return copies_of(rules, tribe) * (1 if tribe is Tribe.SKELETON else len(KINGDOMS))


@lru_cache(maxsize=64)
def allies(rules: Rules, tribes: tuple[Tribe, ...]) -> Cards:
    """Every ally in the game, in card order."""
    return tuple(card for card in CARDS if card.tribe in tribes for _ in range(copies_of(rules, card.tribe)))


def cards_dealt(rules: Rules, players: int) -> int:
    return players * (rules.opening_hand + rules.display_per_player)


def deal(rules: Rules, tribes: tuple[Tribe, ...], players: int, seed: str, age: int) -> Deal:
    waking, sleeper = DRAGONS, None
    if rules.sleeping_dragon:
        order = shuffled(DRAGONS, seed, f"age{age}/dragons")
        waking, sleeper = order[:-1], order[-1]

    mixed_in = waking if rules.dragons_in_whole_deck else ()
    pack: Deck = shuffled(allies(rules, tribes) + mixed_in, seed, f"age{age}/allies")
    dealt, deck = _deal_allies(pack, cards_dealt(rules, players))
    if not rules.dragons_in_whole_deck:
        half = len(deck) // 2
        deck = deck[:half] + shuffled(deck[half:] + waking, seed, f"age{age}/dragons")

    size = rules.opening_hand
    hands = tuple(in_order(dealt[seat * size : (seat + 1) * size]) for seat in range(players))
    return Deal(hands, dealt[players * size :], deck, sleeper)


def _deal_allies(pack: Deck, count: int) -> tuple[Cards, Deck]:
    """The first `count` allies, and the rest. A Dragon that comes up goes to the bottom."""
    dealt: list[Card] = []
    passed: list[Dragon] = []
    cards = iter(pack)
    while len(dealt) < count:
        card = next(cards)
        if isinstance(card, Dragon):
            passed.append(card)
        else:
            dealt.append(card)
    return tuple(dealt), (*cards, *passed)


def draw(state: State, count: int) -> Step:
    """The player to move draws `count` allies, unless the last Dragon comes first."""
    events: Events = ()
    while count and state.age_ender is None:
        if not state.deck:
            state = _reshuffle(state)
            events += (Reshuffled(len(state.deck)),)
        top, rest = state.deck[0], state.deck[1:]
        if isinstance(top, Dragon):
            state, woken = wake(changed(state, deck=rest), top)
            events += woken
        else:
            hands = replaced(state.hands, state.turn, in_order((*state.hand, top)))
            state = changed(state, deck=rest, hands=hands)
            events += (Drew(state.turn, top),)
            count -= 1
    return state, events


def _reshuffle(state: State) -> State:
    pile: Deck = in_order(state.discards) + ((state.sleeper,) if state.sleeper else ())
    if not pile:
        raise StateError("A card must be drawn, but the deck and the discard pile are both empty.")
    return changed(state, deck=shuffled(pile, state.seed, f"age{state.age}/discard"), discards=(), sleeper=None)
