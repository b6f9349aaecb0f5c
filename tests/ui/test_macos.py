"""The calls that macOS is sent, to stand-ins. Nothing here runs AppKit."""

from unittest.mock import Mock

import pytest

from ethnos.ui.window import macos


@pytest.mark.parametrize(
    ("style", "wanted", "toggles"), [(15, True, 1), (15, False, 0), (16399, True, 0), (16399, False, 1)]
)
def test_fullscreen_is_toggled_only_if_the_green_button_has_not_done_it(style, wanted, toggles):
    window = Mock()
    window._nswindow.styleMask.return_value = style
    macos.set_fullscreen(window, wanted)
    assert window._nswindow.toggleFullScreen_.call_count == toggles
