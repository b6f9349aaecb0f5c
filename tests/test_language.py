"""The catalogues are complete and sound, the right one is chosen, and data is the same in every language."""

import gettext
import io
import plistlib
import re
import sys
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from ethnos.cli import main
from ethnos.language import CATALOGUES, LANGUAGES, decimal, set_language, system_language, tr, trn
from ethnos.locale import update
from ethnos.records.house_rules import parse_rules
from ethnos.records.settings import Settings, save_settings
from ethnos.state.rules import CONQUEST
from ethnos.ui.font import BODY, GRAND, HEADING, has_glyph

GAME = Path(__file__).parent / "data" / "format1" / "conquest.json"
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture(scope="module", params=[code for code in LANGUAGES if code != "en"])
def path(request):
    return CATALOGUES / request.param.replace("-", "_") / "LC_MESSAGES" / "ethnos.po"


@pytest.fixture(scope="module")
def catalogue(path):
    return update.read(path)


@pytest.fixture
def ethnos(capsys):
    def run(*arguments):
        main(list(map(str, arguments)))
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def bare_system(monkeypatch):
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    return monkeypatch


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def entries(catalogue):
    return [(forms(entry.id), forms(entry.string or "")) for entry in catalogue if entry.id]


def placeholders(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def test_the_catalogue_has_the_messages_of_the_source_and_no_others(catalogue):
    wanted = {english for english, _ in entries(update.extract())}
    assert {english for english, _ in entries(catalogue)} == wanted, "run python -m ethnos.locale.update"
    assert not catalogue.obsolete


def test_no_message_is_untranslated_or_fuzzy(catalogue):
    assert update.unfinished(catalogue) == []


def test_each_translation_has_the_placeholders_of_its_message(catalogue):
    for english, translated in entries(catalogue):
        assert list(map(placeholders, translated)) == list(map(placeholders, english)), english


def test_the_compiled_catalogue_is_up_to_date(path, catalogue):
    compiled = gettext.GNUTranslations(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    assert compiled.info()["plural-forms"] == catalogue.plural_forms
    for english, translated in entries(catalogue):
        said = [compiled.ngettext(*english, n) for n in (1, 2)] if english[1:] else [compiled.gettext(*english)]
        assert tuple(said) == translated, "run python -m ethnos.locale.update"


@pytest.mark.parametrize("font", [BODY, HEADING, GRAND], ids=["body", "heading", "grand"])
def test_jersey_has_every_character(catalogue, font):
    used = set("".join(text for english, translated in entries(catalogue) for text in english + translated))
    assert {character for character in used - {"\n"} if not has_glyph(character, font)} == set()


def test_messages_are_found_even_inside_other_messages():
    source = 'tr("A {b}", b=counted("{n} c", "{n} cs", 2))\nprint("D")\nmessage("E " "F")'
    assert list(update.messages_in(source)) == [("A {b}",), ("{n} c", "{n} cs"), ("E F",)]


def test_an_update_keeps_adds_guesses_and_drops_messages(tmp_path):
    path, template = tmp_path / "ethnos.po", Catalog()
    known = {"Kept": "Fica", "Gone": "Sai", "Draw a card": "Compre"}
    pairs = "".join(f'msgid "{english}"\nmsgstr "{text}"\n\n' for english, text in known.items())
    path.write_text(f'msgid ""\nmsgstr "Language: pt_BR\\n"\n\n{pairs}')
    for english in ("Kept", "New", "Draw a card."):
        template.add(english, locations=[("a.py", 7)])
    assert update.unfinished(update.update(path, template)) == ["New", "Draw a card."]
    written = path.read_text()
    assert "Fica" in written and "Sai" not in written and "#: a.py\n" in written


def test_in_portuguese_only_one_is_singular():
    set_language("pt-BR")
    assert [trn("{n} card", "{n} cards", n) for n in range(3)] == ["0 cartas", "1 carta", "2 cartas"]


def test_the_decimal_mark_follows_the_language():
    assert (decimal(-1.5), decimal(0.125, ".1%")) == ("-1.5", "12.5%")
    set_language("pt-BR")
    assert (decimal(-1.5), decimal(0.125, ".1%")) == ("-1,5", "12,5%")


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "pt-BR"),
        ({"LANG": "pt_PT"}, "pt-BR"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "pt_BR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "pt_BR"}, "pt-BR"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:pt_BR:en"}, "pt-BR"),
    ],
)
def test_the_systems_language_is_read_from_the_environment(bare_system, environment, expected):
    for variable, value in environment.items():
        bare_system.setenv(variable, value)
    assert system_language() == expected


def test_macos_is_asked_for_its_preferred_languages(bare_system, tmp_path):
    preferences = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-FR", "pt-BR", "en"]}, fmt=plistlib.FMT_BINARY))
    bare_system.setattr(Path, "home", lambda: tmp_path)
    bare_system.setattr(sys, "platform", "darwin")
    assert system_language() == "pt-BR"


def test_the_option_beats_the_setting_which_beats_the_system(ethnos, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pt_BR")
    assert "um jogo de cartas" in ethnos("-h")
    save_settings(Settings(language="en"))
    assert "a card and area-control game" in ethnos("-h")
    assert "um jogo de cartas" in ethnos("-h", "--lang", "pt-BR")


@pytest.mark.parametrize("command", ["", "play", "replay", "screenshot", "review", "simulate", "lab", "rules"])
def test_only_typers_own_words_are_english_in_a_commands_help(ethnos, command):
    text = " ".join(ethnos(*command.split(), "-h", "--lang", "pt-BR").split())
    assert "Options:" in text
    assert not re.findall(r"(?i)\b(?:file|the|and)\b", text.replace("Show this message and exit.", ""))


@pytest.mark.parametrize(("encoding", "glory"), [("cp850", "Glória"), ("latin-1", "Glória"), ("ascii", "Gl?ria")])
def test_portuguese_is_printed_on_a_console_that_is_not_utf_8(monkeypatch, encoding, glory):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["replay", str(GAME), "--text", "--lang", "pt-BR"]) == 0
    assert glory in console.buffer.getvalue().decode(encoding)


def test_records_notation_and_json_are_the_same_in_every_language(ethnos, tmp_path):
    def data(code):
        games = ("simulate", "--bots", "wanderer,wanderer", "--games", 1, "--save", tmp_path / code)
        standings = ethnos(*games, "--json", "--lang", code)
        (record,) = (tmp_path / code).iterdir()
        return standings, record.read_bytes(), ethnos("replay", record, "--json", "--lang", code)

    assert data("en") == data("pt-BR")
    assert tr("Glory") == "Glória"


def test_house_rules_differ_by_language_only_in_their_comments(ethnos):
    english, portuguese = (ethnos("rules", "conquest", "--lang", code) for code in ("en", "pt-BR"))
    assert "# Regras da casa" in portuguese
    assert re.sub("#.*", "", portuguese) == re.sub("#.*", "", english)
    assert parse_rules(portuguese) == CONQUEST
