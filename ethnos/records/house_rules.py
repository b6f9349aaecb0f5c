"""Finding, reading and saving house rules: TOML that names a base rule set and the values that differ from it."""

import json
import os
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import fields

from ethnos.language import say, tr
from ethnos.records.disk import FileError, blaming, read_text, write_atomically, writing
from ethnos.records.folders import rules_folder
from ethnos.records.originals import keep_original
from ethnos.records.rule_values import RULE_TYPES, by_known_key, plain_value, with_changes
from ethnos.records.toml_text import parse_toml
from ethnos.state.errors import RulesError
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.rules import RULE_SETS, Borders, Rules, info_of, rules_named

if TYPE_CHECKING:
    from tomlkit import TOMLDocument

MOST_BYTES = 100_000
PRESETS = {
    "draw-two": message("Draw two"),
    "short-game": message("Short game"),
    "dragon-banners": message("Dragon banners"),
}
"""The house rules that come with the game: each file's name, and its title."""
_KEYS = ("base", *RULE_TYPES)
_NAMES_A_BASE = re.compile(rf"\W*base\W+({'|'.join(RULE_SETS)})\b", re.IGNORECASE)
LONGEST_RULES_NAME = 24
_FILE_NAME = re.compile(rf"\w[\w '&+()-]{{0,{LONGEST_RULES_NAME - 1}}}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class UnknownRulesError(RulesError):
    """A name that is neither a rule set's nor a file's."""


def load_rules(name_or_path: str) -> Rules:
    """A rule set by name, a house-rules file by path, or by name one in the rules folder or a preset."""
    if rules := RULE_SETS.get(name_or_path.strip().lower()):
        return rules
    path = _find(name_or_path)
    text = read_text(path, MOST_BYTES)
    with blaming(path):
        return parse_rules(text)


def parse_rules(text: str) -> Rules:
    return _rules_in(parse_toml(text))


def _rules_in(document: "TOMLDocument") -> Rules:
    table = by_known_key(document.unwrap(), _KEYS)
    if "base" not in table:
        raise RulesError(message('House rules name their base: add the line base = "classic" or base = "conquest".'))
    try:
        base = rules_named(table.pop("base"))
    except EthnosError as error:
        raise RulesError(message("In {key}, {reason}", key="base", reason=error.reason)) from None
    return with_changes(base, table)


def rules_text(rules: Rules) -> str:
    """A file that loads as these rules, with every key and its meaning."""
    lines = [
        "# " + tr("House rules for Ethnos. Change any value, then play with --rules and this file's name."),
        "# " + tr("A line that you delete keeps the value of the base."),
        "# " + tr("In braces, numbers go by the count of players or by kingdom. One number alone stands for all."),
        "",
        "# " + tr("The rule set to start from: {names}.", names=tuple(RULE_SETS)),
        f'base = "{rules.base}"',
    ]
    for attribute in fields(Rules):
        if info := info_of(attribute):
            key = attribute.name
            limits = "" if attribute.type in (bool, Borders) else f" [{info.least}-{info.most}]"
            lines += ["", f"# {say(info.meaning)}{limits}", f"{key} = {_toml_value(plain_value(rules, key))}"]
    return "\n".join(lines) + "\n"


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
    """An existing file keeps its comments, or if unreadable is copied to `originals/`. Raises `FileError`."""
    with writing(path):
        text = rules_text(rules)
        if path.exists():
            try:
                text = _amended(read_text(path, MOST_BYTES), rules)
            except EthnosError:
                keep_original(path, path.read_bytes())
        write_atomically(path, text)


def _amended(text: str, rules: Rules) -> str:
    import tomlkit  # slow to import

    document = parse_toml(text)
    before, comments = _rules_in(document), _comments(document)
    spellings = by_known_key({written: written for written in document}, _KEYS)
    if rules.base != before.base:
        document[str(spellings["base"])] = rules.base
    for key in RULE_TYPES:
        if getattr(rules, key) != getattr(before if key in spellings else RULE_SETS[rules.base], key):
            document[str(spellings.get(key, key))] = tomlkit.value(_toml_value(plain_value(rules, key)))
    within_old_values = comments - _comments(document)
    return document.as_string() + "".join(f"{comment}\n" for comment in within_old_values.elements())


def _comments(document: "TOMLDocument") -> Counter[str]:
    return Counter(re.findall("#.*", document.as_string()))


def house_rule_files() -> list[Path]:
    """Every TOML file in the rules folder, then those in the current folder that name a base."""
    nearby = [path for path in _toml_files(Path()) if _names_a_base(path)]
    return list(dict.fromkeys(_toml_files(rules_folder()) + nearby))


def preset_file(name: str) -> Path:
    return Path(__file__).parent / "presets" / f"{name}.toml"


def _find(name: str) -> Path:
    path = Path(os.path.expanduser(name))  # noqa: PTH111  (Path.expanduser raises for an unknown user)
    for candidate in (path, Path(f"{path}.toml"), rules_folder() / name, rules_folder() / f"{name}.toml"):
        with suppress(OSError):
            if candidate.is_file():
                return candidate
    if (preset := "-".join(name.lower().replace("_", " ").split())) in PRESETS:
        return preset_file(preset)
    if path.suffix or len(path.parts) > 1:
        return path
    raise UnknownRulesError(
        message(
            "{name} is not a rule set: use {names} or a .toml file.", name=excerpt(name), names=(*RULE_SETS, *PRESETS)
        )
    )


def _toml_value(value: object) -> str:
    match value:
        case dict():
            return "{ " + ", ".join(f"{column} = {number}" for column, number in value.items()) + " }"
        case [[*_], *_]:
            return "[\n" + "".join(f"    {json.dumps(row)},\n" for row in value) + "]"
    return json.dumps(value)


def _toml_files(folder: Path) -> list[Path]:
    try:
        return sorted(path.absolute() for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.is_file())
    except OSError:
        return []


def _names_a_base(path: Path) -> bool:
    try:
        return any(_NAMES_A_BASE.match(line[:200]) for line in read_text(path, MOST_BYTES).split("\n"))
    except FileError:
        return False
