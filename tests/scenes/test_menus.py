"""The title, set-up, the library, the settings and the final screen."""

import os
from pathlib import Path

from attrs import evolve
from PIL import Image

from ethnos.records import library
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder, rules_folder
from ethnos.records.replay import replay
from ethnos.records.settings import load_settings
from ethnos.scenes.launch.window import use_photo
from ethnos.scenes.replay.result import FinalScene
from ethnos.ui.palette import GREEN
from tests.scenes.driver import Driver, played, record_of

GAMES = Path(__file__).parents[1] / "data" / "games"


def test_set_up_lists_house_rules_and_refuses_bad_ones_by_name(driver):
    rules_folder().mkdir(parents=True)
    (rules_folder() / "bad.toml").write_text('base = "classic"\nbaners = true')
    (rules_folder() / "good.toml").write_text('base = "classic"\nbanners = true')
    driver.click("new game", "house rules", "file 0")
    assert "baners" in driver.app.notice
    driver.click("file 1", "start", "begin")
    assert driver.scene.match.record.rules.banners


def test_continue_opens_the_last_game_in_its_own_file_with_hands_hidden(driver):
    assert not driver.spot("continue")
    driver.start(record_of())
    driver.click("draw")
    driver.app.ask_to_close()
    later = Driver()
    later.click("continue")
    assert later.scene.match.record.moves == ("draw",)
    assert later.spot("open")
    assert len(library.saved_games()) == 1


def shelve(records):
    for age, record in enumerate(records):
        path = games_folder() / f"{age}.json"
        write_record(path, record)
        os.utime(path, (2e9 - age, 2e9 - age))


def test_the_library_shows_each_games_state_and_marks_a_damaged_file(driver):
    shelve([played(record_of()), record_of(3, moves=("draw",))])
    (games_folder() / "broken.json").write_text("{")
    driver.click("load")
    text = driver.text
    assert text.index("Won by") < text.index("In Age I, at move 1") < text.index("Damaged")
    driver.click("game 2")
    assert driver.spot("watch").action is None
    driver.click("game 1", "continue")
    assert driver.scene.match.record.names == ("Ana", "Bruno", "Clara")


def test_the_library_renames_exports_and_deletes_only_after_asking(driver):
    shelve([record_of()])
    driver.click("load", "rename")
    driver.app.type_text("Friday night")
    driver.press("enter")
    assert "Friday night" in driver.text
    driver.click("export")
    assert "as Ethnos Friday night." in driver.scene.text
    assert driver.scene.path.is_file()
    driver.click("close", "delete", "no")
    assert len(library.saved_games()) == 1
    driver.click("delete", "yes")
    assert library.saved_games() == []


def test_the_library_reads_only_the_rows_on_show(driver, monkeypatch):
    shelve([record_of()] * 30)
    read, summarise = [], library.summarise
    monkeypatch.setattr(library, "summarise", lambda path: read.append(path) or summarise(path))
    driver.click("load")
    assert driver.spot("game 6")
    assert len(read) == 7


def test_a_dropped_file_that_is_no_record_is_refused(driver, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    driver.app.drop(tmp_path / "notes.txt")
    assert "notes.txt" in driver.app.notice


def test_a_players_photo_becomes_the_backdrop_and_is_remembered(driver):
    use_photo(driver.app, Image.new("RGB", (900, 700), GREEN))
    later = Driver(backdrop=load_settings().backdrop)
    use_photo(later.app, None)
    assert later.app.frame().getpixel((5, 5)) == GREEN
    later.click("settings", "backdrop", "close")
    assert later.app.frame().getpixel((5, 5)) != GREEN


def test_the_final_screen_names_the_tie_break(driver):
    for name, words in (
        ("classic-09-4p", "more markers"),
        ("classic-02-5p", "larger bands"),
        ("classic-08-4p", "shared"),
    ):
        driver.app.show(FinalScene(driver.app, replay(read_record(GAMES / f"{name}.json"))))
        assert words in driver.text


def test_a_rematch_has_a_new_seed_and_the_same_deal_again_has_the_old(driver):
    record = played(record_of(seed="old"))
    for button, same in (("rematch", False), ("same deal", True)):
        driver.app.show(FinalScene(driver.app, replay(record)))
        driver.click(button, "begin")
        again = driver.scene.match.record
        assert again.afresh("old") == evolve(record, moves=())
        assert (again.branched_from is not None) == same
        assert (again.seed == "old") == same
