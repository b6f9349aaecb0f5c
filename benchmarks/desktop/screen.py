"""A virtual screen with a window manager, on which the game's window opens at 1280×720."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from unittest.mock import patch

from ethnos.ui.geometry import Rect
from ethnos.ui.placement import place_text

WIDTH, HEIGHT = 1920, 1080
WINDOWS = ((1280, 720), (1900, 1000))
_ROW_BYTES = 4 * WIDTH


class Screen:
    def __init__(self, pixels: Path) -> None:
        self._pixels = pixels

    def colours(self) -> set[bytes]:
        """Those along the middle row, each as blue, green and red."""
        with self._pixels.open("rb") as file:
            file.seek(-_ROW_BYTES * HEIGHT // 2, os.SEEK_END)
            row = file.read(_ROW_BYTES)
        return {row[start : start + 3] for start in range(0, _ROW_BYTES, 8)}

    def pixels(self) -> bytes:
        return self._pixels.read_bytes()

    def shows_a_picture(self) -> bool:
        return len(self.colours()) > 6


def place_of(size: tuple[int, int]) -> str:
    """For the setting that says where the window opens."""
    return place_text(Rect(0, 0, WIDTH, HEIGHT).centred(*size))


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    """Windows open on it until the block ends."""
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(TemporaryDirectory())
        options = f"-displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -nocursor"
        server = ["Xvfb", *options.split(), "-fbdir", folder]
        number = cleanup.enter_context(_running(server)).readline().strip()
        cleanup.enter_context(patch.dict(os.environ, DISPLAY=f":{number}", LIBGL_ALWAYS_SOFTWARE="1"))
        cleanup.enter_context(_running(["openbox", "--startup", "echo ready"])).readline()
        yield Screen(Path(folder, "Xvfb_screen0"))


def wait_until(condition: Callable[[], object], what: str, seconds: float = 30, pause: float = 0.005) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(pause)


@contextmanager
def _running(command: list[str]) -> Iterator[IO[str]]:
    """Gives the command's output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout
        finally:
            process.terminate()
