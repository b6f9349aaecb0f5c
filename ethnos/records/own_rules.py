"""Saving house rules under a name, as an ordinary file in the rules folder."""

import re
from contextlib import suppress
from pathlib import Path

from ethnos.records.disk import read_text, write_atomically, writing
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import MOST_BYTES, parse_rules, rules_text, toml_value
from ethnos.records.rule_values import RULE_TYPES, plain_value
from ethnos.state.errors import RulesError
from ethnos.state.messages import excerpt, message
from ethnos.state.rules import RULE_SETS, Rules

LONGEST_RULES_NAME = 24
_FILE_NAME = re.compile(rf"\w[\w '&+()-]{{0,{LONGEST_RULES_NAME - 1}}}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def own_rules_file(name: str) -> Path:
    """Where rules of this name are kept. Raises `RulesError` for a name that some system could not give a file."""
    name = " ".join(name.split())
    if not name:
        raise RulesError(message("Give these rules a name."))
    if not _FILE_NAME.fullmatch(name):
        raise RulesError(
            message("Name the rules with up to {most} letters, digits and spaces.", most=LONGEST_RULES_NAME)
        )
    if name.lower() in RULE_SETS or _WINDOWS_DEVICE.fullmatch(name):
        raise RulesError(message("The name {name} is reserved: choose another.", name=excerpt(name)))
    return rules_folder() / f"{name}.toml"


def save_rules(path: Path, rules: Rules) -> None:
    """A file that is already there keeps its comments and its order, if it is tidy TOML. Raises `FileError`."""
    text = _amended(path, rules) or rules_text(rules)
    with writing(path):
        write_atomically(path, text)


def _amended(path: Path, rules: Rules) -> str | None:
    import tomlkit  # slow to import

    with suppress(ValueError):  # no such file, or not one that can be edited in place
        text = read_text(path, MOST_BYTES)
        before, document = parse_rules(text), tomlkit.parse(text)
        for key in RULE_TYPES:
            if getattr(rules, key) != getattr(before, key):
                document[key] = tomlkit.value(toml_value(plain_value(rules, key)))
        if parse_rules(amended := document.as_string()) == rules:
            return amended
    return None
