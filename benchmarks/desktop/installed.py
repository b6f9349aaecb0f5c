"""Trying an installed game from outside, whether it came from a wheel, from git or as a bundle."""

import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.desktop.program import Program
from benchmarks.desktop.screen import Screen, wait_until
from ethnos.records.library import saved_games, summarise
from ethnos.records.settings import Settings, save_settings


def play_a_game(screen: Screen, command: Sequence[object], folder: Path) -> str:
    """Two bots play in Portuguese in the real window, while Space closes each summary."""
    save_settings(Settings(animation="off", language="pt-BR"))
    program, *arguments = command
    with Program(
        screen, *arguments, "play", "--players", "bot:smart,bot:chaser", command=program, folder=folder
    ) as game:

        def is_over() -> bool:
            assert game.process.poll() is None, game.errors
            game.press("space")
            time.sleep(0.6)
            return any(summarise(saved.path).winners for saved in saved_games())

        wait_until(is_over, "the game to end", seconds=600)
        workers = [process for process in game.processes() if "--multiprocessing-fork" in process.cmdline()]
        assert workers, "the bots think in a process of their own"
        game.close_window()
        assert game.process.wait(60) == 0 and not game.errors, game.errors
    assert not (folder / "reports").exists(), "nothing crashed"
    record = summarise(saved_games()[-1].path).record
    assert record
    return f"a game of {len(record.moves)} moves"
