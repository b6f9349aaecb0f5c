import io
import sys

from ethnos.cli import main
from ethnos.records.house_rules import parse_rules, rules_text
from ethnos.state.rules import CLASSIC, CONQUEST


def test_the_printed_file_loads_as_the_rule_set(ethnos):
    assert parse_rules(ethnos("rules").out) == CLASSIC
    assert parse_rules(ethnos("rules", "conquest").out) == CONQUEST


def test_an_unknown_rule_set_is_wrong_usage_and_a_missing_file_a_bad_file(ethnos):
    assert (ethnos("rules", "chess").status, ethnos("rules", "chess.toml").status) == (2, 1)


def test_a_redirected_file_is_utf8_on_any_console(monkeypatch):
    file = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(file, "ascii", newline=""))
    assert main(["rules"]) == 0
    assert file.getvalue() == rules_text(CLASSIC).encode("utf-8")
