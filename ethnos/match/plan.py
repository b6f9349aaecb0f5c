"""What a new game will be played with. The window's set-up and a browser's waiting room both fill in a plan."""

from collections.abc import Callable, Sequence
from typing import Self

from attrs import Factory, define

from ethnos.records.record import Record, Seat, checked_names, checked_seed
from ethnos.state.cards import Tribe
from ethnos.state.rules import CLASSIC, Rules
from ethnos.state.setup import draw_tribes, fitting_seed


@define(eq=False)
class Plan:
    rules: Rules = CLASSIC
    house_rules_name: str | None = None
    pinned: list[Tribe] = Factory(list)
    """The tribes that were chosen. The seed draws as many more as the game needs."""
    banned: list[Tribe] = Factory(list)
    open_hands: bool = False
    hides_taken_cards: bool = False

    @classmethod
    def like(cls, record: Record) -> Self:
        """The plan for another game like this one. Tribes that were chosen stay, and the rest are drawn again."""
        tribes = record.tribes or ()
        pinned = [tribe for tribe in tribes if tribe in record.pinned or not (record.pinned or record.banned)]
        banned = [tribe for tribe in record.banned if tribe not in tribes]
        return cls(record.rules, None, pinned, banned, record.open_hands, record.hides_taken_cards)

    @property
    def tribes(self) -> list[Tribe]:
        """Those that are sure to play."""
        return self.pinned

    def choose_rules(self, rules: Rules, house_rules_name: str | None = None) -> None:
        self.rules, self.house_rules_name = rules, house_rules_name

    def deal(self, players: Sequence[Seat], typed_seed: str, fresh_seed: Callable[[], str]) -> Record:
        """The record of a new game. Raises `EthnosError` if these choices make none."""
        checked_names(seat.name for seat in players)
        draw = (self.rules, self.tribes, self.banned)
        seed = checked_seed(typed_seed) if typed_seed.strip() else fitting_seed(fresh_seed, len(players), *draw)
        tribes = draw_tribes(len(players), seed, *draw)
        return Record(
            seed=seed,
            players=players,
            rules=self.rules,
            tribes=tribes if self.tribes or self.banned else None,
            open_hands=self.open_hands,
            hides_taken_cards=self.hides_taken_cards,
            pinned=tuple(sorted(self.tribes)),
            banned=tuple(sorted(self.banned)),
        )
