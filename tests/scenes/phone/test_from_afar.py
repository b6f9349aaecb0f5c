"""Games from the lobby, in real browsers, behind nginx with HTTPS and a path."""

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import TABLE_NAME
from benchmarks.desktop.driver import wait_until
from ethnos.bots import make_bot
from ethnos.hosting import links
from ethnos.records.files import read_record
from ethnos.records.library import saved_games
from ethnos.records.replay import replay
from ethnos.state.legal import legal_moves
from ethnos.state.moves import DRAW, Band, Keep
from ethnos.state.phases import Question
from ethnos.state.view import view
from tests.scenes.phone.browser import Phone, needs_chromium
from tests.scenes.phone.processes import free_port, needs_nginx, proxy

pytestmark = [needs_chromium, needs_nginx]


@pytest.fixture
def host(start_host, tmp_path):
    port = free_port()
    host = start_host("--url", f"https://{TABLE_NAME}:{port}/ethnos")
    with proxy(tmp_path, port, host.port):
        yield host


def table_for_two(browser, host, script=""):
    """Ana is at a laptop, and Bruno on a small phone."""
    ana = Phone(browser, host.printed["url"], (1366, 768), script)
    ana.give_name("Ana", "New table")
    invitation = ana.page.locator("[data-invite]").get_attribute("data-invite")
    bruno = Phone(browser, invitation, (320, 454), script)
    bruno.give_name("Bruno", "Sit down")
    expect(ana.page.get_by_role("dialog")).to_contain_text("Bruno")
    ana.page.get_by_text("Choose a seed").click()
    ana.page.get_by_role("textbox", name="Seed").fill(links.long_seed())
    ana.button("Start").tap()
    return ana, bruno, invitation, wait_until(saved_games)[0].path


def move_by_keyboard(laptop, state):
    """Draws while it can, then plays its largest band, and gives the first answer to any question."""
    page = laptop.page
    laptop.await_turn(lambda: page.keyboard.press("Escape"))
    if state.question in (Question.KEEP, Question.NEXT_BAND):
        key, control = "p", '[data-move="pass"], [data-move^="keep"]'
    elif state.question is not Question.ACTION:
        key, control = "a", "[data-move]"
    elif DRAW in legal_moves(state):
        key, control = "d", '[data-move="draw"]'
    else:
        page.keyboard.press("t")
        key, control = "Space", '[data-move^="band"]'
    expect(page.locator(control).first).to_be_enabled()
    if key == "a":  # the deck is an answer to a Wizard, and is ready before the buttons that have just appeared
        expect(page.locator(control).last).to_be_enabled()
    with laptop.moving():
        page.keyboard.press(key)
        if key == "a":
            expect(page.locator("[data-move]:focus")).to_be_enabled()
            page.keyboard.press("Enter")


def test_a_whole_game_by_keyboard_and_by_thumb_outlasts_reloads_cut_connections_and_a_killed_host(browser, host):
    ana, bruno, invitation, path = table_for_two(browser, host)
    tv = Phone(browser, invitation, (1920, 1080))
    tv.button("Watch").tap()
    bot, phones = make_bot("hoarder", "tests"), (ana, bruno)
    while not (game := replay(read_record(path))).ended:
        state, made = game.final, len(game.moves)
        if made == 30:
            host.kill()
            expect(bruno.page.get_by_text("Looking for the table")).to_be_visible()
            host.start()
        elif made % 15 == 5:
            phones[state.turn].page.reload()
        elif made % 15 == 10:
            phones[state.turn].drop_socket()
        if state.turn == 0:
            move_by_keyboard(ana, state)
        else:
            move = bot.choose(view(state, 1))
            bruno.make(str(move if isinstance(move, Band | Keep) or DRAW not in legal_moves(state) else DRAW))
        wait_until(lambda: len(read_record(path).moves) > made)  # noqa: B023
        assert made < 2 or ana.page.evaluate("document.activeElement !== document.body")
    assert tv.page.locator("[data-card], [data-move]").count() == 0
    expect(tv.page.get_by_role("heading", name="win")).to_be_attached()
    for phone in phones:
        phone.button("Play again").tap()
    for phone in phones:
        expect(phone.page.locator("[data-card]")).to_have_count(1)
    assert (len(saved_games()), ana.errors, bruno.errors, tv.errors) == (2, [], [], [])
