"""The promises of docs/api.md."""

import doctest
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import ethnos
from ethnos.bots import make_bot

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def table(heading):
    """The cells of the table whose first column has this heading."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1]
    return [row.strip("| ").split(" | ") for row in rows.splitlines()]


def public_names():
    below = {
        f"{module.strip('`')}.{name}" for module, names in table("Module") for name in re.findall(r"`(\w+)`", names)
    }
    return below | {f"ethnos.{name}" for name in ethnos.__all__}


def test_the_examples_run_as_shown():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL))
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "api.md", None, 0))
    assert (result.failed, result.attempted) == (0, PAGE.count(">>> "))


def test_every_exported_name_is_documented():
    assert [name for name in ethnos.__all__ if not re.search(rf"`{name}[`(]", PAGE)] == []


def test_every_promised_attribute_exists():
    state = ethnos.new_game(2, "42")
    _, (event,) = ethnos.play(state, ethnos.parse_move("draw"))
    samples = {"State": state, "View": ethnos.view(state, 0), "Event": event}
    promised = [
        (owner, name)
        for heading, owners in {"State and view": "State View", "View alone": "View", "Event": "Event"}.items()
        for owner in owners.split()
        for names, _ in table(heading)
        for name in re.findall(r"`(\w+)", names)
    ]
    assert {owner for owner, _ in promised} == set(samples)
    assert [(owner, name) for owner, name in promised if not hasattr(samples[owner], name)] == []


def test_every_promised_import_works():
    assert {"ethnos.bots.make_bot", "ethnos.records.files.write_record"} <= public_names()
    for name in public_names():
        module, _, attribute = name.rpartition(".")
        assert hasattr(import_module(module), attribute), name
    moves = import_module("ethnos.state.moves")
    assert all(getattr(moves, kind.__name__) is kind for kind in ethnos.Move.__args__)


def test_the_other_pages_import_only_what_is_public():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    imports = re.findall(r"from (ethnos[\w.]*) import (.+)", manual)
    shown = {f"{module}.{name}" for module, names in imports for name in names.split(", ")}
    assert shown and shown - public_names() == set()


def test_the_documented_phases_are_all_there_are():
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", PAGE, re.MULTILINE)) == {phase.name for phase in ethnos.Phase}


def test_a_state_cannot_be_changed():
    with pytest.raises(AttributeError):
        ethnos.new_game(2, "42").age = 2


def test_the_errors_are_of_the_documented_kinds():
    assert issubclass(ethnos.IllegalMoveError, ValueError)
    assert issubclass(ethnos.StateError, RuntimeError)


@pytest.mark.parametrize("name", ["wanderer", "chaser", "smart"])
def test_each_bot_answers_a_view_with_a_legal_move(name):
    state = ethnos.new_game(3, "42")
    assert make_bot(name, seed="1").choose(ethnos.view(state, state.to_move)) in ethnos.legal_moves(state)


@pytest.mark.parametrize(
    ("name", "seed", "fault"), [("genius", "1", "'genius'"), (None, "1", "None"), ("chaser", 4.5, "4.5")]
)
def test_a_bad_argument_for_a_bot_is_a_value_error_that_quotes_it(name, seed, fault):
    with pytest.raises(ValueError, match=fault):
        make_bot(name, seed)


def test_importing_the_engine_and_the_bots_does_not_import_arcade():
    script = "import sys, ethnos, ethnos.bots; ethnos.bots.make_bot('smart', 1); print(*sys.modules)"
    modules = set(subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split())
    assert "ethnos.bots" in modules
    assert not modules & {"arcade", "pyglet"}


def test_a_record_is_read_and_replayed_by_the_exported_names():
    game = ethnos.replay(ethnos.read_record(str(ROOT / "tests" / "data" / "format1" / "classic.json")))
    assert (game.error, game.final, len(game.states)) == (None, game.states[-1], len(game.moves) + 1)
    assert {type(move) for move in game.moves} >= {ethnos.Take, ethnos.Draw, ethnos.Band}


def test_every_type_of_move_is_exported():
    assert {kind.__name__ for kind in ethnos.Move.__args__} <= set(ethnos.__all__)
