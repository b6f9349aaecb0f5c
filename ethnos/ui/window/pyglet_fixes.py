"""Patches to pyglet 2.1's window. The private methods exist on X11 only, and are never called elsewhere."""

from typing import Any

import pyglet

# X11 key codes name places on the keyboard.
_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_QWERTY = {first + index: label for first, row in _ROWS.items() for index, label in enumerate(row)}
_LAST_KEYSYM = 0xFFFFFFFF


class PatchedWindow(pyglet.window.Window):  # type: ignore[misc]
    """Goes after `arcade.Window` among a class's bases, and so between Arcade and pyglet."""

    def __init__(self, **options: object) -> None:
        """Arcade does not pass `file_drops` on."""
        super().__init__(file_drops=True, **options)

    def on_deactivate(self) -> None:
        """A key released in another window would count as still down, and its next press be lost."""
        self.pressed_keys: set[int] = set()

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """While the mouse is over the window, keys reach an inner one that composes no dead keys."""
        event.xany.window = self._window
        try:
            text, symbol = super()._event_text_symbol(event)
        except TypeError:  # a sequence that composes to several characters
            return None, 0
        # The number row is digits on every layout. A letter that pyglet has no symbol for is QWERTY's in its place.
        if symbol and (label := _QWERTY.get(event.xkey.keycode)) and (label.isdigit() or symbol > _LAST_KEYSYM):
            return text, ord(label)
        return text, symbol

    def _event_drag_enter(self, event: Any) -> None:
        """pyglet crashes on a drag that offers three types or fewer, which come in the message itself."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
        else:
            files = self._xdnd_atoms["text/uri-list"]
            self._xdnd_source, self._xdnd_version = source, flags >> 24
            self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """pyglet crashes on a drop of anything but files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
