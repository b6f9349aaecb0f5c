"""What the result screen is told."""

from datetime import date, timedelta

import pytest
from attrs import evolve

from ethnos.people.news import news_of
from ethnos.records.record import BranchPoint, Handover
from ethnos.state.rules import CLASSIC
from tests.people.shelf import daily, game, hall_of_fame, handed_over, hinted, shelve

TODAY = date(2027, 1, 1)


def told(record):
    shelve(record)
    return said_of(record)


def said_of(record):
    news = news_of(record)
    return [str(item.text) for item in (*news.caveats, *news.items, *news.ratings)]


def test_a_first_game_is_a_first_win_and_no_record():
    assert told(game("Ana", "Bruno")) == [
        "A first win for Ana.",
        "Rating of Ana: 1053 (+53).",
        "Rating of Bruno: 947 (-53).",
    ]


def test_a_streak_and_a_rivalry_are_told():
    shelve(game("Bruno", "Ana", seed="2"), game("Ana", "Bruno", seed="3"), game("Ana", "Bruno", seed="4"))
    lines = told(game("Ana", "Bruno"))
    assert [line for line in lines if "in a row" in line or "Head" in line] == [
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
    assert lines[0] == f"A house record for Davi! Most Glory: {hall_of_fame().person('Davi').best_glory}."


def test_a_rival_is_beaten_for_the_first_time_once():
    assert told(game("Ana", "bot:wanderer", id="1"))[0] == "Ana beats Hare for the first time. Next: Squirrel."
    assert not any("first" in line for line in told(game("Ana", "bot:wanderer", seed="2")))


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (game("Ana", "Bruno", branched_from=BranchPoint(3)), "A branch"),
        (game("Ana", "Bruno", secrets_opened=True), "secrets were opened"),
        (game("Ana", "Bruno", id="x"), "already been finished"),
        (game("Ana", "Bruno", rules=evolve(CLASSIC, giant_glory=3)), "house rules is not rated"),
        (game("Ana", "bot:smart", challenge="trial gone"), "trial is not rated"),
        (game("Ana", "ana"), "two seats"),
        (game("Ana", "bot:homemade"), "No rival"),
        (game("bot:smart", "bot:chaser"), "Only bots"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_does_not_count_or_is_not_rated_says_why(record, reason):
    shelve(game("Clara", "Davi", id="x"))
    lines = told(record)
    assert reason in lines[0] and not any("Rating of" in line for line in lines)


def test_a_game_that_is_not_in_the_library_says_so():
    (line,) = said_of(game("Ana", "Bruno"))
    assert "not in the library" in line


def test_whoever_had_help_is_named_and_the_others_are_rated():
    *caveats, rating = told(hinted(handed_over(game("Ana", "Bruno", "Clara"), "Bruno"), "Ana"))
    assert caveats[:2] == ["Ana took hints.", "A bot stood in for Bruno."]
    assert "only as a game played" in caveats[2]
    assert rating.startswith("Rating of Clara")


def test_a_game_tells_the_same_news_after_later_games():
    lines = told(first := game("Ana", "Bruno"))
    shelve(game("Ana", "Bruno", seed="2"), game("Davi", "Ana", "Bruno", "Clara"))
    assert said_of(first) == lines


def test_a_daily_deal_gives_its_streak_and_a_second_try_does_not_count():
    shelve(daily(TODAY - timedelta(1), id="1"))
    assert "Daily streak: 2 days." in told(daily(TODAY, id="2"))
    assert news_of(daily(TODAY, id="2")).daily_score.name == "Ana"
    assert told(daily(TODAY, id="3")) == ["Only the first try at a daily deal counts."]
    handed = daily(TODAY + timedelta(1), id="4", handovers=(Handover(0, 1, "wanderer"),))
    assert told(handed)[0] == "A seat changed hands, so the challenge does not count."
    assert news_of(handed).daily_score is None
