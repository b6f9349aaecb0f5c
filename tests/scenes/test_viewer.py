import pytest
from attrs import evolve

from ethnos.records.files import read_record, write_record
from ethnos.records.library import saved_games
from ethnos.records.replay import replay
from ethnos.scenes.replay.playback import Hands
from ethnos.scenes.replay.timeline import Mark
from ethnos.scenes.table.names import HandCard
from ethnos.state.moves import Band
from ethnos.state.rules import CONQUEST
from ethnos.state.view import onlooker_view
from ethnos.ui.geometry import SMALLEST_CANVAS
from ethnos.ui.widgets import BUTTON_HEIGHT
from tests.scenes.driver import Driver, played, record_of


@pytest.fixture(scope="module")
def record():
    return played(record_of(3, "9", CONQUEST))


def watch(driver, record):
    driver.app.go.watch(replay(record))
    return driver.scene.playback


@pytest.mark.parametrize("moves", [0, 1, 57, 90])
def test_seeking_to_a_move_equals_playing_that_many(record, moves):
    sought, stepped = Driver(), Driver()
    watch(sought, record)
    sought.press("end")
    sought.scene.seek(moves)
    watch(stepped, record)
    for _ in range(moves):
        stepped.scene.step()
    sought.app.repaint()
    assert sought.app.frame().tobytes() == stepped.app.frame().tobytes()
    sought.click("hands hidden")
    assert sought.scene.playback.view == onlooker_view(replay(evolve(record, moves=record.moves[:moves])).final)


def test_keys_step_either_way_and_jump_to_an_age(driver, record):
    playback = watch(driver, record)
    driver.press("right", "right", "left")
    assert playback.position == 1
    driver.press("2")
    assert playback.view.age == 2
    driver.press("left")
    assert playback.view.age == 1


def test_it_plays_to_the_end_by_itself_and_pauses_on_request(driver, record):
    playback = watch(driver, record)
    driver.click("play", "play")
    paused_at = playback.position
    driver.wait(5)
    assert playback.position == paused_at == 1
    driver.click("play")
    for _ in record.moves:
        driver.wait()
    assert (playback.position, playback.playing) == (len(record.moves), False)


def test_the_timeline_is_dragged_and_the_log_is_clicked(driver, record):
    playback = watch(driver, record)
    bar = driver.spot("timeline").rect
    driver.wait()
    driver.app.click((bar.x + bar.w // 3, bar.centre[1]))
    assert 0 < playback.position < playback.age_starts[1]
    driver.app.drag((bar.right + 50, 0))
    assert playback.position == len(record.moves)
    driver.app.release()
    driver.press("home", "l")
    driver.click(driver.labels("log 3/")[0])
    assert playback.position == 3


def test_a_mark_on_the_timeline_tells_of_its_band_and_leads_to_its_move(driver, record):
    playback = watch(driver, record)
    driver.app.resize(SMALLEST_CANVAS)
    assert driver.spot("timeline").rect.h >= BUTTON_HEIGHT
    move = max(number for number, move in enumerate(playback.game.moves, 1) if isinstance(move, Band))
    mark = driver.spot(Mark(move, 0))
    assert record.names[playback.game.states[move - 1].turn] in mark.tip().lines[0].text
    driver.wait()
    driver.app.click((mark.rect.x, mark.rect.bottom - 1))
    assert playback.position == move


def test_open_hands_show_in_every_panel_with_that_of_the_player_to_move_large(driver, record):
    playback = watch(driver, record)
    driver.press("2")
    state = playback.game.states[playback.position]
    assert tuple(player.known for player in driver.scene.picture().view.players) == state.hands
    assert all(driver.spot(HandCard(card)) for card in state.hands[state.turn])


def test_w_goes_round_the_choices_of_hands(driver, record):
    playback, seen = watch(driver, record), []
    for _ in range(5):
        driver.press("w")
        seen.append(playback.watching)
    assert seen == [0, 1, 2, Hands.HIDDEN, Hands.OPEN]


def test_an_unfinished_game_starts_with_hands_hidden_and_can_be_watched_as_one_player(driver, record):
    assert watch(driver, record).watching is Hands.OPEN
    playback = watch(driver, evolve(record, moves=record.moves[:9]))
    assert (playback.watching, playback.view.hand) == (Hands.HIDDEN, ())
    driver.click("watch 1", "yes")
    assert playback.view.hand == record.start().hands[1]


def test_a_record_with_a_bad_move_plays_up_to_it_and_says_what_is_wrong(driver, record):
    playback = watch(driver, evolve(record, moves=(*record.moves[:5], "fly away", "draw")))
    driver.press("end")
    assert playback.position == 5
    assert "Move 6, 'fly away'" in driver.text


def test_a_branch_is_a_new_game_that_leaves_its_source_untouched(driver, record, tmp_path):
    source = tmp_path / "source.json"
    write_record(source, record)
    before = source.read_bytes()
    driver.app.drop(source)
    driver.scene.seek(20)
    driver.click("branch", "kind 0", "kind 1", "kind 2", "yes")
    for _ in range(3):
        driver.wait()
    branch = read_record(saved_games()[0].path)
    assert source.read_bytes() == before
    assert branch.moves[:20] == record.moves[:20]
    assert len(branch.moves) == 23
    assert [seat.bot for seat in branch.players] == ["wanderer"] * 3


def test_the_log_tells_of_a_stand_in_at_the_table_and_in_the_viewer(driver):
    match = driver.start(played(record_of(2), until=lambda state: len(state.hand) == 3)).match
    driver.click("menu", "seats", ("seat", 1), "yes", ("seat", 1))
    driver.press("escape", "escape", "l")
    told = "A bot stands in for Bruno. Bruno takes the seat back."
    assert told in driver.text
    watch(driver, match.record)
    driver.press("home")
    assert told not in driver.text
    driver.press("end", "l")
    assert told in driver.text
