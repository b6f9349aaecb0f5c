"""The secrets that let a browser into a seat. They are kept in a file of their own, and never in a record."""

import json
import re
import secrets
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import TypeVar

from attrs import AttrsInstance, Factory, asdict, define, field, frozen, validators

from ethnos.records.disk import read_text, write_atomically
from ethnos.records.edited import parse_json
from ethnos.records.folders import data_folder
from ethnos.records.lock import file_stem
from ethnos.records.record import MOST_BYTES, Record
from ethnos.state.messages import EthnosError, message

T = TypeVar("T")

CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
"""No vowels, so that a code spells no word, and none that look alike."""
CODE_LENGTH = 5
WATCH = ".watch"
"""After an invitation, it makes a link that only looks on."""
IS_TOKEN = validators.matches_re(r"[\w-]{16,64}", re.ASCII)
"""So that no damage to a file leaves a link that can be guessed."""


def new_token() -> str:
    """In letters and digits alone, since chat apps cut other signs off the end of a link."""
    return secrets.token_hex(16)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Pace(StrEnum):
    LIVE = auto()
    DAYS = auto()


class SeatChange(StrEnum):
    MOVED = auto()
    DOUBLED = auto()
    """It went to a device that has another seat too."""
    GIVEN_BACK = auto()


@frozen
class SeatNote:
    """For the log: after that many moves, a seat changed devices."""

    move: int
    seat: int
    change: SeatChange


@define
class Link:
    """The way into one seat: a token for the address and a code to type, and the device that has the seat."""

    token: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    code: str = field(factory=_new_code, repr=False, validator=validators.matches_re("[A-Z]{5}"))
    device: str | None = field(default=None, repr=False, validator=validators.optional(IS_TOKEN))


@define
class Links:
    """What the browsers of one game need to find their seats again."""

    seats: dict[int, Link] = Factory(dict)
    on_phones: list[int] = Factory(list)
    """The seats that were last played from their phones."""
    address: str = field(default="", validator=validators.max_len(64))
    port: int = field(default=0, validator=validators.in_(range(65536)))
    invite: str = field(factory=new_token, repr=False, eq=False, validator=IS_TOKEN)
    pace: Pace = Pace.LIVE
    notes: list[SeatNote] = Factory(list)

    def of(self, seat: int) -> Link:
        """A seat has no link until it is asked for."""
        if seat not in self.seats:
            self.seats[seat] = Link()
        return self.seats[seat]

    def seat_with_token(self, token: str) -> int | None:
        return next((seat for seat, link in self.seats.items() if same_secret(link.token, token)), None)

    def seat_with_code(self, typed: str) -> int | None:
        code = "".join(typed.split()).upper()
        return next((seat for seat, link in self.seats.items() if same_secret(link.code, code)), None)

    def seats_of(self, device: str) -> list[int]:
        return sorted(seat for seat, link in self.seats.items() if same_secret(link.device or "", device))


def same_secret(one: str, other: str) -> bool:
    return one.isascii() and other.isascii() and secrets.compare_digest(one, other)


def game_key(record: Record, path: Path | None) -> str:
    """What tells one game's links from another's. A record with no id is known by its file."""
    return record.id or str(path and path.resolve())


def secrets_folder() -> Path:
    return data_folder() / "phones"


def links_path(game: str) -> Path:
    return secrets_folder() / f"{file_stem(game)}.json"


def read_secrets(path: Path, kind: type[T]) -> T:
    """Raises `EthnosError`."""
    import cattrs  # slow to import

    stored = parse_json(read_text(path, MOST_BYTES))
    try:
        return cattrs.structure(stored, kind)
    except (ValueError, TypeError, cattrs.BaseValidationError):
        raise EthnosError(message("It is not as Ethnos wrote it.")) from None


def write_secrets(path: Path, contents: AttrsInstance) -> None:
    """Raises `OSError`."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_atomically(path, json.dumps(asdict(contents), indent=1))


def load_links(game: str) -> Links:
    """Fresh ones if there are none, or if their file is damaged."""
    try:
        return read_secrets(links_path(game), Links)
    except EthnosError:
        return Links()


def save_links(game: str, links: Links) -> None:
    """If the disk refuses, so that the game is not saved either, the links last until the server stops."""
    with suppress(OSError):
        write_secrets(links_path(game), links)


def forget_links(game: str) -> None:
    with suppress(OSError):
        links_path(game).unlink()
