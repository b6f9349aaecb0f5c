"""A burst of real mouse, keyboard and window-manager input on the real window.

    python -m tools.window_monkey [--inputs 3000] [--seed 1]

The game must write no crash report, print no error, and still close when asked. If the monkey hits Quit, the game is
started again.
"""

import argparse
from random import Random
from subprocess import CalledProcessError

from benchmarks.desktop.driver import HEIGHT, WIDTH, Program, Screen, start_game, virtual_screen, xdotool
from benchmarks.scratch import scratch_home
from ethnos.records.folders import reports_folder
from ethnos.ui.geometry import SMALLEST_CANVAS, Size
from tools.monkey.fixtures import furnish

BURST = 25
KEYS = (
    *"dtkcsguphlwb123",
    *("space", "Return", "Escape", "Tab", "shift+Tab", "Left", "Right", "Up", "Down") * 3,
    *("Home", "End", "Prior", "Next", "BackSpace", "Delete", "F1", "F2", "KP_Enter", "KP_1", "Caps_Lock"),
    *("ctrl+z", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "shift+Return", "eacute", "dead_tilde", "Cyrillic_ya"),
)


def gesture(dice: Random, window: str, size: Size) -> str:
    """In xdotool's words."""
    here, there = (f"mousemove --window {window} {dice.randrange(size[0])} {dice.randrange(size[1])}" for _ in range(2))
    gestures = {
        f"{here} click --delay 0 1": 30,
        f"{here} click --delay 5 --repeat 2 1": 8,
        f"{here} click --delay 0 {dice.choice((2, 3, 4, 5, 6, 7))}": 12,
        f"{here} mousedown 1 {there} mouseup 1": 6,
        f"key {dice.choice(KEYS)}": 44,
    }
    return dice.choices(list(gestures), list(gestures.values()))[0]


def burst(game: Program, dice: Random) -> bool:
    """Starts with a resize, and may end by changing to or from full screen. Says whether the window took all of it."""
    size = (dice.randint(SMALLEST_CANVAS[0], WIDTH - 10), dice.randint(SMALLEST_CANVAS[1], HEIGHT - 40))
    try:
        window = game.window
        gestures = [f"windowmove {window} 0 0 windowsize {window} {size[0]} {size[1]} sleep 0.1"]
        gestures += [f"{gesture(dice, window, size)} sleep 0.02" for _ in range(BURST - 1)]
        xdotool(*" ".join(gestures).split())
    except CalledProcessError:  # the window has been quit, or is gone for a moment while it is remade
        return False
    if dice.random() < 0.2:
        xdotool("key", "F11", "sleep", 1)
    return True


def start_and_send(screen: Screen, dice: Random, bursts: int) -> int:
    """How many bursts were sent before the game was quit or closed."""
    with start_game(screen) as game:
        sent = 0
        while sent < bursts and game.process.poll() is None:
            sent += burst(game, dice)
        assert not (reports := [path.read_text() for path in reports_folder().glob("*.txt")]), reports[0]
        game.close()
        return sent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=3000)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    dice, sent, starts = Random(arguments.seed), 0, 0
    with virtual_screen() as screen, scratch_home():
        furnish(dice)
        while sent < arguments.inputs:
            sent += BURST * start_and_send(screen, dice, min(20, -(-(arguments.inputs - sent) // BURST)))
            starts += 1
    print(f"{sent:,} inputs over {starts} starts: no crash report, no error, and no process left.")


if __name__ == "__main__":
    main()
