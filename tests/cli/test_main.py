import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from ethnos import language
from ethnos.language import current_language
from ethnos.records.folders import reports_folder
from ethnos.records.settings import Settings, save_settings
from ethnos.state.messages import ENGLISH, EthnosError, message
from tests.records.samples import FORMAT_1, document


@pytest.fixture
def shouting(monkeypatch):
    """Makes the second language English in capitals."""

    class Capitals:
        def gettext(self, text):
            return text if "{" in text else text.upper()

    monkeypatch.setattr(language, "_catalogue", lambda code: ENGLISH if code == "en" else Capitals())


def fail_with(error):
    def fail(*_):
        raise error

    sys.modules["ethnos.scenes.launch.window"].open_title = fail


def test_with_no_command_the_title_screen_opens(ethnos, window):
    assert ethnos().status == ethnos("--backdrop", "sea.jpg").status == 0
    assert window == [("title", None), ("title", Path("sea.jpg"))]


def test_version_and_help_open_no_window(ethnos, window):
    assert ethnos("--version").out == f"ethnos {version('ethnos')}\n"
    helped = ethnos("--help")
    assert helped.status == 0 and "screenshot" in helped.out
    assert window == []


@pytest.mark.parametrize(
    ("arguments", "quoted"),
    [
        (["dance"], "dance"),
        (["--loud"], "--loud"),
        (["replay"], "FILE"),
        (["--lang"], "--lang"),
        (["--lang=fr"], "'fr'"),
    ],
)
def test_wrong_usage_exits_with_2(ethnos, arguments, quoted):
    result = ethnos(*arguments)
    assert (result.status, result.out) == (2, "")
    assert quoted in result.err


@pytest.mark.usefixtures("shouting")
@pytest.mark.parametrize("arguments", ["--lang pt-BR play -h", "play --lang=PT_br -h", "play -h --lang pt"])
def test_the_language_may_be_given_anywhere_and_translates_the_help(ethnos, arguments):
    assert "Play with hands face up." in ethnos("play", "-h").out
    helped = ethnos(*arguments.split()).out
    assert "START A GAME AT ONCE." in helped and "PLAY WITH HANDS FACE UP." in helped


def test_the_option_outranks_the_setting_which_outranks_the_system(ethnos, monkeypatch):
    def spoken(*arguments):
        ethnos(*arguments)
        return current_language()

    monkeypatch.setenv("LANGUAGE", "pt_BR")
    assert spoken() == "pt-BR"
    save_settings(Settings(language="en"))
    assert spoken() == "en"
    assert spoken("--lang", "pt-BR") == "pt-BR"


def test_a_path_may_begin_at_home_and_a_seed_is_no_path(ethnos, window, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    ethnos("--backdrop=~/sea.jpg")
    ethnos("play", "--players=Ana,Bruno", "--seed=~/*")
    assert (window[0][1], window[1][1].seed) == (tmp_path / "sea.jpg", "~/*")
    assert ethnos("screenshot", FORMAT_1 / "classic.json", "--out=~/table.png").status == 0
    assert (tmp_path / "table.png").exists()


def test_a_window_that_cannot_open_says_why(ethnos):
    fail_with(EthnosError(message("There is no display.")))
    result = ethnos()
    assert (result.status, result.err) == (1, "There is no display.\n")


def test_an_unexpected_error_leaves_a_report_and_no_traceback(ethnos):
    fail_with(RuntimeError("two\nlines"))
    result = ethnos()
    (report,) = reports_folder().iterdir()
    assert result.status == 1 and str(report) in result.err and "Traceback" not in result.err


def test_ctrl_c_ends_quietly(ethnos):
    fail_with(KeyboardInterrupt())
    result = ethnos()
    assert (result.status, result.err) == (130, "")


def test_an_ascii_console_gets_question_marks_and_arcade_is_never_imported(tmp_path):
    path = tmp_path / "jogo do João.json"
    path.write_text(document(), "utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "ethnos", "replay", path, "--text"]
    result = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True)
    assert "Players: Ana, Jo?o." in result.stdout.decode("ascii")
    assert b"ethnos.cli.replay" in result.stderr and b"arcade" not in result.stderr


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "ethnos", "replay", FORMAT_1 / "classic.json", "--text"]
    with os.fdopen(writer, "wb") as pipe:
        result = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_way_to_the_title_loads_no_slow_library():
    modules = "ethnos.cli.commands, ethnos.scenes.launch.window, ethnos.scenes.menus.title"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules or 'openskill' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
