"""Feeds damaged moves, records, house rules and settings to their readers.

Each input must load or get one clear error, quickly and in bounded memory:

    python -m tools.fuzz --inputs 20000
"""

import argparse
import json
import random
import shutil
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import cache
from pathlib import Path

from attrs import asdict, define, evolve

from benchmarks.scratch import scratch_home
from ethnos import legal_moves, new_game, parse_move, play
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import originals_folder
from ethnos.records.house_rules import load_rules, parse_rules, rules_text
from ethnos.records.record import Handover, Record, RecordError, Seat, Source
from ethnos.records.replay import replay
from ethnos.records.rule_values import RULE_TYPES
from ethnos.records.settings import Settings, load_settings, save_settings, settings_path
from ethnos.records.writer import record_text
from ethnos.state.cards import CARDS, Tribe
from ethnos.state.messages import EthnosError
from ethnos.state.rules import RULE_SETS, Rules

OPENING = new_game(3, "fuzz", "conquest")
LONGEST_ERROR = 600

WORDS = ["take", "draw", "band", "keep", "place", "troll", "pass", "pillage", "rhea", "3", *map(str, CARDS)]
SCRAPS = [
    *"{}[]\",:=#.'\\-\n\r\t\0\x1b\ufeff\u202e\u0130²٣é",
    *("null", "true", "NaN", "1e999", "-1", "4.5", "\\ud800", "%s", "{x}", "[bold]", "../", "0x", "9" * 5000),
    *("//", "/*", "True", "\n```\n", "\u201c", "\u201d", "\u2018", "\u00a0"),
]
VALUES: list[object] = [
    *(None, True, False, -1, 0, 1, 2, 3, 7, 12, 99, 2.5, 10**80, "", " ", "3", "elf", "Rhea", "\x1b[2J", "\ud800"),
    *([], [[]], [0], [1, 1], [3, 2], [1, 2, 3, 4, 5], [1] * 6, [None], ["elf"], [["rhea", "rhea"]], [["rhea"]]),
    *({}, {"4": 1}, {"rhea": 2}, {"name": "Eve"}, [{"rhea": 1, "duris": 2}], ["ab"], [[1, 2]], {"4": [1]}, "x" * 999),
]
FLOODS = ["[", '{"a":', "a.", "a = [", "[a]\n", '"draw",', "9", " ", "\n", "skeleton ", "{},", '\\"', "\u201c", "/*"]
ENCODINGS = ["utf-8"] * 8 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "shift-jis"]


@define
class Tally:
    loaded: int = 0
    refused: int = 0
    slowest: float = 0.0
    most_memory: int = 0


@cache
def sample_records() -> list[str]:
    """Random games under both rule sets, and one with house rules and every optional key."""
    seats = (Seat("Ana", colour="rose", portrait="elf"), Seat("João", "chaser"), Seat("龍"))
    full = Record(
        "fuzz",
        seats,
        sample_rules()[-1],
        title="Sábado",
        hides_taken_cards=True,
        first=2,
        banned=(Tribe.ORC,),
        secrets_opened=True,
        id="00ff",
        played="2026-01-02T20:00:00+00:00",
        challenge="daily 2026-01-02",
        branched_from=Source(4, "Friday", "ff00"),
        handovers=(Handover(5, 0, "smart"),),
        unread=(("note", '{"a": [1]}'),),
    )
    records = [*(Record("fuzz", seats, rules) for rules in RULE_SETS.values()), full]
    return [record_text(played_at_random(record)) for record in records]


@cache
def sample_rules() -> list[Rules]:
    return [*RULE_SETS.values(), parse_rules('base = "classic"\nopening_hand = 3')]


def played_at_random(record: Record) -> Record:
    state, moves, chance = record.start(), [], random.Random(record.seed)
    while not state.is_over and len(moves) < 150:
        moves.append(chance.choice(legal_moves(state)))
        state, _ = play(state, moves[-1])
    return evolve(record, moves=tuple(map(str, moves)))


def scratched(text: str, chance: random.Random) -> str:
    """The text with a few cuts, scraps and repeats, or now and then a flood of one thing."""
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(text) if chance.random() < 0.5 else min(len(text), 400))
        end = start + chance.choice([0, 0, 1, 1, 5, 50, len(text)])
        flood = chance.choice(FLOODS) * chance.choice([100, 900, 10_000, 300_000]) if chance.random() < 0.1 else ""
        text = text[:start] + (flood or chance.choice(["", text[start:end] * 2, chance.choice(SCRAPS)])) + text[end:]
    return text


def grafted(value: object, chance: random.Random) -> object:
    """The JSON value with something else in one place of it."""
    if isinstance(value, dict) and value and chance.random() < 0.9:
        key = chance.choice(list(value))
        return value | {key: grafted(value[key], chance)}
    if isinstance(value, list) and value and chance.random() < 0.7:
        index = chance.randrange(len(value))
        return [*value[:index], grafted(value[index], chance), *value[index + 1 :]]
    return chance.choice(VALUES)


def saved(text: str, chance: random.Random) -> bytes:
    data = text.encode(chance.choice(ENCODINGS), errors="replace")
    return data[: chance.randint(0, len(data))] + chance.randbytes(9) if chance.random() < 0.05 else data


def damaged_move(chance: random.Random) -> bytes:
    words = chance.choices(WORDS[:10]) + chance.choices(WORDS, k=chance.choice([0, 1, 1, 2, 5]))
    text = chance.choice([" ".join(words), str(chance.choice(legal_moves(OPENING)))])
    return (scratched(text, chance) if chance.random() < 0.6 else text.upper()).encode()


def damaged_record(chance: random.Random) -> bytes:
    text = chance.choice(sample_records())
    if chance.random() < 0.5:
        return saved(scratched(text, chance), chance)
    document = json.loads(text)
    if chance.random() < 0.3:
        document["house_rules"] = {chance.choice(list(RULE_TYPES)): chance.choice(VALUES)}
        return saved(json.dumps(document), chance)
    return saved(json.dumps(grafted(document, chance)), chance)


def damaged_house_rules(chance: random.Random) -> bytes:
    if chance.random() < 0.5:
        return saved(scratched(rules_text(chance.choice(sample_rules())), chance), chance)
    keys = chance.sample(list(RULE_TYPES), chance.randint(1, 2))
    lines = [f"{key} = {json.dumps(chance.choice(VALUES), separators=(',', '='))}" for key in keys]
    return saved("\n".join([f'base = "{chance.choice(list(RULE_SETS))}"', *lines]), chance)


def damaged_settings(chance: random.Random) -> bytes:
    stored = asdict(Settings(language="pt-BR", me="João")) | {"tutorial_progress": {"basics": 4}, "weather": ["rain"]}
    if chance.random() < 0.5:
        return saved(scratched(json.dumps(stored, indent=2, ensure_ascii=False), chance), chance)
    return saved(json.dumps(grafted(stored, chance)), chance)


def use_move(path: Path) -> None:
    move = parse_move(path.read_bytes().decode())
    assert parse_move(str(move)) == move
    play(OPENING, move)


def use_record(path: Path) -> None:
    record = read_record(path)
    write_record(path, record)
    assert read_record(path) == record
    if error := replay(record).error:
        raise RecordError(error)


def use_house_rules(path: Path) -> None:
    rules = load_rules(str(path))
    assert parse_rules(rules_text(rules)) == rules
    legal_moves(new_game(4, "fuzz", rules))


def use_settings(path: Path) -> None:
    with scratch_home():
        shutil.copy(path, settings_path())
        changed = evolve(load_settings(), volume=1)
        warning = save_settings(changed)
        assert load_settings() == changed
        if warning:
            assert [aside.read_bytes() for aside in originals_folder().iterdir()] == [path.read_bytes()]
            raise EthnosError(warning)


READERS: dict[str, tuple[Callable[[random.Random], bytes], Callable[[Path], None]]] = {
    "moves": (damaged_move, use_move),
    "records": (damaged_record, use_record),
    "house rules": (damaged_house_rules, use_house_rules),
    "settings": (damaged_settings, use_settings),
}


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
    parser = argparse.ArgumentParser(description="Fuzz the readers of moves, records, house rules and settings.")
    parser.add_argument("--inputs", type=int, default=20_000, help="for each reader")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for reader in READERS:
            tally = fuzz(reader, options.inputs, options.seed, Path(folder))
            print(
                f"{reader}: {tally.loaded} loaded, {tally.refused} refused; "
                f"slowest {tally.slowest * 1000:.0f} ms, most memory {tally.most_memory / 1e6:.1f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main()
