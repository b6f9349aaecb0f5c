"""What the result screen is told."""

from datetime import date, timedelta

from attrs import evolve

from ethnos.people.daily import challenge_of
from ethnos.people.news import news_of
from ethnos.records.record import BranchPoint, Handover
from tests.people.shelf import game, house, shelve

TODAY = date(2027, 1, 1)


def told(record):
    shelve(record)
    return [str(item.text) for item in news_of(record).items]


def test_a_first_game_is_a_first_win_and_no_record():
    first, rating = told(game("Ana", "Bruno"))
    assert first == "A first win for Ana."
    assert rating.startswith("Rating of Ana: 10") and "(+" in rating


def test_a_streak_and_a_rivalry_are_told():
    shelve(game("Bruno", "Ana", id="1"), game("Ana", "Bruno", id="2"), game("Ana", "Bruno", id="3"))
    lines = told(game("Ana", "Bruno", id="4"))
    assert lines[:3] == [
        "A house record for Ana! Most wins in a row: 3.",
        "Ana has won 3 games in a row.",
        "Head to head: Ana 3, Bruno 1.",
    ]


def test_a_record_that_is_only_equalled_is_no_news():
    shelve(game("Ana", "Bruno"))
    assert not any("record" in line for line in told(game("Clara", "Bruno")))


def test_more_glory_than_ever_is_a_record():
    shelve(game("Ana", "Bruno", "Clara"))
    lines = told(game("Davi", "Ana", "Bruno", "Clara"))
    assert lines[0] == f"A house record for Davi! Most Glory: {house().person('Davi').best_glory}."


def test_a_rival_is_beaten_for_the_first_time_once():
    assert told(game("Ana", "bot:wanderer", id="1"))[0] == "Ana beats Hare for the first time. Next: Squirrel."
    assert not any("first" in line for line in told(game("Ana", "bot:wanderer", id="2")))


def test_a_game_that_does_not_count_says_why():
    (branch,) = told(game("Ana", "Bruno", branched_from=BranchPoint(3)))
    (opened,) = told(game("Ana", "Clara", secrets_opened=True))
    assert "branch" in branch and "secrets" in opened


def test_a_game_that_was_not_saved_or_that_bots_played_has_no_news():
    assert news_of(game("Ana", "Bruno")).items == ()
    assert told(game("bot:smart", "bot:chaser")) == []


def test_a_daily_deal_gives_its_streak_and_a_second_try_does_not_count():
    def daily(day, **more):
        record = game("Ana", "Bruno", challenge=challenge_of(day), **more)
        return evolve(
            record, players=(evolve(record.players[0], name="Ana"), evolve(record.players[1], name="Fox", bot="smart"))
        )

    shelve(daily(TODAY - timedelta(1), id="1"))
    assert "Daily streak: 2 days." in told(daily(TODAY, id="2"))
    assert news_of(daily(TODAY, id="2")).daily_score.name == "Ana"
    assert told(daily(TODAY, id="3")) == ["Only the first try at a daily deal counts."]
    handed = daily(TODAY + timedelta(1), id="4", handovers=(Handover(0, 1, "wanderer"),))
    assert told(handed) == ["A seat changed hands, so the challenge does not count."]
    assert news_of(handed).daily_score is None
