"""Builds a folder that plays with no Python installed, for the system that it is run on.

uv run --group bundle python -m tools.bundle [--out dist]
"""

import argparse
import os
import shutil
import sys
from importlib.metadata import packages_distributions
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__
from packaging.utils import canonicalize_name
from PIL import Image

from ethnos.ui.assets import ASSETS
from ethnos.ui.sprites import sprite
from tools.licences import copy_licences, needed_by

CHECKOUT = Path(__file__).parent.parent.resolve()
UNUSED_IN_PYTHON = ("curses", "readline", "tkinter")
LEFT_TO_THE_SYSTEM = ("libstdc++.so.6", "libgcc_s.so.1")
"""A Linux graphics driver may need newer ones than the computer that builds has."""


def build(work: Path) -> Path:
    icon = work / "ethnos.png"
    sprite("ui/window_icon").resize((256, 256), Image.Resampling.NEAREST).save(icon)
    PyInstaller.__main__.run([str(CHECKOUT / "tools" / "bundled.py"), *options(work, icon)])
    folder = work / "ethnos"
    tidy(folder / "_internal")
    shutil.copy(icon, folder)
    copy_licences(folder / "licences", folder / "_internal")
    return folder


def options(work: Path, icon: Path) -> list[str]:
    assets = [folder for folder in ASSETS.iterdir() if folder.is_dir() and folder.name != "source"]
    chosen = [
        "--name=ethnos",
        "--log-level=WARN",
        f"--paths={CHECKOUT}",
        f"--distpath={work}",
        f"--workpath={work / 'work'}",
        f"--specpath={work}",
        "--collect-submodules=ethnos",
        "--collect-data=ethnos",
        "--copy-metadata=ethnos",
        *(f"--add-data={folder}{os.pathsep}ethnos/pixel/{folder.name}" for folder in assets),
        *(f"--exclude-module={name}" for name in (*UNUSED_IN_PYTHON, *development_modules())),
    ]
    if sys.platform == "win32":
        chosen += [f"--icon={icon}", "--hide-console=hide-early"]
    return chosen


def development_modules() -> list[str]:
    """Those that are installed here and that the game does not need. Libraries import some of them if they can."""
    needed = needed_by("ethnos")
    providers = packages_distributions()
    return [module for module, names in providers.items() if needed.isdisjoint(map(canonicalize_name, names))]


def tidy(internal: Path) -> None:
    version = internal / "arcade" / "VERSION"  # Arcade's own hook makes a folder of it, with the file inside
    number = (version / "VERSION").read_bytes()
    shutil.rmtree(version)
    version.write_bytes(number)
    for name in LEFT_TO_THE_SYSTEM:
        (internal / name).unlink(missing_ok=True)
    for origin in internal.glob("*.dist-info/direct_url.json"):  # the path of the checkout
        origin.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", help="gets a folder called ethnos-bundle")
    target = parser.parse_args().out / "ethnos-bundle"
    with TemporaryDirectory() as work:
        folder = build(Path(work))
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target, symlinks=True)
    size = sum(path.lstat().st_size for path in target.rglob("*"))
    print(f"{target}: {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
