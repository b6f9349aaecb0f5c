"""Several people at one screen."""

import re

import pytest
from attrs import evolve

from ethnos.match.match import Control, Match
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.records.settings import load_settings
from ethnos.scenes.play.scene import shared_table
from ethnos.scenes.table.pieces import card_face, chip_face, mini_face
from ethnos.state.moves import DRAW
from ethnos.state.rules import CONQUEST
from tests.builders import at_last_dragon, cards, move, position
from tests.scenes.driver import CASES, Driver, played, record_of


def sit_down(driver, state=None, **record):
    """Ana, Bruno and Clara each hold a card that nobody else has, and Ana is to move."""
    state = state or position("elf:rhea", "orc:duris", "troll:ithys", display="dwarf:rhea", deck="giant:rhea*2")
    state = evolve(state, deck=(*state.deck, *cards("wizard:althea*9 ash fury storm")))
    driver.app.show(shared_table(driver.app, Match(evolve(replay(record_of(3, **record)), states=(state,)))))
    return driver.scene


def shows(frame, face):
    """Whether a strip across the card's portrait is somewhere in the frame."""
    strip = face.convert("RGB").crop((1, 11, face.width - 1, 15))
    first_row = strip.tobytes()[: 3 * strip.width]
    corners = (divmod(found.start() // 3, frame.width) for found in re.finditer(re.escape(first_row), frame.tobytes()))
    return any(frame.crop((x, y, x + strip.width, y + strip.height)) == strip for y, x in corners)


def seen(driver):
    """The cards that show in the frame's own pixels, sprites included, at any of their sizes."""
    frame = driver.app.frame().convert("RGB")
    return {
        str(card)
        for card in cards("elf:rhea orc:duris troll:ithys dwarf:rhea giant:rhea wizard:althea")
        for face in (card_face(card), card_face(card, dim=True), mini_face(card), chip_face(card))
        if shows(frame, face)
    }


def test_a_hand_lies_face_down_until_its_owner_opens_it(driver):
    sit_down(driver)
    assert seen(driver) == {"dwarf:rhea"}
    driver.press("space")
    assert seen(driver) == {"dwarf:rhea", "elf:rhea"}


@pytest.mark.parametrize(("hidden", "on_show"), [(False, {"dwarf:rhea"}), (True, set())])
def test_taking_is_one_click_and_the_card_stays_face_up_unless_the_table_says_not(driver, hidden, on_show):
    table = sit_down(driver, hides_taken_cards=hidden)
    driver.click("take dwarf:rhea", "draw", "draw")
    assert table.match.moves[0] == move("take dwarf:rhea")
    table.match.events[0] = ()  # or the tag of Ana's last turn would show it
    driver.app.repaint()
    assert seen(driver) == on_show


@pytest.mark.parametrize("hand", ["elf:rhea", ""])
@pytest.mark.parametrize("opened", [False, True])
def test_a_draw_is_one_key_and_its_card_stays_face_down(hand, opened):
    driver = Driver(animation="normal")
    table = sit_down(driver, position(hand, deck="giant:rhea"))
    driver.press(*["space"] * opened, "d")
    assert table.match.moves == [DRAW]
    for _ in range(5):
        assert seen(driver) == set()
        driver.wait(0.1)


def test_anyone_peeks_at_their_own_hand_while_holding_their_key(driver):
    sit_down(driver)
    driver.app.press("2")
    assert seen(driver) == {"dwarf:rhea", "orc:duris"}
    assert "Bruno is peeking." in driver.text
    corner = driver.spot("peek").rect
    assert corner.w <= 130 and corner.h <= 72
    driver.app.release_key("2")
    assert seen(driver) == {"dwarf:rhea"}


def test_holding_the_mouse_peeks_too(driver):
    sit_down(driver)
    driver.app.click(driver.place_of("peek 2"))
    assert "troll:ithys" in seen(driver)
    driver.app.release()
    assert "troll:ithys" not in seen(driver)


def test_a_peek_can_last_from_one_press_to_the_next():
    driver = Driver(peek_toggles=True)
    sit_down(driver)
    driver.press("2")
    assert "orc:duris" in seen(driver)
    driver.press("2")
    assert "orc:duris" not in seen(driver)


def test_cards_are_new_until_their_owner_has_looked(driver):
    screen = sit_down(driver).screen
    assert screen.new_cards(0) == cards("elf:rhea")
    driver.press("1", "x")
    assert screen.new_cards(0) == ()
    driver.press("space", "d")
    assert screen.new_cards(0) == cards("giant:rhea")


def test_a_peek_skips_no_animation_and_a_bot_waits_for_it():
    driver = Driver(animation="normal")
    table = sit_down(driver, position("elf:rhea", "orc:duris", deck="giant:rhea*2", turn=1), bots=["wanderer"])
    driver.press("d")
    driver.app.press("1")
    assert table.animator.beat
    for _ in range(5):
        driver.wait()
    assert len(table.match.moves) == 1
    driver.app.release_key("1")
    for _ in range(3):
        driver.wait()
    assert len(table.match.moves) == 2


@pytest.mark.parametrize("look", ["space", "2"])
def test_a_hand_goes_down_when_the_window_loses_focus(driver, look):
    sit_down(driver)
    driver.app.press(look)
    assert len(seen(driver)) == 2
    driver.app.lose_focus()
    assert seen(driver) == {"dwarf:rhea"}


@pytest.mark.parametrize("key", ["x", "escape"])
def test_an_open_hand_goes_down_on_request_and_for_the_menu(driver, key):
    sit_down(driver)
    driver.press("space", key)
    assert seen(driver) == {"dwarf:rhea"}


def test_the_end_of_an_age_hides_a_peek():
    driver = Driver(peek_toggles=True)
    table = sit_down(driver, at_last_dragon(position("elf:rhea", "orc:duris")))
    driver.press("2", "d", "space")
    assert table.view.age == 2
    assert not driver.spot("peek")


def test_a_hand_stays_open_for_an_elfs_keeping_and_no_longer(driver):
    sit_down(driver, position("elf:rhea orc:duris"))
    driver.make(move("band elf:rhea"))
    assert driver.labels("hand ") == ["hand orc:duris 0"]
    driver.make(move("keep orc:duris"))
    assert seen(driver) == {"elf:rhea"}


def test_open_hands_and_a_lone_person_are_never_asked_to_look(driver):
    for record in (record_of(open_hands=True), record_of(3, bots=["wanderer"] * 2)):
        driver.start(record)
        for _ in range(6):
            assert driver.labels("hand ")
            assert not driver.labels(("open", "hide", "peek"))
            driver.click("draw")


def test_a_seat_goes_to_a_bot_and_back_and_hands_stay_secret_meanwhile(driver):
    table = driver.start(record_of(first=0))
    driver.click("menu", "seats", "seat 0", "yes", "close", "resume")
    driver.wait()
    assert (len(table.match.moves), table.screen.viewer) == (1, None)
    driver.click("menu", "seats", "seat 0")
    saved = read_record(table.match.path)
    assert [(change.move, change.bot) for change in saved.handovers] == [(0, "chaser"), (1, None)]
    assert table.match.controls == [Control.SCREEN] * 2


def test_the_first_hot_seat_table_gets_one_card_once():
    driver = Driver(peeking_explained=False)
    driver.start(record_of(bots=["wanderer"]))
    assert not driver.spot("got it")
    driver.start(record_of())
    driver.click("got it")
    assert load_settings().peeking_explained
    driver.start(record_of())
    assert not driver.spot("got it")


@pytest.mark.parametrize("key", ["space", "enter"])
def test_the_key_that_skips_a_bands_animation_does_not_open_the_next_hand(key):
    driver = Driver(animation="slow")
    table = sit_down(driver)
    driver.make(move("band elf:rhea"))
    driver.press(key)
    assert table.animator.beat is None
    assert not driver.labels("hand ")


def test_skipping_the_last_dragon_pillages_nobodys_horde():
    whole = read_record(CASES.parent / "games" / "classic-07-6p.json")
    asked = next(n for n, state in enumerate(replay(whole).states) if state.question.name == "PILLAGE")
    driver = Driver(animation="slow")
    table = driver.start(evolve(whole, moves=whole.moves[: asked - 1]))
    driver.make(DRAW)
    assert not driver.spot("pillage")
    driver.press("space")
    assert len(table.match.moves) == asked
    assert driver.spot("pillage")


def frames_of_a_draw(game):
    """Every frame of the card's flight, and then every tooltip, the log and the tally."""
    driver = Driver(animation="normal")
    driver.app.show(shared_table(driver.app, Match(game)))
    driver.click("draw")
    frames = []
    while driver.scene.animator.beat:
        frames.append(driver.app.frame().tobytes())
        driver.wait(0.1)
    for spot in [spot for spot in driver.app.canvas.spots if spot.tip]:
        driver.app.point(spot.rect.centre)
        driver.wait()
        frames.append(driver.app.frame().tobytes())
    for key in "ln":
        driver.press(key)
        frames.append(driver.app.frame().tobytes())
        driver.press("escape")
    return frames


def test_the_picture_is_the_same_whatever_the_hidden_cards_are():
    game = replay(
        played(record_of(3, "6", CONQUEST), until=lambda s: 0 < len(s.hand) < 9 and s.question.name == "ACTION")
    )
    state = game.final
    allies = sorted({card for card in state.deck if not isinstance(card, str)}, key=str)
    dragons = [card for card in state.deck if isinstance(card, str)]
    other_hands = tuple(tuple(allies[: len(hand)]) for hand in state.hands)
    one = evolve(state, deck=(*allies, *dragons))
    other = evolve(state, deck=(*allies[1:], allies[0], *dragons), hands=other_hands)
    assert one.deck[0] != other.deck[0]
    frames = [frames_of_a_draw(evolve(game, states=(*game.states[:-1], last))) for last in (one, other)]
    assert frames[0] == frames[1]


def test_a_hint_waits_for_an_open_hand(driver):
    table = sit_down(driver)
    driver.press("h")
    driver.wait()
    assert not any(seat.hint for seat in table.driver.seats)
    assert "peek or open your hand" in driver.app.notice


@pytest.mark.parametrize("has_arrived", [True, False])
@pytest.mark.parametrize("button", ["hide", "menu"])
def test_a_hint_is_hidden_with_its_hand(button, has_arrived):
    def hidden_table(asks):
        driver = Driver()
        driver.start(record_of(rules=CONQUEST, hinted=(0, 1)))
        driver.click("open")
        driver.wait()
        if asks:
            driver.app.press("h")
        if has_arrived:
            driver.wait()
        driver.app.click(driver.place_of(button))
        if button == "menu":
            driver.press("escape")
        driver.wait()
        assert driver.spot("open")
        return driver.app.canvas.image.tobytes()

    assert hidden_table(asks=True) == hidden_table(asks=False)
