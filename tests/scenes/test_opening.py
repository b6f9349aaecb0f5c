"""What a player is told when the window cannot open."""

import os
import subprocess
import sys

import pytest

from ethnos.scenes.launch.opening import open_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and its libraries")

WITHOUT_A_LIBRARY = """
import ctypes, sys
load = ctypes.cdll.LoadLibrary
def load_all_but_one(name):
    if f"lib{missing}." in name or name == missing:
        raise OSError(f"{name}: cannot open shared object file")
    return load(name)
missing, ctypes.cdll.LoadLibrary = sys.argv.pop(), load_all_but_one
from ethnos.cli import main
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("missing", "told"), [("GL", "libGL. Install the package libgl1 "), ("none", "needs a display")]
)
def test_a_missing_library_or_display_is_named(missing, told):
    if missing == "none":
        pytest.importorskip("arcade", reason="needs an OpenGL library", exc_type=ImportError)
    command = [sys.executable, "-c", WITHOUT_A_LIBRARY, missing]
    result = subprocess.run(command, env=os.environ | {"DISPLAY": ""}, capture_output=True, text=True)
    assert result.returncode == 1
    assert all(words in " ".join(result.stderr.split()) for words in (told, "run ethnos host", "simulate"))


def test_any_other_failure_is_not_blamed_on_opengl(monkeypatch):
    monkeypatch.setitem(sys.modules, "ethnos.ui.window.game_window", None)
    with pytest.raises(ImportError):
        open_window(None)
