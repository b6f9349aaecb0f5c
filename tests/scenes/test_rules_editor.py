import pytest
from attrs import evolve

from ethnos.language import set_language
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import PRESETS, load_rules, preset_file
from ethnos.scenes.setup.dials import PAGES, Dial
from ethnos.scenes.setup.rules_editor import DialPart, RulesEditor
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import Driver
from tests.scenes.faults import faults_in, faults_on


def up(key, index=None):
    return DialPart(Dial(key, index), 1)


def down(key, index=None):
    return DialPart(Dial(key, index), -1)


def editing(*clicks):
    driver = Driver((640, 340))
    driver.click("new game", "house rules", *clicks)
    return driver


def save_as(driver, name):
    driver.scene.name.set(name)
    driver.click("save")


def own_file(name, text):
    rules_folder().mkdir(parents=True, exist_ok=True)
    path = rules_folder() / f"{name}.toml"
    path.write_text(text, "utf-8")
    return path


def test_a_preset_says_what_it_changes_and_is_chosen_with_one_click():
    driver = editing()
    driver.hover("preset draw-two")
    assert "2 instead of 1" in driver.text
    driver.click("preset draw-two")
    assert driver.scene.form.rules == evolve(CLASSIC, empty_display_draw=2)


def test_changed_rules_are_listed_saved_as_an_ordinary_file_and_used():
    driver = editing("new rules", "cards", down("hand_limit"), down("hand_limit"), "map", up("smallest_band", 4))
    driver.click("dragons", up("banners"))
    assert "Hand limit: 8 instead of 10." in driver.text
    save_as(driver, "Casa do João")
    wanted = evolve(CLASSIC, hand_limit=8, banners=True, smallest_band=(1, 1, 1, 1, 2, 1))
    assert driver.scene.form.rules == load_rules("Casa do João") == wanted


def test_the_keyboard_alone_changes_and_saves_a_rule():
    driver = editing("new rules")
    for wanted in (down("ages"), "name"):
        for _ in range(40):
            driver.press("tab")
            if driver.app.canvas.focused == wanted:
                break
        if wanted == "name":
            driver.app.type_text("quick")
        else:
            assert "Ages in a game." in driver.text
            driver.press("enter")
    driver.press("tab")
    while driver.app.canvas.focused != "save":
        driver.press("tab")
    driver.press("enter")
    assert load_rules("quick").ages == (1,) * 5


def test_a_stepper_leaps_over_a_number_that_would_be_refused():
    driver = editing("new rules", "cards", up("display_limit_per_player"))
    assert driver.scene.rules.display_limit_per_player == 2


def test_stepping_back_restores_the_bases_number_for_every_table():
    assert editing("new rules", down("ages"), up("ages")).scene.rules == CLASSIC


@pytest.mark.parametrize(
    ("clicks", "reason"),
    [
        (["cards", down("empty_display_draw")], '"Draw at an empty display" takes numbers from 1 to 3, not 0.'),
        (["bands", down("band_glory", 0)], '"Glory for bands" takes numbers from 0 to 99, not -1.'),
    ],
)
def test_a_step_is_refused_as_the_file_would_be(clicks, reason):
    driver = editing("new rules", *clicks)
    assert reason in driver.app.notice
    assert driver.scene.rules == CLASSIC


def test_rules_that_this_table_cannot_play_say_so_and_are_not_saved_until_mended():
    driver = editing("new rules", up("ages"))
    assert 'lower "Players in a large game" to 2.' in driver.text
    save_as(driver, "long")
    assert not rules_folder().exists()
    driver.click(down("large_game_from"), down("large_game_from"), "save")
    assert load_rules("long").ages_for(2) == 3


@pytest.mark.parametrize("name", ["", " ", "../up", "a/b", "a:b", ".hidden", "Classic", "NUL"])
def test_a_name_that_cannot_be_a_file_is_refused_and_the_changes_stay(name):
    driver = editing("new rules", down("ages"))
    save_as(driver, name)
    assert "name" in driver.app.notice.lower()
    assert driver.scene.rules.ages == (1,) * 5
    assert not rules_folder().exists()


def test_a_file_that_cannot_be_written_is_named_and_the_changes_stay():
    rules_folder().parent.mkdir(parents=True, exist_ok=True)
    rules_folder().write_text("in the way")
    driver = editing("new rules", down("ages"))
    save_as(driver, "ours")
    assert "Cannot write" in driver.app.notice
    assert driver.scene.rules.ages == (1,) * 5


def test_other_rules_of_that_name_are_replaced_only_on_request():
    own_file("ours", 'base = "conquest"')
    driver = editing("new rules", down("ages"))
    save_as(driver, "ours")
    driver.click("no")
    assert load_rules("ours") == CONQUEST
    driver.click("save", "yes")
    assert load_rules("ours") == evolve(CLASSIC, ages=(1,) * 5)


def test_an_edited_file_keeps_its_comments_and_the_rules_that_the_editor_lacks():
    path = own_file("ours", '# Since 2019\nbase = "classic"\nmarkers = 20 # two are lost\ntroll_tokens = [2]\n')
    editing("edit file 0", down("markers"), "save")
    assert path.read_text() == '# Since 2019\nbase = "classic"\nmarkers = 19 # two are lost\ntroll_tokens = [2]\n'


def test_an_edited_preset_is_saved_as_a_copy():
    before = preset_file("draw-two").read_bytes()
    driver = editing("edit preset draw-two", down("markers"))
    save_as(driver, "ours")
    assert load_rules("ours") == evolve(CLASSIC, empty_display_draw=2, markers=24)
    assert preset_file("draw-two").read_bytes() == before


def test_leaving_with_changes_asks_first():
    driver = editing("new rules", down("ages"), "cancel", "no")
    assert isinstance(driver.scene, RulesEditor)
    driver.click("cancel", "yes", "close")
    assert driver.scene.form.rules == CLASSIC


@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_the_list_and_the_editor_fit(language):
    set_language(language)
    for number in range(9):
        own_file(f"{number} {'W' * 40}", "?")
    driver = editing()
    faults = faults_on(driver, ["list"])
    for name in (*(f"preset {name}" for name in PRESETS), "file 0"):
        driver.app.point(driver.place_of(name))
        faults += faults_in(driver.app.canvas)
    worst = evolve(
        CONQUEST, base="classic", band_glory=tuple(range(12)), copies=1, opening_hand=10, skeletons=1, halfling_copies=1
    )
    driver.app.push(RulesEditor(driver.app, worst, 6, print))
    driver.app.resize((640, 340))
    assert driver.scene.problem
    for page in PAGES:
        driver.click(page.name)
        for dial in page.dials(worst):
            if not dial.index:
                driver.app.point(driver.place_of(DialPart(dial, 1)))
                faults += faults_in(driver.app.canvas)
    assert not faults
