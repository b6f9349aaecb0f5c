"""How a person looks and is called before choosing, and what bots are called."""

import zlib
from collections.abc import Iterable
from itertools import count

from ethnos.bots.levels import LEVELS
from ethnos.language import in_every_language, say
from ethnos.records.record import Seat, person_key
from ethnos.state.cards import BASE_TRIBES, TRIBES
from ethnos.state.messages import message
from ethnos.state.rules import PLAYER_COUNTS

PORTRAITS = tuple(map(str, TRIBES))
"""Each names a `portrait/` and an `icon/` sprite."""

_UNNAMED = tuple(message("Player {number}", number=seat + 1) for seat in range(PLAYER_COUNTS[-1]))


def default_portrait(name: str) -> str:
    return str(BASE_TRIBES[zlib.crc32(person_key(name).encode()) % len(BASE_TRIBES)])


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


def against(person: Seat, bots: Iterable[str]) -> tuple[Seat, ...]:
    """The seats of a solo game."""
    seats = [person]
    for bot in bots:
        seats.append(Seat(bot_name(bot, (seat.name for seat in seats)), bot))
    return tuple(seats)
