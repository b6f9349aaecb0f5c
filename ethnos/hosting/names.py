"""Names in a group, where each must be told from every other at a glance."""

import unicodedata
from collections.abc import Iterable, Mapping
from itertools import count

from attrs import evolve

from ethnos.records.record import LONGEST_NAME, Record, checked_names, person_key, plain
from ethnos.state.messages import EthnosError, message
from ethnos.ui.font import undrawable

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc"
# Cyrillic and Greek letters, and two digits, with the Latin letters that they pass for.
_LOOK_ALIKES = str.maketrans(
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425\u0405\u0406\u0408"
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0455\u0456\u0458"
    "\u0391\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7\u03bf\u03bd\u013101",
    "ABEKMHOPCTXSIJaeopcyxsijABEZHIKMNOPTYXoviol",
)


def _is_invisible(character: str) -> bool:
    return character in _BLANK_LETTERS or unicodedata.category(character) in ("Cf", "Mn", "Me")


def look_alike(one: str, other: str) -> bool:
    def skeleton(name: str) -> str:
        seen = (character for character in unicodedata.normalize("NFC", name) if not _is_invisible(character))
        return " ".join(person_key("".join(seen).translate(_LOOK_ALIKES)).split())

    return person_key(one) == person_key(other) or skeleton(one) == skeleton(other)


def checked_name(typed: str) -> str:
    """The name with single spaces. Raises `EthnosError` if it is empty, too long or cannot be seen."""
    name = " ".join(plain(typed).split())
    if not name:
        raise EthnosError(message("Type your name first."))
    if unseen := next(filter(_is_invisible, name), None):
        code = f"U+{ord(unseen):04X}"
        raise EthnosError(message("That name has an invisible character, {code}. Type it again without.", code=code))
    if signs := undrawable(name):
        raise EthnosError(message("The game's lettering lacks {signs}. Spell your name without.", signs=signs))
    return checked_names([name])[0]


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name itself if nobody has it, or else with the first number that makes it free."""
    others = list(taken)
    names = (name if n == 1 else f"{name[: LONGEST_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(1))
    return next(name for name in names if not any(look_alike(name, other) for other in others))


def with_names(record: Record, names: Mapping[int, str]) -> Record:
    """The record with these seats renamed. Any other seat that had such a name gets a number."""
    if all(record.names[seat] == name for seat, name in names.items()):
        return record
    given = dict(enumerate(record.names))
    for seat, name in names.items():
        given[seat] = name
        for other in [other for other in given if other != seat and look_alike(given[other], name)]:
            given[other] = numbered(name, given.values())
    return evolve(record, players=[evolve(player, name=given[seat]) for seat, player in enumerate(record.players)])
