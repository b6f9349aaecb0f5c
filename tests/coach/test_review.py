import subprocess
import sys

import pytest
from attrs import evolve

from ethnos import Band, Draw, replay, view
from ethnos.coach import notebook
from ethnos.coach.review import SAFE_DELAY, Valued, Verdict, costs, decisions_of, judge, mistake, suspects
from ethnos.coach.story import Grade, Split, Story
from ethnos.coach.story_words import finding_lines, story_lines, summary
from ethnos.match.reviewing import Reviewing
from ethnos.match.worker import Worker
from ethnos.state.moves import DRAW
from tests.bots.games import case
from tests.coach.games import short_game, story_in


def judged(game, seat):
    return {n: judge(view(game.states[n - 1], seat), game.moves[n - 1]) for n in decisions_of(game, seat)}


def test_the_masters_game_has_no_mistake_or_habit_and_a_best_move():
    game = short_game("master", moves=50)
    story = story_in(game)
    assert (story.grade, story.habits, story.mistakes) == (Grade(100, 0), (), ())
    assert game.moves[story.best.move - 1] == story.best.played != story.best.worse


def test_a_blunder_planted_in_a_well_played_game_is_found():
    game = short_game("master", moves=50)
    bands = [n for n in decisions_of(game, 0) if isinstance(game.moves[n - 1], Band)]
    number = max(bands, key=lambda n: game.moves[n - 1].size)
    blunder = Band(game.moves[number - 1].cards[:1])
    story = story_in(replay(evolve(game.record, moves=(*game.record.moves[: number - 1], str(blunder)))))
    assert [(found.move, found.played) for found in story.mistakes] == [(number, blunder)]
    assert story.grade.given_away == story.mistakes[0].cost > 3


def test_a_lost_game_is_told_by_its_luck_and_the_marker_that_bought_nothing():
    game = case("lost-by-fifty")
    story = story_in(game)
    assert story.split.margin == -36
    assert story.grade.given_away == pytest.approx(sum(age.given_away for age in story.ages))
    assert str(summary(story)[-1]) == "You played well, and were unlucky."
    assert str(story_lines(story)[-2]).endswith("Kingdoms, 52 Glory to 15.")
    assert str(story_lines(story)[-1]).endswith("Age II ended with 5 cards still in your hand.")
    (lapses,) = story.habits
    assert (lapses.habit.id, [each.move for each in lapses.mistakes]) == ("idle_markers", [275])
    (found,) = (each for each in story.mistakes if each.move == 275)
    assert str(finding_lines(found)[2]) == "A marker in Pelagon buys a place that pays 0."


def test_an_unfinished_game_says_nothing_of_luck_and_judges_no_rival():
    game = short_game("wanderer", moves=30)
    assert story_in(game).split is None
    assert sorted(notebook.stored_verdicts(game.record)) == decisions_of(game, 0)


def test_a_band_that_is_put_off_turn_after_turn_is_charged_once():
    game = short_game("wanderer", moves=30)
    waits = [n for n in decisions_of(game, 0) if not game.states[n - 1].players[0].bands][:3]
    sound = Verdict(*[Valued(("draw",), 0, 0.5, 1)] * 2, True)
    verdicts = dict.fromkeys(decisions_of(game, 0), sound)
    for number, loss in zip(waits, (2, 5, 3), strict=True):
        verdicts[number] = Verdict(sound.played, Valued(("band elf:rhea",), loss, 0.5, 1), False)
    assert costs(game, 0, verdicts) == {waits[1]: 5 * SAFE_DELAY}


def test_drawing_a_certain_loss_comes_first_whatever_it_cost_in_glory():
    game = case("draws-a-loss")
    number = decisions_of(game, 0)[-1]
    game = replay(evolve(game.record, moves=(*game.record.moves[: number - 1], str(DRAW))))
    verdicts = judged(game, 0)
    assert suspects(game, 0, verdicts)[0] == number
    found = mistake(game, number, verdicts[number], 0)
    assert (found.played, str(found.why)) == (Draw(), "Drawing would end the game, and you would lose.")


@pytest.mark.parametrize(
    ("accuracy", "split", "has_won", "moral"),
    [
        (92, Split(-4, 6, -20), False, "You played well, and were unlucky."),
        (60, Split(-20, 6, -30), False, "The cards cost you more than your decisions did."),
        (60, Split(-20, 6, -8), False, "The cards were against you, but your decisions cost more."),
        (60, Split(-20, 6, 4), False, "It was your decisions, not the cards, that held you back."),
        (92, Split(-4, 3, -2), False, "You gave away a little more than your rivals, and the cards were about even."),
        (92, Split(-4, 6, 1), False, "You gave away no more than your rivals, but one of them came first."),
        (60, Split(-20, 6, 30), True, "You won with help from the cards."),
        (92, Split(-4, 26, -3), True, "You won by giving away less than your rivals."),
    ],
)
def test_the_story_says_what_decided_the_game(accuracy, split, has_won, moral):
    story = Story(60, Grade(accuracy, -split.own), (), split, has_won, (), (), None)
    assert str(summary(story)[-1]) == moral


def test_a_review_goes_in_steps_and_is_not_worked_out_twice(monkeypatch):
    game = short_game("wanderer", moves=80)
    reviewing, steps = Reviewing(Worker(), game.record, 0), []
    while reviewing.story is None:
        if reviewing.advance():
            steps.append(reviewing.progress)
    assert len(steps) > 3
    assert steps == sorted(steps)
    monkeypatch.delattr(notebook, "judge")
    monkeypatch.delattr(notebook, "tested")
    renamed = replay(evolve(game.record, title="A copy", id="another"))
    assert story_lines(story_in(renamed)) == story_lines(reviewing.story)


@pytest.mark.parametrize(
    "damage", [b"\n[2,", b"\n\xff", b'\n[2,[["x"],0,0,1],[["draw"],0,0,1],false,null]', b"\n[2,1,1,1,1]"]
)
def test_a_damaged_line_in_the_notebook_is_passed_over(damage):
    game = short_game("wanderer", moves=12)
    story, file = story_in(game), notebook.verdicts_file(game.record)
    file.write_bytes(file.read_bytes() + damage)
    assert story_in(game) == story


def test_a_review_that_cannot_be_kept_is_still_finished():
    game = short_game("wanderer", moves=40)
    folder = notebook.verdicts_file(game.record).parent
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_text("in the way")
    assert story_in(game).turns > 16


def test_the_screens_that_ask_for_hints_and_reviews_leave_numpy_to_the_worker():
    code = "import sys, ethnos.scenes.play.scene, ethnos.scenes.replay.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
