"""Installs the game in clean environments outside the checkout, and plays a game in each.

    python -m benchmarks.install [PYTHON ...]

Each interpreter gets the built wheel in one environment, and the last commit through `git+file://` in another.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.desktop.program import Program
from benchmarks.desktop.screen import Screen, virtual_screen, wait_until
from benchmarks.scratch import scratch_home
from ethnos.records.library import saved_games, summarise
from ethnos.records.settings import Settings, save_settings

CHECKOUT = Path(__file__).parent.parent.resolve()
INVENTORY = Path(__file__).parent / "desktop" / "inventory.py"


def run(*command: object, folder: Path) -> str:
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def build_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "venv", "builder", folder=folder)
    run(folder / "builder/bin/pip", "wheel", "--no-deps", CHECKOUT, folder=folder)
    return next(folder.glob("*.whl"))


def play_a_game(screen: Screen, command: Path, folder: Path) -> int:
    """Two bots play in Portuguese in the real window, while Space closes each summary. Returns the number of moves."""
    save_settings(Settings(animation="off", language="pt-BR"))
    with Program(screen, "play", "--players", "bot:smart,bot:chaser", command=command, folder=folder) as game:

        def is_over() -> bool:
            assert game.process.poll() is None, game.errors
            game.press("space")
            time.sleep(0.6)
            return bool(summarise(saved_games()[-1].path).winners)

        game.wait_for_picture()
        wait_until(is_over, "the game to end", seconds=180)
        assert len(game.processes()) > 1, "the bots think in a process of their own"
        game.close_window()
        assert game.process.wait(30) == 0 and not game.errors, game.errors
    assert not (folder / "reports").exists(), "nothing crashed"
    record = summarise(saved_games()[-1].path).record
    assert record
    return len(record.moves)


def try_install(screen: Screen, python: str, source: object) -> str:
    with scratch_home() as folder:
        run(python, "-m", "venv", "venv", folder=folder)
        programs = folder / "venv" / "bin"
        run(programs / "python", "-m", "pip", "install", source, folder=folder)
        inventory = run(programs / "python", "-I", INVENTORY, CHECKOUT, folder=folder)
        return f"{inventory}; a game of {play_a_game(screen, programs / 'ethnos', folder)} moves"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pythons", nargs="*", default=[sys.executable], metavar="PYTHON")
    pythons = parser.parse_args().pythons
    with virtual_screen() as screen, TemporaryDirectory() as folder:
        wheel = build_wheel(Path(folder))
        print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB")
        for python in pythons:
            for name, source in (("wheel", wheel), ("git", f"git+{CHECKOUT.as_uri()}")):
                print(f"{name:5} {try_install(screen, python, source)}", flush=True)


if __name__ == "__main__":
    main()
