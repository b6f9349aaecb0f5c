"""Several people at one screen."""

from pathlib import Path

import pytest
from attrs import evolve

from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.scenes.play.match import Match
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.cards import Tribe
from ethnos.state.moves import DRAW, Take
from ethnos.state.rules import CONQUEST
from tests.scenes.driver import Driver, played, record_of


def cards_on_show(driver):
    return [spot.name for spot in driver.app.canvas.spots if spot.name.startswith("hand ")]


def a_take(table):
    return Take(table.view.display[0])


def test_a_hand_lies_face_down_until_its_owner_asks(driver):
    driver.start(record_of())
    assert not cards_on_show(driver)
    driver.click("look")
    assert len(cards_on_show(driver)) == 1


def test_taking_a_display_card_costs_two_inputs_and_leaves_no_hand_on_show(driver):
    table = driver.start(record_of())
    take = a_take(table)
    driver.click("look", str(take))
    assert table.match.moves == [take]
    assert not cards_on_show(driver)
    assert driver.spot("look")


def test_a_blind_draw_costs_three_inputs_and_shows_the_card(driver):
    driver.start(record_of())
    driver.click("look", "draw")
    assert len(cards_on_show(driver)) == 2
    driver.click("hide")
    assert not cards_on_show(driver)
    assert driver.spot("look")


def test_an_empty_hand_needs_no_turning_over(driver):
    table = driver.start(played(record_of(), until=lambda state: not state.hand and state.question.name == "ACTION"))
    assert not driver.spot("look")
    driver.click("draw")
    assert table.match.moves[-1] == DRAW
    assert len(cards_on_show(driver)) == 1
    assert driver.spot("hide")


def test_nobody_moves_without_looking_or_during_anothers_look(driver):
    table = driver.start(record_of())
    driver.click("draw")
    assert driver.app.notice == "Show your hand first."
    driver.click("look", "draw", "draw")
    assert table.match.moves == [DRAW]
    assert driver.app.notice.endswith("'s turn.")


@pytest.mark.parametrize("gap", [0.05, 0.45])
def test_a_double_press_does_not_open_the_next_hand(driver, gap):
    driver.start(record_of())
    driver.press("space", "d", "space")
    driver.wait(gap)
    driver.app.press("space")
    assert not cards_on_show(driver)
    driver.press("space")
    assert cards_on_show(driver)


def test_a_double_click_neither_opens_the_next_hand_nor_takes_the_next_players_turn(driver):
    table = driver.start(record_of(open_hands=True))
    place = driver.place_of("draw")
    driver.click("draw")
    driver.app.click((place[0] + 1, place[1]))
    assert table.match.moves == [DRAW]

    driver.start(record_of())
    driver.click("look", "draw")
    place = driver.place_of("hide")
    driver.click("hide")
    driver.app.click(place)
    assert not cards_on_show(driver)


def test_open_hands_and_a_lone_person_are_never_asked_to_look(driver):
    for record in (record_of(open_hands=True), record_of(3, bots=["wanderer"] * 2)):
        driver.start(record)
        for _ in range(6):
            assert cards_on_show(driver)
            assert not driver.spot("look")
            assert not driver.spot("hide")
            driver.click("draw")


def test_a_shown_hand_goes_down_again_on_request_and_for_the_menu(driver):
    table = driver.start(record_of())
    for key in ("x", "escape"):
        driver.click("look")
        assert table.view.hand
        driver.press(key)
        assert not table.view.hand


@pytest.mark.parametrize("key", ["space", "enter"])
def test_the_key_that_skips_a_bands_animation_does_not_open_the_next_hand(key):
    driver = Driver(animation="slow")
    table = driver.start(
        record_of(3, "7", CONQUEST, (Tribe.DWARF, Tribe.GIANT, Tribe.HALFLING, Tribe.MINOTAUR, Tribe.ORC))
    )
    driver.click("look")
    driver.make(table.view.legal_moves[0])
    driver.press(key)
    assert table.animator.beat is None
    assert not cards_on_show(driver)


def test_skipping_the_last_dragon_pillages_nobodys_horde():
    whole = read_record(Path(__file__).parents[1] / "data" / "games" / "classic-07-6p.json")
    asked = next(n for n, state in enumerate(replay(whole).states) if state.question.name == "PILLAGE")
    driver = Driver(animation="slow")
    table = driver.start(evolve(whole, moves=whole.moves[: asked - 1]))
    driver.make(DRAW)
    assert not driver.spot("pillage")
    driver.press("space")
    assert len(table.match.moves) == asked
    assert driver.spot("pillage")


def frames_after_a_draw(game):
    """Every frame, with every tooltip, from the drawer's hiding their hand to the next player's looking."""
    driver = Driver(animation="normal")
    driver.app.show(PlayScene(driver.app, Match(game)))
    driver.click("look", "draw", "hide")
    frames = [driver.app.frame().tobytes()]
    for name in [spot.name for spot in driver.app.canvas.spots if spot.tip]:
        driver.hover(name)
        frames.append(driver.app.frame().tobytes())
    driver.click("log")
    return [*frames, driver.app.frame().tobytes()]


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
    seen = [frames_after_a_draw(evolve(game, states=(*game.states[:-1], last))) for last in (one, other)]
    assert seen[0] == seen[1]


@pytest.mark.parametrize("has_arrived", [True, False])
@pytest.mark.parametrize("button", ["cover", "menu"])
def test_a_hint_is_hidden_with_its_hand(button, has_arrived):
    def hidden_table(asks):
        driver = Driver()
        driver.start(record_of(rules=CONQUEST))
        driver.click("look")
        driver.wait()
        if asks:
            driver.app.press("h")
        if has_arrived:
            driver.wait()
        driver.app.click(driver.place_of(button))
        if button == "menu":
            driver.press("escape")
        driver.wait()
        assert driver.spot("look")
        return driver.app.canvas.image

    assert hidden_table(asks=True) == hidden_table(asks=False)
