"""What the monkey finds in its data folder: saved games at every stage, house rules, and files that are neither."""

from pathlib import Path
from random import Random

from attrs import evolve

from ethnos import legal_moves, play
from ethnos.bots.levels import BOT_NAMES
from ethnos.records.files import write_record
from ethnos.records.folders import data_folder, games_folder, rules_folder
from ethnos.records.house_rules import parse_rules
from ethnos.records.record import Record, Seat
from ethnos.state.moves import DRAW
from ethnos.state.rules import RULE_SETS

HOUSE_RULES = {
    "tiny": 'base = "classic"\nages = 1\ntribe_count = 3\nhand_limit = 1\nopening_hand = 0\ndisplay_per_player = 0\n'
    "dragons_to_end_age = 1\nmarkers = 1\nmarkers_with_merfolk = 0\nmerfolk_track_length = 1\n"
    "merfolk_bonus_spaces = []\ntroll_tokens = []",
    "huge": 'base = "classic"\nages = 1\ntribe_count = 12\nhand_limit = 12\nopening_hand = 12\ndisplay_per_player = 6\n'
    "markers = 99\nmerfolk_track_length = 30\nband_glory = [50, 99]\ntroll_tokens = [1, 2, 3, 4, 9, 10, 11, 12]",
    "long": 'base = "conquest"\nages = 4\ntribe_count = 4\nopening_hand = 2\ndragons_to_end_age = 2\nstorm_draw = 9\n'
    "fury_bonus = 9\nkingdom_capacity = 1\nborders = []\ndisplay_per_player = 1\ndisplay_limit_per_player = 1\n"
    f"glory_tokens = {[0, 1, 99] * 8}\ngiant_bonus_small = [0, 0, 9, 99]\ngiant_bonus_large = [0, 0, 9, 99]\n"
    "merfolk_tokens_small = [0, 1, 2, 99]\nmerfolk_tokens_large = [0, 1, 2, 99]",
    "fairies": 'base = "classic"\nages = 2\nfairies = true\ntribe_count = 8\nempty_display_draw = 2',
}
RULES = {**RULE_SETS, **{name: parse_rules(text) for name, text in HOUSE_RULES.items()}}
NAMES = ("Ana", "WWWWWWWWWWWWWWWW", "{x} %s [bold]", "../..", "Ângelo Guimarães", "龍 Иван")
PLAYERS = (None,) * 16 + ("wanderer",) * 7 + BOT_NAMES


def random_game(dice: Random, rules: str) -> Record:
    """A finished game of random moves, for any mix of people and bots."""
    seats = tuple(Seat(name, dice.choice(PLAYERS)) for name in dice.sample(NAMES, dice.randint(2, 6)))
    record = Record(str(dice.getrandbits(32)), seats, RULES[rules], open_hands=dice.random() < 0.15)
    record = evolve(record, hides_taken_cards=dice.random() < 0.2)
    state, moves = record.start(), []
    while not state.is_over:
        legal = legal_moves(state)
        move = DRAW if DRAW in legal and dice.random() < 0.6 else dice.choice(legal)
        state, _ = play(state, move)
        moves.append(str(move))
    return evolve(record, moves=tuple(moves))


def game_under_way(dice: Random) -> Record:
    """At its start, in its middle, or near its end."""
    game = random_game(dice, dice.choice((*RULE_SETS, *RULES)))
    length = len(game.moves)
    played = dice.choice((0, dice.randrange(length), max(0, length - dice.randint(1, 12))))
    return evolve(game, moves=game.moves[:played])


def furnish(dice: Random) -> list[Path]:
    """Fills the data folder, and returns paths to drop on the window."""
    for rules in RULES:
        game = random_game(dice, rules)
        write_record(games_folder() / f"{rules} finished.json", game)
        cut = evolve(game, moves=game.moves[: dice.randrange(len(game.moves))])
        write_record(games_folder() / f"{rules} unfinished.json", cut)
    write_record(games_folder() / "bad move.json", evolve(cut, moves=(*cut.moves, "take dragon")))
    (games_folder() / "damaged.json").write_bytes(dice.randbytes(300))
    rules_folder().mkdir()
    for name, text in {**HOUSE_RULES, "damaged": 'base = "classic"\nages = 0'}.items():
        (rules_folder() / f"{name}.toml").write_text(text, "utf-8")
    return [*sorted(data_folder().glob("*/*")), games_folder(), data_folder() / "missing.json"]
