"""The question that starts every turn: recruit a card, or play a band."""

from typing import assert_never

from ethnos.state.cards import Card, Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.deck import draw
from ethnos.state.display import take
from ethnos.state.dragons import recruit_count
from ethnos.state.game import State, Step
from ethnos.state.hands import band_refusal, lay_down, possible_bands
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import DRAW, TAKES, Band, Draw, Take
from ethnos.state.table import Table


class Action(Decision[Take | Draw | Band]):
    kinds = (Take, Draw, Band)
    reminder = message("Not now: recruit a card or play a band.")

    def answers(self, table: Table, hand: Cards) -> tuple[Take | Draw | Band, ...]:
        bands = possible_bands(table.rules, hand)
        if len(hand) >= table.rules.hand_limit:
            return bands
        return (*map(TAKES.__getitem__, dict.fromkeys(table.display)), DRAW, *bands)

    def refusal(self, table: Table, hand: Cards, move: Take | Draw | Band) -> Message | None:
        match move:
            case Take():
                return _hand_is_full(table, hand) or _not_on_display(table, move.card)
            case Band():
                return band_refusal(table, hand, move)
            case Draw():
                return _hand_is_full(table, hand)
            case _:
                assert_never(move)

    def answer(self, state: State, move: Take | Draw | Band) -> tuple[Step, TurnStage]:
        match move:
            case Take():
                return take(state, move.card), TurnStage.END_TURN
            case Band():
                return lay_down(state, move), TurnStage.SEND_MARKER
            case Draw():
                return draw(state, recruit_count(state, len(state.hand))), TurnStage.END_TURN
            case _:
                assert_never(move)


def _hand_is_full(table: Table, hand: Cards) -> Message | None:
    if len(hand) < table.rules.hand_limit:
        return None
    return counted(
        "Your hand is full at {n} card: play a band.", "Your hand is full at {n} cards: play a band.", len(hand)
    )


def _not_on_display(table: Table, card: Card) -> Message | None:
    return None if card in table.display else message("The display has no {card}.", card=card)
