"""A program with a window, run and worked from outside as a player would."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

import psutil

from benchmarks.desktop.screen import Screen, wait_until
from ethnos.ui.geometry import Point


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, check=True).stdout


class Program:
    """A command, by default this Python, in a session of its own, so that whatever it starts can be found."""

    def __init__(
        self, screen: Screen, *arguments: object, command: Path | str = sys.executable, folder: Path | None = None
    ) -> None:
        wait_until(lambda: len(screen.colours()) == 1, "an empty screen")
        self.screen, self._errors = screen, TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [command, *map(str, arguments)], cwd=folder, stderr=self._errors, start_new_session=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        self._errors.close()

    @property
    def errors(self) -> str:
        self._errors.seek(0)
        return self._errors.read()

    @property
    def window(self) -> str:
        return xdotool("search", "--onlyvisible", "--name", "^Ethnos$").split()[-1]

    def processes(self) -> list[psutil.Process]:
        """Those of its session that are still alive, itself included."""
        found = []
        for process in psutil.process_iter():
            with suppress(OSError, psutil.NoSuchProcess):
                if os.getsid(process.pid) == self.process.pid and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    def wait_for_picture(self) -> None:
        wait_until(lambda: self.screen.shows_a_picture() or self.process.poll() is not None, "a picture")
        assert self.process.poll() is None, self.errors

    def click(self, at: Point) -> None:
        xdotool("mousemove", "--window", self.window, *at, "click", 1)

    def press(self, key: str) -> None:
        xdotool("key", key)

    def close_window(self) -> None:
        self.press("alt+F4")

    def wait_until_gone(self) -> None:
        wait_until(lambda: not self.processes(), "its processes to end", seconds=20, pause=0.02)
