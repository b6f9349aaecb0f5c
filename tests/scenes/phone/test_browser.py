"""Games played from real browsers, with `ethnos host` and with the real window as the table."""

import json
import socket
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from attrs import evolve
from PIL import Image, ImageChops
from playwright.sync_api import expect

from benchmarks.desktop.driver import wait_until, xdotool
from ethnos.hosting.links import Links, game_key, load_links, save_links
from ethnos.hosting.messages import Viewport
from ethnos.match.match import Match
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.replay import replay
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.phases import Question
from ethnos.ui.palette import INK
from tests.scenes.driver import record_of
from tests.scenes.phone.browser import Phone, chromium, needs_chromium
from tests.scenes.phone.games import every_question
from tests.scenes.phone.handset import Handset, match_on_phones
from tests.ui.desktop import needs_xvfb, open_desktop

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


@pytest.fixture(autouse=True)
def phones_put_away(browser):
    yield
    for context in browser.contexts:
        context.close()


@pytest.fixture
def hosted(tmp_path):
    host = Host(tmp_path / "game.json")

    def start(record):
        write_record(host.path, record)
        host.start()
        return host

    yield start
    host.stop()


def play_through(game, phones, path, numbers):
    """Those moves of the game, among reloads and dropped sockets."""
    for number in numbers:
        phone = phones[game.states[number].turn]
        if number % 8 == 3:
            phone.page.reload()
        elif number % 8 == 7:
            phone.drop_socket()
        phone.make(game.record.moves[number])
        wait_until(lambda: len(read_record(path).moves) > number)  # noqa: B023


def expect_the_result(game, phones, path):
    assert read_record(path).moves == game.record.moves
    for phone in phones:
        expect(phone.status).to_have_text(f"{game.record.names[game.final.winners[0]]} wins!")
        assert phone.errors == []


def test_a_whole_game_that_asks_every_question_outlasts_reloads_dropped_sockets_and_a_restart(browser, hosted):
    game = replay(every_question())
    assert {state.question for state in game.states} == set(Question)
    host = hosted(evolve(game.record, moves=()))
    phones = [Phone(browser, host.urls[0], (320, 454)), Phone(browser, host.urls[1], (844, 390))]
    assert phones[0].page.evaluate("isSecureContext") is False
    play_through(game, phones, host.path, range(20))
    host.stop()
    expect(phones[0].page.get_by_text("Looking for the table")).to_be_visible()
    host.start()
    play_through(game, phones, host.path, range(20, len(game.moves)))
    expect_the_result(game, phones, host.path)


@needs_xvfb
def test_the_real_window_is_the_table_for_a_whole_game_that_is_quit_and_continued(browser):
    def assert_the_window_shows(moves):
        match = match_on_phones(game.record, moves)
        match.connected = match.people
        desktop.twin.app.show(PlayScene(desktop.twin.app, match))
        x, y = desktop.twin.scene.layout.prompt.centre  # where pointing does nothing
        xdotool("mousemove", 2 * x, 2 * y)
        desktop.twin.app.point((x, y))
        assert desktop.matches_its_twin()

    game, path = replay(every_question()), games_folder() / "game.json"
    write_record(path, evolve(game.record, moves=game.record.moves[:1]))
    with socket.create_server(("127.0.0.1", 0)) as free:
        save_links(game_key(game.record, path), Links(port=free.getsockname()[1]))
    with open_desktop() as desktop:
        desktop.point_at("continue", "click", 1)
        desktop.twin.app.show(PlayScene(desktop.twin.app, Match(replay(read_record(path)))))
        desktop.click("menu")
        assert desktop.matches_its_twin()
        desktop.point_at("phones", "click", 1)
        codes = wait_until(lambda: zxingcpp.read_barcodes(desktop.screenshot()))
        phones = [Phone(browser, code.text) for code in sorted(codes, key=lambda code: code.position.top_left.x)]
        play_through(game, phones, path, range(1, 10))
        assert_the_window_shows(10)
        desktop.kill_game()
        desktop.start_game()
        desktop.resize(desktop.size)
        assert desktop.matches_its_twin()
        desktop.point_at("continue", "click", 1)
        play_through(game, phones, path, range(10, 23))
        assert_the_window_shows(23)
        play_through(game, phones, path, [23])
        expect_the_result(game, phones, path)


def test_the_page_draws_what_was_painted(browser, hosted):
    record = every_question()
    host, handset = hosted(record), Handset(match_on_phones(record), 0, Viewport(392, 400))
    page = Phone(browser, host.urls[0], (392, 400)).page
    page.get_by_role("button", name="Map").tap()
    page.get_by_role("button", name="Rhea").wait_for()
    handset.tap("Map")
    drawn = page.locator("canvas").evaluate_all("all => all.map((canvas) => canvas.toDataURL().split(',')[1])")
    for png, (_, _, canvas) in zip(drawn, handset.screen.painted, strict=True):
        picture = Image.open(BytesIO(b64decode(png)))
        shown = Image.alpha_composite(Image.new("RGBA", picture.size, INK), picture).convert("RGB")
        difference = ImageChops.difference(shown, canvas.flattened())
        assert (shown.size, max(most for _, most in difference.getextrema())) == (canvas.rect.size, 0)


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
