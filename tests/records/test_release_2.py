"""A data folder as the second release wrote it. It is never regenerated: every later version must read it the same."""

import json
import shutil
from datetime import date

import pytest

from benchmarks.venue import Venue
from ethnos.cli import main
from ethnos.match.match import Match
from ethnos.people.daily import Calendar
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Index
from ethnos.people.trials import trial_of
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.house_rules import load_rules
from ethnos.records.record import BranchPoint, Handover, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import Settings, load_settings
from tests.records.samples import ROOT

STORED = ROOT / "tests" / "data" / "release2"
SCORES = json.loads((STORED / "scores.json").read_bytes())


@pytest.fixture(autouse=True)
def installed(home):
    shutil.copytree(STORED, home)


def stored(name):
    return read_record(games_folder() / name)


@pytest.mark.parametrize("name", SCORES)
def test_a_game_replays_to_the_same_scores_with_every_key_understood(name):
    game = replay(stored(name))
    assert (game.error, game.record.unknown_keys) == (None, ())
    found = {"moves": len(game.moves), "glory": list(game.final.glory), "winners": list(game.final.winners)}
    assert found == SCORES[name]


def test_the_new_keys_mean_what_they_did():
    game, branch = stored("fairies.json"), stored("branch.json")
    assert (game.first, game.pinned, game.banned, game.hides_taken_cards) == (1, ("fairy",), ("giant",), True)
    assert (game.id, game.played) == ("6eac209ccf61ba4f", "2026-12-26T09:34:27+00:00")
    assert game.players[0] == Seat("Ana", colour="rose", portrait="elf")
    assert game.handovers == (Handover(20, 1, "master"), Handover(30, 1))
    assert any(move.startswith("swap") for move in game.moves)
    assert (branch.branched_from, branch.secrets_opened) == (BranchPoint(10, "Sábado", game.id), True)


def test_the_house_rules_are_those_of_the_game_played_with_them():
    rules = load_rules("classic-1")
    assert (rules, rules.fairies, rules.empty_display_draw) == (stored("fairies.json").rules, True, 2)


def test_the_settings_are_kept():
    old = (3, "fast", True, "pt-BR", "backdrop.jpg", "kingdom", True, (("basics", 4), ("elf", 1)))
    assert load_settings() == Settings(
        *old, 2, True, True, "1280x720+40+30", True, True, me="João", difficulty="master"
    )


def test_the_phones_keep_their_links():
    venue = Venue()
    listing = venue.hold(Match(replay(stored("phones.json")))).listing
    links = [(chair.token, chair.code, chair.is_free) for chair in listing.chairs[:2]]
    assert links == [("sample-link-of-seat-0", "BCDFG", False), ("sample-link-of-seat-1", "HJKLM", True)]
    assert (listing.seats_of(venue.lobby.people.of(f"{1:032x}")), listing.address, listing.port) == (
        [0],
        "127.0.0.1",
        8420,
    )


def test_the_daily_deal_and_the_trial_still_count():
    index = Index()
    index.read(len(SCORES))
    hall = HallOfFame(index.games())
    assert Calendar.of(hall, "Ana").scores[date(2026, 12, 25)].glory == 72
    assert trial_of(stored("trial.json").challenge).best(hall.person("João")) > 0


def test_the_hall_of_fame_is_the_same_with_the_stored_cache_and_without(home, capsys):
    def hall_of_fame():
        assert main(["stats", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    with_cache = hall_of_fame()
    shutil.rmtree(home / "cache")
    assert with_cache == hall_of_fame()
    people = [(person["name"], person["games"], person["best_glory"]) for person in with_cache["people"]]
    assert people == [("Ana", 2, 101), ("João", 2, 45)]
