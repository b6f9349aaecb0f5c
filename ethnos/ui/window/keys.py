"""The names that the stage knows keys by."""

from arcade import key as keys

_KEY_NAMES = {
    keys.ENTER: "enter",
    keys.NUM_ENTER: "enter",
    keys.SPACE: "space",
    keys.ESCAPE: "escape",
    keys.TAB: "tab",
    0xFE20: "tab",  # what X11 makes of Tab with Shift
    keys.F1: "f1",
    keys.F2: "f2",
    **{keys.NUM_0 + digit: str(digit) for digit in range(10)},
}
# These arrive as text motions, which repeat while the key is held.
MOTION_NAMES = {
    keys.MOTION_LEFT: "left",
    keys.MOTION_RIGHT: "right",
    keys.MOTION_UP: "up",
    keys.MOTION_DOWN: "down",
    keys.MOTION_BEGINNING_OF_LINE: "home",
    keys.MOTION_END_OF_LINE: "end",
    keys.MOTION_BEGINNING_OF_FILE: "home",
    keys.MOTION_END_OF_FILE: "end",
    keys.MOTION_PREVIOUS_PAGE: "pageup",
    keys.MOTION_NEXT_PAGE: "pagedown",
    keys.MOTION_BACKSPACE: "backspace",
    keys.MOTION_DELETE: "delete",
}


def key_name(symbol: int | None, modifiers: int) -> str | None:
    """None for a key that is not the game's: with Alt or the Windows key down, it is the system's or types text."""
    if symbol is None or modifiers & (keys.MOD_ALT | keys.MOD_WINDOWS):  # macOS has keys without a symbol
        return None
    name = _KEY_NAMES.get(symbol) or (chr(symbol).lower() if 32 < symbol < 127 else None)
    if name and modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND):
        return f"ctrl+{name}"
    return f"shift+{name}" if name in ("tab", "enter") and modifiers & keys.MOD_SHIFT else name
