import pytest

from ethnos.lab.entrants import enter
from ethnos.lab.tournament import Tournament
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError

FIRST = "tests.lab.guests:First"


def test_each_deal_is_played_once_for_every_rotation_of_the_seats():
    records = [Tournament(("wanderer", FIRST, FIRST), "s" * 64).play(number).record for number in range(4)]
    assert [record.names.index("Wanderer 1") for record in records] == [0, 1, 2, 0]
    assert records[0].seed == records[1].seed == records[2].seed != records[3].seed


def test_results_go_by_entrant_and_agree_with_the_record():
    game = Tournament(("wanderer", FIRST), "1").play(1)
    final = replay(game.record).final
    assert (game.glory, game.wins, final.winners) == (final.glory[::-1], (1, 0), (1,))


def test_a_record_names_no_code_to_import():
    players = Tournament(("wanderer", FIRST), "1").play(0).record.players
    assert [(seat.name, seat.bot) for seat in players] == [("Wanderer 1", "wanderer"), ("First 2", None)]


def test_a_guest_that_asks_for_a_seed_gets_one():
    assert enter("tests.lab.guests:Seeded", "7").seed == "7"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("tests.lab.guests:Missing", "has no attribute 'Missing'"),
        ("builtins:object", "has no method choose"),
        ("tests.lab.guests:Cheat", "chose 'pillage'"),
        ("tests.lab.guests:Broken", "ZeroDivisionError"),
    ],
)
def test_a_faulty_guest_is_named_with_its_fault(name, reason):
    with pytest.raises(EthnosError, match=f"{name}.*{reason}"):
        Tournament((name, "wanderer"), "1").play(0)
