"""A game as it is stored: how it was set up, and its moves."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from attrs import evolve, field, frozen

from ethnos.records.position import Position
from ethnos.state.cards import Tribe
from ethnos.state.chance import normalise_seed
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.rules import CLASSIC, RULE_SETS, Rules
from ethnos.state.setup import draw_tribes, fitting_seed, new_game, tribes_by_chance

FORMAT = 1
MOST_BYTES = 1_000_000
LONGEST_NAME = 16
LONGEST_TITLE = 60
DAILY, TRIAL = "daily ", "trial "
"""The words with which a record's `challenge` begins."""
COLOURS = ("gold", "teal", "rose", "ivory", "violet", "sable")

# Control characters, halves of surrogate pairs, and the marks that reverse the direction of text.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")

UnknownKeys = tuple[tuple[str, str], ...]
"""Keys that this version makes nothing of, each with its value as JSON. They are kept only to be written back."""


class RecordError(EthnosError):
    """A record, or a part of one, that cannot be used."""


@frozen
class Seat:
    name: str
    bot: str | None = None
    colour: str | None = None
    portrait: str | None = None
    unknown_keys: UnknownKeys = field(default=(), eq=False, repr=False)


@frozen
class BranchPoint:
    """The game that a branch was taken from."""

    move: int
    """How many of its moves the branch begins with."""
    title: str = ""
    id: str | None = None
    unknown_keys: UnknownKeys = field(default=(), eq=False, repr=False)


@frozen
class Handover:
    """A seat that went to a bot after `move` moves. If `bot` is None, it went to a person."""

    move: int
    seat: int
    bot: str | None = None
    unknown_keys: UnknownKeys = field(default=(), eq=False, repr=False)


@frozen
class FirstHint:
    """A seat's first hint, which it took after `move` moves."""

    seat: int
    move: int
    unknown_keys: UnknownKeys = field(default=(), eq=False, repr=False)


def _checked_seats(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with their names checked, so that every record that is written can be read back.

    Names may differ in letter case alone, because stored games seat both Ana and ana.
    """
    names = checked_names((seat.name for seat in seats), key=str)
    return tuple(
        seat if seat.name == name else evolve(seat, name=name) for seat, name in zip(seats, names, strict=True)
    )


@frozen
class Record:
    seed: str
    players: tuple[Seat, ...] = field(converter=_checked_seats)
    rules: Rules = CLASSIC
    tribes: tuple[Tribe, ...] | None = None
    """None if the seed draws them."""
    moves: tuple[str, ...] = ()
    """The moves are kept as text, so that a record with an unreadable move still plays up to it."""
    title: str | None = None
    open_hands: bool = False
    hides_taken_cards: bool = False
    """Whether cards taken from the display lie face down in a hand, like those drawn."""
    first: int | None = None
    """The seat chosen to start, or None if the seed decides."""
    pinned: tuple[Tribe, ...] = ()
    banned: tuple[Tribe, ...] = ()
    """With either of these, the rest of `tribes` were left to chance."""
    id: str | None = None
    """A name for the game, which is the same in every copy of its file."""
    split_from: str | None = None
    """The game's first id, if this line of play had to leave its file and take another."""
    played: str | None = None
    """When the game began, in ISO 8601."""
    ended_at: str | None = None
    challenge: str | None = None
    """`daily 2026-12-25` or `trial NAME`."""
    branched_from: BranchPoint | None = None
    handovers: tuple[Handover, ...] = ()
    hinted: tuple[int, ...] = ()
    """The seats that took a hint, rising."""
    first_hints: tuple[FirstHint, ...] = ()
    """When each took its first. A hinted seat that is not listed here took it at the start."""
    secrets_opened: bool = False
    """Whether anyone looked at hands or the deck before the game was over."""
    position: Position | None = None
    """Where a lesson starts."""
    unknown_keys: UnknownKeys = field(default=(), eq=False, repr=False)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.players)

    @property
    def game_id(self) -> str | None:
        """The id that the game began with, which every line of play that split from it shares."""
        return self.split_from or self.id

    @property
    def bots(self) -> tuple[str | None, ...]:
        """The bot in each seat now, or None for a person."""
        latest = {handover.seat: handover.bot for handover in self.handovers}
        return tuple(latest.get(index, seat.bot) for index, seat in enumerate(self.players))

    @property
    def is_branch(self) -> bool:
        """Whether it began from another game, or from a lesson's position."""
        return self.branched_from is not None or self.position is not None

    @property
    def has_house_rules(self) -> bool:
        return self.rules != RULE_SETS[self.rules.base]

    def stand_in_moves(self, movers: Sequence[int]) -> dict[int, str]:
        """The number of each move that a bot made for a person, with that bot. `movers` has each move's seat."""
        bots = {}
        for index, handover in enumerate(self.handovers):
            seat = handover.seat
            if handover.bot and not self.players[seat].bot:
                end = next((later.move for later in self.handovers[index + 1 :] if later.seat == seat), len(movers))
                for number, mover in enumerate(movers[handover.move : end], handover.move + 1):
                    if mover == seat:
                        bots[number] = handover.bot
        return bots

    def stand_ins(self, movers: Sequence[int]) -> dict[int, str]:
        """For each person's seat in which a bot has moved, the latest such bot. `movers` has each move's seat."""
        return {movers[number - 1]: bot for number, bot in self.stand_in_moves(movers).items()}

    @property
    def has_secrets(self) -> bool:
        """Whether, until the game is over, its seed and its hands would tell someone what they should not know."""
        has_people = None in (*(seat.bot for seat in self.players), *(handover.bot for handover in self.handovers))
        return has_people and not self.open_hands and not self.secrets_opened

    @property
    def colours(self) -> tuple[str, ...]:
        """A different colour for each seat: its own where it has one, or else the first that is free."""
        wanted = [seat.colour for seat in self.players]
        spare = (colour for colour in COLOURS if colour not in wanted)
        return tuple(
            colour if colour in COLOURS and colour not in wanted[:index] else next(spare)
            for index, colour in enumerate(wanted)
        )

    def afresh(self, seed: str) -> "Record":
        """A new game at the same table, with nothing of this one's history."""
        return Record(
            seed=seed,
            players=self.players,
            rules=self.rules,
            tribes=self.tribes,
            open_hands=self.open_hands,
            hides_taken_cards=self.hides_taken_cards,
            first=self.first,
            pinned=self.pinned,
            banned=self.banned,
        )

    def rematch(self, fresh_seed: Callable[[], str]) -> "Record":
        """A new deal that fits the rules. Tribes that were chosen stay, and those left to chance are drawn again."""
        players = len(self.players)
        if self.tribes is None:
            return self.afresh(fitting_seed(fresh_seed, players, self.rules))
        if not self.pinned and not self.banned:
            return self.afresh(fresh_seed())
        # An edited record may contradict itself. Its own tribes stay a possible draw, so some seed always fits.
        pinned = [tribe for tribe in self.tribes if tribe in self.pinned or tribe not in tribes_by_chance(self.rules)]
        banned = [tribe for tribe in self.banned if tribe not in self.tribes]
        seed = fitting_seed(fresh_seed, players, self.rules, pinned, banned)
        return evolve(self.afresh(seed), tribes=draw_tribes(players, seed, self.rules, pinned, banned))

    def start(self) -> State:
        state = new_game(len(self.players), self.seed, self.rules, self.tribes, first=self.first)
        return self.position.laid_on(state) if self.position else state


def plain(text: str) -> str:
    """Text on one line, with a question mark for each character that could command a terminal."""
    return _UNPRINTABLE.sub("?", re.sub(r"\s", " ", unicodedata.normalize("NFC", text))).strip()


def tidy_title(title: str | None) -> str | None:
    return plain(title or "")[:LONGEST_TITLE].strip() or None


def checked_seed(seed: object) -> str:
    """The seed in its usual spelling, unless that would be normalised further and so name another game."""
    usual = normalise_seed(seed)
    return usual if unicodedata.is_normalized("NFC", usual) else str(seed).strip()


@lru_cache(maxsize=1024)
def person_key(name: str) -> str:
    """The key by which a person is known. Names that differ only in letter case or Unicode form share it."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def checked_names(names: Iterable[str], key: Callable[[str], str] = person_key) -> tuple[str, ...]:
    """The names as plain text. Raises `RecordError` if one is empty, too long, or has the `key` of another."""
    checked: list[str] = []
    for number, name in enumerate(map(plain, names), 1):
        if not name:
            raise RecordError(message("Player {number} needs a name.", number=number))
        if len(name) > LONGEST_NAME:
            raise RecordError(
                message("The name {name} is longer than {most} characters.", name=excerpt(name), most=LONGEST_NAME)
            )
        if twin := next((other for other in checked if key(other) == key(name)), None):
            raise RecordError(message("Two players are called {name}.", name=excerpt(twin)))
        checked.append(name)
    return tuple(checked)
