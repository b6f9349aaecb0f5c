"""`ethnos host`, played from real browsers."""

import json
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from attrs import evolve
from playwright.sync_api import expect

from ethnos.records.files import read_record, write_record
from ethnos.records.replay import replay
from ethnos.remote.links import game_key, load_links
from ethnos.state.phases import Question
from tests.remote.client import until
from tests.scenes.driver import record_of
from tests.scenes.phone.browser import Phone, chromium, needs_chromium
from tests.scenes.phone.games import every_question

pytestmark = needs_chromium


class Host:
    def __init__(self, path):
        self.path, self.port = path, 0

    def start(self):
        command = ["host", self.path, "--listen", "127.0.0.1", "--port", str(self.port), "--json"]
        self.process = subprocess.Popen([sys.executable, "-m", "ethnos", *command], stdout=subprocess.PIPE)
        self.urls = [seat["url"] for seat in json.loads(self.process.stdout.readline())["seats"]]
        self.port = urlsplit(self.urls[0]).port

    def stop(self):
        self.process.kill()
        self.process.communicate()

    @property
    def moves(self):
        return read_record(self.path).moves


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def hosted(tmp_path, browser):
    host = Host(tmp_path / "game.json")

    def start(record):
        write_record(host.path, record)
        host.start()
        return host

    yield start
    for context in browser.contexts:
        context.close()
    host.stop()


def test_a_whole_game_that_asks_every_question_outlasts_reloads_dropped_sockets_and_a_restart(browser, hosted):
    game = replay(every_question())
    assert {state.question for state in game.states} == set(Question)
    host = hosted(evolve(game.record, moves=()))
    phones = [Phone(browser, host.urls[0], (320, 454)), Phone(browser, host.urls[1], (844, 390))]
    assert phones[0].page.evaluate("isSecureContext") is False
    for number, (state, move) in enumerate(zip(game.states, game.record.moves, strict=False)):
        phone = phones[state.turn]
        if number % 8 == 3:
            phone.page.reload()
        elif number % 8 == 7:
            phone.drop_socket()
        elif number == 20:
            host.stop()
            expect(phone.page.get_by_text("Looking for the table")).to_be_visible()
            host.start()
        phone.make(move)
        until(lambda: len(host.moves) > number)  # noqa: B023
    assert host.moves == game.record.moves
    for phone in phones:
        expect(phone.status).to_have_text(f"{game.record.names[game.final.winners[0]]} wins!")
        assert phone.errors == []


def test_a_code_seats_one_device_whose_double_tap_draws_once_and_whose_name_stays_text(browser, hosted):
    host = hosted(record_of(names=("<b>Ana</b>", "Bruno"), first=0))
    address, code = host.urls[0].partition("#")[0], load_links(game_key(read_record(host.path), host.path)).of(0).code
    ana = Phone(browser, address, (320, 568), patient=True)
    for typed, outcome in (("AAAAA", "No seat has that code."), (code.lower(), "Take a display card")):
        ana.page.get_by_role("textbox", name="Your code").fill(typed)
        ana.button("Sit down").tap()
        expect(ana.page.locator("body")).to_contain_text(outcome)
    expect(ana.page).to_have_title("Your turn, <b>Ana</b>!")
    assert ana.page.locator("b").count() == 0

    boxes = ana.page.locator("#screen button").evaluate_all(
        "all => all.map((b) => [b.ariaLabel, b.getBoundingClientRect().width, b.getBoundingClientRect().height])"
    )
    assert len(boxes) > 12
    assert [box for box in boxes if not box[0] or min(box[1:]) < 44] == []

    bruno = Phone(browser, host.urls[0])
    expect(bruno.page.get_by_role("alert")).to_contain_text("Another device has this seat.")
    bruno.page.goto(bruno.page.url.partition("#")[0] + "#" + host.urls[1].partition("#")[2])
    expect(bruno.status).to_contain_text("It is <b>Ana</b>'s turn")
    assert bruno.page.locator("[data-move]").count() == 0

    ana.move_button("draw").evaluate("(button) => { button.click(); button.click(); }")
    expect(bruno.page).to_have_title("Your turn, Bruno!")
    assert bruno.page.evaluate("buzzes") == 1
    # The turn comes straight back, as it does against a quick bot, with Ana's finger still over the deck.
    ana.page.evaluate("""() => new MutationObserver(() => {
        const draw = document.querySelector('[data-move="draw"]');
        if (draw && window.wasDisabled === undefined) { window.wasDisabled = draw.disabled; draw.click(); }
    }).observe(document.body, { subtree: true, attributes: true })""")
    bruno.make("draw")
    assert ana.page.wait_for_function("() => window.wasDisabled !== undefined && [wasDisabled]").json_value() == [True]
    expect(ana.move_button("draw")).to_be_enabled()
    assert host.moves == ("draw", "draw")

    second_tab = ana.context.new_page()
    second_tab.goto(ana.page.url.partition("#")[0])
    expect(second_tab.locator("[data-card]")).to_have_count(2)
    ana.button("Play here").tap()
    expect(ana.page.locator("[data-card]")).to_have_count(2)
    assert ana.errors == bruno.errors == []
