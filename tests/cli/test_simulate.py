import json
import re
import sys

import pytest

from ethnos import view
from ethnos.cli import main
from ethnos.lab import custom_bots
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from tests.lab.guests import Fickle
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


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_guest_that_raises_leaves_its_traceback_a_record_and_the_results_so_far(capsys, tmp_path, jobs):
    bots = "wanderer,tests.lab.guests:Fickle"
    status = main(["simulate", "--bots", bots, "--games", "6", "--jobs", jobs, "--json", "--save", str(tmp_path)])
    out, err = capsys.readouterr()
    assert (status, json.loads(out)["games"]) == (1, 2)
    (path,) = tmp_path.glob("failed-00003-*.json")
    assert 'raise LookupError("three is a crowd")' in err and "tournament.py" not in err
    assert "Game 3, move" in err and path.name in err
    state = replay(read_record(path)).final
    with pytest.raises(LookupError):
        Fickle(re.search(r"the seed (\S+),", err)[1]).choose(view(state, state.to_move))


def test_a_guest_that_hangs_is_named_with_the_line_that_it_is_on(capsys, monkeypatch):
    monkeypatch.setattr(custom_bots, "PATIENCE", 0.2)
    assert main(["simulate", "--bots", "wanderer,tests.lab.guests:Sleepy", "--games", "1"]) == 0
    assert re.search(r"guests:Sleepy.* is still thinking.*time.sleep\(nap\)", capsys.readouterr().err, re.DOTALL)


@pytest.mark.parametrize("module", ["test", "random", "time", "json.mine", "mine.py"])
def test_a_guests_file_is_found_whatever_it_is_called(ethnos, tmp_path, monkeypatch, module):
    file = tmp_path / f"{module.removesuffix('.py').replace('.', '/')}.py"
    file.parent.mkdir(exist_ok=True)
    file.write_text("import random\nclass Bot:\n def choose(self, view): return random.choice(view.legal_moves)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert ethnos("simulate", "--bots", f"{module}:Bot,wanderer", "--games", 1).status == 0


@pytest.mark.parametrize("command", ["simulate --bots " + ",".join(["wanderer"] * 6), "lab --bot wanderer --players 6"])
def test_rules_that_fit_only_some_tribes_never_fail_half_way(ethnos, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wide.toml").write_text(
        "base = 'classic'\nopening_hand = 10\ndisplay_per_player = 3\nages = [1, 1, 1, 1, 1]"
    )
    result = ethnos(*command.split(), "--rules", "wide.toml", "--games", 7, "--jobs", 1)
    assert (result.status, "7 games" in result.out) == (0, True)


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
