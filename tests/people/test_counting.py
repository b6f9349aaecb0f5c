"""Which games count, and for whom."""

import os
import shutil
from datetime import date
from pathlib import Path

import pytest
from attrs import evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.match.starting import open_match
from ethnos.people.daily import Calendar
from ethnos.people.ladder import beaten_bots, next_rival
from ethnos.people.person import Rival, Rivalry
from ethnos.people.words import figures_of
from ethnos.records.folders import games_folder
from ethnos.records.library import open_secrets
from ethnos.records.record import BranchPoint, Handover
from ethnos.state.moves import parse_move
from ethnos.state.rules import CLASSIC
from tests.people.shelf import daily, game, hall_of_fame, handed_over, hinted, shelve, tallies

DATA = Path(__file__).parents[1] / "data"
HOUSE_RULES = evolve(CLASSIC, band_glory=(9, 19, 29))
WON = game("Ana", "Bruno")
DAY = date(2027, 1, 1)


def test_a_game_of_the_first_release_counts():
    games_folder().mkdir(parents=True)
    shutil.copy(DATA / "format1" / "classic.json", games_folder())
    assert [(person.name, person.wins, person.best_glory) for person in hall_of_fame().people] == [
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
    assert len(hall_of_fame().left_out) == 2


@pytest.mark.parametrize("line", [{"id": "x"}, {"id": "y", "split_from": "x"}], ids=str)
def test_a_result_stands_whatever_is_done_with_a_leftover(line):
    lost = game("Bruno", "Ana", played="2020-01-01", **line)
    leftover, opened, _ = shelve(*[evolve(lost, moves=lost.moves[:-1])] * 2, evolve(WON, id="x", played="2020-01-01"))
    match = open_match(leftover)
    match.play(match.to_move, parse_move(lost.moves[-1]))
    match.close()
    os.utime(leftover, (0, 0))
    open_secrets(opened)
    assert (tallies(), list(hall_of_fame().left_out)) == ({"Ana": (1, 1), "Bruno": (1, 0)}, [leftover.name])


def test_of_two_lines_without_an_end_time_the_one_saved_first_counts():
    _, second = shelve(game("Bruno", "Ana", id="x", played="2020-01-01"), evolve(WON, id="x", played="2020-01-01"))
    os.utime(second, (1e9, 1e9))
    assert tallies() == {"Ana": (1, 1), "Bruno": (1, 0)}


def test_a_game_whose_first_finished_line_was_opened_never_counts():
    shelve(evolve(WON, id="x", secrets_opened=True), evolve(WON, id="x"))
    assert tallies() == {}


def test_history_runs_by_the_end_of_games_and_else_by_their_start():
    times = [("2020-03-01", None), ("2020-01-01", "2020-06-01"), ("2020-02-01", None), ("2020-04-01", "2020-05-01")]
    shelve(*(evolve(WON, id=str(n), played=began, ended_at=ended) for n, (began, ended) in enumerate(times)))
    assert [game.id for game in hall_of_fame().counted] == ["2", "0", "3", "1"]


def test_the_first_try_at_a_daily_deal_is_the_first_begun_even_if_it_ends_last():
    first = daily(DAY, id="1", played="2027-01-01T08:00", ended_at="2027-01-03")
    shelve(daily(DAY, id="2", played="2027-01-01T09:00", ended_at="2027-01-02"), first)
    assert [game.id for game in hall_of_fame().counted] == ["1"]


@pytest.mark.parametrize(
    ("handovers", "counts"),
    [
        ((Handover(3, 0, "smart"), Handover(3, 0)), True),
        ((Handover(3, 0, "smart"), Handover(9, 0)), False),
        ((Handover(3, 1), Handover(3, 1, "smart")), False),
    ],
    ids=["handed straight back", "a bot moved", "a rival's hand was seen"],
)
def test_a_daily_deal_whose_seat_changed_hands_has_no_score(handovers, counts):
    shelve(daily(DAY, handovers=handovers))
    calendar = Calendar.of(hall_of_fame(), "Ana")
    assert (DAY in calendar.tries, DAY in calendar.scores, calendar.streak(DAY)) == (True, counts, counts)


@pytest.mark.parametrize("helped", [handed_over, hinted])
def test_with_a_stand_in_or_a_hint_it_is_a_game_played_and_nothing_won(helped):
    shelve(helped(game("Ana", "bot:smart"), "Ana"))
    (ana,) = hall_of_fame().people
    assert (ana.games, ana.wins, ana.best_glory, ana.streak, ana.rivalries()) == (1, 0, 0, 0, {})
    assert (hall_of_fame().records(), beaten_bots(ana)) == ([], set())
    assert figures_of(ana, []) == ("1", "0", "-", "-", "-")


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
    assert (hall_of_fame().damaged, len(hall_of_fame().counted)) == (2, 1)


def test_a_rivalry_counts_who_finished_ahead():
    shelve(game("bot:smart", "Ana", "Bruno"), game("Bruno", "Ana"), game("Ana", "Bruno", seed="2"))
    assert hall_of_fame().person("Ana").rivalries() == {
        Rival("bruno"): Rivalry(2, 1),
        Rival("smart", True): Rivalry(0, 1),
    }


def test_the_houses_records_leave_out_bots_house_rules_and_trials():
    rich = game("Bruno", "Ana", seed="3", rules=HOUSE_RULES)
    trial = game("Clara", "Ana", seed="4", challenge="trial dwarves")
    (_, _, _, first, second) = shelve(game("bot:smart", "bot:chaser"), rich, trial, WON, game("Ana", "Bruno", seed="2"))
    records = {str(record.title): record for record in hall_of_fame().records()}
    assert records["Most Glory"].holder.name == "Ana"
    assert records["Most Glory"].game.file in (first.name, second.name)
    assert records["Most Glory"].value < hall_of_fame().person("Bruno").best_glory
    assert (records["Most wins in a row"].value, records["Most wins in a row"].game.file) == (2, second.name)


def test_a_loss_ends_a_streak():
    shelve(WON, game("Bruno", "Ana", seed="4"), game("Ana", "Bruno", seed="2"), game("Ana", "Bruno", seed="3"))
    assert (hall_of_fame().person("Ana").streak, hall_of_fame().person("Bruno").streak) == (2, 0)


def test_the_ladder_suggests_the_bot_above_the_strongest_beaten():
    assert next_rival(hall_of_fame().person("Ana")) == "wanderer"
    shelve(
        game("Ana", "bot:chaser"),
        game("bot:smart", "Ana", seed="2"),
        game("Ana", "bot:smart", seed="3", rules=HOUSE_RULES),
    )
    ana = hall_of_fame().person("Ana")
    assert beaten_bots(ana) == {"chaser"}
    assert BOT_NAMES.index(next_rival(ana)) == BOT_NAMES.index("chaser") + 1
