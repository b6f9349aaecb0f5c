"""The first hint of a game that counts says what it costs, and the record and the table note it."""

import pytest

from ethnos.records.files import read_record
from ethnos.records.record import BranchPoint
from tests.scenes.driver import record_of


@pytest.mark.parametrize("bots", [[], ["wanderer"]], ids=["hot-seat", "solo"])
def test_the_first_hint_asks_and_is_noted_and_the_second_does_not_ask(driver, bots):
    table = driver.start(record_of(bots=bots, first=0))

    def ask():
        if driver.spot("open"):
            driver.click("open")
        driver.click("hint")

    ask()
    assert "only as played" in driver.text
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
