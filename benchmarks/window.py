"""The window's speed and memory with software GL, against an empty window in the same run.

python -m benchmarks.window [MEASUREMENT ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.desktop import from_outside
from benchmarks.desktop.driver import WINDOWS, virtual_screen
from benchmarks.scratch import scratch_home

OUTSIDE = ("start", "stillness")
INSIDE = ("animation", "thinking", "seeking", "library", "memory")
AT_EACH_SIZE = ("stillness", "animation", "memory")


def measure_inside(name: str, *arguments: object) -> list[str]:
    """In a fresh process, since Arcade can be imported only once there is a screen, and memory must start clean."""
    from benchmarks.desktop import from_inside

    return list(getattr(from_inside, name)(*arguments))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measurements", nargs="*", help=f"any of {', '.join(OUTSIDE + INSIDE)}; all if left out")
    names = parser.parse_args().measurements or OUTSIDE + INSIDE
    if unknown := set(names) - {*OUTSIDE, *INSIDE}:
        parser.error(f"no such measurement: {', '.join(unknown)}")
    with virtual_screen() as screen:
        for name in names:
            for size in WINDOWS if name in AT_EACH_SIZE else WINDOWS[:1]:
                arguments = [size] if name in AT_EACH_SIZE else []
                with scratch_home(), ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                    if name in OUTSIDE:
                        lines = getattr(from_outside, name)(screen, *arguments)
                    else:
                        lines = fresh.submit(measure_inside, name, *arguments).result()
                    print(f"At {size[0]}×{size[1]}", *lines, sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
