"""Paths on the command line. Windows' shells leave `~` and wildcards for the program to expand."""

import glob
import os
import sys
from pathlib import Path

from ethnos.cli.usage import UsageError
from ethnos.state.messages import excerpt, message


def expanded(path: Path) -> Path:
    """Only paths come here, so a seed or a name may hold `~` or `*`."""
    if os.path.lexists(path):
        return path
    text = os.path.expanduser(path)  # noqa: PTH111  (Path.expanduser raises for an unknown user)
    matches = glob.glob(text.replace("[", "[[]")) if sys.platform == "win32" else []  # noqa: PTH207
    if len(matches) > 1:
        raise UsageError(message("{path} matches {count} files: name one.", path=excerpt(text), count=len(matches)))
    return Path(matches[0] if matches else text)
