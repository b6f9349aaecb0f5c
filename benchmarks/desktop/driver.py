"""The one driver of the real window, for tests, tools and benchmarks: a virtual screen, and programs worked on it."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Self, TypeVar
from unittest.mock import patch

import psutil
from Xlib.display import Display

from ethnos.records.settings import Settings
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.placement import place_text

T = TypeVar("T")

WIDTH, HEIGHT = 1920, 1080
WINDOWS = ((1280, 720), (1900, 1000))


def returning_player(size: Size = WINDOWS[0]) -> Settings:
    """Nothing is explained, and the window opens at this size in the middle of the usual screen."""
    place = place_text(Rect(0, 0, WIDTH, HEIGHT).centred(*size))
    return Settings(peeking_explained=True, window=place)


def wait_until(condition: Callable[[], T], what: str = "it", seconds: float = 40, pause: float = 0.02) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(pause)
    return result


def xdotool(*arguments: object, check: bool = True) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, check=check).stdout


class Screen:
    def __init__(self, pixels: Path, size: Size) -> None:
        self._pixels, self._size = pixels, size

    def colours(self) -> set[bytes]:
        """Those along the middle row, each as blue, green and red."""
        row_bytes = 4 * self._size[0]
        with self._pixels.open("rb") as file:
            file.seek(-row_bytes * (self._size[1] // 2), os.SEEK_END)
            row = file.read(row_bytes)
        return {row[start : start + 3] for start in range(0, row_bytes, 8)}

    def pixels(self) -> bytes:
        return self._pixels.read_bytes()

    def shows_a_picture(self) -> bool:
        return len(self.colours()) > 6


@contextmanager
def virtual_screen(size: Size = (WIDTH, HEIGHT), managed: bool = True) -> Iterator[Screen]:
    """Windows open on it until the block ends. Unless it is `managed`, they have no frames and stay where put."""
    with ExitStack() as cleanup:
        folder = cleanup.enter_context(TemporaryDirectory())
        options = f"-displayfd 1 -screen 0 {size[0]}x{size[1]}x24 -nolisten tcp -noreset -nocursor"
        number = cleanup.enter_context(_running("Xvfb", *options.split(), "-fbdir", folder)).readline().strip()
        cleanup.enter_context(patch.dict(os.environ, DISPLAY=f":{number}", LIBGL_ALWAYS_SOFTWARE="1", LC_ALL="C.UTF-8"))
        if managed:
            cleanup.enter_context(_running("openbox", "--startup", "echo ready")).readline()
        yield Screen(Path(folder, "Xvfb_screen0"), size)


@contextmanager
def _running(*command: str) -> Iterator[IO[str]]:
    """Gives the command's output."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout
        finally:
            process.terminate()


@contextmanager
def another_window() -> Iterator[None]:
    """It has the focus as the block begins."""
    with closing(Display()) as server:
        other = server.screen().root.create_window(0, 0, 40, 40, 0, 0)
        other.map()
        server.sync()
        xdotool("windowactivate", "--sync", other.id)
        yield


class Program:
    """A command, by default this Python, in a session of its own, so that whatever it starts can be found."""

    def __init__(
        self,
        screen: Screen,
        *arguments: object,
        command: Path | str = sys.executable,
        folder: Path | None = None,
        output: IO[str] | None = None,
    ) -> None:
        wait_until(lambda: len(screen.colours()) == 1, "an empty screen")
        self.screen, self._errors = screen, TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [command, *map(str, arguments)], cwd=folder, stdout=output, stderr=self._errors, start_new_session=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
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

    def wait_for_picture(self) -> Self:
        wait_until(lambda: self.screen.shows_a_picture() or self.process.poll() is not None, "a picture")
        assert self.process.poll() is None, self.errors
        return self

    def click(self, at: Point) -> None:
        xdotool("mousemove", "--window", self.window, *at, "click", 1)

    def press(self, key: str) -> None:
        xdotool("key", key)

    def close(self) -> None:
        """As a player would. It must end well, say nothing and leave no process."""
        self.press("alt+F4")
        self.wait_until_gone()
        assert self.process.wait() == 0 and not self.errors, self.errors

    def kill(self) -> None:
        """With all that it started."""
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def wait_until_gone(self) -> None:
        wait_until(lambda: not self.processes(), "its processes to end")


def start_game(screen: Screen, *arguments: object) -> Program:
    """`ethnos` with these arguments, once its window shows."""
    return Program(screen, "-m", "ethnos", *arguments).wait_for_picture()
