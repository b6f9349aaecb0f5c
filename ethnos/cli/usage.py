"""What all commands share: telling wrong usage from a bad file, and reading the options that several take."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ethnos.cli.terminal import complain
from ethnos.language import LANGUAGES, parse_language, set_language, system_language
from ethnos.records.disk import shown, writing
from ethnos.records.house_rules import UnknownRulesError, load_rules
from ethnos.records.record import plain
from ethnos.records.replay import Replay
from ethnos.records.settings import load_settings
from ethnos.state.errors import RulesError
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.rules import Rules


class UsageError(EthnosError):
    """The command line is at fault, not a file."""


@contextmanager
def checking_usage() -> Iterator[None]:
    """Makes a `UsageError` of any `EthnosError` but one in house rules, which come from a file."""
    try:
        yield
    except RulesError:
        raise
    except EthnosError as error:
        raise UsageError(error.reason) from None


def chosen_rules(name_or_path: str) -> Rules:
    try:
        return load_rules(name_or_path)
    except UnknownRulesError as error:
        raise UsageError(error.reason) from None


def parse_number(option: str, text: str, least: int = 1, most: int = 999_999_999) -> int:
    if re.fullmatch(r"\s*\d{1,9}\s*", text) and least <= int(text) <= most:
        return int(text)
    raise UsageError(
        message(
            "{option} takes a whole number from {least} to {most}, not {value}.",
            option=option,
            least=least,
            most=most,
            value=excerpt(text),
        )
    )


def check_picture_path(out: Path) -> None:
    """A picture replaces only a picture, and so never rules, a bot's code or a saved game."""
    with writing(out):
        if out.is_file():
            with out.open("rb") as file:
                if file.read(4) not in (b"", b"\x89PNG"):
                    raise UsageError(message("--out {path} would overwrite a file that is not a PNG.", path=shown(out)))


def seat_named(typed: str, names: tuple[str, ...]) -> int:
    """Letter case matters only between names that differ in nothing else."""
    name = plain(typed)
    if name in names:
        return names.index(name)
    for seat, other in enumerate(names):
        if other.casefold() == name.casefold():
            return seat
    raise UsageError(message("{name} is not in this game: use {names}.", name=excerpt(typed), names=names))


def warn_of_secrets(game: Replay) -> None:
    """For a command that shows the seed or a hand. It still works, since whoever can run it can read the file too."""
    if game.keeps_secrets:
        complain(message("This game is unfinished and its hands are secret: this command gives secrets away."))


def choose_language(arguments: Sequence[str]) -> list[str]:
    """Sets the language and returns the arguments without `--lang`. It goes first, as help is translated too."""
    set_language(load_settings().language or system_language())
    rest: list[str] = []
    words = iter(arguments)
    for word in words:
        option, equals, code = word.partition("=")
        if word == "--":
            rest += [word, *words]
        elif option != "--lang":
            rest.append(word)
        elif code := code if equals else next(words, ""):
            with checking_usage():
                set_language(parse_language(code))
        else:
            raise UsageError(message("--lang needs a language: use {codes}.", codes=tuple(LANGUAGES)))
    return rest
