"""Merfolk: a track that pays bonus markers on the way, and scores like a kingdom."""

from ethnos.state.cards import Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.events import Events, TrackAdvanced, TrackScored
from ethnos.state.game import State, Step, with_player
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Place
from ethnos.state.obstacles import explain
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.prizes import Share, payout, shares
from ethnos.state.regions import Obstacle, open_kingdoms, place_marker, room_left
from ethnos.state.rules import Numbers, Rules
from ethnos.state.table import AnyTable, Table, changed


def track_tokens(table: Table) -> Numbers:
    return table.rules.merfolk_tokens_for(len(table.players))[: table.last_age]


def track_payout(table: Table) -> Numbers:
    return payout(table, track_tokens(table), tuple(player.track for player in table.players))


def track_shares(table: Table) -> list[Share]:
    return shares(table, track_tokens(table), tuple(player.track for player in table.players))


class Merfolk(Power):
    scoring_order = 1

    @staticmethod
    def advance(rules: Rules, start: int, size: int) -> tuple[int, int]:
        """The space that a band reaches, and the bonus markers that it earns on the way."""
        end = min(start + size, rules.merfolk_track_length)
        return end, sum(start < space <= end for space in rules.merfolk_bonus_spaces)

    def _swim(self, table: Table) -> tuple[int, int]:
        """As `advance`, less the markers that are lost for want of supply or of room."""
        end, earned = self.advance(table.rules, table.mover.track, table.band.size)
        if not earned:
            return end, 0
        rooms = [room_left(table, kingdom) for kingdom in open_kingdoms(table, table.turn)]
        room = sum(earned if left is None else left for left in rooms)
        return end, min(earned, room, table.markers_left(table.turn))

    def use(self, table: AnyTable) -> tuple[AnyTable, Events]:
        seat, start = table.turn, table.mover.track
        end, bonuses = self._swim(table)
        if end == start:
            return table, ()
        return changed(with_player(table, seat, track=end), bonus_markers=bonuses), (TrackAdvanced(seat, start, end),)

    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        return Question.BONUS_MARKER if table.bonus_markers else None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        space, bonuses = self._swim(table)
        if bonuses:
            return counted(
                "Space {space}: {n} bonus marker.", "Space {space}: {n} bonus markers.", bonuses, space=space
            )
        return None if space == table.mover.track else message("Swims to space {space}.", space=space)

    def scoring(self, table: Table) -> TrackScored:
        return TrackScored(track_payout(table))


class BonusMarker(Decision[Place]):
    kinds = (Place,)
    reminder = message("First choose a kingdom for the Merfolk's bonus marker.")

    def answers(self, table: Table, hand: Cards) -> tuple[Place, ...]:
        return tuple(map(Place, open_kingdoms(table, table.turn)))

    def refusal(self, table: Table, hand: Cards, move: Place) -> Message | None:
        if move.kingdom in open_kingdoms(table, table.turn):
            return None
        if move.kingdom is table.scorched:
            return explain(table, table.turn, move.kingdom, Obstacle.SCORCHED)
        return message("{kingdom} is full.", kingdom=move.kingdom)

    def answer(self, state: State, move: Place) -> tuple[Step, TurnStage]:
        state = changed(state, bonus_markers=state.bonus_markers - 1)
        return place_marker(state, move.kingdom), TurnStage.ASK_OR_DISCARD
