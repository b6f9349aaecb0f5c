"""Orcs: a horde that grows by kingdoms, and may pillage when an Age ends."""

from typing import assert_never

from attrs import evolve

from ethnos.state.cards import Cards, Kingdom
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.events import (
    Events,
    HordeJoined,
    Pillaged,
)
from ethnos.state.game import State, Step, decline, with_player
from ethnos.state.messages import Message, message
from ethnos.state.moves import PASS, PILLAGE, Pass, Pillage
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.table import AnyTable, Table


class Orc(Power):
    @staticmethod
    def can_join(table: Table, seat: int, kingdom: Kingdom) -> bool:
        """Whether this seat's horde could take a marker for this kingdom."""
        return kingdom not in table.players[seat].horde and table.markers_left(seat) > 0

    @staticmethod
    def plunder(table: Table, seat: int) -> int:
        """What pillaging would pay."""
        markers = len(table.players[seat].horde)
        return table.rules.horde_glory[markers - 1] if markers else 0

    @staticmethod
    def pillage(table: AnyTable, seat: int) -> tuple[AnyTable, Events]:
        player, glory = table.players[seat], Orc.plunder(table, seat)
        earnings = evolve(player.earnings, horde=glory)
        table = with_player(table, seat, horde=(), glory=player.glory + glory, earnings=earnings)
        return table, (Pillaged(seat, len(player.horde), glory),)

    def _joining(self, table: Table) -> Kingdom | None:
        kingdom = table.band.leader.kingdom
        return kingdom if kingdom is not None and self.can_join(table, table.turn, kingdom) else None

    def use(self, table: AnyTable) -> tuple[AnyTable, Events]:
        seat, kingdom = table.turn, self._joining(table)
        if kingdom is None:
            return table, ()
        horde = tuple(sorted((*table.mover.horde, kingdom)))
        return with_player(table, seat, horde=horde), (HordeJoined(seat, kingdom),)

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        kingdom = self._joining(table)
        return None if kingdom is None else message("{kingdom} joins your horde.", kingdom=kingdom)

    def question_at_age_end(self, table: Table, seat: int) -> Question | None:
        return Question.PILLAGE if table.players[seat].horde and not table.is_last_age else None

    def before_scoring(self, table: AnyTable) -> tuple[AnyTable, Events]:
        """After the last Age every horde pillages."""
        assert table.age_ender is not None
        events: Events = ()
        for seat in table.clockwise_from(table.age_ender):
            if table.is_last_age and table.players[seat].horde:
                table, pillaged = self.pillage(table, seat)
                events += pillaged
        return table, events

    def glory_before_scoring(self, table: Table, seat: int) -> int:
        return self.plunder(table, seat) if table.is_last_age else 0


class Pillaging(Decision[Pillage | Pass]):
    kinds = (Pillage, Pass)
    reminder = message("The Age has ended: pillage with the horde, or pass.")

    def answers(self, table: Table, hand: Cards) -> tuple[Pillage | Pass, ...]:
        return PILLAGE, PASS

    def answer(self, state: State, move: Pillage | Pass) -> tuple[Step, TurnStage]:
        match move:
            case Pillage():
                return Orc.pillage(state, state.turn), TurnStage.END_AGE
            case Pass():
                return decline(state), TurnStage.END_AGE
            case _:
                assert_never(move)
