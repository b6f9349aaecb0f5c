"""Centaurs: a band that places a marker may be followed by another."""

from typing import assert_never

from ethnos.state.cards import SKELETON, Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.game import State, Step, decline
from ethnos.state.hands import band_refusal, lay_down, possible_bands
from ethnos.state.messages import Message, message
from ethnos.state.moves import PASS, Band, Pass
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.table import Table


class Centaur(Power):
    @staticmethod
    def leads_on(rest: Cards, placed_marker: bool) -> bool:
        """Whether another band may follow, with `rest` still in hand."""
        return placed_marker and any(card is not SKELETON for card in rest)

    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        return Question.NEXT_BAND if self.leads_on(rest, placed_marker) else None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        return message("You may play another band.") if self.leads_on(rest, placed_marker) else None

    def may_save_cards(self, table: Table, rest: Cards, placed_marker: bool) -> bool:
        return self.leads_on(rest, placed_marker)


class NextBand(Decision[Band | Pass]):
    kinds = (Band, Pass)
    reminder = message("First play the Centaur's next band, or pass.")

    def answers(self, table: Table, hand: Cards) -> tuple[Band | Pass, ...]:
        return (*possible_bands(table.rules, hand), PASS)

    def refusal(self, table: Table, hand: Cards, move: Band | Pass) -> Message | None:
        return None if isinstance(move, Pass) else band_refusal(table, hand, move)

    def answer(self, state: State, move: Band | Pass) -> tuple[Step, TurnStage]:
        match move:
            case Band():
                return lay_down(state, move), TurnStage.SEND_MARKER
            case Pass():
                return decline(state), TurnStage.DISCARD
            case _:
                assert_never(move)
