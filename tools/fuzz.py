"""Feeds damaged moves, files and phones' messages to their readers.

Each input must load or get one clear error, quickly and in bounded memory:

    python -m tools.fuzz --inputs 20000 [READER ...]
"""

import argparse
import random
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from attrs import define

from ethnos.state.messages import EthnosError
from tools.damaged import files, phones

LONGEST_ERROR = 600
READERS: dict[str, tuple[Callable[[random.Random], bytes], Callable[[Path], None]]] = {
    "moves": (files.damaged_move, files.use_move),
    "records": (files.damaged_record, files.use_record),
    "rules": (files.damaged_house_rules, files.use_house_rules),
    "settings": (files.damaged_settings, files.use_settings),
    "messages": (phones.damaged_message, phones.use_message),
    "links": (phones.damaged_links, phones.use_links),
}


@define
class Tally:
    loaded: int = 0
    refused: int = 0
    slowest: float = 0.0
    most_memory: int = 0


def fuzz(reader: str, inputs: int, seed: str, folder: Path) -> Tally:
    """Raises at the first input that neither loads nor gets a clear error, with a note on how to make it again."""
    damaged, use = READERS[reader]
    tally, path = Tally(), folder / "input"
    for number in range(inputs):
        data = damaged(random.Random(f"{seed}/{reader}/{number}"))
        path.write_bytes(data)
        try:
            _measure(use, path, tally, watch_memory=len(data) > 20_000 or number % 50 == 49)
        except Exception as error:
            error.add_note(f"Input {number} of {reader} under seed {seed}: {data[:300]!r}")
            raise
    return tally


def _measure(use: Callable[[Path], None], path: Path, tally: Tally, watch_memory: bool) -> None:
    """Watching memory slows a run severalfold, so it is a second run, of large inputs and a sample of the rest."""
    data, start = path.read_bytes(), time.process_time()
    loaded = _loads(use, path)
    tally.slowest = max(tally.slowest, time.process_time() - start)
    tally.loaded += loaded
    tally.refused += not loaded
    if watch_memory:
        path.write_bytes(data)
        tracemalloc.start()
        try:
            _loads(use, path)
            tally.most_memory = max(tally.most_memory, tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()


def _loads(use: Callable[[Path], None], path: Path) -> bool:
    try:
        use(path)
    except EthnosError as error:
        assert str(error).isprintable() and len(str(error)) <= LONGEST_ERROR, f"unclear: {error!s:.700}"
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("readers", nargs="*", default=READERS, metavar="READER", help=", ".join(READERS))
    parser.add_argument("--inputs", type=int, default=20_000, help="for each reader")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for reader in options.readers:
            tally = fuzz(reader, options.inputs, options.seed, Path(folder))
            print(
                f"{reader}: {tally.loaded} loaded, {tally.refused} refused; "
                f"slowest {tally.slowest * 1000:.0f} ms, most memory {tally.most_memory / 1e6:.1f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
