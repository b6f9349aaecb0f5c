"""Games played from real browsers, with `ethnos host` and with the real window as the table."""

import time
from base64 import b64decode
from contextlib import closing
from io import BytesIO

import pytest
import zxingcpp
from attrs import evolve
from PIL import Image, ImageChops
from playwright.sync_api import expect

from benchmarks.desktop.driver import wait_until, xdotool
from benchmarks.venue import pixels
from ethnos.hosting.messages import Viewport
from ethnos.hosting.store import Store
from ethnos.match.match import Match
from ethnos.match.starting import open_match
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.replay import replay
from ethnos.scenes.play.scene import shared_table
from ethnos.state.phases import Question
from ethnos.ui.input_guard import SECONDS_TO_HAND_OVER
from ethnos.ui.palette import INK
from tests.scenes.driver import record_of
from tests.scenes.phone.browser import Phone, needs_chromium
from tests.scenes.phone.games import every_question
from tests.scenes.phone.processes import free_port
from tests.scenes.phone.tables import Game, match_of
from tests.ui.desktop import needs_xvfb, open_desktop

pytestmark = needs_chromium


@pytest.fixture
def hosted(tmp_path, start_host):
    def start(record):
        write_record(path := tmp_path / "game.json", record)
        return start_host(path), path

    return start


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
    host, path = hosted(evolve(game.record, moves=()))
    phones = [Phone(browser, host.urls[0], (320, 454)), Phone(browser, host.urls[1], (844, 390))]
    assert phones[0].page.evaluate("isSecureContext") is False
    play_through(game, phones, path, range(20))
    host.kill()
    expect(phones[0].page.get_by_text("Looking for the table")).to_be_visible()
    host.start()
    play_through(game, phones, path, range(20, len(game.moves)))
    expect_the_result(game, phones, path)


@needs_xvfb
def test_the_real_window_is_the_table_for_a_whole_game_that_is_quit_and_continued(browser):
    def assert_the_window_shows(moves):
        match = Game(match_of(game.record, moves)).match
        match.connected = match.people
        desktop.twin.app.show(shared_table(desktop.twin.app, match))
        x, y = desktop.twin.scene.layout.prompt.centre  # where pointing does nothing
        xdotool("mousemove", 2 * x, 2 * y)
        desktop.twin.app.point((x, y))
        assert desktop.matches_its_twin()

    game, path = replay(every_question()), games_folder() / "game.json"
    write_record(path, evolve(game.record, moves=game.record.moves[:1]))
    with closing(open_match(path)) as match:
        listing = (venue := Game(match)).table.listing
        listing.port = free_port()
        venue.lobby.close()
    with open_desktop() as desktop:
        desktop.point_at("continue", "click", 1, "mousemove", 2, 2)
        desktop.twin.app.show(shared_table(desktop.twin.app, Match(replay(read_record(path)))))
        desktop.twin.app.point((1, 1))
        assert desktop.matches_its_twin()
        time.sleep(SECONDS_TO_HAND_OVER)
        desktop.click("menu")
        assert desktop.matches_its_twin()
        desktop.point_at("phones", "click", 1)
        (code,) = wait_until(lambda: zxingcpp.read_barcodes(desktop.screenshot()))
        phones = [Phone(browser, code.text) for _ in game.record.names]
        for phone, name in zip(phones, game.record.names, strict=True):
            expect(phone.page.get_by_role("button", name="Sit down as")).to_have_count(2 - phones.index(phone))
            phone.button(f"Sit down as {name}").tap()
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


@pytest.mark.parametrize(("size", "name"), [((392, 400), "Map"), ((1280, 680), "Sums")])
def test_the_page_draws_what_was_painted(browser, hosted, size, name):
    record = evolve(every_question(), moves=every_question().moves[:12])
    game, (host, _) = Game(match_of(record)), hosted(record)
    seat = game.match.to_move
    handset, phone = game.join(seat, viewport=Viewport(*size)), Phone(browser, host.urls[seat], size)
    phone.await_turn()
    with phone.answered():
        phone.button(name).evaluate("(button) => button.click()")
    handset.tap(name)
    drawn = phone.page.locator(".pane > canvas:first-child").evaluate_all(
        "all => all.map((canvas) => canvas.toDataURL().split(',')[1])"
    )
    for png, pane in zip(drawn, handset.frame.panes, strict=True):
        picture = Image.open(BytesIO(b64decode(png))).resize(pane.size, Image.Resampling.NEAREST)
        shown = Image.alpha_composite(Image.new("RGBA", picture.size, INK), picture).convert("RGB")
        difference = ImageChops.difference(shown, pixels(pane.drawn, pane.size))
        assert max(most for _, most in difference.getextrema()) <= 2, "but for the rounding of what is translucent"


def test_a_code_seats_one_device_whose_double_tap_draws_once_and_whose_name_stays_text(browser, hosted):
    host, path = hosted(record_of(names=("<b>Ana</b>", "Bruno"), first=0))
    address, code = host.urls[0].partition("#")[0], next(iter(Store().tables.values())).chairs[0].code
    ana = Phone(browser, address, (320, 568))
    for typed, outcome in (("AAAAA", "That code is wrong"), (code.lower(), "Take a display card")):
        ana.page.get_by_role("textbox", name="Your code").fill(typed)
        ana.button("Sit down").tap()
        expect(ana.page.locator("body")).to_contain_text(outcome)
    expect(ana.page).to_have_title("Your turn, <b>Ana</b>!")
    ana.await_turn()

    boxes = ana.page.locator("#screen button").evaluate_all(
        "all => all.map((b) => [b.ariaLabel, b.getBoundingClientRect().width, b.getBoundingClientRect().height])"
    )
    assert len(boxes) > 12
    assert [box for box in boxes if not box[0] or min(box[1:]) < 44] == []

    bruno = Phone(browser, host.urls[0])
    expect(bruno.page.get_by_role("dialog")).to_contain_text("<b>Ana</b>")
    assert bruno.page.locator("b, [data-card]").count() == 0
    bruno.page.goto(bruno.page.url.partition("#")[0] + "#" + host.urls[1].partition("#")[2])
    bruno.button("Got it").tap()
    expect(bruno.status).to_contain_text("It is <b>Ana</b>'s turn")

    ana.move_button("draw").evaluate("(button) => { button.click(); button.click(); }")
    expect(bruno.page).to_have_title("Your turn, Bruno!")
    assert bruno.page.evaluate("buzzes") == 1
    # The turn comes straight back, as it does against a quick bot, with Ana's finger still over the deck.
    ana.page.evaluate("""() => new MutationObserver(() => {
        const draw = document.querySelector('[data-move="draw"]');
        if (draw && window.wasOff === undefined) { window.wasOff = draw.ariaDisabled; draw.click(); }
    }).observe(document.body, { subtree: true, attributes: true })""")
    bruno.make("draw")
    assert ana.page.wait_for_function("() => window.wasOff").json_value() == "true"
    expect(ana.move_button("draw")).to_be_enabled()
    assert read_record(path).moves == ("draw", "draw")
    assert ana.errors == bruno.errors == []


def test_a_browser_that_blocks_site_data_keeps_its_seat_and_language_over_a_reload(browser, hosted):
    host, _ = hosted(record_of(first=0))
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('denied'); } });"
    ana = Phone(browser, host.urls[0], script=blocked, locale="pt-BR")
    ana.await_turn()
    expect(ana.page.locator("html")).to_have_attribute("lang", "pt-BR")
    ana.button("Menu").tap()
    ana.button("English").tap()
    expect(ana.page).to_have_title("Your turn, Ana!")
    ana.page.reload()
    expect(ana.page).to_have_title("Your turn, Ana!")
    assert ana.errors == []


def test_a_hidden_page_whose_timers_run_once_a_minute_keeps_its_connection(browser, hosted):
    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], script="setInterval = (beat) => (window.beat = beat);")
    ana.await_turn()
    opened = ana.page.evaluate("sockets.length")
    a_minute_later = """() => new Promise((answered) => {
        const now = Date.now() + 60000;
        Date.now = () => now;
        sockets.at(-1).addEventListener("message", () => answered());
        beat();
        setTimeout(answered, 5000);
    })"""
    for _ in range(6):
        ana.page.evaluate(a_minute_later)
    assert ana.page.evaluate("[sockets.length, sockets.at(-1).readyState]") == [opened, 1]


def test_an_answer_is_in_view_on_the_smallest_phone_with_a_full_hand(browser, hosted):
    host, _ = hosted(evolve(every_question(), moves=()))
    phone = Phone(browser, host.urls[replay(every_question()).states[0].turn], (320, 454))
    phone.await_turn()
    phone.button("Map").tap()
    phone.button("Rhea").tap()
    expect(phone.page.get_by_role("dialog", name="Rhea").locator(".line").last).to_be_in_viewport(ratio=1)
