"""Runs the tests and a short game on Windows Python, under Wine. Needs Wine, micromamba, binutils, Xvfb and openbox.

    python -m tools.wine [--folder build/wine] [--bundle] [TEST ...]

The first run installs Windows Python in the folder. The game is played by the installed wheel, in the real window.
"""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.desktop.driver import Screen, virtual_screen
from benchmarks.scratch import scratch_home
from tools.install.playing import try_everything

CHECKOUT = Path(__file__).parent.parent.resolve()
PYTHON_VERSION = "3.12"
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=CHECKOUT, check=True)


def wine(*command: object) -> int:
    """Gives the exit status. Windows Python starts under Wine only if its streams are pipes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *map(str, command)], cwd=CHECKOUT, **pipes) as process:
        process.stdin.close()
        while output := process.stdout.read1():
            print(output.decode(errors="replace"), end="", flush=True)
    return process.returncode


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install_python(home: Path) -> None:
    """With three stand-ins for what Wine 8 lacks: WMI, CopyFile2 and ProcessPrng."""
    with patch.dict(os.environ, CONDA_OVERRIDE_WIN="10"):
        options = ("--yes", "--quiet", "--platform", "win-64", "--channel", "conda-forge")
        run("micromamba", "create", *options, "--prefix", home, f"python={PYTHON_VERSION}")
    (home / "DLLs" / "_wmi.pyd").unlink()
    (home / "Lib" / "site-packages" / "wine8.pth").write_text("import _winapi; del _winapi.CopyFile2\n")
    (home / "random.def").write_text(_RANDOM_LIBRARY)
    run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", home / "bcryptprimitives.dll", home / "random.def")


def install_game(home: Path) -> None:
    """The locked libraries, and a wheel of the checkout as it is now."""
    requirements, wheels = home / "requirements.txt", home / "wheels"
    run("uv", "export", "-q", "--frozen", "--all-groups", "--no-hashes", "--no-emit-project", "-o", requirements)
    run("uv", "build", "-q", "--wheel", "--clear", "--out-dir", wheels)
    for_windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_VERSION)
    install = ("uv", "pip", "install", "-q", "--no-config", *for_windows, "--target", home / "Lib" / "site-packages")
    run(*install, "--requirement", requirements)
    run(*install, "--no-deps", "--reinstall", *wheels.glob("*.whl"))


@contextmanager
def windows(prefix: Path) -> Iterator[None]:
    """A Wine server of its own, for as long as the block lasts."""
    libraries = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe,winealsa.drv,xinput1_4=;ucrtbase=n,b"
    prefix.mkdir(exist_ok=True)
    with (
        patch.dict(os.environ, WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES=libraries),
        subprocess.Popen(["wineserver", "--foreground", "--persistent"]) as server,
    ):
        try:
            # The first program starts Wine's services, which keep its streams open for good.
            quietly = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quietly)
            yield
        finally:
            server.terminate()


def play(screen: Screen, *command: object) -> None:
    with scratch_home() as folder:
        through_pipes = 'set -o pipefail; true | ETHNOS_HOME="$0" wine "$@" 2> >(cat >&2) | cat'
        print(try_everything(screen, ["bash", "-c", through_pipes, windows_path(folder), *command], folder), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--folder", type=Path, default=CHECKOUT / "build" / "wine")
    parser.add_argument("--bundle", action="store_true", help="also build the Windows folder, and play a game from it")
    arguments, tests = parser.parse_known_args()
    folder = arguments.folder.resolve()
    home, python = folder / "python", folder / "python" / "python.exe"
    if not (home / "bcryptprimitives.dll").exists():
        install_python(home)
    install_game(home)
    with virtual_screen() as screen, windows(folder / "prefix"):
        with patch.dict(os.environ, WINEPATH=f"{windows_path(home)};{windows_path(home / 'Library' / 'bin')}"):
            status = wine(python, "-m", "pytest", *tests)
            play(screen, python, "-m", "ethnos")
            if arguments.bundle:
                assert wine(python, "-m", "tools.bundle", "--out", windows_path(folder)) == 0
        if arguments.bundle:
            bundle = folder / "ethnos-bundle"
            shutil.copy(home / "ucrtbase.dll", bundle)  # Windows has one; Wine 8's lacks functions that NumPy calls
            play(screen, bundle / "ethnos.exe")
    return status


if __name__ == "__main__":
    sys.exit(main())
