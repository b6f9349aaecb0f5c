"""Which games count, and for whom."""

import shutil
from pathlib import Path

import pytest
from attrs import evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.ladder import beaten_bots, next_rival
from ethnos.people.person import Rival, Rivalry
from ethnos.records.folders import games_folder
from ethnos.records.record import BranchPoint, Handover
from ethnos.state.rules import CLASSIC
from tests.people.shelf import game, house, shelve, tallies

DATA = Path(__file__).parents[1] / "data"
HOUSE_RULES = evolve(CLASSIC, band_glory=(9, 19, 29))
WON = game("Ana", "Bruno")


def handed_over(record, name):
    return evolve(record, handovers=(Handover(3, record.names.index(name), "chaser"),))


def test_a_game_of_the_first_release_counts():
    games_folder().mkdir(parents=True)
    shutil.copy(DATA / "format1" / "classic.json", games_folder())
    assert [(person.name, person.wins, person.best_glory) for person in house().people] == [
        ("Ana", 1, 35),
        ("João", 0, 20),
    ]


@pytest.mark.parametrize(
    "change", [{"moves": WON.moves[:-1]}, {"branched_from": BranchPoint(4)}, {"secrets_opened": True}], ids=str
)
def test_unfinished_games_branches_and_opened_games_do_not_count(change):
    shelve(evolve(WON, **change))
    assert tallies() == {}


def test_copies_count_once_and_so_does_a_game_finished_twice():
    shelve(WON, evolve(WON, title="A copy"), game("Ana", "Bruno", seed="2", id="x"), game("Bruno", "Ana", id="x"))
    assert tallies() == {"Ana": (2, 2), "Bruno": (2, 0)}
    assert house().left_out == 2


def test_secrets_opened_in_a_copy_are_opened_in_the_game():
    shelve(evolve(WON, id="x"), evolve(WON, id="x", moves=WON.moves[:9], secrets_opened=True))
    assert tallies() == {}


def test_a_seat_handed_to_a_bot_is_a_game_played_and_nothing_won():
    shelve(handed_over(game("Ana", "bot:smart"), "Ana"))
    (ana,) = house().people
    assert (ana.games, ana.wins, ana.best_glory, ana.streak, ana.rivalries()) == (1, 0, 0, 0, {})
    assert (house().records(), beaten_bots(ana)) == ([], set())


def test_spellings_that_differ_in_case_or_form_are_one_person_under_the_latest():
    shelve(game("JOÃO", "Ana"), game("ａｎａ", "joa\u0303o", seed="2"), game("Ana", "João", seed="3"))  # noqa: RUF001
    assert tallies() == {"Ana": (3, 2), "João": (3, 1)}


def test_one_name_on_two_seats_is_one_game():
    shelve(game("ana", "Ana"))
    assert list(tallies().values()) == [(1, 1)]


def test_a_shared_win_is_split():
    games_folder().mkdir(parents=True)
    shutil.copy(DATA / "games" / "classic-08-4p.json", games_folder())
    assert sorted(wins for _, wins in tallies().values()) == [0, 0, 0.5, 0.5]


def test_damaged_files_are_skipped_and_counted():
    shelve("{", evolve(WON, moves=("fly",)), WON)
    assert (house().damaged, len(house().counted)) == (2, 1)


def test_a_rivalry_counts_who_finished_ahead():
    shelve(game("bot:smart", "Ana", "Bruno"), game("Bruno", "Ana"), game("Ana", "Bruno", seed="2"))
    assert house().person("Ana").rivalries() == {Rival("bruno"): Rivalry(2, 1), Rival("smart", True): Rivalry(0, 1)}


def test_the_houses_records_leave_out_bots_house_rules_and_trials():
    rich = game("Bruno", "Ana", rules=HOUSE_RULES)
    trial = game("Clara", "Ana", challenge="trial dwarves")
    (_, _, _, first, second) = shelve(game("bot:smart", "bot:chaser"), rich, trial, WON, game("Ana", "Bruno", seed="2"))
    records = {str(record.title): record for record in house().records()}
    assert records["Most Glory"].holder.name == "Ana"
    assert records["Most Glory"].game.file in (first.name, second.name)
    assert records["Most Glory"].value < house().person("Bruno").best_glory
    assert (records["Most wins in a row"].value, records["Most wins in a row"].game.file) == (2, second.name)


def test_a_loss_ends_a_streak():
    shelve(WON, game("Bruno", "Ana"), game("Ana", "Bruno", seed="2"), game("Ana", "Bruno", seed="3"))
    assert (house().person("Ana").streak, house().person("Bruno").streak) == (2, 0)


def test_the_ladder_suggests_the_bot_above_the_strongest_beaten():
    assert next_rival(house().person("Ana")) == "wanderer"
    shelve(game("Ana", "bot:chaser"), game("bot:smart", "Ana"), game("Ana", "bot:smart", rules=HOUSE_RULES))
    ana = house().person("Ana")
    assert beaten_bots(ana) == {"chaser"}
    assert BOT_NAMES.index(next_rival(ana)) == BOT_NAMES.index("chaser") + 1
