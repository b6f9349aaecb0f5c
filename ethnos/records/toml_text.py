"""TOML as people type or paste it, as a document that can be changed and saved with its comments."""

import re
from typing import TYPE_CHECKING

from ethnos.records.edited import unfenced
from ethnos.state.errors import RulesError
from ethnos.state.messages import excerpt, message

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

_MOST_MARKS = 1000  # every rule written out has under 200, and the parser's time can grow with their square
_MARK = re.compile(r"[.,=\[{]")
_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\'')
_ODD_SPACE = re.compile(r"[^\S\n]|[\u200b\ufeff]")
_CONTROL = re.compile(r"[\0-\b\v-\x1f\x7f\x85\u2028\u2029]")
_BARE_WORD = re.compile(r"= *(?!true$|false$)([a-z]+)$")
_COMMA_BEFORE_BRACE = re.compile(r", *\}")


def parse_toml(text: str) -> "TOMLDocument":
    """In lower case but for its comments, which take in any text around a code fence. Raises `RulesError`."""
    import tomlkit  # slow to import, and seldom needed

    lines = text.rstrip().split("\n")
    fenced = dict(enumerate(unfenced(text).split("\n")))
    tidy = [_tidied(line if fenced.get(number) or not line else f"# {line}") for number, line in enumerate(lines)]
    if sum(len(_MARK.findall(line.partition("#")[0])) for line in tidy) > _MOST_MARKS:
        raise RulesError(message("This is too intricate to be house rules."))
    try:
        return tomlkit.parse("\n".join(tidy) + "\n")
    except RecursionError:
        raise RulesError(message("This is too intricate to be house rules.")) from None
    except tomlkit.exceptions.TOMLKitError as error:
        if repeated := re.match(r'Key "(.*)" already exists', str(error)):  # its line is not the one at fault
            raise RulesError(message("{key} is given twice.", key=excerpt(repeated[1]))) from None
        number = min(getattr(error, "line", len(lines)), len(lines))
        line = excerpt(lines[number - 1].strip())
        raise RulesError(message("Line {number} is not TOML: {line}.", number=number, line=line)) from None


def _tidied(line: str) -> str:
    """Straight quotes, plain spaces and no comma too many. No value of a rule holds a `#`."""
    written, mark, comment = line.partition("#")
    written = _ODD_SPACE.sub(" ", written).lower().translate(_QUOTES)
    code = written.rstrip()
    gap = written[len(code) :]
    if "=" in code and code.count("[") == code.count("]"):
        code = code.removesuffix(",").rstrip()
    code = _BARE_WORD.sub(r'= "\1"', _COMMA_BEFORE_BRACE.sub("}", code))
    return code + gap + mark + _CONTROL.sub(" ", comment)
