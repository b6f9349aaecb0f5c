"""Setting up a game."""

import pytest
from attrs import evolve

from ethnos.language import set_language
from ethnos.records import library
from ethnos.records.files import read_record
from ethnos.records.record import Seat
from ethnos.state.cards import BASE_TRIBES, Tribe
from ethnos.state.rules import CLASSIC
from ethnos.ui.spots import MAIN_KEY, spot_for_key
from tests.people.shelf import game, shelve
from tests.scenes.driver import record_of

WARNING = "cannot be drawn"


def type_into(driver, name, text):
    driver.click(name)
    driver.app.type_text(text)


def started(driver):
    driver.click("start")
    return read_record(library.saved_games()[0].path)


def test_set_up_makes_the_game_that_was_asked_for(driver):
    driver.click("new game", "add bot", "bot chaser", "add bot", "bot chaser", "colour 0", "conquest")
    type_into(driver, "name 0", "João Ж")
    driver.click("portrait 0", "portrait troll", "yes", "options", "open hands", "taken cards", "first", "first")
    type_into(driver, "seed", " Dragon ")
    tribes = (Tribe.DWARF, Tribe.ELF, Tribe.FAIRY, Tribe.ORC, Tribe.TROLL, Tribe.WIZARD)
    driver.click("close", "tribes", *(f"tribe {tribe}" for tribe in tribes), "close")
    record = started(driver)
    assert (record.seed, record.tribes, record.rules.base) == ("dragon", tribes, "conquest")
    assert record.pinned == tribes
    assert (record.open_hands, record.hides_taken_cards, record.start().to_move, record.first) == (True, True, 1, 1)
    assert record.players == (
        Seat("João Ж", None, "teal", "troll"),
        Seat("Player 2", None, "gold", "knight_red"),
        Seat("Wolf", "chaser", "rose"),
        Seat("Wolf 2", "chaser", "ivory"),
    )


def test_set_up_says_what_is_wrong_and_keeps_what_was_typed(driver):
    driver.click("new game")
    type_into(driver, "name 0", "Ana")
    type_into(driver, "name 1", "ANA")
    driver.click("start")
    assert driver.app.notice == "Two players are called 'Ana'."
    type_into(driver, "name 1", "A name that is far too long")
    assert driver.app.notice == "There is room for 16 characters."
    driver.click("tribes", "first game", "tribe orc", "close", "start")
    assert driver.app.notice == "2 players need 5 tribes, not 6."
    assert "Ana" in driver.text


def test_a_banned_tribe_never_plays_and_too_many_bans_are_refused(driver):
    driver.click("new game")
    for tribe in BASE_TRIBES[:8] * 2:
        driver.scene.form.cycle_tribe(tribe)
    driver.click("start")
    assert "ban fewer" in driver.app.notice
    driver.click("tribes", f"tribe {BASE_TRIBES[7]}", "close")
    record = started(driver)
    assert (record.tribes, record.banned) == (BASE_TRIBES[7:], BASE_TRIBES[:7])


def test_a_fresh_seed_is_one_whose_tribes_fit_the_rules(driver):
    driver.click("new game", *["add seat"] * 4)
    form = driver.scene.form
    form.choose_rules(evolve(CLASSIC, opening_hand=10, display_per_player=3), "only with Halflings")
    assert all(Tribe.HALFLING in form.record().start().tribes for _ in range(12))


def test_the_first_player_is_left_to_chance_again_when_that_seat_goes(driver):
    driver.click("new game", "add seat", "options", "first", "close", "remove 0")
    assert started(driver).first is None


def test_set_up_starts_from_the_last_table_that_was_set_up(driver):
    driver.click(
        "new game", "add seat", "kind 2", "bot raider", "conquest", "tribes", "tribe elf", "tribe orc", "close"
    )
    type_into(driver, "name 0", "Ana")
    first = started(driver)
    assert first.names == ("Ana", "Player 2", "Boar")
    assert {Tribe.ELF, Tribe.ORC} < set(first.tribes)
    driver.app.go.title()
    driver.click("quick game", "yes", "play")
    driver.app.go.title()
    driver.click("new game")
    assert started(driver).afresh("") == evolve(first.afresh(""), tribes=None, pinned=())


def test_a_seat_left_unnamed_in_one_language_is_unnamed_in_another(driver):
    driver.click("new game", "start")
    driver.app.go.title()
    set_language("pt-BR")
    driver.click("new game")
    assert "Jogador 1" in driver.text and "Player" not in driver.text


def test_someone_who_has_played_is_offered_with_their_colour_and_portrait(driver):
    shelve(evolve(game("Ana", "Bruno"), players=(Seat("Player 1"), Seat("Bruno", None, "violet", "orc"))))
    driver.click("new game")
    assert driver.spot("person player 1") is None
    driver.click("person bruno")
    assert driver.spot("person bruno") is None
    assert started(driver).players[0] == Seat("Bruno", None, "violet", "orc")


def test_a_bot_gives_way_to_a_person_of_its_name(driver):
    driver.click("new game", "kind 0", "bot smart")
    type_into(driver, "name 1", "fox")
    assert started(driver).names == ("Fox 2", "fox")


def test_a_seed_is_copied_and_pasted(driver):
    driver.start(record_of(seed="amber"))
    driver.click("menu", "copy seed", "yes", "title", "new game", "options", "paste seed", "close")
    assert started(driver).seed == "amber"


@pytest.mark.parametrize("wanted", [False, True])
def test_phones_are_used_only_when_asked_for(driver, monkeypatch, wanted):
    asked = []
    monkeypatch.setattr(driver.app.go, "game", lambda record, phones: asked.append(phones))
    driver.click("new game", "phones" if wanted else "start")
    assert asked == [wanted]


def test_phones_are_suggested_first_to_several_people_with_secret_hands(driver):
    def suggested():
        return spot_for_key(driver.app.canvas.spots, MAIN_KEY).name

    driver.click("new game")
    assert suggested() == "phones" and "one QR code" in driver.text
    driver.click("options", "open hands", "close")
    assert suggested() == "start"
    driver.click("options", "open hands", "close")
    driver.scene.form.seats[1].bot = "chaser"
    driver.app.repaint()
    assert suggested() == "start" and "one QR code" not in driver.text


@pytest.mark.parametrize(("name", "is_warned"), [("Анна", False), ("美咲", False), ("ليلى", True)])
def test_a_name_that_cannot_be_drawn_gets_a_warning(driver, name, is_warned):
    driver.click("new game")
    type_into(driver, "name 0", name)
    assert (WARNING in driver.text) == is_warned
    assert started(driver).names[0] == name
