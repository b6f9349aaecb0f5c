"""Fairies: the band may be swapped for a rival's, which is then played."""

from typing import assert_never

from ethnos.state.cards import SKELETON, Cards, Tribe
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.events import (
    Events,
    GiantMoved,
    Swapped,
)
from ethnos.state.game import State, Step, decline, with_player
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import PASS, Band, Pass, Swap
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.table import AnyTable, Table, changed


def without_band(bands: tuple[Band, ...], taken: Band) -> tuple[Band, ...]:
    """Of identical bands, only one goes."""
    index = bands.index(taken)
    return bands[:index] + bands[index + 1 :]


class Fairy(Power):
    @staticmethod
    def swaps(table: Table) -> tuple[Swap, ...]:
        """Every distinct swap that the band just played allows, by seat and then as the bands lie."""
        offers = (Swap(seat, band) for seat, player in enumerate(table.players) for band in player.bands)
        return tuple(dict.fromkeys(swap for swap in offers if _refusal(table, swap) is None))

    @staticmethod
    def swap(table: AnyTable, move: Swap) -> tuple[AnyTable, Events]:
        """The two bands change places, and the Giant token goes with the band that it lies on."""
        seat, rival, given = table.turn, move.seat, table.band
        table = with_player(table, rival, bands=(*without_band(table.players[rival].bands, move.band), given))
        table = with_player(table, seat, bands=(*table.mover.bands[:-1], move.band))
        swapped = Swapped(seat, rival, given, move.band)
        if table.giant_holder == rival and table.giant_band == move.band:
            return changed(table, giant_holder=seat), (swapped, GiantMoved(seat, rival))
        return table, (swapped,)

    def question(self, table: Table, rest: Cards, placed_marker: bool) -> Question | None:
        return Question.SWAP if self.swaps(table) else None

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message:
        if count := len(self.swaps(table)):
            return counted("You may swap it: {n} band is on offer.", "You may swap it: {n} bands are on offer.", count)
        return message("No rival has a band that it can take.")


class Swapping(Decision[Swap | Pass]):
    kinds = (Swap, Pass)
    reminder = message("First swap the Fairy's band for a rival's, or pass.")

    def answers(self, table: Table, hand: Cards) -> tuple[Swap | Pass, ...]:
        return (*Fairy.swaps(table), PASS)

    def refusal(self, table: Table, hand: Cards, move: Swap | Pass) -> Message | None:
        return None if isinstance(move, Pass) else _refusal(table, move)

    def answer(self, state: State, move: Swap | Pass) -> tuple[Step, TurnStage]:
        match move:
            case Swap():
                return Fairy.swap(state, move), TurnStage.SEND_MARKER
            case Pass():
                return decline(state), TurnStage.DISCARD
            case _:
                assert_never(move)


def _refusal(table: Table, swap: Swap) -> Message | None:
    if swap.seat == table.turn or swap.seat not in table.seats:
        return message("The band must be a rival's.")
    if swap.band not in table.players[swap.seat].bands:
        return message("That player has no such band.")
    if swap.band.leader.tribe is Tribe.FAIRY:
        return message("A band led by a Fairy cannot be taken.")
    if swap.band.leader is SKELETON:
        return message("A band with no leader cannot be taken.")
    if swap.band.size > table.band.size:
        return counted(
            "This Fairy takes a band of {n} card.", "This Fairy takes a band of at most {n} cards.", table.band.size
        )
    return None
