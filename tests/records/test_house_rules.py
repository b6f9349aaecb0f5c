import re
import tomllib

import pytest
from attrs import evolve, fields

from ethnos import new_game
from ethnos.records.disk import FileError
from ethnos.records.folders import originals_folder, rules_folder
from ethnos.records.house_rules import (
    PRESETS,
    house_rule_files,
    load_rules,
    parse_rules,
    preset_file,
    rules_text,
    save_rules,
)
from ethnos.records.rule_values import changed_rules
from ethnos.state.errors import RulesError
from ethnos.state.rules import CLASSIC, CONQUEST, PLAYER_COUNTS, Rules
from tests.records.samples import FORMAT_1


def classic_with(lines):
    return parse_rules(f'base = "classic"\n{lines}')


def test_a_rule_set_is_loaded_by_name_in_any_case():
    assert load_rules(" Conquest") is CONQUEST


@pytest.mark.parametrize("name", ["classic", "conquest", str(FORMAT_1 / "house-rules.toml")], ids=range(3))
def test_the_written_file_has_every_key_and_loads_as_the_same_rules(name):
    text = rules_text(load_rules(name))
    assert list(tomllib.loads(text)) == [attribute.name for attribute in fields(Rules)]
    assert parse_rules(text) == load_rules(name)


def test_each_key_is_written_under_its_meaning_and_range():
    assert "# Skeleton cards. [1-36]\nskeletons = 12\n" in rules_text(CLASSIC)


def test_a_file_changes_only_what_it_names():
    rules = parse_rules('base = "conquest"\nousting = false\nmarkers = 25\nskeletons = 6')
    assert rules == evolve(CONQUEST, ousting=False, skeletons=6)
    assert changed_rules(rules) == ("skeletons", "ousting")


@pytest.mark.parametrize(
    ("lines", "ages"),
    [
        ("ages = 1", (1, 1, 1, 1, 1)),
        ("ages = { 4 = 2 }", (2, 2, 2, 3, 3)),
        ("ages = [1, 2, 1, 2, 1]", (1, 2, 1, 2, 1)),
        ("[ages]\n6 = 1", (2, 2, 3, 3, 1)),
    ],
)
def test_a_value_by_player_count_is_one_number_a_table_or_a_list(lines, ages):
    assert classic_with(lines).ages == ages


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_by_an_ordinary_editor_loads(tmp_path, encoding):
    path = tmp_path / "regras do João.toml"
    text = "# São as nossas\r\nBASE = “Classic”\r\nBanners = True\r\nSmallest-Band = { RHEA = 2 }\r\n"
    path.write_bytes(text.encode(encoding))
    assert load_rules(str(path)) == evolve(CLASSIC, banners=True, smallest_band=(1, 1, 1, 1, 2, 1))


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("hand_limt = 8", "'hand_limt' is unknown: did you mean hand_limit?"),
        ("xyzzy = 8", "'xyzzy' is unknown: 'ethnos rules' lists every key"),
        ("hand_limit = 8\nhand-limit = 9", "hand_limit is given twice"),
        ("hand_limit = 8\nHand_Limit = 9", "'hand_limit' is given twice"),
        ("banners = maybe", "banners takes true or false, not 'maybe'"),
        ("banners true\nmarkers = 3", "Line 2 is not TOML: 'banners true'"),
        ("ages = { 2 = 1, 2 = 2 }", "'2' is given twice"),
        ("troll_tokens = [1,\n", "Line 2 is not TOML"),
        ('hand_limit = "eight"', "hand_limit takes a whole number, not 'eight'"),
        ("hand_limit = 1,5", "Line 2 is not TOML"),
        ("hand_limit = 8.5", "hand_limit takes a whole number, not 8.5"),
        ("hand_limit = true", "hand_limit takes a whole number, not True"),
        ("hand_limit = 40", "hand_limit takes numbers from 1 to 12, not 40"),
        ("banners = 2", "banners takes true or false, not 2"),
        ('troll_tokens = ""', "troll_tokens takes a list of whole numbers"),
        ("ages = [1, 2]", "ages takes a whole number, or one for each count of players"),
        ("ages = { 7 = 1 }", "In ages, '7' is unknown: use 2, 3, 4, 5, 6"),
        ("smallest_band = { reha = 1 }", "In smallest_band, 'reha' is unknown: did you mean rhea?"),
        ('borders = [["rhea", "durris"]]', "In borders, 'durris' is unknown: did you mean duris?"),
        ('borders = [["rhea"]]', "borders takes a list of pairs"),
        ("borders = [{ rhea = 1, duris = 2 }]", "borders takes a list of pairs"),
    ],
)
def test_a_mistake_is_refused_by_its_key(lines, reason):
    with pytest.raises(RulesError, match=re.escape(reason)):
        classic_with(lines)


@pytest.mark.parametrize("text", ["banners = true", 'base = "chess"', "base = 1", 'bsae = "classic"'])
def test_a_file_must_name_its_base(text):
    with pytest.raises(RulesError, match="base"):
        parse_rules(text)


@pytest.mark.parametrize(
    "lines", ["a." * 20_000 + "a = 1", "a = " + "[" * 20_000, "ages = " + "9" * 9000], ids=range(3)
)
def test_a_monstrous_file_is_refused(lines):
    with pytest.raises(RulesError, match=r"too intricate|Line 2 is not TOML|ages takes"):
        classic_with(lines)


def test_a_missing_file_is_told_from_an_unknown_name():
    with pytest.raises(FileError, match=r"mine\.toml"):
        load_rules("mine.toml")
    with pytest.raises(RulesError, match="'clasic' is not a rule set: use classic, conquest"):
        load_rules("clasic")


def test_a_file_in_the_rules_folder_is_found_by_its_name():
    rules_folder().mkdir(parents=True)
    (rules_folder() / "ours.toml").write_text('base = "classic"\nbanners = true')
    assert load_rules("ours").banners


def test_set_up_is_offered_the_rules_folder_and_house_rules_nearby(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules_folder().mkdir(parents=True)
    (rules_folder() / "broken.toml").write_text("?")
    (tmp_path / "mine.TOML").write_text("# Ours\nBase = 'Conquest'\ntypo = 1", encoding="utf-16")
    (tmp_path / "pyproject.toml").write_text('[build]\nbase = "site"')
    assert house_rule_files() == [rules_folder() / "broken.toml", tmp_path / "mine.TOML"]


CLEAN = 'base = "classic"\nbanners = true\nages = { 4 = 2 }\ntroll_tokens = [\n1,\n2\n]\nhand_limit = 8\n'


PASTED = [
    f"Ours:\n```toml\n{CLEAN}```\nEnjoy!",
    CLEAN.replace('"classic"', "\u201eClassic\u201c"),
    CLEAN.replace('"classic"', "classic"),
    CLEAN.replace(" ", "\u00a0"),
    CLEAN.replace(" ", "\u202f"),
    CLEAN.replace("8", '"8"').replace("1,", '"1",'),
    CLEAN.replace("8", "8.0").replace("2 }", "2.0 }"),
    CLEAN.replace("true", '"TRUE"'),
    CLEAN.replace("true", "Yes # since May"),
    CLEAN.replace("true", "1"),
    CLEAN.replace("2 }", "2, },").replace("2\n]", "2,\n]").replace("8", "8, # or 9").replace("true", "true,"),
    CLEAN.upper(),
    CLEAN.replace("hand_limit", "Hand-Limit"),
    CLEAN.replace("ages = { 4 = 2 }", "ages.4 = 2"),
    CLEAN.replace("ages = { 4 = 2 }\n", "") + "[Ages]\n4 = 2\n",
]


@pytest.mark.parametrize("pasted", PASTED, ids=range(len(PASTED)))
def test_house_rules_as_people_paste_them_read_like_clean_ones(pasted):
    assert parse_rules(pasted) == evolve(CLASSIC, banners=True, ages=(2, 2, 2, 3, 3), troll_tokens=(1, 2), hand_limit=8)


@pytest.mark.parametrize("pasted", PASTED, ids=range(len(PASTED)))
@pytest.mark.parametrize(
    "rules",
    [CLASSIC, evolve(CONQUEST, hand_limit=11), evolve(CLASSIC, ages=(1,) * 5, troll_tokens=(3,), markers=9)],
    ids=["reset", "another base", "changed"],
)
def test_saving_keeps_every_comment_however_the_file_is_spelt(tmp_path, pasted, rules):
    lines = [f"{line} # Ana\u2019s “Note” {number}." for number, line in enumerate(pasted.split("\n"))]
    path = tmp_path / "ours.toml"
    path.write_text("\n".join(lines), encoding="utf-16")
    save_rules(path, rules)
    saved = path.read_text("utf-8")
    assert load_rules(str(path)) == rules
    assert [line for line in lines if line[line.index("#") :] not in saved] == []
    assert tomllib.loads(saved)


@pytest.mark.parametrize(
    ("text", "saved"),
    [
        (
            "# Agreed at Christmas\nbase = classic\nMarkers = 20\n",
            '# Agreed at Christmas\nbase = "classic"\nmarkers = 19\n',
        ),
        ("From Ana:\n```\nbase = 'classic'\n```", "# From Ana:\n# ```\nbase = 'classic'\n# ```\nmarkers = 19\n"),
    ],
    ids=["commented", "fenced"],
)
def test_a_forgiven_file_is_saved_as_plain_toml_in_its_own_order(tmp_path, text, saved):
    (tmp_path / "ours.toml").write_text(text)
    save_rules(tmp_path / "ours.toml", evolve(CLASSIC, markers=19))
    assert (tmp_path / "ours.toml").read_text() == saved


def test_a_file_that_is_not_house_rules_is_copied_before_it_is_replaced(tmp_path):
    (tmp_path / "ours.toml").write_text("# Half done\nbase =")
    save_rules(tmp_path / "ours.toml", CONQUEST)
    assert load_rules(str(tmp_path / "ours.toml")) == CONQUEST
    assert [path.read_text() for path in originals_folder().iterdir()] == ["# Half done\nbase ="]


def test_a_mistake_inside_a_fence_is_blamed_on_the_files_own_line():
    with pytest.raises(RulesError, match="Line 4 is not TOML: 'oops'"):
        parse_rules('Ours:\n```\nbase = "classic"\noops\n```')


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_an_ordinary_file_that_suits_every_table(name):
    rules = load_rules(name)
    assert rules == parse_rules(preset_file(name).read_text("utf-8")) != CLASSIC
    assert all(new_game(players, "1", rules).rules == rules for players in PLAYER_COUNTS)


def test_a_preset_is_found_however_its_name_is_spelt_unless_a_file_of_ones_own_has_it():
    assert load_rules("Draw Two") == load_rules("draw_two") == evolve(CLASSIC, empty_display_draw=2)
    rules_folder().mkdir(parents=True)
    (rules_folder() / "draw-two.toml").write_text('base = "conquest"')
    assert load_rules("draw-two") == CONQUEST
