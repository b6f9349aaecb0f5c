from ethnos.records.files import read_record
from ethnos.records.library import saved_games
from ethnos.state.cards import Tribe
from ethnos.state.moves import DRAW, Band, Take
from ethnos.state.phases import Question
from tests.scenes.driver import CASES, Driver, played, record_of


def take(driver):
    driver.make(Take(driver.app.screens[0].view.display[0]))


def test_the_last_turn_is_undone_face_down_and_in_the_saved_game(driver):
    table = driver.start(record_of())
    take(driver)
    driver.click("undo")
    assert table.match.moves == []
    assert "takes" not in driver.text
    assert read_record(saved_games()[0].path).moves == ()
    assert driver.spot("open")


def test_a_turn_is_settled_once_the_next_player_has_opened_their_hand(driver):
    table = driver.start(record_of())
    take(driver)
    driver.click("open", "undo")
    assert len(table.match.moves) == 1
    assert "settled" in driver.app.notice


def test_with_open_hands_a_turn_is_settled_once_the_next_player_has_acted(driver):
    table = driver.start(record_of(open_hands=True))
    take(driver)
    take(driver)
    driver.click("undo", "undo")
    assert len(table.match.moves) == 1


def test_a_draw_is_never_undone(driver):
    table = driver.start(record_of())
    driver.click("draw", "undo")
    assert table.match.moves == [DRAW]
    assert "drawn" in driver.app.notice


def test_a_step_of_ones_own_turn_is_undone_and_the_hand_goes_down(driver):
    def holds_an_elf(state):
        elf = any(card.tribe is Tribe.ELF for card in state.hand)
        return state.question is Question.ACTION and elf and len(state.hand) > 1

    tribes = (Tribe.DWARF, Tribe.ELF, Tribe.GIANT, Tribe.ORC, Tribe.TROLL)
    record = played(record_of(tribes=tribes), until=holds_an_elf)
    table = driver.start(record)
    driver.click("open")
    driver.make(Band([next(card for card in table.view.hand if card.tribe is Tribe.ELF)]))
    assert table.view.question is Question.KEEP
    driver.press("ctrl+z")
    assert table.match.record.moves == record.moves
    assert driver.spot("open")


def test_undo_stops_once_a_bot_has_shown_its_hidden_cards(driver):
    table = driver.start(read_record(CASES / "undo-peek.json"))
    driver.click("take minotaur:duris")
    while table.screen.mover is None:
        driver.wait()
    made = list(table.match.moves)
    assert isinstance(made[7], Band) and DRAW not in made[6:]
    driver.press("u")
    assert table.match.moves == made
    assert "hidden cards have been seen" in driver.app.notice


def test_a_bots_stale_move_does_not_outlive_an_undo():
    driver = Driver(animation="slow")
    table = driver.start(record_of(bots=["wanderer"], first=0))
    take(driver)
    while table.driver.intention is None:
        driver.wait(0.1)
    driver.app.press("u")
    for _ in range(5):
        driver.wait()
    assert (table.match.moves, table.driver.intention) == ([], None)
