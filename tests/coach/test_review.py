import subprocess
import sys

import pytest
from attrs import evolve

from ethnos import Band, Draw, replay, view
from ethnos.coach import notebook
from ethnos.coach.hint import hint
from ethnos.coach.passages import Kind, passages
from ethnos.coach.review import SAFE_DELAY, Valued, Verdict, costs, decisions_of, judge, mistake, rest_of_turn, suspects
from ethnos.coach.story import Grade, Split, Story, split_of
from ethnos.coach.story_words import summary
from ethnos.match.reviewing import Reviewing
from ethnos.match.worker import Worker
from ethnos.records.record import Handover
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


def lines_of(passage):
    return [str(line) for line in (passage.title, *(remark.text for remark in passage.remarks))]


def told(story, kind):
    return [passage for passage in passages(story) if passage.kind is kind]


def test_a_lost_game_is_told_by_its_luck_age_by_age_and_turn_by_turn():
    story = story_in(case("lost-by-fifty"))
    assert story.split == Split(-8, 5, -33)
    assert story.grade.given_away == pytest.approx(sum(age.given_away for age in story.ages))
    opening, _, *luck = passages(story)[:5]
    assert lines_of(opening)[-1] == "You played well, and were unlucky."
    assert [passage.glory for passage in luck] == [-9, -17, -7]
    assert lines_of(luck[0]) == [
        "In Age I the cards cost you 9 Glory, bit by bit. Your chance went from 24% to 8%.",
        "Move 113 cost you about 1.3: Fox 2 had a band of 3 for Ithys, Rhea.",
        "Move 120 cost you about 1.6: you drew Rhea Wizard.",
    ]
    assert lines_of(luck[1])[-1] == "Move 224 cost you about 9.5: Age II ended with 5 cards still in your hand."
    assert [moment.move for passage in luck for moment in passage.moments] == [113, 120, 202, 224, 255, 282]
    assert lines_of(*told(story, Kind.GAP))[0].endswith("Kingdoms, 52 Glory to 15.")


def test_one_move_is_a_mistake_and_no_habit():
    story = story_in(case("lost-by-fifty"))
    (found,) = told(story, Kind.MISTAKE)
    assert (told(story, Kind.HABIT), found.moments[0].move) == ([], 275)
    assert lines_of(found)[-1] == "A marker in Pelagon buys a place that pays 0."


def test_a_reason_speaks_only_of_what_was_really_played():
    game = case("centaur-passed")
    story = story_in(game)
    (found,) = (each for each in told(story, Kind.MISTAKE) if each.moments[0].move == 147)
    assert lines_of(found)[-1] == "A band now would give 2 cards away."
    assert len(game.states[148].display) - len(game.states[146].display) == 2
    assert all(
        each.move != 147 for lapses in story.habits if "Markers" in str(lapses.habit.name) for each in lapses.mistakes
    )
    asked = hint(view(game.states[146], 0), game.moves[146], rest_of_turn(game, 147))
    assert "marker in Althea" not in str(asked.reason)


def with_stand_in(game, leaves, returns=None):
    handovers = [Handover(leaves, 0, "chaser"), *([Handover(returns, 0)] if returns else [])]
    return replay(evolve(game.record, handovers=tuple(handovers)))


def test_a_stand_ins_moves_are_neither_the_persons_nor_the_cards():
    game = case("centaur-passed")
    whole, second_age = story_in(game), [n for n, state in enumerate(game.states) if state.age == 2]
    story = story_in(with_stand_in(game, second_age[0], second_age[-1] + 1))
    assert story.ages == (whole.ages[0], Grade(None, 0), whole.ages[2])
    assert story.split == whole.split._replace(own=-39, stand_in=-16)
    decisions = [each for each in passages(story) if each.kind is not Kind.LUCK]
    assert {game.states[moment.move - 1].age for each in decisions for moment in each.moments} == {1, 3}
    opening, ages = map(lines_of, passages(story)[:2])
    assert opening[-1] == f"A bot took {whole.turns - story.turns} turns for you, which are not graded."
    assert "the bot's slips cost 16" in opening[1] and "Age II: you took no turn." in ages


def test_someone_who_had_no_turn_gets_no_accuracy():
    story = story_in(with_stand_in(case("lost-by-fifty"), 0))
    assert (story.grade, story.habits, story.mistakes, story.best) == (Grade(None, 0), (), (), None)
    assert list(map(lines_of, passages(story))) == [
        ["A bot played all your turns, so there is nothing of yours to review."]
    ]


def test_what_one_rival_gives_away_is_divided_among_all_the_rivals():
    game = case("lost-by-fifty")
    draw = Valued(("draw",), 0, 0.5, 1)
    verdicts = dict.fromkeys(range(1, len(game.moves) + 1), Verdict(draw, draw, True))
    for seat, loss in enumerate((4, 9, 0, 12)):
        verdicts[decisions_of(game, seat)[0]] = Verdict(draw, draw._replace(margin=loss), False)
    assert split_of(game, 0, verdicts) == Split(own=-4, rivals=(9 + 12) // 3, cards=-39)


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
    assert costs(game, decisions_of(game, 0), verdicts) == {waits[1]: 5 * SAFE_DELAY}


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
    assert passages(story_in(renamed)) == passages(reviewing.story)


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
