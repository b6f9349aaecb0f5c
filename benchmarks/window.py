"""The window's speed and memory at 1280×720 with software GL, against an empty window in the same run.

python -m benchmarks.window [MEASUREMENT ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.desktop import from_outside
from benchmarks.desktop.screen import virtual_screen
from benchmarks.scratch import scratch_home

OUTSIDE = ("start", "stillness")
INSIDE = ("animation", "thinking", "seeking", "library", "memory")


def measure_inside(name: str) -> list[str]:
    """In a fresh process, since Arcade can be imported only once there is a screen, and memory must start clean."""
    from benchmarks.desktop import from_inside

    return list(getattr(from_inside, name)())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measurements", nargs="*", help=f"any of {', '.join(OUTSIDE + INSIDE)}; all if left out")
    names = parser.parse_args().measurements or OUTSIDE + INSIDE
    if unknown := set(names) - {*OUTSIDE, *INSIDE}:
        parser.error(f"no such measurement: {', '.join(unknown)}")
    with virtual_screen() as screen:
        for name in names:
            with scratch_home(), ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                is_outside = name in OUTSIDE
                lines = (
                    getattr(from_outside, name)(screen) if is_outside else fresh.submit(measure_inside, name).result()
                )
                print(*lines, sep="\n", flush=True)


if __name__ == "__main__":
    main()
