import json
import sys

import pytest

from ethnos.cli import main
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from tests.records.samples import examples


def test_the_result_is_the_same_for_any_number_of_jobs(ethnos):
    command = "simulate", "--bots", "Chaser, wanderer", "--games", 4, "--json", "--jobs"
    alone, together = (json.loads(ethnos(*command, jobs).out) for jobs in (1, 2))
    assert alone == together
    assert (alone["games"], [bot["name"] for bot in alone["bots"]]) == (4, ["chaser", "wanderer"])
    assert sum(bot["win_rate"] for bot in alone["bots"]) == 1


def test_saved_records_replay_to_the_end(ethnos, tmp_path):
    result = ethnos("simulate", "--bots", "wanderer,wanderer", "--games", 2, "--jobs", 1, "--save", tmp_path / "games")
    assert "95% interval" in result.out
    assert [replay(read_record(path)).ended for path in (tmp_path / "games").iterdir()] == [True, True]


def test_ctrl_c_prints_the_games_finished(ethnos):
    result = ethnos("simulate", "--bots", "wanderer,tests.lab.guests:Tired", "--jobs", 1, "--json")
    assert (result.status, json.loads(result.out)["games"], result.err) == (130, 2, "Stopped after 2 of 100 games.\n")


def test_what_a_guest_prints_stays_out_of_the_json(capsys):
    main(["simulate", "--bots", "wanderer,tests.lab.guests:Chatty", "--games", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["games"] == 1


def test_the_documented_bot_plays(ethnos, tmp_path, monkeypatch):
    (tmp_path / "my_module.py").write_text(examples("lab.md", "python")[0], "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert "my_module:MyBot" in ethnos("simulate", "--bots", "my_module:MyBot,wanderer", "--games", 1).out


@pytest.mark.parametrize(
    ("options", "quoted"),
    [
        ("--bots smart", "'smart'"),
        ("--bots smart,clever", "'clever'"),
        ("--bots smart,nowhere:Bot", "'nowhere:Bot'"),
        ("--bots smart,smart --games 0", "'0'"),
        ("--bots smart,smart --rules chess", "'chess'"),
    ],
)
def test_wrong_usage_quotes_the_value_at_fault(ethnos, options, quoted):
    result = ethnos("simulate", *options.split())
    assert (result.status, quoted in result.err) == (2, True)
