"""The title, set-up, the library, the settings and the final screen."""

import os
from datetime import date
from pathlib import Path

from attrs import evolve
from PIL import Image

from ethnos.records import library
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder, rules_folder
from ethnos.records.replay import replay
from ethnos.records.settings import load_settings
from ethnos.scenes.after.final import FinalScene
from ethnos.scenes.own_photo import use_photo
from ethnos.scenes.setup.presets import daily_deal
from ethnos.state.cards import Tribe
from ethnos.ui.palette import GREEN
from tests.scenes.driver import Driver, played, record_of

GAMES = Path(__file__).parents[1] / "data" / "games"


def type_into(driver, name, text):
    driver.click(name)
    driver.app.type_text(text)


def test_set_up_makes_the_game_that_was_asked_for(driver):
    driver.click("new game", "add seat", "kind 2", "colour 0", "open hands", "conquest")
    type_into(driver, "name 0", "João Ж")
    type_into(driver, "seed", " Dragon ")
    tribes = (Tribe.DWARF, Tribe.ELF, Tribe.ORC, Tribe.TROLL, Tribe.WIZARD)
    driver.click(*(f"tribe {tribe}" for tribe in tribes), "start")
    assert all(str(tribe.label) in driver.text for tribe in tribes)
    record = read_record(library.saved_games()[0].path)
    assert (record.seed, record.tribes, record.rules.base, record.open_hands) == ("dragon", tribes, "conquest", True)
    assert [(seat.name, seat.bot, seat.colour) for seat in record.players] == [
        ("João Ж", None, "teal"),
        ("Player 2", None, "gold"),
        ("Fox", "wanderer", "rose"),
    ]


def test_set_up_says_what_is_wrong_and_keeps_what_was_typed(driver):
    driver.click("new game")
    type_into(driver, "name 0", "Ana")
    type_into(driver, "name 1", "Ana")
    driver.click("start")
    assert driver.app.notice == "Two players are called 'Ana'."
    type_into(driver, "name 1", "A name that is far too long")
    assert driver.app.notice == "There is room for 16 characters."
    driver.click("first game", "tribe orc", "start")
    assert driver.app.notice == "2 players need 5 tribes, not 6."
    assert "Ana" in driver.text


def test_set_up_fills_unpicked_tribes_and_starts_from_the_last_table(driver):
    driver.click("new game", "add seat", "kind 2", "conquest", "open hands", "tribe elf", "tribe orc")
    type_into(driver, "name 0", "Ana")
    driver.press("enter")
    driver.app.type_text("Bruno")
    driver.click("start", "begin")
    first = driver.scene.match.record
    assert first.names == ("Ana", "Bruno", "Fox")
    assert {Tribe.ELF, Tribe.ORC} < set(first.tribes)
    driver.click("menu", "title", "quick game", "begin", "menu", "title", "new game", "start", "begin")
    again = driver.scene.match.record
    assert again.afresh("") == evolve(first.afresh(""), tribes=None)


def test_set_up_writes_a_house_rules_file_to_edit(driver):
    driver.click("new game", "conquest", "house rules", "new file", "close", "new file", "close", "file 1")
    assert len(list(rules_folder().iterdir())) == 2
    assert driver.scene.form.rules.base == "conquest"


def test_a_seed_is_copied_and_pasted(driver):
    driver.start(record_of(seed="amber"))
    driver.click("menu", "copy seed", "yes", "title", "new game", "paste seed", "start", "begin")
    assert driver.scene.match.record.seed == "amber"


def test_set_up_lists_house_rules_and_refuses_bad_ones_by_name(driver):
    rules_folder().mkdir(parents=True)
    (rules_folder() / "bad.toml").write_text('base = "classic"\nbaners = true')
    (rules_folder() / "good.toml").write_text('base = "classic"\nbanners = true')
    driver.click("new game", "house rules", "file 0")
    assert "baners" in driver.app.notice
    driver.click("file 1", "start", "begin")
    assert driver.scene.match.record.rules.banners


def test_continue_opens_the_last_game_in_its_own_file_with_hands_hidden(driver):
    assert driver.spot("continue").action is None
    driver.start(record_of())
    driver.click("draw")
    later = Driver()
    later.click("continue")
    assert later.scene.match.record.moves == ("draw",)
    assert later.spot("open")
    assert len(library.saved_games()) == 1


def test_the_quick_game_is_one_click_against_three_bots(driver):
    driver.click("quick game")
    assert driver.app.screens[0].match.people == (0,)
    assert len(driver.app.screens[0].match.controls) == 4


def test_the_daily_deal_depends_on_the_date_alone():
    assert daily_deal(date(2027, 1, 2)) == daily_deal(date(2027, 1, 2))
    assert daily_deal(date(2027, 1, 2)).start() != daily_deal(date(2027, 1, 3)).start()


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
    assert "Ethnos Friday night.json" in driver.scene.text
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


def test_settings_take_effect_and_are_remembered(driver):
    driver.click("settings", "animation fast", "fullscreen", "volume 0")
    settings, heard = load_settings(), len(driver.app.host.sounds)
    assert (settings.animation, settings.fullscreen, settings.volume) == ("fast", True, 0)
    assert driver.app.host.fullscreen
    driver.click("close")
    assert len(driver.app.host.sounds) == heard


def test_a_players_photo_becomes_the_backdrop_and_is_remembered(driver):
    use_photo(driver.app, Image.new("RGB", (900, 700), GREEN))
    later = Driver(backdrop=load_settings().backdrop)
    use_photo(later.app, None)
    assert later.app.frame().getpixel((5, 5)) == GREEN
    later.click("settings", "backdrop", "close")
    assert later.app.frame().getpixel((5, 5)) != GREEN


def test_the_final_screen_names_the_tie_break(driver):
    for name, words in (
        ("classic-09-4p", "most markers"),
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
