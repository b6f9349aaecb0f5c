"""The real window as the table for six phones on loopback: taps, frames, idling, start-up and memory.

python -m benchmarks.phones [MEASUREMENT ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.desktop.driver import virtual_screen
from benchmarks.scratch import scratch_home

MEASUREMENTS = ("taps", "animation", "idling", "start", "memory")


def measure(name: str) -> list[str]:
    """In a fresh process, since Arcade can be imported only once there is a screen, and memory must start clean."""
    from benchmarks.desktop import with_phones

    return list(getattr(with_phones, name)())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measurements", nargs="*", help=f"any of {', '.join(MEASUREMENTS)}; all if left out")
    names = parser.parse_args().measurements or MEASUREMENTS
    if unknown := set(names) - set(MEASUREMENTS):
        parser.error(f"no such measurement: {', '.join(unknown)}")
    with virtual_screen():
        for name in names:
            with scratch_home(), ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                print(*fresh.submit(measure, name).result(), sep="\n", flush=True)


if __name__ == "__main__":
    main()
