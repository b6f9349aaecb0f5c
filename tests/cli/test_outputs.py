"""No command's output replaces an input or a saved game."""

import shutil
from pathlib import Path

import pytest

from ethnos.cli import main
from tests.records.samples import FORMAT_1

LAB = "lab --rules mine.toml --bot wanderer --players 2 --games 1 --jobs 1"


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text('base = "classic"\nages = 1')
    for name in ("game.json", "another.png"):
        shutil.copy(FORMAT_1 / "classic.json", name)


@pytest.mark.parametrize("command", [LAB, "screenshot game.json"])
@pytest.mark.parametrize("out", ["mine.toml", "game.json", "another.png"])
def test_a_picture_replaces_neither_rules_nor_any_game(ethnos, command, out):
    before = contents(".")
    result = ethnos(*command.split(), "--out", out)
    assert (result.status, result.out) == (2, "") and out in result.err
    assert contents(".") == before


def test_a_picture_replaces_an_earlier_picture(ethnos):
    ethnos("screenshot", "game.json", "--out", "table.png")
    first = Path("table.png").read_bytes()
    assert ethnos("screenshot", "game.json", "--out", "table.png", "--size", "640x340").status == 0
    assert Path("table.png").read_bytes() != first


@pytest.mark.parametrize(("rival", "files"), [("wanderer", 4), ("tests.lab.guests:Fickle", 3)])
def test_a_second_run_saves_beside_the_first(rival, files):
    command = f"simulate --bots wanderer,{rival} --games 4 --jobs 1 --save runs".split()
    main(command)
    for path in Path("runs").iterdir():
        path.write_text("Played on since.")
    first = contents("runs")
    main(command)
    assert first.items() < contents("runs").items()
    assert len(contents("runs")) == 2 * len(first) == 2 * files
