from itertools import count
from pathlib import Path

import pytest

from ethnos import new_game
from ethnos.records.files import read_record
from ethnos.records.reader import parse_record
from ethnos.records.record import (
    BranchPoint,
    FirstHint,
    Handover,
    Record,
    RecordError,
    Seat,
    checked_names,
    checked_seed,
)
from ethnos.records.writer import record_text
from ethnos.state.cards import BASE_TRIBES, Tribe


def test_names_lose_their_outer_spaces_and_keep_their_accents():
    assert checked_names([" Ana ", "Joa\u0303o", "x" * 16]) == ("Ana", "João", "x" * 16)


def test_control_characters_in_a_name_become_plain_text():
    assert checked_names(["\x1b[31mAna", "B\nC", "\u202eD\ud800"]) == ("?[31mAna", "B C", "?D?")


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (["Ana", " "], "Player 2 needs a name"),
        (["Ana", "Ana "], "Two players are called 'Ana'"),
        (["Ana", "ANA"], "Two players are called 'Ana'"),
        (["João", "Joa\u0303o"], "Two players are called 'João'"),
        (["x" * 17, "Ana"], "longer than 16"),
    ],
)
def test_an_empty_repeated_or_long_name_is_refused(names, reason):
    with pytest.raises(RecordError, match=reason):
        checked_names(names)


@pytest.mark.parametrize("seed", [42, " Dragon ", "ß\u0301"])
def test_a_checked_seed_deals_the_same_game_as_the_seed_typed(seed):
    assert new_game(2, checked_seed(seed)) == new_game(2, seed)


def test_every_seat_gets_a_colour_of_its_own():
    seats = (Seat("Ana"), Seat("Bruno", colour="gold"), Seat("Carla", colour="gold"))
    assert Record("1", seats).colours == ("teal", "gold", "rose")


def test_a_games_history_is_written_and_read_back():
    record = Record(
        "1",
        (Seat("Ana", portrait="elf"), Seat("Bruno")),
        hides_taken_cards=True,
        first=0,
        pinned=(Tribe.ELF,),
        banned=(Tribe.ORC,),
        id="c0ffee",
        played="2026-12-25T20:00:00+01:00",
        challenge="daily 2026-12-25",
        branched_from=BranchPoint(12, "Friday", "beef"),
        handovers=(Handover(3, 1, "smart"), Handover(5, 0, "chaser"), Handover(9, 1)),
        hinted=(0, 1),
        first_hints=(FirstHint(1, 212),),
        secrets_opened=True,
    )
    assert parse_record(record_text(record)) == record
    assert record.bots == ("chaser", None)
    assert record.afresh("2") == Record(
        "2", record.players, hides_taken_cards=True, first=0, pinned=(Tribe.ELF,), banned=(Tribe.ORC,)
    )


def rematches(record):
    """The tribes of twenty rematches."""
    fresh_seed = map(str, count()).__next__
    return [record.rematch(fresh_seed).start().tribes for _ in range(20)]


def test_a_rematch_passes_over_seeds_that_do_not_fit():
    draws = rematches(read_record(Path(__file__).parents[1] / "data" / "cases" / "rematch.json"))
    assert len(set(draws)) > 10
    assert all(Tribe.HALFLING in tribes for tribes in draws)


TWO = (Seat("Ana"), Seat("Bruno"))
FIVE = (Tribe.DWARF, Tribe.ELF, Tribe.FAIRY, Tribe.GIANT, Tribe.TROLL)


def test_a_rematch_keeps_pins_and_bans_and_draws_the_other_tribes_again():
    draws = rematches(Record("1", TWO, tribes=FIVE, pinned=(Tribe.ELF, Tribe.FAIRY), banned=(Tribe.ORC,)))
    assert set.intersection(*map(set, draws)) == {Tribe.ELF, Tribe.FAIRY}
    assert set(BASE_TRIBES).difference(*draws) == {Tribe.ORC}


@pytest.mark.parametrize("more", [{}, {"pinned": BASE_TRIBES, "banned": BASE_TRIBES}], ids=["chosen", "contradicted"])
def test_a_rematch_keeps_tribes_that_were_all_chosen(more):
    assert set(rematches(Record("1", TWO, tribes=FIVE, **more))) == {FIVE}
