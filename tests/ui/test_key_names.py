"""Keys as each system's pyglet backend reports them."""

import pytest

window = pytest.importorskip("ethnos.ui.window", reason="needs an OpenGL library", exc_type=ImportError)
keys = window.keys


def test_a_key_that_macos_gives_no_symbol_for_is_ignored():
    assert window.key_name(None, 0) is None


def test_command_on_macos_counts_as_control():
    assert window.key_name(keys.Z, keys.MOD_COMMAND) == window.key_name(keys.Z, keys.MOD_CTRL) == "ctrl+z"


def test_altgr_on_windows_is_not_control():
    assert window.key_name(keys.V, keys.MOD_CTRL | keys.MOD_ALT) == "v"
