"""TOML as people type or paste it."""

import re

from ethnos.records.edited import unfenced
from ethnos.state.errors import RulesError
from ethnos.state.messages import excerpt, message

_MOST_DOTS = 1000  # tomllib's memory grows with the square of the parts in a dotted key
_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_ODD_SPACE = re.compile(r"[^\S\n]|[\u200b\ufeff]")
_BARE_WORD = re.compile(r"= *(?!true$|false$)([a-z]+)$")
_COMMA_BEFORE_BRACE = re.compile(r", *\}")


def parse_toml(text: str) -> dict[str, object]:
    """In lower case, since nothing in house rules depends on letter case. Raises `RulesError`, naming the line."""
    import tomllib  # slow to import, and seldom needed

    lines = unfenced(text).rstrip().split("\n")
    tidy = "\n".join(map(_tidied, lines))
    if tidy.count(".") <= _MOST_DOTS:
        try:
            return tomllib.loads(tidy)
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
            number = min(int(place[1]), len(lines)) if place else len(lines)
            raise RulesError(
                message(
                    "Line {number} is not TOML, or repeats a key: {line}.",
                    number=number,
                    line=excerpt(lines[number - 1].strip()),
                )
            ) from None
        except (ValueError, RecursionError):  # an enormous number, or very deep nesting
            pass
    raise RulesError(message("This is too intricate to be house rules."))


def _tidied(line: str) -> str:
    """Straight quotes, plain spaces, no comment and no comma too many. No value of a rule holds a `#`."""
    line = _ODD_SPACE.sub(" ", line.partition("#")[0]).lower().translate(_QUOTES).strip()
    if "=" in line and line.count("[") == line.count("]"):
        line = line.removesuffix(",").rstrip()
    return _BARE_WORD.sub(r'= "\1"', _COMMA_BEFORE_BRACE.sub("}", line))
