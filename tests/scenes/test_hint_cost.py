"""The first hint of a game that counts says what it costs, and the record and the table note it."""

import pytest
from attrs import evolve

from ethnos.records.files import read_record
from ethnos.records.record import BranchPoint, FirstHint
from ethnos.state.rules import CLASSIC
from tests.people.shelf import turn_starts
from tests.scenes.driver import played, record_of


@pytest.mark.parametrize("bots", [[], ["wanderer"]], ids=["hot-seat", "solo"])
def test_the_first_hint_asks_and_is_noted_and_the_second_does_not_ask(driver, bots):
    table = driver.start(record_of(bots=bots, first=0))

    def ask():
        if driver.spot("open"):
            driver.click("open")
        driver.click("hint")

    ask()
    assert "only as a game played" in driver.text
    driver.press("space")
    driver.wait()
    assert driver.scene is table and not read_record(table.match.path).hinted
    assert (0, "ui/hint") not in table.picture().badges
    ask()
    driver.click("yes")
    driver.wait()
    assert "Hint:" in driver.text
    assert read_record(table.match.path).hinted == (0,) and (0, "ui/hint") in table.picture().badges
    ask()
    assert driver.scene is table


@pytest.mark.parametrize("mark", [{"branched_from": BranchPoint(0)}, {"secrets_opened": True}], ids=str)
def test_a_hint_that_costs_nothing_asks_nothing(driver, mark):
    driver.start(record_of(bots=["wanderer"], first=0, **mark))
    driver.click("hint")
    driver.wait()
    assert "Hint:" in driver.text


def at_turn(turn, **more):
    """Ana's turn of that number is beginning."""
    record = played(record_of(bots=["wanderer"], first=0, **more))
    return evolve(record, moves=record.moves[: turn_starts(record, "Ana")[turn - 1]])


@pytest.mark.parametrize("way", [("hint",), ("menu", "seats", ("seat", 0))], ids=["hint", "hand-over"])
@pytest.mark.parametrize(
    ("record", "rule"),
    [
        (at_turn(10), "this game is practice"),
        (at_turn(11), "rating but not raise it"),
        (at_turn(11, rules=evolve(CLASSIC, giant_glory=3)), "no win, record or challenge"),
    ],
    ids=["early", "late", "not rated"],
)
def test_the_question_says_which_rule_applies_and_nothing_happens_without_a_yes(driver, way, record, rule):
    match = driver.start(record).match
    driver.click(*way)
    assert rule in driver.text
    assert ("rating" in driver.text) != record.has_house_rules
    assert match.is_rating_at_stake(0) == ("raise" in rule)
    driver.press("space")
    driver.wait()
    assert (match.record.hinted, match.record.handovers) == ((), ())


def test_the_record_notes_when_the_first_hint_was_taken(driver):
    match = driver.start(record := at_turn(11)).match
    driver.click("hint", "yes")
    driver.wait()
    assert read_record(match.path).first_hints == (FirstHint(0, len(record.moves)),)
    assert (match.hint_cost(0), match.handover_cost(0), match.is_rating_at_stake(0)) == (None, None, True)
