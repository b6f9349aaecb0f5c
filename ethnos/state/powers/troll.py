"""Trolls: tokens that break ties, as `prizes.py` ranks them."""

from ethnos.state.cards import Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.events import TrollTaken
from ethnos.state.game import State, Step, with_player
from ethnos.state.messages import Message, message
from ethnos.state.moves import TakeTroll
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.rules import Numbers
from ethnos.state.table import Table


class Troll(Power):
    @staticmethod
    def free_tokens(table: Table, at_most: int | None = None) -> Numbers:
        held = [value for player in table.players for value in player.trolls]
        return tuple(v for v in table.rules.troll_tokens if v not in held and (at_most is None or v <= at_most))

    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        return Question.TROLL_TOKEN if self.free_tokens(table, table.band.size) else None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        tokens = self.free_tokens(table, table.band.size)
        return message("A Troll token of up to {value}.", value=max(tokens)) if tokens else None


class TrollToken(Decision[TakeTroll]):
    kinds = (TakeTroll,)
    reminder = message("First take a Troll token.")

    def answers(self, table: Table, hand: Cards) -> tuple[TakeTroll, ...]:
        return tuple(map(TakeTroll, Troll.free_tokens(table, table.band.size)))

    def refusal(self, table: Table, hand: Cards, move: TakeTroll) -> Message | None:
        if move.value not in Troll.free_tokens(table):
            return message("There is no free Troll token of value {value}.", value=move.value)
        if move.value > table.band.size:
            return message("This band takes a Troll token of at most {size}.", size=table.band.size)
        return None

    def answer(self, state: State, move: TakeTroll) -> tuple[Step, TurnStage]:
        seat, trolls = state.turn, tuple(sorted((*state.mover.trolls, move.value)))
        return (with_player(state, seat, trolls=trolls), (TrollTaken(seat, move.value),)), TurnStage.DISCARD
