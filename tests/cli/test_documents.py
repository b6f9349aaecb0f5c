"""The examples of commands in docs/."""

import doctest
import shlex
import shutil

import pytest

from tests.records.samples import FORMAT_1, examples


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1, tmp_path / "tests" / "data" / "format1")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", ["commands.md", "house-rules.md"])
def test_the_documented_commands_succeed(ethnos, tmp_path, page):
    lines = "".join(examples(page, "sh")).splitlines()
    assert lines
    for line in lines:
        command, _, file = line.partition(" > ")
        result = ethnos(*shlex.split(command)[1:])
        assert result.status == 0, line
        if file:
            (tmp_path / file).write_text(result.out, "utf-8")


@pytest.mark.parametrize("example", examples("commands.md", "console"), ids=lambda text: text.split("\n")[0])
def test_a_documented_command_prints_what_is_shown(ethnos, example):
    command, shown = example.split("\n", 1)
    result = ethnos(*shlex.split(command)[2:])
    assert doctest.OutputChecker().check_output(shown, result.out + result.err, doctest.ELLIPSIS)
