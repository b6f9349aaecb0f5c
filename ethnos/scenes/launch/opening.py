"""Opens the window, or says what this computer lacks for one."""

import re
from typing import TYPE_CHECKING

from ethnos.state.messages import EthnosError, Message, message

if TYPE_CHECKING:
    from ethnos.ui.window.game_window import GameWindow

_WITHOUT_A_WINDOW = ("replay --text", "replay --json", "screenshot", "rules", "simulate", "lab", "review")
_MISSING_LIBRARY = re.compile(r'Library "(.+)" not found')
# The package that has each library on Debian and Ubuntu, and on Fedora.
_PACKAGES = {
    "GL": ("libgl1", "mesa-libGL"),
    "X11": ("libx11-6", "libX11"),
    "Xext": ("libxext6", "libXext"),
    "Xi": ("libxi6", "libXi"),
    "fontconfig": ("libfontconfig1", "fontconfig"),
    "freetype": ("libfreetype6", "freetype"),
}
# By name, since importing them is among the things that can fail.
_NO_DISPLAY_OR_OPENGL = {
    "NoSuchDisplayException",
    "NoSuchConfigException",
    "NoOpenGLException",
    "ConfigException",
    "ContextException",
    "MissingFunctionException",
    "GLXInfoException",
    "ShaderException",
}


def open_window(last_place: str | None) -> "GameWindow":
    try:
        from ethnos.ui.window.game_window import GameWindow  # Arcade is slow to import

        return GameWindow(last_place)
    except Exception as error:
        if not (lack := _lack(error)):
            raise
        raise EthnosError(
            message(
                "{lack}\nTo play in a browser instead, run ethnos host. These need no display either: {commands}.",
                lack=lack,
                commands=_WITHOUT_A_WINDOW,
            )
        ) from error


def _lack(error: Exception) -> Message | None:
    """None for a failure that is not the computer's, which deserves a report."""
    if (found := _MISSING_LIBRARY.match(str(error))) and found[1] in _PACKAGES:
        debian, fedora = _PACKAGES[found[1]]
        return message(
            "Ethnos needs the system library lib{library}. "
            "Install the package {debian} on Debian or Ubuntu, or {fedora} on Fedora.",
            library=found[1],
            debian=debian,
            fedora=fedora,
        )
    if type(error).__name__ in _NO_DISPLAY_OR_OPENGL:
        cause = " ".join(str(error).split()) or type(error).__name__
        return message("Ethnos needs a display with OpenGL 3.3, and found none ({cause}).", cause=cause)
    return None
