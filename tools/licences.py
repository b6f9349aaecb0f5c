"""The licences of everything in the bundle."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ethnos.ui.assets import ASSETS

_IS_A_LICENCE = re.compile(r"licen[cs]e|copying|notice|\bOFL\b", re.IGNORECASE)


def needed_by(name: str) -> set[str]:
    """A distribution and all that it needs on this system."""
    needed = {canonicalize_name(name)}
    for requirement in map(Requirement, requires(name) or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            needed |= needed_by(requirement.name)
    return needed


def copy_licences(folder: Path, internal: Path) -> None:
    """A folder each for the game, its libraries and fonts, PyInstaller's loader, Python and the system's libraries."""
    for name in sorted(needed_by("ethnos") | {"pyinstaller"}):
        _copy_from_distribution(name, folder / name)
    for licence in (ASSETS / "fonts").glob("LICENSE*"):
        _copy(licence, folder / "fonts" / licence.name)
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    _copy(next(path for place in places for path in place.glob("LICENSE*.txt")), folder / "python" / "LICENSE.txt")
    for library in internal.glob("lib*.so.*"):
        for package in _debian_packages(library):
            _copy(Path("/usr/share/doc", package, "copyright"), folder / package / "copyright")


def _copy_from_distribution(name: str, folder: Path) -> None:
    """One that ships no licence file still names its licence in its metadata."""
    library = distribution(name)
    in_metadata = [path for path in library.files or () if path.parts[0].endswith(".dist-info")]
    licences = [path for path in in_metadata if _IS_A_LICENCE.search(str(path))]
    for path in licences or [path for path in in_metadata if path.name == "METADATA"]:
        _copy(Path(path.locate()), folder.joinpath(*(part for part in path.parts[1:] if part != "licenses")))


def _debian_packages(library: Path) -> set[str]:
    if library.is_symlink() or not shutil.which("dpkg"):  # a link leads into a wheel, which has its own licences
        return set()
    found = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True, check=False)
    return {line.partition(":")[0] for line in found.stdout.splitlines()}


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)
