"""The hall of fame, Quick game, the daily deal, the trials, and the title's search for Continue."""

import shutil
from datetime import date, timedelta

import pytest
from attrs import evolve

from ethnos.people import par, survey
from ethnos.people.daily import daily_deal
from ethnos.people.renaming import Renaming, rename
from ethnos.people.trials import trials
from ethnos.records import library
from ethnos.records.files import read_record
from ethnos.records.record import BranchPoint, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import damaged_setting, load_settings
from ethnos.scenes.people.daily import DailyScene
from ethnos.scenes.people.news import GameNews
from ethnos.scenes.replay.viewer import ViewerScene
from tests.people.shelf import finished, game, hall_of_fame, shelve, tallies, winning_record
from tests.records.samples import refuse_listing
from tests.scenes.driver import CASES, Driver

TODAY = date(2027, 3, 1)
WON = game("Ana", "Bruno")


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr(par, "PAR_BOT", "wanderer")
    monkeypatch.setattr("ethnos.people.daily.OPPONENTS", ("wanderer",) * 3)


def newest():
    return read_record(library.saved_games()[0].path)


def wait_for(driver, condition):
    for _ in range(60):
        if condition():
            return
        driver.wait()
    raise AssertionError("it never happened")


def played_daily(day, **more):
    return evolve(finished(daily_deal(day, Seat("Ana")))[0], **more)


def test_quick_game_asks_who_once_starts_easy_and_remembers_the_difficulty(driver):
    driver.click("quick game")
    driver.app.type_text("Ana")
    driver.press("enter", "space")
    assert (newest().names[0], newest().bots) == ("Ana", (None, "wanderer", "wanderer", "wanderer"))
    driver.app.go.title()
    driver.click("quick game", "bot raider")
    later = Driver(me=load_settings().me, difficulty=load_settings().difficulty)
    later.click("quick game", "play")
    assert newest().names == ("Ana", "Boar", "Boar 2", "Boar 3")


def test_a_difficulty_that_is_no_bot_is_the_easiest():
    Driver(me="Ana", difficulty="gone").click("quick game", "play")
    assert newest().bots[1] == "wanderer"


def test_the_ladder_suggests_the_next_rival():
    shelve(game("Ana", "bot:hoarder"))
    driver = Driver(me="ana")
    driver.click("quick game")
    assert "Next to beat: Boar" in driver.text


def test_the_hall_is_walked_by_keyboard_to_a_records_replay(driver):
    shelve(WON)
    driver.click("hall")
    for name in ("records", "record 0"):
        wait_for(driver, lambda name=name: driver.press("tab") or driver.app.canvas.pointed == name)
        driver.press("enter")
    assert isinstance(driver.scene, ViewerScene)


def test_the_hall_shows_its_progress_until_every_game_is_read(driver, monkeypatch):
    monkeypatch.setattr(survey, "GAMES_A_STEP", 2)
    shelve(*(evolve(WON, id=str(number)) for number in range(12)))
    driver.click("hall")
    assert "66%" in driver.text
    wait_for(driver, lambda: "83%" in driver.text)
    wait_for(driver, lambda: "12 games count." in driver.text)


def test_set_up_comes_to_offer_someone_whose_game_was_not_yet_read(driver):
    shelve(game("Clara", "Bruno"), *[WON] * 9)
    driver.click("new game")
    wait_for(driver, lambda: driver.spot("person clara"))


def test_a_person_is_renamed_and_merged_only_after_asking():
    shelve(WON, game("Anna", "Bruno", seed="2"))
    driver = Driver(me="Anna")
    driver.click("hall", "person anna", "rename")
    assert driver.spot("person bruno") is None
    driver.click("person ana", "no")
    driver.wait()
    assert "Anna" in tallies()
    driver.click("person ana", "yes")
    wait_for(driver, lambda: driver.spot("records"))
    assert driver.spot("person anna") is None
    driver.click("person ana", "rename")
    driver.app.type_text("bruno")
    driver.press("enter")
    assert "sat at one table" in driver.app.notice
    driver.app.type_text("a")
    driver.press("enter")
    wait_for(driver, lambda: driver.spot("person brunoa"))
    assert tallies() == {"brunoa": (2, 2), "Bruno": (2, 0)}


def test_whoever_plays_alone_follows_a_renaming_and_its_undoing():
    shelve(WON)
    driver = Driver(me="Ana")
    driver.click("hall", "person ana", "rename")
    driver.app.type_text("Bia")
    driver.press("enter")
    driver.click("back", "quick game")
    assert driver.scene.seat.name == "Bia"
    driver.click("back", "hall", "person bia", "rename")
    assert "Undo: Ana to Bia" in driver.text
    driver.click("undo", "person ana", "rename")
    assert driver.spot("undo") is None
    driver.click("no", "back", "back", "quick game")
    assert driver.scene.seat.name == "Ana"


def test_a_damaged_list_of_people_is_named_and_never_written_over(driver, home):
    shelve(WON)
    (home / "people.json").write_text("[{")
    driver.click("hall", "person ana", "rename")
    driver.app.type_text("Bia")
    driver.press("enter")
    assert "people.json" in driver.app.notice and (home / "people.json").read_text() == "[{"


@pytest.mark.parametrize("button", ["continue", "load", "hall", "daily deal"])
def test_a_library_that_cannot_be_read_is_said_to_be_so(button, monkeypatch):
    shelve(WON)
    refuse_listing(monkeypatch)
    driver = Driver(me="Ana")
    driver.click(button)
    driver.wait()
    assert "permission is denied" in f"{driver.text} {driver.app.notice}" and "No game" not in driver.text


def test_a_name_in_the_settings_that_is_too_long_is_asked_for_again(home):
    home.mkdir()
    shutil.copy(CASES / "long-name-settings.json", home / "settings.json")
    assert "Maria da Conceição" in str(damaged_setting())
    driver = Driver(me=load_settings().me)
    driver.click("quick game")
    driver.app.type_text("Maria")
    driver.press("enter", "space")
    assert newest().names[0] == "Maria"


def test_the_library_does_not_offer_to_continue_what_is_left_of_a_finished_game(driver):
    shelve(evolve(WON, id="y", moves=()), evolve(WON, id="x"), evolve(WON, id="x", moves=WON.moves[:9]))
    driver.click("load")
    assert driver.text.count("Left over") == 1 and driver.spot("continue").action is None
    driver.click("game 2")
    assert driver.spot("continue").action


def test_the_daily_deal_turns_over_at_midnight_while_its_screen_is_open():
    driver, days = Driver(me="Ana"), [TODAY - timedelta(1)]
    shelve(played_daily(days[0]))
    DailyScene(driver.app, lambda: days[-1]).open()
    assert "February" in driver.text and driver.spot("play") is None
    days.append(TODAY)
    driver.wait()
    assert "March" in driver.text and "Streak: 1 day" in driver.text
    driver.click("play")
    assert newest().challenge == "daily 2027-03-01"


def test_practice_does_not_count_under_a_new_name():
    shelve(played_daily(TODAY, id="x"))
    rename(Renaming("Ana", "Bia"))
    driver = Driver(me="Ana")
    DailyScene(driver.app, lambda: TODAY).open()
    driver.click("practise")
    shelve(finished(newest())[0])
    assert newest().names[0] == "Bia" and hall_of_fame().person("Bia").games == 1


def test_a_daily_deal_with_hints_says_so_and_makes_no_streak():
    shelve(played_daily(TODAY, hinted=(0,)))
    driver = Driver(me="Ana")
    DailyScene(driver.app, lambda: TODAY).open()
    wait_for(driver, lambda: driver.spot("share"))
    assert "with hints" in driver.text and "Streak: 0 days" in driver.text
    driver.click("share")
    assert driver.app.platform.paste().endswith("), with hints")


def test_the_daily_deal_is_begun_once_and_then_continued():
    driver = Driver(me="Ana")
    DailyScene(driver.app, lambda: TODAY).open()
    driver.press("space")
    assert (newest().challenge, newest().start()) == ("daily 2027-03-01", daily_deal(TODAY, Seat("Bia")).start())
    assert newest().start() != daily_deal(TODAY + timedelta(1), Seat("Ana")).start()
    driver.app.go.title()
    DailyScene(driver.app, lambda: TODAY).open()
    assert driver.spot("play") is None
    driver.click("who", "text")
    driver.app.type_text("bela")
    driver.press("enter")
    assert driver.spot("play")


def test_the_calendar_keeps_a_streak_over_a_months_end_until_a_day_is_missed():
    shelve(*(played_daily(TODAY - timedelta(ago)) for ago in (1, 2, 4)))
    driver = Driver(me="Ana")
    for day, streak in ((TODAY + timedelta(1), 0), (TODAY, 2)):
        DailyScene(driver.app, lambda day=day: day).open()
        assert f"Streak: {streak} days" in driver.text
    driver.click("earlier", "day 2027-02-25")
    assert "February 2027" in driver.text and "Place" in driver.text


def test_a_finished_daily_deal_gets_its_par_and_a_line_to_copy():
    record = played_daily(TODAY)
    shelve(record)
    driver = Driver(me="Ana")
    news = GameNews(driver.app, record)
    wait_for(driver, lambda: news.update() or news.buttons)
    found, glory = par.known_pars()[TODAY], finished(daily_deal(TODAY, Seat("Ana")))[1].glory[0]
    assert f"makes {found} Glory" in news.lines[0].text
    DailyScene(driver.app, lambda: TODAY).open()
    driver.click("share")
    line = driver.app.platform.paste()
    assert (
        line.startswith("Ethnos daily deal 2027-03-01: place")
        and f"{glory} Glory, par {found} ({glory - found:+})" in line
    )


def test_the_trials_open_at_the_first_that_is_not_passed():
    first, second = trials()[:2]
    shelve(winning_record(first))
    driver = Driver(me="Hero")
    driver.click("trials", "play")
    assert newest().afresh("") == second.record(newest().players[0]).afresh("")
    assert (newest().challenge, newest().seed) == (second.challenge, second.seed)


def test_a_trial_that_is_passed_leads_on_to_the_next():
    won = winning_record(trials()[0])
    shelve(won)
    driver = Driver(me="Hero")
    driver.app.go.result(replay(won))
    wait_for(driver, lambda: driver.spot("trials"))
    driver.click("trials")
    assert "Trial 2 of 12" in driver.text


def test_a_trial_that_is_failed_can_be_tried_again():
    trial = trials()[-1]
    lost = finished(trial.record(Seat("Ana")))[0]
    shelve(lost)
    driver = Driver()
    driver.app.go.result(replay(lost))
    wait_for(driver, lambda: "was not met" in driver.text)
    driver.click("try again")
    assert (newest().challenge, newest().names[0], newest().moves) == (trial.challenge, "Ana", ())


def test_the_pause_menu_of_a_trial_recalls_its_goals():
    driver = Driver(me="Ana")
    driver.click("trials", "trial feast", "play", "begin")
    driver.press("escape")
    assert "Goal: Win. Play a band of 7 cards." in driver.text and "Glory from bands." in driver.text


def test_a_large_library_is_searched_for_continue_after_the_title_is_shown(monkeypatch):
    monkeypatch.setattr(library, "_QUICKLY_SEARCHED", 2)
    monkeypatch.setattr(survey, "GAMES_A_STEP", 1)
    shelve(evolve(WON, moves=WON.moves[:3], open_hands=True), WON, WON, WON)
    with monkeypatch.context() as patch:
        patch.setattr(survey, "Index", None)
        driver = Driver()
    driver.click("continue")
    wait_for(driver, lambda: hasattr(driver.app.screens[0], "match"))
    assert driver.app.screens[0].match.record.moves == WON.moves[:3]


def test_continue_goes_out_when_a_large_library_turns_out_to_be_all_finished(monkeypatch):
    monkeypatch.setattr(library, "_QUICKLY_SEARCHED", 1)
    shelve(WON, WON)
    driver = Driver()
    wait_for(driver, lambda: not driver.spot("continue"))


def test_the_library_labels_branches_and_opened_games_and_warns_of_deleting(driver):
    shelve(evolve(WON, branched_from=BranchPoint(12, "Friday")), evolve(WON, secrets_opened=True))
    driver.click("load")
    assert "From move 12 of Friday" in driver.text and "Secrets opened" in driver.text
    driver.click("delete")
    assert "statistics" in driver.text
