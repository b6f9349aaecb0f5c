"""Installs the game in clean environments outside the checkout, and plays each with bots, music and a phone.

    python -m tools.install [--lowest] [PYTHON ...]
    python -m tools.install --bundle dist/ethnos-bundle

Each interpreter gets the built wheel in one environment, and the last commit through `git+file://` in another.
A bundle is copied elsewhere and run with nothing on the path. The music is heard only where OpenAL is installed.
"""

import argparse
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.desktop.driver import Screen, virtual_screen
from benchmarks.scratch import scratch_home
from tools.install.playing import try_everything

CHECKOUT = Path(__file__).parents[2].resolve()
INVENTORY = Path(__file__).parent / "inventory.py"


def run(*command: object, folder: Path) -> str:
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def build_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "venv", "builder", folder=folder)
    run(folder / "builder/bin/pip", "wheel", "--no-deps", CHECKOUT, folder=folder)
    return next(folder.glob("*.whl"))


def lowest_versions() -> list[str]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    return [requirement.replace(">=", "==") for requirement in project["dependencies"]]


def try_install(screen: Screen, python: str, *requirements: object) -> str:
    with scratch_home() as folder:
        run(python, "-m", "venv", "venv", folder=folder)
        programs = folder / "venv" / "bin"
        run(programs / "python", "-m", "pip", "install", *requirements, folder=folder)
        inventory = run(programs / "python", "-I", INVENTORY, CHECKOUT, folder=folder)
        return f"{inventory}; {try_everything(screen, [programs / 'ethnos'], folder)}"


def try_bundle(screen: Screen, bundle: Path) -> str:
    with scratch_home() as folder:
        copy = shutil.copytree(bundle, folder / "bundle", symlinks=True)
        return try_everything(screen, ["env", f"PATH={folder / 'nothing'}", copy / "ethnos"], folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pythons", nargs="*", default=[sys.executable], metavar="PYTHON")
    parser.add_argument("--bundle", type=Path, help="try this bundle instead")
    parser.add_argument("--lowest", action="store_true", help="install each library's lowest declared version")
    arguments = parser.parse_args()
    pins = lowest_versions() if arguments.lowest else []
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        if arguments.bundle:
            print(try_bundle(screen, arguments.bundle))
            return
        wheel = build_wheel(Path(folder))
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        for python in arguments.pythons:
            for name, source in (("wheel", wheel), ("git", f"git+{CHECKOUT.as_uri()}")):
                print(f"{name:5} {try_install(screen, python, source, *pins)}", flush=True)


if __name__ == "__main__":
    main()
