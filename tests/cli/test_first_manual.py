"""Programs and commands written from the first release's manual, whose stored examples are never updated."""

import doctest
import shlex
import shutil
import sys

import pytest

from tests.records.samples import ROOT

MANUAL = ROOT / "tests" / "data" / "manual1"


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(MANUAL, tmp_path / "manual"))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    sys.modules.pop("my_module", None)


def test_its_python_examples_print_what_they_did():
    result = doctest.testfile("examples.txt", module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


@pytest.mark.parametrize("command", (MANUAL / "commands.txt").read_text("utf-8").splitlines())
def test_its_commands_and_options_still_work(ethnos, command):
    result = ethnos(*shlex.split(command))
    assert result.status == 0, result.err
