"""Trying an installed game from outside, whether it came from a wheel, from git or as a bundle."""

import json
import os
import shutil
import signal
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

import numpy as np
from attrs import evolve
from playwright.sync_api import sync_playwright

from benchmarks.desktop.driver import Program, Screen, returning_player, wait_until
from ethnos.records.files import read_record
from ethnos.records.folders import reports_folder
from ethnos.records.library import saved_games, summarise
from ethnos.records.settings import save_settings

Command = Sequence[object]
_WAV_HEADER_BYTES = 100


def try_everything(screen: Screen, command: Command, folder: Path) -> str:
    """`folder` is an empty data folder. Gives a line on what was seen to work."""
    save_settings(evolve(returning_player(), animation="off", language="pt-BR", volume=0, music=10))
    recording = folder / "heard.wav"
    (folder / "openal.ini").write_text(f"[general]\nsample-type = int16\n[wave]\nfile = {recording}\n")
    with patch.dict(os.environ, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(folder / "openal.ini")):
        seen = [play_with_bots(screen, command, folder), music_in(recording), play_on_a_phone(command, folder)]
    assert not reports_folder().exists(), "nothing crashed"
    return "; ".join(seen)


def play_with_bots(screen: Screen, command: Command, folder: Path) -> str:
    """Two bots play in the real window, while Space closes each summary. The game should be the same everywhere."""
    program, *arguments = *command, "play", "--players", "bot:smart,bot:chaser", "--seed", "1"
    with Program(screen, *arguments, command=program, folder=folder) as game:

        def is_over() -> bool:
            assert game.process.poll() is None, game.errors
            if any(summarise(saved.path).winners for saved in saved_games()):
                return True
            game.press("space")
            time.sleep(0.6)
            return False

        wait_until(is_over, "the game to end", seconds=600)
        workers = [process for process in game.processes() if "--multiprocessing-fork" in process.cmdline()]
        assert workers, "the bots think in a process of their own"
        game.close()
    played = summarise(saved_games()[-1].path)
    return f"bots played {len(played.record.moves)} moves, to {played.glory}"


def music_in(recording: Path) -> str:
    """OpenAL wrote what it played to a file. The effects were off, so any sound in it is music."""
    if not recording.exists():
        return "music was not checked, for want of OpenAL"
    loudest = np.abs(np.fromfile(recording, np.int16, offset=_WAV_HEADER_BYTES)).max()
    assert loudest > 1000, "the music is heard"
    return "music played"


def play_on_a_phone(command: Command, folder: Path) -> str:
    options = ("--players", "Ana,bot:master", "--listen", "127.0.0.1", "--port", "0", "--json")
    words = [*map(str, command), "host", *options]
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, start_new_session=True) as host:
        try:
            (seat,) = json.loads(host.stdout.readline())["seats"]
            label = _draw_three_cards(seat["url"])
        finally:
            os.killpg(host.pid, signal.SIGTERM)
    assert label != "Draw", "the phone speaks Portuguese"
    return f"a phone pressed {label!r} three times"


def _draw_three_cards(url: str) -> str:
    def moves_saved() -> int:
        return len(read_record(saved_games()[0].path).moves)

    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page(locale="pt-BR")
        page.set_default_timeout(120_000)
        page.goto(url)
        page.locator(".way-out").click()
        draw = page.locator('[data-move="draw"]').first
        for _ in range(3):
            label, before = draw.get_attribute("aria-label") or draw.inner_text(), moves_saved()
            draw.click()
            wait_until(lambda before=before: moves_saved() >= before + 2, "the draw and the bot's answer", seconds=120)
    return label
