import pytest
from attrs import evolve

from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.people.facts import scores
from ethnos.people.news import news_of
from ethnos.people.trial_words import TRIAL_WORDS
from ethnos.people.trials import trials
from ethnos.records.record import Handover, Seat
from ethnos.records.replay import replay
from ethnos.state.moves import parse_move
from tests.people.shelf import hall_of_fame, shelve, winning_record

FIRST = trials()[0]


def test_there_are_twelve_each_with_its_words():
    assert sorted(trial.name for trial in trials()) == sorted(TRIAL_WORDS)
    assert len(TRIAL_WORDS) == 12


@pytest.mark.parametrize("trial", trials(), ids=lambda trial: trial.name)
def test_a_stored_game_meets_both_goals_against_todays_bots(trial):
    """If a bot has changed, run `python -m tools.trials --store`."""
    stored, match = winning_record(trial), Match(replay(trial.record(Seat("Hero"))))
    rivals = MatchDriver(match, Worker())
    for move in map(parse_move, stored.moves):
        if match.to_move == 0:
            match.play(0, move)
        else:
            rivals.update(0, 0)
        assert match.moves[-1] == move
    assert match.to_move is None
    assert trial.goals_met(scores(replay(match.record))[0]) == 2


def test_the_harder_goal_counts_only_with_the_first():
    trial = evolve(FIRST, goals=({"win": 1, "bands": 5}, {"glory": 30}))
    score = scores(replay(winning_record(FIRST)))[0]._replace(win=1, bands=5, glory=30)
    tries = (score, score._replace(glory=29), score._replace(bands=4), score._replace(win=0.5))
    assert list(map(trial.goals_met, tries)) == [2, 1, 0, 0]


def test_a_trial_is_passed_only_with_its_own_rivals_and_its_secrets_kept():
    won = winning_record(FIRST)
    shelve(evolve(won, id="1", handovers=(Handover(0, 1, None),)), evolve(won, id="2", secrets_opened=True))
    assert FIRST.best(hall_of_fame().person("Hero")) == 0
    shelve(evolve(won, id="3"))
    assert FIRST.best(hall_of_fame().person("Hero")) == 2
    assert "both goals" in str(news_of(evolve(won, id="3")).items[0].text)
