"""The big screen while people play from their phones."""

import random

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, set_language
from ethnos.match.match import Control, Match
from ethnos.records.replay import replay
from ethnos.scenes.online.phones import READING_SECONDS
from ethnos.scenes.online.seat_codes import ALL_IN_SECONDS, PhoneSheet
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene, shared_table
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.state.invariants import redealt
from ethnos.state.moves import DRAW
from tests.scenes.driver import LONG_NAMES, Driver, played, record_of
from tests.scenes.faults import faults_on
from tests.scenes.phone.games import every_question


def all_join(driver, record):
    match = driver.open_sheet(record)
    pages = [driver.join(seat) for seat in match.people]
    driver.wait(ALL_IN_SECONDS)
    return match, pages


def test_nothing_listens_until_phones_are_asked_for_in_the_pause_menu(driver):
    table = driver.start(record_of(first=0))
    driver.make(DRAW)
    assert driver.hosting is None
    driver.click("menu", "phones")
    page = driver.join(1)
    driver.click("close")
    assert driver.scene is table
    assert "play on your phone" in driver.text
    page.tap("draw")
    driver.make(DRAW)
    assert table.match.record.moves == ("draw",) * 3


def test_the_screen_neither_moves_nor_peeks_nor_hints_for_a_phone(driver):
    match = driver.open_sheet(record_of(first=0))
    driver.join(0)
    driver.click("close", "begin")
    assert (driver.labels("peek"), driver.spot("open")) == (["peek 1"], None)
    for name in (DRAW, "hint"):
        driver.click(name)
        assert driver.app.notice == "It is Ana's turn."
    assert match.moves == []


@pytest.mark.parametrize("options", [{}, {"open_hands": True}, {"bots": ["chaser"]}], ids=str)
def test_the_big_screen_is_the_same_whatever_a_phone_holds(options):
    def frames(game):
        driver, match = Driver(animation="fast"), Match(game)
        match.hand_over(0, Control.PHONE)
        driver.app.show(shared_table(driver.app, match))
        driver.press("1", "space", "h")
        yield driver.app.frame().tobytes()
        match.play(0, DRAW)
        while driver.scene.animator.beat:
            yield driver.app.frame().tobytes()
            driver.wait(0.05)
        yield driver.app.frame().tobytes()

    game = replay(record_of(first=0, **options))
    twin = evolve(game, states=(redealt(game.final, 1, random.Random(1)),))
    assert twin.final.hands[0] != game.final.hands[0]
    assert list(frames(twin)) == list(frames(game))


def test_with_every_hand_on_a_phone_the_table_has_their_room(driver):
    before = driver.start(record_of()).picture()
    all_join(driver, record_of())
    after = driver.app.screens[0].picture()
    assert after.display_room.w > before.display_room.w
    assert after.layout.sea.h > before.layout.sea.h


@pytest.mark.parametrize(("button", "control"), [("play here", Control.SCREEN), ("stand in", Control.BOT)])
def test_an_absent_phone_is_shown_and_its_turn_can_be_played_without_it(driver, button, control):
    match, (ana, _) = all_join(driver, record_of(first=0))
    driver.click("begin")
    assert (driver.scene.picture().badges, driver.spot(button)) == (((0, "phone/icon"), (1, "phone/icon")), None)
    ana.close()
    assert "your phone is away" in driver.text
    assert driver.scene.picture().badges == ((0, "phone/gone"), (1, "phone/icon"))
    driver.click(button, *["yes"] * (control is Control.BOT))
    assert match.controls[0] is control
    ana.reload()
    assert match.controls[0] is control
    ana.read_on().tap("Take it back")
    assert match.controls[0] is Control.PHONE


def test_a_whole_game_needs_nobody_at_the_computer(driver):
    driver.app.change_settings(peeking_explained=False)
    game = replay(every_question())
    match, _ = all_join(driver, evolve(game.record, moves=()))
    covers = []
    for move in (*game.moves, None):
        if not isinstance(driver.scene, PlayScene):
            covers.append(type(driver.scene))
            driver.wait(0)
            driver.wait(READING_SECONDS)
        if move:
            assert isinstance(driver.scene, PlayScene)
            match.play(match.to_move, move)
    assert covers == [TribesIntro, AgeSummary, AgeSummary]
    assert isinstance(driver.scene, FinalScene)
    assert not driver.app.settings.peeking_explained


def test_a_move_by_phone_puts_the_tribes_away(driver):
    _, (ana, _) = all_join(driver, record_of(first=0))
    driver.wait()
    assert isinstance(driver.scene, TribesIntro)
    ana.tap("draw")
    assert isinstance(driver.scene, PlayScene)


def test_someone_at_the_screen_reads_at_leisure_and_bots_play_on_meanwhile(driver):
    driver.app.change_settings(peeking_explained=False)
    match = driver.open_sheet(record_of(3, bots=["chaser"], first=2))
    driver.join(0)
    for cover, button in ((PhoneSheet, "close"), (TribesIntro, "begin"), (HotSeatCard, "got it")):
        for _ in range(3):
            driver.wait(READING_SECONDS)
        assert (type(driver.scene), match.to_move) == (cover, 0)
        driver.click(button)


def test_a_seat_taken_back_from_a_bot_goes_to_its_phone_if_that_is_there(driver):
    match, _ = all_join(driver, record_of(first=1))
    driver.click("begin", "menu", "seats", ("seat", 0), "yes")
    assert match.controls[0] is Control.BOT
    driver.click(("seat", 0))
    assert match.controls[0] is Control.PHONE


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_fits_with_phones_here_and_away(driver, language):
    def stages():
        match, pages = all_join(driver, played(record_of(6, names=LONG_NAMES), lambda state: state.age == 2))
        yield "all here"
        pages[match.to_move].close()
        yield "away"

    set_language(language)
    assert faults_on(driver, stages()) == []
