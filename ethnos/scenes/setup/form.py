"""The choices on the set-up screen, and the record they add up to."""

from attrs import define, evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.match.plan import Plan
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.names import PORTRAITS, bot_name, is_unnamed, unnamed
from ethnos.records.folders import games_folder
from ethnos.records.library import summarise
from ethnos.records.record import COLOURS, LONGEST_NAME, Record, Seat, person_key, plain
from ethnos.scenes.setup.presets import first_game_tribes, fresh_seed
from ethnos.state.cards import Tribe
from ethnos.state.chance import LONGEST_SEED
from ethnos.state.rules import PLAYER_COUNTS, RULE_SETS
from ethnos.ui.text_field import TextField


@define(eq=False)
class SeatForm:
    name: TextField
    colour: str
    bot: str | None = None
    portrait: str | None = None
    """None for the portrait that the person last played with, if any."""


class GameForm(Plan):
    """The window adds seats whose names are typed, and the choice of who starts."""

    def __init__(self, hall: HallOfFame) -> None:
        """Starts with the seats and the rules of the last game that was set up here, if there was one."""
        super().__init__()
        self.hall = hall
        self.seats: list[SeatForm] = []
        self.first_game = False
        self.first: SeatForm | None = None
        self.seed = TextField(limit=LONGEST_SEED)
        if last := _last_set_up(hall):
            self._copy(last)
        while len(self.seats) < PLAYER_COUNTS[0]:
            self.add_seat()

    def _copy(self, record: Record) -> None:
        for seat, colour in zip(record.players, record.colours, strict=True):
            typed = "" if seat.bot or is_unnamed(seat.name) else seat.name
            self.seats.append(
                SeatForm(TextField(typed, LONGEST_NAME), colour, seat.bot if seat.bot in BOT_NAMES else None)
            )
        self.rules, self.banned = RULE_SETS[record.rules.base], list(record.banned)
        self.open_hands, self.hides_taken_cards = record.open_hands, record.hides_taken_cards

    # Seats

    @property
    def is_full(self) -> bool:
        return len(self.seats) == PLAYER_COUNTS[-1]

    @property
    def blank_seat(self) -> SeatForm | None:
        return next((seat for seat in self.seats if not seat.bot and not seat.name.text), None)

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats as they would be recorded, though their names may clash."""
        taken = [seat.name.text.strip() for seat in self.seats if not seat.bot]
        portraits = [seat.portrait or self.hall.person(seat.name.text).portrait for seat in self.seats]
        spare = (portrait for portrait in PORTRAITS if portrait not in portraits)
        players = []
        for index, seat in enumerate(self.seats):
            if seat.bot:
                taken.append(bot_name(seat.bot, taken))
                players.append(Seat(taken[-1], seat.bot, seat.colour))
            else:
                portrait = portraits[index] if portraits[index] in PORTRAITS else next(spare)
                players.append(Seat(plain(seat.name.text) or unnamed(index), None, seat.colour, portrait))
        return tuple(players)

    def add_seat(self, bot: str | None = None) -> SeatForm:
        colour = next(colour for colour in COLOURS if all(seat.colour != colour for seat in self.seats))
        self.seats.append(SeatForm(TextField(limit=LONGEST_NAME), colour, bot))
        return self.seats[-1]

    def remove_seat(self, seat: SeatForm) -> None:
        self.seats.remove(seat)
        if self.first is seat:
            self.first = None

    def sit(self, seat: SeatForm, person: Seat) -> None:
        """Someone new to the seat brings their colour, unless another named person has it."""
        holder = next((other for other in self.seats if other.colour == person.colour), None)
        is_new = person_key(seat.name.text) != person_key(person.name)
        if is_new and person.colour and not (holder and holder.name.text and not holder.bot):
            self._recolour(seat, person.colour)
        seat.name.set("" if is_unnamed(person.name) else person.name)
        seat.bot, seat.portrait = None, person.portrait

    def next_colour(self, seat: SeatForm) -> None:
        self._recolour(seat, COLOURS[(COLOURS.index(seat.colour) + 1) % len(COLOURS)])

    def _recolour(self, seat: SeatForm, wanted: str) -> None:
        """Swaps colours with whoever has that one."""
        for other in self.seats:
            if other.colour == wanted:
                other.colour = seat.colour
        seat.colour = wanted

    def next_first(self) -> None:
        choices = [None, *self.seats]
        self.first = choices[(choices.index(self.first) + 1) % len(choices)]

    # Rules and tribes

    @property
    def tribe_count(self) -> int:
        return self.rules.tribe_count_for(len(self.seats))

    @property
    def tribes(self) -> list[Tribe]:
        return first_game_tribes(self.tribe_count) if self.first_game else self.pinned

    def cycle_tribe(self, tribe: Tribe) -> None:
        """From chance to pinned, to banned, and back to chance."""
        self.pinned, self.first_game = self.tribes, False
        if tribe in self.pinned:
            self.pinned.remove(tribe)
            self.banned.append(tribe)
        elif tribe in self.banned:
            self.banned.remove(tribe)
        else:
            self.pinned.append(tribe)

    def leave_tribes_to(self, first_game: bool) -> None:
        """The recommended set, or else the seed."""
        self.pinned, self.banned, self.first_game = [], [], first_game

    def record(self) -> Record:
        """Raises `EthnosError` if these choices make no game."""
        record = self.deal(self.players, self.seed.text.strip(), fresh_seed)
        return evolve(record, first=self.seats.index(self.first) if self.first else None)


def _last_set_up(hall: HallOfFame) -> Record | None:
    """Only a game that was set up here has a chosen colour in every seat."""
    set_up = (game for game in reversed(hall.games) if all(score.colour for score in game.scores))
    return next((summarise(games_folder() / game.file).record for game in set_up), None)
