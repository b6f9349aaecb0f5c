"""What the page does for itself, in Chromium: films, sounds, the pointer, Back, zoom, and a slow link."""

from contextlib import closing

import pytest
from attrs import evolve
from playwright.sync_api import expect

from benchmarks.slow_link import SlowLink
from ethnos.coach.notebook import study
from ethnos.coach.passages import moments
from ethnos.records.files import read_record, write_record
from ethnos.records.replay import replay
from tests.scenes.driver import record_of
from tests.scenes.phone.browser import Phone, needs_chromium
from tests.scenes.phone.games import every_question

pytestmark = needs_chromium

PHONE, TABLET, LAPTOP = (390, 844), (1024, 768), (1366, 768)
SPY = """
window.heard = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () { heard += this.buffer.duration > 0.1; start.call(this); };
window.films = 0;
new MutationObserver((changes) => (films += changes.some(({ target }) => target.id === "film" && !target.hidden)))
  .observe(document, { subtree: true, attributeFilter: ["hidden"] });
"""


@pytest.fixture
def hosted(tmp_path, start_host):
    def start(record):
        write_record(path := tmp_path / "game.json", record)
        return start_host(path), path

    return start


def test_a_laptop_and_a_phone_play_a_whole_game_and_each_opens_a_named_mistake_on_the_board(browser, hosted):
    game = replay(every_question())
    host, path = hosted(evolve(game.record, moves=()))
    pages = [Phone(browser, url, size, SPY) for url, size in zip(host.urls, (LAPTOP, PHONE), strict=True)]
    for state, move in zip(game.states, game.record.moves, strict=False):
        pages[state.turn].make(move)
    for seat, each in enumerate(pages):
        with each.page.expect_download() as download:
            each.button("Download").click()
        assert read_record(download.value.path()).moves == read_record(path).moves == game.record.moves
        each.button("Review").click()
        each.page.locator("[data-review-move]").first.wait_for(timeout=120_000)
        story = study(game.record, seat, {}).story
        named = [moment.move for moment in moments(story)]  # a move may be named for its luck too
        number = next(mistake.move for mistake in story.mistakes if named.count(mistake.move) == 1)
        while not (mistake := each.page.locator(f'[data-review-move="{number}"]')).count():
            with each.answered():
                each.button("Scroll down").click()
        mistake.first.click()
        expect(each.page.locator("body")).to_contain_text(f"Move {number}:")
        expect(each.page.locator("body")).to_contain_text("Played:")
        assert min(each.page.evaluate("[films, heard]")) > 5
        assert each.errors == []


def test_a_tap_does_not_wait_for_a_film_and_sound_can_be_switched_off_for_good(browser, hosted):
    game = replay(every_question())
    host, _ = hosted(evolve(game.record, moves=()))
    mover, other = (Phone(browser, host.urls[(game.states[0].turn + n) % 2], PHONE, SPY) for n in (0, 1))
    other.button("Got it").tap()
    other.button("Menu").tap()
    other.button("Sound").tap()
    expect(other.button("Sound")).to_have_attribute("aria-pressed", "false")
    other.page.reload()
    expect(other.page.locator("[data-card]").first).to_be_enabled()
    other.page.evaluate("requestAnimationFrame = () => 0")  # so that the film never ends by itself
    mover.make(game.record.moves[0])
    expect(other.page.locator("#film")).to_be_visible()
    other.page.locator("[data-card]").first.tap()
    expect(other.page.locator('[data-card][aria-pressed="true"]')).to_have_count(1)
    assert (other.page.locator("#film").is_visible(), other.page.evaluate("heard")) == (False, 0)


def test_a_button_whose_guard_runs_out_while_the_page_is_disabling_it_still_comes_on(browser, hosted):
    stall = """
    const [now, set] = [performance.now.bind(performance), Element.prototype.setAttribute];
    let late = 0;
    performance.now = () => now() + [late, (late = 0)][0];
    Element.prototype.setAttribute = function (name, value) {
      if (name === "aria-disabled" && value && this.matches(".way-out")) late = 1000;
      set.call(this, name, value);
    };
    """
    host, _ = hosted(record_of(first=0))
    expect(Phone(browser, host.urls[0], PHONE, stall).button("Got it")).to_be_enabled()


def test_a_page_respects_reduced_motion(browser, hosted):
    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], LAPTOP, SPY)
    ana.page.emulate_media(reduced_motion="reduce")
    ana.make("draw")
    assert ana.page.evaluate("films") == 0


def test_a_mouse_rests_for_a_tooltip_and_carries_a_card_and_a_finger_asks_by_tapping(browser, hosted):
    host, path = hosted(record_of(first=0))
    ana, bruno = Phone(browser, host.urls[0], LAPTOP), Phone(browser, host.urls[1], TABLET)
    ana.await_turn()
    ana.button("Rhea").hover()
    expect(ana.page.locator(".tip")).to_be_visible()
    card = ana.page.locator('[data-move^="take"]').first
    move = card.get_attribute("data-move")
    with ana.moving():
        card.drag_to(ana.page.locator("[data-card]").first)
    assert read_record(path).moves == (move,)
    bruno.await_turn()
    bruno.button("Rhea").tap(force=True)
    expect(bruno.status).to_contain_text("Prizes")


def test_only_steering_the_focus_brings_up_a_tooltip(browser, hosted):
    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], LAPTOP)
    ana.await_turn()
    ana.page.keyboard.press("Tab")
    expect(ana.page.locator(".tip")).to_be_visible()
    with ana.moving():
        ana.page.keyboard.press("d")
    ana.page.wait_for_timeout(1500)
    assert not ana.page.locator(".tip").is_visible()


def test_a_tap_that_meets_silence_says_so_until_the_host_is_heard_again(browser, hosted):
    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], PHONE)
    ana.await_turn()
    ana.page.evaluate("void (sockets.at(-1).send = () => {})")
    ana.move_button("draw").tap()
    expect(notice := ana.page.locator("#waiting")).to_be_visible()
    assert ana.page.evaluate("[sockets.length, sockets[0].readyState === WebSocket.OPEN]") == [1, True]
    ana.page.evaluate("delete sockets.at(-1).send")
    expect(notice).to_be_hidden()


@pytest.mark.parametrize(("size", "opener"), [(PHONE, "Rules"), (LAPTOP, "The whole log")])
def test_back_closes_a_sheet_and_only_then_leaves(browser, hosted, size, opener):
    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], size)
    ana.await_turn()
    for _ in range(2):
        ana.button(opener).click()
        expect(ana.page.locator('[data-move="draw"]')).to_have_count(0)
        ana.page.go_back()
        expect(ana.page.locator('[data-move="draw"]')).to_have_count(1)
    ana.page.go_back()
    assert ana.page.url == "about:blank"


def test_a_flood_of_resizes_keeps_the_socket_and_zoom_makes_a_card_larger(browser, hosted):
    def set_zoom(zoom):
        size = {"width": round(LAPTOP[0] / zoom), "height": round(LAPTOP[1] / zoom)}
        with ana.answered():
            tools.send("Emulation.setDeviceMetricsOverride", {**size, "deviceScaleFactor": zoom, "mobile": False})
        return ana.page.locator("[data-card]").first.evaluate("(card) => card.offsetHeight * devicePixelRatio")

    host, _ = hosted(record_of(first=0))
    ana = Phone(browser, host.urls[0], LAPTOP)
    ana.await_turn()
    opened, tools = ana.page.evaluate("sockets.length"), ana.context.new_cdp_session(ana.page)
    ana.page.evaluate("for (let n = 0; n < 300; n++) dispatchEvent(new Event('resize'))")
    assert set_zoom(2) == pytest.approx(4 * set_zoom(0.5), rel=0.05)
    assert ana.page.evaluate("[sockets.length, sockets.at(-1).readyState]") == [opened, 1]


def test_on_a_slow_link_the_table_arrives_over_one_socket_and_its_pictures_are_kept(browser, hosted):
    host, _ = hosted(record_of(first=0))
    with closing(SlowLink(host.port, 128_000)) as link:
        ana = Phone(browser, host.urls[0].replace(str(host.port), str(link.port)), LAPTOP)
        ana.await_turn()
        assert ana.page.evaluate("sockets.length") == 1
        ana.page.wait_for_load_state("networkidle")
        first = link.bytes
        ana.page.reload()
        ana.await_turn()
        assert link.bytes - first < first / 8
