"""Set-up, the hall of fame, the daily deal and the trials fit, empty and full, in both languages."""

from datetime import date, timedelta

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, set_language
from ethnos.people.cache import save_cache
from ethnos.people.daily import daily_deal
from ethnos.people.renaming import Renaming, rename
from ethnos.people.trials import trials
from ethnos.records.record import BranchPoint, Seat
from ethnos.scenes.people.daily import DailyScene
from ethnos.ui.geometry import SMALLEST_CANVAS
from tests.people.shelf import finished, game, shelve, winning_record
from tests.scenes.driver import LONG_NAMES, Driver
from tests.scenes.faults import faults_on

TODAY = date(2027, 5, 31)
ME = LONG_NAMES[0]


def tour(driver, steps):
    for name, *clicks in steps:
        driver.click(*clicks)
        yield name


def empty(driver):
    yield "title"
    yield from tour(
        driver,
        (
            ("hall", "hall"),
            ("who", "back", "quick game"),
            ("quick game", "yes"),
            ("daily deal", "back", "daily deal"),
            ("set-up", "back", "new game"),
            ("trials", "back", "trials"),
        ),
    )
    yield from tour(driver, ((trial.name, f"trial {trial.name}") for trial in trials()))
    driver.click("trial feast", "play", "begin")
    driver.press("escape")
    yield "goals"


def fill_library():
    dailies = [finished(daily_deal(TODAY, Seat(ME)))[0]] * 3
    shelve(
        game(*LONG_NAMES[:4]),
        game("Ana", "Bruno", "Clara", ME),
        game("Davi", LONG_NAMES[4], "Elisa"),
        game(ME, "bot:chaser", "bot:homemade"),
        game(LONG_NAMES[5], ME),
        *(evolve(daily, id=str(ago), challenge=f"daily {TODAY - timedelta(ago)}") for ago, daily in enumerate(dailies)),
        evolve(dailies[0], challenge=f"daily {TODAY - timedelta(5)}", moves=()),
        evolve(dailies[0], id="hinted", challenge=f"daily {TODAY - timedelta(7)}", hinted=(0,)),
        evolve(dailies[0], challenge=f"daily {TODAY - timedelta(9)}", secrets_opened=True),
        evolve(winning_record(trials()[0]), players=trials()[0].record(Seat(ME)).players),
        game(*LONG_NAMES[:2], branched_from=BranchPoint(123, ", ".join(LONG_NAMES[:3])), secrets_opened=True),
        game("Ana", "Bruno", secrets_opened=True),
        "{",
    )
    rename(Renaming("W" * 16, ME))
    save_cache("par", {TODAY.isoformat(): 104})


def hall(driver):
    fill_library()
    driver.click("hall")
    yield "reading"
    while driver.scene.reading:
        driver.wait()
    yield "people"
    yield from tour(
        driver,
        (
            ("records", "records"),
            ("person", "people", f"person {ME.lower()}"),
            ("rivals", "rivals"),
            ("rename", "rename"),
            ("merge", "person davi"),
            ("library", "no", "no", "back", "back", "load"),
            ("who", "back", "quick game"),
            ("quick game", f"person {ME.lower()}", "yes", "bot hoarder"),
            ("trials", "back", "trials"),
        ),
    )
    DailyScene(driver.app, lambda: TODAY).open()
    yield "daily deal"
    yield from tour(driver, ((f"{ago} days ago", f"day {TODAY - timedelta(ago)}") for ago in (1, 5, 7, 9)))


def set_up(driver):
    shelve(game(*LONG_NAMES[:4]), game("Ana", "Bruno", "Clara"))
    yield from tour(
        driver,
        (
            ("known people", "new game", f"person {ME.lower()}"),
            ("bots", "add bot"),
            ("person", "bot hoarder", "portrait 1"),
            ("tribes", "no", "tribes", "tribe elf", "tribe orc", "tribe orc", "tribe fairy"),
            ("options", "close", "options", "first", "open hands", "taken cards", "seed"),
        ),
    )
    driver.app.type_text("amber")
    driver.click("close", "add seat", "add seat", "add bot", "bot master", "name 1")
    driver.app.type_text("ليلى")
    yield "full"
    yield from tour(driver, (("too many tribes", "tribes", "first game", "tribe orc"), ("pinned", "close")))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("screens", [empty, hall, set_up])
def test_the_screens_fit(language, screens, monkeypatch):
    """Their sheets keep one size, so the smallest canvas stands for all."""
    monkeypatch.setattr("tests.scenes.faults.CANVASES", [SMALLEST_CANVAS])
    monkeypatch.setattr("ethnos.people.par.PAR_BOT", "wanderer")
    set_language(language)
    driver = Driver(SMALLEST_CANVAS)
    assert faults_on(driver, screens(driver)) == []
