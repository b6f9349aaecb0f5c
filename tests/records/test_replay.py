import pytest
from attrs import evolve

from ethnos import play
from ethnos.records.reader import parse_record
from ethnos.records.replay import replay
from tests.records.samples import FINISHED, after, document


def test_each_state_follows_from_the_one_before():
    game = replay(FINISHED)
    assert game.ended
    assert game.states[0] == FINISHED.start()
    assert list(map(play, game.states, game.moves)) == list(zip(game.states[1:], game.events, strict=True))


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("pillage", "Move 2, 'pillage': Not now"),
        ("Fly away", "Move 2, 'Fly away': 'Fly away' is not a move"),
        (7, "Move 2, '7': '7' is not a move"),
    ],
)
def test_a_bad_move_leaves_the_moves_before_it_and_says_why(move, error):
    game = replay(parse_record(document(moves=["draw", move, "draw"])))
    assert (len(game.moves), len(game.states), len(game.events)) == (1, 2, 1)
    assert str(game.error).startswith(error)


def test_a_move_after_the_end_is_an_error():
    game = replay(evolve(FINISHED, moves=(*FINISHED.moves, "draw")))
    assert str(game.error) == f"Move {len(FINISHED.moves) + 1}, 'draw': The game is over."
    assert not game.ended


@pytest.mark.parametrize(
    "record",
    [after(30), after(10), after(20, seed="other"), evolve(FINISHED, moves=(*FINISHED.moves[:5], "draw", "pass"))],
    ids=["longer", "undone", "another game", "branched"],
)
def test_an_earlier_replay_never_changes_the_outcome(record):
    assert replay(record, earlier=replay(after(20))) == replay(record)
