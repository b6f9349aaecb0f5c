"""Moves, records, house rules and settings."""

import json
import random
import shutil
from functools import cache
from pathlib import Path

from attrs import asdict, evolve

from benchmarks.scratch import scratch_home
from ethnos import legal_moves, new_game, parse_move, play
from ethnos.people.facts import game_facts
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import originals_folder
from ethnos.records.house_rules import PRESETS, load_rules, parse_rules, rules_text
from ethnos.records.record import BranchPoint, Handover, Record, RecordError, Seat
from ethnos.records.replay import replay
from ethnos.records.rule_values import RULE_TYPES
from ethnos.records.settings import Settings, damaged_setting, load_settings, save_settings, settings_path
from ethnos.records.writer import record_text
from ethnos.state.cards import CARDS, Tribe
from ethnos.state.messages import EthnosError
from ethnos.state.rules import RULE_SETS, Rules
from tools.damaged.text import VALUES, encoded, with_a_wrong_value, with_typos

OPENING = new_game(3, "fuzz", "conquest")
WORDS = ["take", "draw", "band", "keep", "place", "troll", "pass", "pillage", "rhea", "3", *map(str, CARDS)]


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
        pinned=(Tribe.ELF,),
        banned=(Tribe.ORC,),
        secrets_opened=True,
        id="00ff",
        played="2026-01-02T20:00:00+00:00",
        challenge="daily 2026-01-02",
        branched_from=BranchPoint(4, "Friday", "ff00"),
        handovers=(Handover(5, 0, "smart"),),
        unknown_keys=(("note", '{"a": [1]}'),),
    )
    records = [*(Record("fuzz", seats, rules) for rules in RULE_SETS.values()), full]
    return [record_text(played_at_random(record)) for record in records]


@cache
def sample_rules() -> list[Rules]:
    mine = parse_rules('base = "classic"\nopening_hand = 3\nfairies = true')
    return [*RULE_SETS.values(), *map(load_rules, PRESETS), mine]


def played_at_random(record: Record) -> Record:
    state, moves, chance = record.start(), [], random.Random(record.seed)
    while not state.is_over and len(moves) < 150:
        moves.append(chance.choice(legal_moves(state)))
        state, _ = play(state, moves[-1])
    return evolve(record, moves=tuple(map(str, moves)))


def damaged_move(chance: random.Random) -> bytes:
    words = chance.choices(WORDS[:10]) + chance.choices(WORDS, k=chance.choice([0, 1, 1, 2, 5]))
    text = chance.choice([" ".join(words), str(chance.choice(legal_moves(OPENING)))])
    return (with_typos(text, chance) if chance.random() < 0.6 else text.upper()).encode()


def damaged_record(chance: random.Random) -> bytes:
    text = chance.choice(sample_records())
    if chance.random() < 0.5:
        return encoded(with_typos(text, chance), chance)
    document = json.loads(text)
    if chance.random() < 0.3:
        document["house_rules"] = {chance.choice(list(RULE_TYPES)): chance.choice(VALUES)}
        return encoded(json.dumps(document), chance)
    return encoded(json.dumps(with_a_wrong_value(document, chance)), chance)


def damaged_house_rules(chance: random.Random) -> bytes:
    if chance.random() < 0.5:
        return encoded(with_typos(rules_text(chance.choice(sample_rules())), chance), chance)
    keys = chance.sample(list(RULE_TYPES), chance.randint(1, 2))
    lines = [f"{key} = {json.dumps(chance.choice(VALUES), separators=(',', '='))}" for key in keys]
    return encoded("\n".join([f'base = "{chance.choice(list(RULE_SETS))}"', *lines]), chance)


def damaged_settings(chance: random.Random) -> bytes:
    stored = asdict(Settings(language="pt-BR", me="João")) | {"tutorial_progress": {"basics": 4}, "weather": ["rain"]}
    if chance.random() < 0.5:
        return encoded(with_typos(json.dumps(stored, indent=2, ensure_ascii=False), chance), chance)
    return encoded(json.dumps(with_a_wrong_value(stored, chance)), chance)


def use_move(path: Path) -> None:
    move = parse_move(path.read_bytes().decode())
    assert parse_move(str(move)) == move
    play(OPENING, move)


def use_record(path: Path) -> None:
    record = read_record(path)
    write_record(path, record)
    assert read_record(path) == record
    game = replay(record)
    if game.error:
        raise RecordError(game.error)
    HallOfFame([game_facts(game, path.name, 0)]).records()


def use_house_rules(path: Path) -> None:
    rules = load_rules(str(path))
    assert parse_rules(rules_text(rules)) == rules
    legal_moves(new_game(4, "fuzz", rules))


def use_settings(path: Path) -> None:
    with scratch_home():
        shutil.copy(path, settings_path())
        changed = evolve(load_settings(), volume=1)
        assert str(damaged_setting()).isprintable()
        warning = save_settings(changed)
        assert load_settings() == changed
        if warning:
            assert [aside.read_bytes() for aside in originals_folder().iterdir()] == [path.read_bytes()]
            raise EthnosError(warning)
