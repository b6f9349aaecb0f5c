"""No loss is dodged by taking help late, and no rating is farmed from a deal that is known."""

from datetime import date

import pytest
from attrs import evolve

from ethnos.people.daily import Calendar
from ethnos.people.news import news_of
from ethnos.people.person import Rival, Rivalry
from ethnos.people.renaming import Renaming, rename
from ethnos.records.record import BranchPoint, FirstHint, Handover, Record, Seat
from ethnos.records.replay import replay
from ethnos.state.phases import Phase
from ethnos.state.rules import CLASSIC
from tests.people.shelf import daily, finished, game, hall_of_fame, histories, shelve, tallies, turn_starts


def hint_on(turn, record, name):
    seat = record.names.index(name)
    return evolve(record, hinted=(seat,), first_hints=(FirstHint(seat, turn_starts(record, name)[turn - 1]),))


def bot_from(turn, record, name):
    """The seat is handed over while a rival is to move, just before that turn."""
    move = max(0, turn_starts(record, name)[turn - 1] - 1)
    return evolve(record, handovers=(Handover(move, record.names.index(name), "chaser"),))


def alone(record):
    """The ratings of a library that holds only this game."""
    (path,) = shelve(record)
    found = histories()
    path.unlink()
    return found


LAST = 0
helps = pytest.mark.parametrize("helped", [hint_on, bot_from])


@helps
@pytest.mark.parametrize("turn", [11, LAST])
@pytest.mark.parametrize("winner", ["Bruno", "bot:chaser"])
def test_a_loser_who_takes_help_late_is_rated_as_without_it(helped, turn, winner):
    lost = game(winner, "Ana")
    assert alone(helped(turn, lost, "Ana")) == alone(lost)
    assert alone(lost)["ana"][0] < 1000


@helps
@pytest.mark.parametrize("turn", [1, 10])
def test_help_within_ten_turns_makes_it_practice(helped, turn):
    assert alone(helped(turn, game("Bruno", "Ana"), "Ana")) == {"bruno": [1053]}


@helps
def test_a_winner_who_takes_help_late_gains_nothing_and_the_loser_still_loses(helped):
    shelve(helped(11, game("Ana", "Bruno"), "Ana"))
    assert (histories(), tallies()) == ({"ana": [1000], "bruno": [947]}, {"Ana": (1, 0), "Bruno": (1, 0)})
    assert hall_of_fame().person("Ana").rivalries() == hall_of_fame().person("Bruno").rivalries() == {}


@helps
def test_a_loss_with_late_help_stays_in_the_head_to_head(helped):
    shelve(helped(LAST, game("Bruno", "Ana"), "Ana"))
    assert hall_of_fame().person("Ana").rivalries() == {Rival("bruno"): Rivalry(behind=1)}
    assert hall_of_fame().person("Bruno").rivalries() == {Rival("ana"): Rivalry(ahead=1)}


def test_it_is_the_first_help_that_decides():
    assert "ana" not in alone(bot_from(LAST, hint_on(3, game("Bruno", "Ana"), "Ana"), "Ana"))
    assert "ana" not in alone(hint_on(LAST, bot_from(3, game("Bruno", "Ana"), "Ana"), "Ana"))


def test_an_early_hand_over_in_which_the_bot_never_moved_buys_no_right_to_a_late_one():
    lost = bot_from(LAST, game("Bruno", "Ana"), "Ana")
    seat = lost.names.index("Ana")
    assert alone(evolve(lost, handovers=(Handover(2, seat, "chaser"), Handover(2, seat), *lost.handovers)))["ana"] == [
        947
    ]


@pytest.mark.parametrize("order", [("bot:chaser", "Ana"), ("Ana", "bot:chaser")], ids=" ".join)
def test_taking_over_a_bots_seat_late_undoes_no_loss_and_earns_no_rating(order):
    record = game(*order)
    seat = 1 - record.names.index("Ana")
    taken = evolve(record, handovers=(Handover(len(record.moves) - 1, seat),))
    assert alone(taken)["ana"] == min(alone(record)["ana"], [1000])
    assert alone(evolve(record, handovers=(Handover(3, seat),))) == {}


@pytest.mark.parametrize(
    ("turn", "rule"),
    [
        (10, "This game counts only as a game played for Ana."),
        (11, "Help came late for Ana: a rating can fall, but not rise."),
    ],
)
def test_the_result_says_which_rule_applied(turn, rule):
    shelve(record := hint_on(turn, game("Bruno", "Ana"), "Ana"))
    assert [str(item.text) for item in news_of(record).caveats] == ["Ana took hints.", rule]


def test_one_deal_won_ten_times_is_one_win_and_one_rating():
    won = game("Ana", "bot:smart")
    once = alone(won)
    shelve(*(evolve(won, id=str(number)) for number in range(10)))
    ana = hall_of_fame().person("Ana")
    assert (histories(), ana.games, ana.wins, ana.streak) == (once, 10, 1, 1)
    news = news_of(evolve(won, id="9"))
    assert [str(item.text) for item in news.caveats] == [
        "This deal was not new to Ana, so it counts for them only as a game played."
    ]
    assert news.items == news.ratings == ()


@pytest.mark.parametrize(
    "earlier",
    [
        game("bot:wanderer", "Ana"),
        game("Ana", "Clara", branched_from=BranchPoint(0)),
        game("Ana", "Clara", secrets_opened=True),
        game("Ana", "Clara", rules=evolve(CLASSIC, giant_glory=3)),
        game("ANA", "Clara"),
    ],
    ids=["another seat and rival", "a branch", "opened", "house rules", "another spelling"],
)
def test_a_deal_is_known_however_it_was_finished_and_is_new_to_the_others(earlier):
    shelve(earlier)
    before = histories().get("ana")
    shelve(game("Ana", "Bruno", id="again"))
    assert histories().get("ana") == before and len(histories()["bruno"]) == 1


@pytest.mark.parametrize(
    "earlier",
    [game("Ana", "Clara", seed="2"), game("Ana", "Clara", "Davi"), evolve(game("Ana", "Clara"), moves=("draw",))],
    ids=["another seed", "other cards", "unfinished"],
)
def test_any_other_game_leaves_a_deal_new(earlier):
    shelve(earlier, game("Ana", "Bruno"))
    assert hall_of_fame().person("Ana").results[-1].is_win


def test_the_ratings_follow_when_a_deal_turns_out_to_be_known_or_new():
    branch, _ = shelve(game("Anna", "Clara", branched_from=BranchPoint(0)), game("Ana", "Bruno"))
    assert "ana" in histories()
    rename(Renaming("Anna", "Ana"))
    assert "ana" not in histories()
    branch.unlink()
    assert "ana" in histories()


@pytest.mark.parametrize(("order", "rating"), [(("Bruno", "Ana"), 947), (("Ana", "Bruno"), 1000)], ids=["lost", "won"])
def test_finishing_the_same_deal_on_the_side_undoes_no_loss_and_earns_no_rating(order, rating):
    def between(start, end):
        return {"played": f"2027-01-01T{start}:00:00+00:00", "ended_at": f"2027-01-01T{end}:00:00+00:00"}

    aside = bot_from(1, game("Ana", "bot:smart", id="aside", **between(11, 12)), "Ana")
    shelve(aside, record := game(*order, id="real", **between(10, 13)))
    assert (histories()["ana"], tallies()["Ana"]) == ([rating], (2, 0))
    assert "Ana finished this deal in another game" in str(news_of(record).caveats[0].text)


def test_a_trial_may_be_won_at_any_try():
    shelve(*(game("Ana", "bot:smart", challenge="trial dwarves", id=each) for each in "12"))
    assert tallies() == {"Ana": (2, 2)}


def test_a_daily_deal_that_was_rehearsed_from_its_seed_has_no_score():
    day = date(2027, 1, 1)
    shelve(evolve(daily(day), challenge=None, id="rehearsal"), record := daily(day, id="try"))
    assert (Calendar.of(hall_of_fame(), "Ana").scores, news_of(record).daily_score) == ({}, None)


def test_a_hint_in_the_middle_of_the_tenth_turn_is_early():
    def asked_twice(record):
        start = turn_starts(record, "Ana")[9]
        return replay(record).states[start + 1].question.phase is Phase.POWER_COMMAND

    deals = (finished(Record(str(seed), (Seat("Ana"), Seat("Bruno"))))[0] for seed in range(99))
    record = next(filter(asked_twice, deals))
    starts = turn_starts(record, "Ana")
    for move, is_rated in ((starts[9] + 1, False), (starts[10], True)):
        assert ("ana" in alone(evolve(record, hinted=(0,), first_hints=(FirstHint(0, move),)))) == is_rated
