"""How a person looks and is called before choosing, and what bots are called."""

import zlib
from collections.abc import Iterable
from itertools import count

from ethnos.bots.levels import LEVELS
from ethnos.language import in_every_language, say
from ethnos.records.record import Record, Seat, person_key
from ethnos.state.cards import TRIBES
from ethnos.state.messages import message
from ethnos.state.rules import PLAYER_COUNTS

KNIGHTS = tuple(f"knight_{colour}" for colour in ("red", "blue", "green", "purple", "orange", "white"))
"""The faces that people get unasked. A tribe's would read as one of the cards beside it."""
PORTRAITS = (*KNIGHTS, *map(str, TRIBES))
"""Each names a `portrait/` and an `icon/` sprite."""

_UNNAMED = tuple(message("Player {number}", number=seat + 1) for seat in range(PLAYER_COUNTS[-1]))


def default_portrait(name: str) -> str:
    return KNIGHTS[zlib.crc32(person_key(name).encode()) % len(KNIGHTS)]


def unnamed(seat: int) -> str:
    """What a person who types no name is called."""
    return say(_UNNAMED[seat])


def is_unnamed(name: str) -> bool:
    """The game may have been set up in another language."""
    return any(name in in_every_language(placeholder) for placeholder in _UNNAMED)


def bot_name(bot: str, taken: Iterable[str]) -> str:
    """The bot's character, with a number if someone at the table has that name."""
    character, keys = say(LEVELS[bot].name), set(map(person_key, taken))
    names = (character if number == 1 else f"{character} {number}" for number in count(1))
    return next(name for name in names if person_key(name) not in keys)


def names_to_read(record: Record) -> tuple[str, ...]:
    """The seats' names, with each bot that bears its character's called so in the reader's language."""

    def translated(seat: Seat) -> str:
        for character in in_every_language(LEVELS[seat.bot].name) if seat.bot in LEVELS else ():
            if seat.bot and seat.name.rstrip(" 0123456789") == character:
                return say(LEVELS[seat.bot].name) + seat.name.removeprefix(character)
        return seat.name

    names = tuple(map(translated, record.players))
    return names if len(set(map(person_key, names))) == len(names) else record.names


def against(person: Seat, bots: Iterable[str]) -> tuple[Seat, ...]:
    """The seats of a solo game."""
    seats = [person]
    for bot in bots:
        seats.append(Seat(bot_name(bot, (seat.name for seat in seats)), bot))
    return tuple(seats)
