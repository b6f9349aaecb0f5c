"""The choices on the set-up screen, and the record they add up to."""

from attrs import define

from ethnos.bots import BOT_NAMES
from ethnos.records.library import saved_games, summarise
from ethnos.records.record import COLOURS, LONGEST_NAME, Record, Seat, checked_names, checked_seed
from ethnos.scenes.setup.presets import default_name, first_game_tribes, fresh_seed, next_player_kind
from ethnos.state.cards import Tribe
from ethnos.state.chance import LONGEST_SEED, shuffled
from ethnos.state.rules import CLASSIC, RULE_SETS, Rules
from ethnos.state.setup import tribes_by_chance
from ethnos.ui.text_field import TextField


def last_set_up() -> Record | None:
    """Among the latest games, the last that was set up here. Only those have chosen colours."""
    records = (summarise(game.path).record for game in saved_games()[:8])
    return next((record for record in records if record and record.players[0].colour), None)


@define
class SeatForm:
    name: TextField
    colour: str
    bot: str | None = None


class GameForm:
    def __init__(self, last: Record | None = None) -> None:
        """Starts with the seats and the rules of the `last` game, if there was one."""
        self.seats: list[SeatForm] = []
        self.rules: Rules = CLASSIC
        self.house_rules_name: str | None = None
        self.picked_tribes: list[Tribe] = []
        """The seed draws as many more as the game needs."""
        self.first_game = False
        self.seed = TextField(limit=LONGEST_SEED)
        self.open_hands = False
        if last:
            self._copy(last)
        while len(self.seats) < 2:
            self.add_seat()

    def _copy(self, record: Record) -> None:
        for index, (seat, colour) in enumerate(zip(record.players, record.colours, strict=True)):
            bot = seat.bot if seat.bot in BOT_NAMES else None
            typed = "" if seat.name == default_name(index, bot) else seat.name
            self.seats.append(SeatForm(TextField(typed, LONGEST_NAME), colour, bot))
        self.rules, self.open_hands = RULE_SETS[record.rules.base], record.open_hands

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
        seed = checked_seed(self.seed.text.strip() or fresh_seed())
        drawn = [tribe for tribe in shuffled(tribes_by_chance(self.rules), seed, "tribes") if tribe not in self.tribes]
        tribes = self.tribes + drawn[: max(0, self.tribe_count - len(self.tribes))]
        record = Record(
            seed=seed,
            players=tuple(Seat(name, seat.bot, seat.colour) for name, seat in zip(names, self.seats, strict=True)),
            rules=self.rules,
            tribes=tuple(sorted(tribes)) if self.tribes else None,
            open_hands=self.open_hands,
        )
        record.start()
        return record
