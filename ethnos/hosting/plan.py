"""A table that has not started: who has sat down, and what they will play."""

from collections.abc import Hashable

from attrs import Factory, define, field, validators

from ethnos.bots.levels import BOT_NAMES
from ethnos.hosting.links import IS_TOKEN, Link, Links, Pace, SeatChange, SeatNote, new_token, same_secret
from ethnos.hosting.tables import long_seed
from ethnos.people.names import bot_name, default_portrait
from ethnos.records.house_rules import PRESETS, load_rules, preset_file
from ethnos.records.record import Record, Seat, checked_names
from ethnos.state.cards import Tribe, parse_tribe
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import PLAYER_COUNTS, RULE_SETS, Rules
from ethnos.state.setup import draw_tribes, fitting_seed

RULE_CHOICES = (*RULE_SETS, *PRESETS)
USUAL_BOT = "hoarder"


@define(eq=False)
class Chair:
    """A person's, with their name and device, or a bot's."""

    name: str = ""
    device: str | None = field(default=None, repr=False)
    bot: str | None = field(default=None, validator=validators.in_((None, *BOT_NAMES)))
    has_moved: bool = False
    """Whether it has gone to another device."""


@define(eq=False)
class Plan:
    chairs: list[Chair] = Factory(list)
    rules: str = field(default="classic", validator=validators.in_(RULE_CHOICES))
    tribes: list[str] = Factory(list)
    """Those that are sure to play. The seed draws the rest."""
    pace: Pace = Pace.LIVE
    invite: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    changes: int = 0
    made_at: float = 0.0

    @property
    def stamp(self) -> Hashable:
        return id(self), self.changes

    @property
    def maker(self) -> Chair | None:
        """The person who has sat longest."""
        return next((chair for chair in self.chairs if chair.device), None)

    @property
    def is_full(self) -> bool:
        return len(self.chairs) >= PLAYER_COUNTS[-1]

    @property
    def rules_in_force(self) -> Rules:
        return RULE_SETS.get(self.rules) or load_rules(str(preset_file(self.rules)))

    @property
    def pinned(self) -> tuple[Tribe, ...]:
        return tuple(sorted(map(parse_tribe, self.tribes)))

    @property
    def players(self) -> tuple[Seat, ...]:
        taken, seats = [chair.name for chair in self.chairs], []
        for chair in self.chairs:
            if chair.bot:
                taken.append(bot_name(chair.bot, taken))
                seats.append(Seat(taken[-1], chair.bot))
            else:
                seats.append(Seat(chair.name, portrait=default_portrait(chair.name)))
        return tuple(seats)

    def chair_of(self, device: str) -> Chair | None:
        return next((chair for chair in self.chairs if same_secret(chair.device or "", device)), None)

    def add(self, chair: Chair) -> None:
        """Raises `EthnosError`."""
        if self.is_full:
            raise EthnosError(message("This table is full. You can watch, or make another."))
        checked_names(each.name for each in (*self.chairs, chair) if not each.bot)
        self.chairs.append(chair)

    def record(self) -> Record:
        """Raises `EthnosError` if this makes no game."""
        if len(self.chairs) < PLAYER_COUNTS[0]:
            raise EthnosError(message("A game needs two players. Invite a friend, or add a bot."))
        players, rules, pinned = len(self.chairs), self.rules_in_force, self.pinned
        seed = fitting_seed(long_seed, players, rules, pinned)
        tribes = draw_tribes(players, seed, rules, pinned) if pinned else None
        return Record(seed, self.players, rules, tribes, pinned=pinned)

    def links(self) -> Links:
        seats = {seat: Link(device=chair.device) for seat, chair in enumerate(self.chairs) if chair.device}
        notes = [SeatNote(0, seat, SeatChange.MOVED) for seat, chair in enumerate(self.chairs) if chair.has_moved]
        return Links(seats, invite=self.invite, pace=self.pace, notes=notes)
