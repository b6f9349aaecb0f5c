from pathlib import Path

import pytest

from ethnos.cli.play import parse_seats
from ethnos.records.record import Record, Seat
from ethnos.state.rules import CONQUEST

WIDE = 'base = "classic"\nopening_hand = 10\ndisplay_per_player = 3\n'


def test_every_option_reaches_the_game(ethnos, window):
    options = ["--seed", " Dragon", "--rules", "CONQUEST", "--tribes", "Orc, elf,dwarf,giant,troll", "--open-hands"]
    assert ethnos("play", "--players", "Ana, bot:Smart", *options, "--backdrop", "sea.jpg").status == 0
    seats, tribes = (Seat("Ana"), Seat("Fox", "smart")), ("dwarf", "elf", "giant", "orc", "troll")
    assert window == [("game", Record("dragon", seats, CONQUEST, tribes, open_hands=True), Path("sea.jpg"))]


def test_the_backdrop_may_come_before_the_command(ethnos, window):
    ethnos("--backdrop", "sea.jpg", "play", "--players", "Ana,Bruno")
    assert window[0][2] == Path("sea.jpg")


def test_games_without_a_seed_differ(ethnos, window):
    for _ in range(3):
        ethnos("play", "--players", "Ana,Bruno")
    assert len({record.seed for _, record, _ in window}) > 1


def test_the_first_player_may_be_named(ethnos, window):
    for name in ("ana", "Bruno"):
        ethnos("play", "--players", "Ana,Bruno", "--seed", "1", "--first", name)
    assert [record.start().turn for _, record, _ in window] == [0, 1]


def test_a_fresh_seed_is_one_whose_tribes_fit_the_rules(ethnos, window, tmp_path, monkeypatch):
    (tmp_path / "wide.toml").write_text(WIDE)
    options = ("play", "--players", "A,B,C,D,E,F", "--rules", tmp_path / "wide.toml")
    assert ethnos(*options, "--seed", "7").status == 1
    monkeypatch.setattr("ethnos.cli.play._fresh_seed", iter(["7", "0"]).__next__)
    assert ethnos(*options).status == 0
    assert [record.seed for _, record, _ in window] == ["0"]


def test_bots_are_named_apart_from_each_other_and_from_people():
    seats = parse_seats("bot:smart,Fox,bot:smart,bot")
    assert seats == (Seat("Fox 2", "smart"), Seat("Fox"), Seat("Fox 3", "smart"), Seat("bot"))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--players", "Ana"], "2 to 6 players, not 1"),
        (["--players", "Ana,,Bruno"], "Player 2 needs a name"),
        (["--players", "Ana,Ana"], "'Ana'"),
        (["--players", "Ana,ana"], "Two players are called 'Ana'"),
        (["--players", "Ana,bot:genius"], "'genius' is not a bot"),
        (["--first", "Clara"], "'Clara' is not in this game"),
        (["--seed", ""], "1 to 64 characters"),
        (["--rules", "chess"], "'chess' is not a rule set"),
        (["--tribes", "elf,gnome"], "'gnome' is not a tribe"),
        (["--tribes", "elf,orc"], "need 5 tribes"),
    ],
)
def test_a_bad_option_is_wrong_usage(ethnos, window, options, reason):
    result = ethnos("play", "--players", "Ana,Bruno", *options)
    assert (result.status, window) == (2, [])
    assert reason in result.err


@pytest.mark.parametrize(("line", "key"), [("baners = true", "banners"), ("ages = 3", "glory_tokens")])
def test_bad_house_rules_are_a_bad_file(ethnos, window, tmp_path, line, key):
    (tmp_path / "mine.toml").write_text(f'base = "classic"\n{line}')
    result = ethnos("play", "--players", "Ana,Bruno", "--rules", tmp_path / "mine.toml")
    assert (result.status, window) == (1, [])
    assert key in result.err
