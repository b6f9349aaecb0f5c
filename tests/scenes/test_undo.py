from ethnos.records.files import read_record
from ethnos.records.library import saved_games
from ethnos.state.cards import Tribe
from ethnos.state.moves import DRAW, Band, Take
from ethnos.state.phases import Question
from tests.scenes.driver import played, record_of


def take(driver):
    driver.make(Take(driver.app.screens[0].view.display[0]))


def test_the_last_turn_is_undone_face_down_and_in_the_saved_game(driver):
    table = driver.start(record_of())
    take(driver)
    driver.click("undo")
    assert table.match.moves == []
    assert "takes" not in driver.text
    assert read_record(saved_games()[0].path).moves == ()
    assert driver.spot("look")


def test_a_turn_is_settled_once_the_next_player_has_looked(driver):
    table = driver.start(record_of())
    take(driver)
    driver.click("look", "undo")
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
    driver.click("look", "draw", "undo")
    assert table.match.moves == [DRAW]
    assert "drawn" in driver.app.notice


def test_a_step_of_ones_own_turn_is_undone_with_the_hand_still_up(driver):
    def holds_an_elf(state):
        elf = any(card.tribe is Tribe.ELF for card in state.hand)
        return state.question is Question.ACTION and elf and len(state.hand) > 1

    tribes = (Tribe.DWARF, Tribe.ELF, Tribe.GIANT, Tribe.ORC, Tribe.TROLL)
    record = played(record_of(tribes=tribes), until=holds_an_elf)
    table = driver.start(record)
    driver.click("look")
    driver.make(Band([next(card for card in table.view.hand if card.tribe is Tribe.ELF)]))
    assert table.view.question is Question.KEEP
    driver.press("ctrl+z")
    assert table.match.record.moves == record.moves
    assert table.view.hand


def test_undo_goes_back_over_a_bots_move_unless_it_drew(driver):
    table = driver.start(record_of(bots=["wanderer"]))
    outcomes = set()
    while len(outcomes) < 2:
        while table.match.person_to_move is None:
            driver.wait()
        before = len(table.match.moves)
        move = next(move for move in table.view.legal_moves if move != DRAW)
        driver.make(move)
        if table.match.person_to_move is None:
            while table.match.person_to_move is None:
                driver.wait()
            drew, after = DRAW in table.match.moves[before:], len(table.match.moves)
            driver.app.press("u")
            assert len(table.match.moves) == (after if drew else before)
            outcomes.add(drew)
            if not drew:
                driver.make(DRAW if DRAW in table.view.legal_moves else move)
