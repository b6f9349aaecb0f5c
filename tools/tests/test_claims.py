from pathlib import Path

import pytest
from attrs import evolve

from ethnos import Band, parse_move, read_record, replay
from ethnos.coach.passages import passages
from ethnos.coach.story import Grade, Split, Story
from ethnos.state.cards import Kingdom
from ethnos.state.messages import message
from tools.claims.__main__ import game_number, odd_game
from tools.claims.played import real_turn
from tools.claims.reasons import check_reason, checked_hint
from tools.claims.stories import check_summary, checked_story


def test_reasons_of_many_kinds_are_short_and_true_of_the_position():
    reasons = [checked_hint(state) for number in range(3) for state in game_number(number).states[:-1:9]]
    assert len({reason.text for reason in reasons}) >= 12
    assert max(len(str(reason)) for reason in reasons) < 85


def test_a_review_is_true_of_its_game():
    assert len(checked_story(game_number(0), 1)) > 12


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_is_true_of_odd_players_and_of_a_seat_with_a_stand_in(seat):
    assert len(checked_story(odd_game(0), seat)) > 12


def test_a_reason_about_a_band_that_was_never_played_is_caught():
    game = replay(read_record(Path(__file__).parents[2] / "tests" / "data" / "cases" / "centaur-passed.json"))
    state, better, played = game.states[146], (parse_move("take troll:althea"),), real_turn(game, 147)
    assert [isinstance(move, Band) for move in played] == [True, False]
    untrue = message("A marker in {kingdom} buys a place that pays 0.", kingdom=Kingdom.ALTHEA)
    with pytest.raises(AssertionError):
        check_reason(state, untrue, better, [played])
    assert checked_story(game, 0)


def test_a_margin_that_the_game_did_not_end_with_is_caught():
    game = game_number(0)
    (winner,) = game.final.winners
    margin, grade = game.final.glory[winner] - game.final.glory[1 - winner], Grade(100, 0)
    story = Story(40, grade, (grade,) * game.final.age, Split(0, margin, 0), True, (), (), None)
    check_summary(game, winner, passages(story))
    with pytest.raises(AssertionError):
        check_summary(game, winner, passages(evolve(story, split=Split(0, margin, -1))))


def test_a_tie_that_either_troll_would_break_is_no_reason_for_one_of_them():
    game = game_number(3)
    assert str(game.moves[214]) == "band troll:pelagon troll:ithys troll:straton"
    assert "it adds" not in str(checked_hint(game.states[214], real_turn(game, 215)))
