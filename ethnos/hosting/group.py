"""What a host remembers: the group, its people, and a listing for each table. Games themselves are in the library."""

import time
from enum import StrEnum, auto
from typing import Any

from attrs import Factory, define, field, frozen, validators

from ethnos.bots.levels import BOT_NAMES
from ethnos.hosting.links import IS_TOKEN, new_code, new_token
from ethnos.match.orders import Order, Stop
from ethnos.match.plan import Plan
from ethnos.state.rules import PLAYER_COUNTS

IS_PORT = validators.in_(range(65536))


@define(eq=False)
class Group:
    id: str = "group"
    link: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    is_first_link: bool = True
    host_link: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    host_devices: list[str] = field(factory=list, repr=False)
    """The devices that have opened the host's link."""
    address: str = ""
    port: int = field(default=0, validator=IS_PORT)
    window_device: str = field(default="", repr=False)
    """The key under which the window visits its own lobby."""
    window_url: str = ""
    """The address of the tunnel or proxy that was typed in the window."""
    tables_made: int = 0
    push_keys: tuple[str, str] | None = field(default=None, repr=False)
    upgraded: list[str] = Factory(list)
    """The files of earlier releases that have been taken in."""


class Mishap(StrEnum):
    REMOVED = auto()
    CLOSED = auto()
    LINK_REPLACED = auto()


@frozen
class Tiding:
    """Something that happened to a person or their table, kept until they have read it."""

    mishap: Mishap
    table: int
    names: tuple[str, ...]


@define(repr=False)
class Subscription:
    """How to reach one browser by Web Push."""

    endpoint: str
    key: str
    secret: str
    address: str
    """That of the host as the browser knew it. A notification can open no other."""
    language: str
    told: dict[str, tuple[str, bool]] = Factory(dict)
    """By table: the last news that was sent, and whether it must yet be taken back."""


@define(eq=False)
class Person:
    id: str = field(factory=new_token)
    name: str = ""
    """Empty until they give one. Someone who sat down by a seat's own link never had to."""
    devices: list[str] = field(factory=list, repr=False)
    is_member: bool = False
    """Whether they have had the group's present link, and so see every table."""
    is_removed: bool = False
    tidings: list[Tiding] = Factory(list)
    settings: dict[str, Any] = Factory(dict)
    subscriptions: dict[str, Subscription] = field(factory=dict, repr=False)
    """By device."""


class Pace(StrEnum):
    LIVE = auto()
    DAYS = auto()


class Reach(StrEnum):
    GROUP = auto()
    ALONE = auto()
    """One person's game against bots, such as a daily deal. It is the group's, but only they see it listed."""
    PRIVATE = auto()
    """Served by the window or by `ethnos host FILE`, and never by the group's lobby."""


class Stage(StrEnum):
    WAITING = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()


class SeatChange(StrEnum):
    MOVED = auto()
    DOUBLED = auto()
    GIVEN_BACK = auto()
    NEW_LINK = auto()
    LEFT = auto()
    REMOVED = auto()
    CHOSE_SEED = auto()


@frozen
class SeatNote:
    """For the log: what happened to a seat after that many moves."""

    move: int
    seat: int
    change: SeatChange


@define(eq=False)
class Chair:
    """One seat. Until it is a person's or a bot's, it goes to whoever first opens its token or types its code."""

    person: str | None = None
    bot: str | None = field(default=None, validator=validators.in_((None, *BOT_NAMES)))
    name: str = ""
    """If there is one, it replaces the name in the record."""
    token: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    code: str = field(factory=new_code, repr=False, validator=validators.matches_re("[A-Z]{5}"))
    in_browser: bool = False
    """Whether it was last played from a browser. A window that continues the game then serves it again."""
    has_left: bool = False
    is_invited: bool = False
    """In the offer of a rematch, whether its person has yet to accept."""
    order: Order | None = None
    order_stop: Stop | None = None
    colour: str | None = None
    portrait: str | None = None

    @property
    def sitter(self) -> str | None:
        return None if self.has_left or self.is_invited else self.person

    @property
    def is_free(self) -> bool:
        return self.person is None and self.bot is None

    def renew(self) -> None:
        self.token, self.code = new_token(), new_code()


@define(eq=False)
class Listing:
    """One table, from its waiting room to its result."""

    id: str = field(factory=new_token)
    number: int = 0
    """Tells the group's tables apart."""
    made_at: float = Factory(time.time)
    reach: Reach = Reach.GROUP
    stage: Stage = Stage.WAITING
    invite: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    old_invites: list[str] = field(factory=list, repr=False)
    """They have been replaced, and still work for those who have a seat."""
    game_link: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    """Opens the finished game for anyone, and is never replaced."""
    chairs: list[Chair] = Factory(list)
    pace: Pace = Pace.LIVE
    plan: Plan = Factory(Plan)
    seed: str = field(default="", repr=False)
    """As it was typed in the waiting room."""

    game: str = ""
    """The record's id. It is empty for a table of release 2.0.0 whose files could not be read yet."""
    split_from: str | None = None
    """The game's first id, if its record has had to take another."""
    file: str = ""
    """Where the record was last seen: its name in the library, or else its whole path."""
    unsaved: str = field(default="", repr=False)
    """The record itself, only for as long as its own file cannot be written."""
    has_new_names: bool = False
    """Whether a chair's name has yet to be written into the record's file."""
    ended_at: float = 0.0
    notes: list[SeatNote] = Factory(list)
    waited: tuple[int, float] = (0, 0.0)
    """A number of moves, and the seconds for which the host has waited for the next."""

    rematch: str | None = None
    """The id of the table that was offered after this one."""
    address: str = ""
    port: int = field(default=0, validator=IS_PORT)
    """Where a private table was last served."""

    @property
    def people(self) -> list[str]:
        """The ids of those who have a seat and have not left."""
        return list(dict.fromkeys(chair.sitter for chair in self.chairs if chair.sitter))

    @property
    def names(self) -> dict[int, str]:
        """By seat, those that replace the record's."""
        return {seat: chair.name for seat, chair in enumerate(self.chairs) if chair.name}

    @property
    def player_count(self) -> int:
        """A waiting room counts as having at least the two that a game needs."""
        return max(PLAYER_COUNTS[0], len(self.chairs))

    @property
    def tribe_count(self) -> int:
        return self.plan.rules.tribe_count_for(self.player_count)

    @property
    def is_deserted(self) -> bool:
        """Whether no person can come back to it."""
        return all(chair.bot or chair.has_left for chair in self.chairs)

    def seats_of(self, person: Person | None) -> list[int]:
        """Only a table of an earlier release can seat one person twice."""
        return [seat for seat, chair in enumerate(self.chairs) if person and chair.sitter == person.id]

    def chairs_of(self, person: Person | None) -> list[Chair]:
        """Those too that they have left, or have only been offered."""
        return [chair for chair in self.chairs if person and chair.person == person.id]
