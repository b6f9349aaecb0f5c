"""Where the sprites, fonts and sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_INSTALLED = _PACKAGE / "pixel"

ASSETS = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "assets" / "pixel"
"""Inside the package when installed from a wheel, and beside it in a checkout."""
