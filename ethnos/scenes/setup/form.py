"""The choices on the set-up screen, and the record they add up to."""

from attrs import define

from ethnos.records.record import COLOURS, LONGEST_NAME, Record, Seat, checked_names, checked_seed
from ethnos.scenes.setup.presets import default_name, first_game_tribes, fresh_seed, next_player_kind
from ethnos.state.cards import Tribe
from ethnos.state.chance import LONGEST_SEED
from ethnos.state.rules import CLASSIC, Rules
from ethnos.ui.text_field import TextField


@define
class SeatForm:
    name: TextField
    colour: str
    bot: str | None = None


class GameForm:
    def __init__(self) -> None:
        self.seats: list[SeatForm] = []
        self.rules: Rules = CLASSIC
        self.house_rules_name: str | None = None
        self.picked_tribes: list[Tribe] = []
        """With none picked, the seed draws them."""
        self.first_game = False
        self.seed = TextField(limit=LONGEST_SEED)
        self.open_hands = False
        for _ in range(2):
            self.add_seat()

    @property
    def tribe_count(self) -> int:
        return self.rules.tribe_count_for(len(self.seats))

    @property
    def tribes(self) -> list[Tribe]:
        return first_game_tribes(self.tribe_count) if self.first_game else self.picked_tribes

    def add_seat(self) -> None:
        colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in self.seats))
        self.seats.append(SeatForm(TextField(limit=LONGEST_NAME), colour))

    def remove_seat(self, index: int) -> None:
        del self.seats[index]

    def next_colour(self, index: int) -> None:
        """Swaps colours with whoever has the next one."""
        seat = self.seats[index]
        wanted = COLOURS[(COLOURS.index(seat.colour) + 1) % len(COLOURS)]
        for other in self.seats:
            if other.colour == wanted:
                other.colour = seat.colour
        seat.colour = wanted

    def next_kind(self, index: int) -> None:
        self.seats[index].bot = next_player_kind(self.seats[index].bot)

    def choose_rules(self, rules: Rules, house_rules_name: str | None = None) -> None:
        self.rules, self.house_rules_name = rules, house_rules_name

    def toggle_tribe(self, tribe: Tribe) -> None:
        tribes = self.tribes
        self.picked_tribes = [other for other in tribes if other is not tribe] if tribe in tribes else [*tribes, tribe]
        self.first_game = False

    def leave_tribes_to(self, first_game: bool) -> None:
        """The recommended set, or else the seed."""
        self.picked_tribes, self.first_game = [], first_game

    def toggle_open_hands(self) -> None:
        self.open_hands = not self.open_hands

    def record(self) -> Record:
        """Raises `EthnosError` if these choices make no game."""
        names = checked_names(seat.name.text.strip() or default_name(i, seat.bot) for i, seat in enumerate(self.seats))
        record = Record(
            seed=checked_seed(self.seed.text.strip() or fresh_seed()),
            players=tuple(Seat(name, seat.bot, seat.colour) for name, seat in zip(names, self.seats, strict=True)),
            rules=self.rules,
            tribes=tuple(sorted(self.tribes)) or None,
            open_hands=self.open_hands,
        )
        record.start()
        return record
