"""Wingfolk: the marker may go to any kingdom."""

from ethnos.state.cards import Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.game import State, Step
from ethnos.state.messages import Message, message
from ethnos.state.moves import Place
from ethnos.state.obstacles import explain
from ethnos.state.powers.power import Power
from ethnos.state.regions import place_marker
from ethnos.state.table import Table


class Wingfolk(Power):
    flies = True


class Flight(Decision[Place]):
    kinds = (Place,)
    reminder = message("First choose a kingdom for the Wingfolk's marker.")

    def answers(self, table: Table, hand: Cards) -> tuple[Place, ...]:
        return tuple(map(Place, Wingfolk().targets(table, table.turn, table.band)))

    def refusal(self, table: Table, hand: Cards, move: Place) -> Message | None:
        obstacle = Wingfolk().obstacle(table, table.turn, table.band, move.kingdom)
        return None if obstacle is None else explain(table, table.turn, move.kingdom, obstacle)

    def answer(self, state: State, move: Place) -> tuple[Step, TurnStage]:
        return place_marker(state, move.kingdom), TurnStage.USE_POWER
