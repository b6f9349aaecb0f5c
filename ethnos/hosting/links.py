"""The secrets that let a phone into a seat. They are kept in a file of their own, and never in a record."""

import json
import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from attrs import Factory, asdict, define, field, validators

from ethnos.records.disk import write_atomically
from ethnos.records.folders import data_folder
from ethnos.records.record import Record

CODE_LETTERS = "BCDFGHJKLMNPRSTWXZ"
"""No vowels, so that a code spells no word, and none that look alike."""
CODE_LENGTH = 5


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@define
class Link:
    """The way into one seat: a token for the address and a code to type, good for the first device to use either."""

    token: str = field(factory=lambda: secrets.token_urlsafe(16), repr=False)
    code: str = field(factory=_new_code, repr=False)
    device: str | None = field(default=None, repr=False)


@define
class Links:
    """What the phones of one game need to find their seats again."""

    seats: dict[int, Link] = Factory(dict)
    on_phones: list[int] = Factory(list)
    """The seats that were last played from their phones."""
    address: str = ""
    port: int = field(default=0, validator=validators.in_(range(65536)))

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

    def seat_of_device(self, device: str) -> int | None:
        return next((seat for seat, link in self.seats.items() if same_secret(link.device or "", device)), None)


def same_secret(one: str, other: str) -> bool:
    return one.isascii() and other.isascii() and secrets.compare_digest(one, other)


def game_key(record: Record, path: Path | None) -> str:
    """What tells one game's links from another's. A record with no id is known by its file."""
    return record.id or str(path and path.resolve())


def links_path(game: str) -> Path:
    return data_folder() / "phones" / f"{sha256(game.encode(errors='replace')).hexdigest()[:24]}.json"


def load_links(game: str) -> Links:
    """Fresh ones if there are none, or if their file is damaged."""
    import cattrs  # slow to import

    try:
        return cattrs.structure(json.loads(links_path(game).read_bytes()), Links)
    except (OSError, ValueError, TypeError, RecursionError, cattrs.BaseValidationError):
        return Links()


def save_links(game: str, links: Links) -> None:
    """If the disk refuses, so that the game is not saved either, the links last until the server stops."""
    path = links_path(game)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, json.dumps(asdict(links)))


def forget_links(game: str) -> None:
    with suppress(OSError):
        links_path(game).unlink()
