"""Phones at the window's table: the sheet, and what starts and stops the server."""

import socket
import subprocess
import sys

import pytest
import zxingcpp
from attrs import evolve

from benchmarks.venue import Handset
from ethnos.hosting import server
from ethnos.language import LANGUAGES, set_language
from ethnos.match.match import Control
from ethnos.scenes.launch.window import picture
from ethnos.scenes.online.seat_codes import PATIENCE_SECONDS, PhoneSheet
from tests.scenes.driver import LONG_NAMES, record_of
from tests.scenes.faults import faults_on
from tests.scenes.phone.games import every_question


def links_on_show(driver):
    return sorted(code.text for code in zxingcpp.read_barcodes(picture(driver.app, (1280, 720))))


def scan(driver):
    (url,) = links_on_show(driver)
    return Handset(driver, url.partition("#")[2])


def test_everyone_scans_one_qr_code_and_chooses_a_free_seat(driver):
    match = driver.open_sheet(record_of(4, bots=["chaser"]))
    codes = [chair.code for chair in driver.hosting.table.listing.chairs[:3]]
    assert all(code in driver.text for code in codes)
    first, second = scan(driver), scan(driver)
    first.tap("Sit down as Bruno")
    assert [label for label in second.labels if "Sit" in label] == ["Sit down as Ana", "Sit down as Clara"]
    assert first.hand == list(map(str, match.view(1).hand))
    assert (codes[1] in driver.text, "Connected" in driver.text) == (False, True)


def test_once_the_sheet_has_closed_its_code_gives_no_seat(driver):
    driver.open_sheet(record_of())
    (url,), slow = links_on_show(driver), scan(driver)
    driver.click("close")
    for page in (slow, Handset(driver, url.partition("#")[2])):
        assert ("Ana" in page.text, "leads nowhere" in page.text) == (False, True)


def test_freeing_a_seat_shuts_its_phone_out_and_shows_a_new_code(driver):
    driver.open_sheet(record_of(bots=["chaser"]))
    old, page = links_on_show(driver), driver.join(0)
    driver.click(("free", 0))
    page.reload()
    assert (page.hand, links_on_show(driver) == old) == ([], False)
    assert "Sit down as Ana" in scan(driver).labels


def test_a_seat_moves_between_phone_screen_and_bot(driver):
    match = driver.open_sheet(record_of(bots=["wanderer"]))
    for control in (Control.PHONE, Control.BOT, Control.SCREEN, Control.PHONE, Control.BOT):
        driver.click((control, 0), *["yes"] * (control is Control.BOT), (control, 1))
        assert match.controls == [control, control]
    assert match.record.bots == ("chaser", "wanderer")


def test_if_nobody_connects_the_causes_are_named_and_another_address_is_offered(driver, monkeypatch):
    monkeypatch.setattr(server, "addresses_for_phones", lambda _: ["192.168.100.200", "10.0.0.7"])
    driver.open_sheet(record_of())
    assert "firewall" not in driver.text
    driver.wait(PATIENCE_SECONDS)
    assert "firewall" in driver.text
    assert all(link.startswith("http://192.168.100.200:") for link in links_on_show(driver))
    driver.click("next address")
    assert [link[:16] for link in links_on_show(driver)] == ["http://10.0.0.7:"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheet_fits(driver, monkeypatch, language):
    def stages():
        for players in (2, 4, 6):
            driver.open_sheet(record_of(players, names=LONG_NAMES, bots=["chaser"]))
            yield f"{players} players"
        driver.wait(PATIENCE_SECONDS)
        yield "nobody came"
        driver.join(0).close()
        driver.join(1)
        yield "connected and away"

    monkeypatch.setattr(server, "addresses_for_phones", lambda _: ["192.168.100.200", "10.0.0.7"])
    set_language(language)
    assert faults_on(driver, stages()) == []


def test_with_no_network_the_player_is_told_and_play_goes_on(driver, monkeypatch):
    monkeypatch.setattr(server, "addresses_for_phones", lambda _: [])
    driver.open_sheet(record_of())
    assert "no home network" in driver.app.notice
    assert not isinstance(driver.scene, PhoneSheet)


def test_a_busy_port_is_named_and_another_is_used(driver, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "USUAL_PORT", other.getsockname()[1])
        driver.open_sheet(record_of())
        driver.wait(0)
        assert f"Port {server.USUAL_PORT} is in use" in driver.app.notice
    assert driver.join(0).hand


def test_a_game_continued_another_day_serves_its_phones_at_once_and_hides_their_hands(driver):
    match = driver.open_sheet(record_of(3))
    driver.join(1)
    url = driver.hosting.server.url(driver.hosting.table.listing.invite)
    driver.app.go.title()
    assert driver.hosting is None
    driver.click("continue", "begin")
    assert driver.scene.match is not match
    assert driver.scene.match.controls == [Control.SCREEN, Control.PHONE, Control.SCREEN]
    assert driver.hosting.server.url(driver.hosting.table.listing.invite) == url
    assert driver.join(1).hand


def test_after_stopping_nothing_listens_even_when_the_game_is_continued(driver):
    match = driver.open_sheet(record_of())
    driver.join(0)
    port = driver.hosting.server.port
    driver.click("stop phones")
    assert match.controls == [Control.SCREEN] * 2
    driver.app.go.resume(match.path)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_phones_follow_into_a_rematch_but_not_into_other_peoples_game(driver):
    record = every_question()
    match = driver.open_sheet(evolve(record, moves=record.moves[:-1]))
    page = driver.join(match.to_move)
    seat = match.to_move
    page.tap(record.moves[-1])
    assert "wins" in page.frame.status
    rematch = driver.start(evolve(record, moves=(), first=seat)).match
    assert "A new game has begun" in page.frame.status
    page.tap("Play again")
    page.read_on().tap("draw")
    assert rematch.record.moves == ("draw",)
    driver.start(record_of(3))
    assert driver.hosting is None


def test_the_window_plays_again_once_every_phone_has_accepted(driver):
    record = every_question()
    match = driver.open_sheet(evolve(record, moves=record.moves[:-1]))
    pages = [driver.join(seat) for seat in (0, 1)]
    pages[match.to_move].tap(record.moves[-1], "Play again")
    assert driver.app.screens[0].match is match
    next(page for page in pages if "Ready for a rematch" in page.text).tap("Play again")
    assert (driver.app.screens[0].match.moves, driver.hosting.table.is_lent) == ([], True)
    assert all(page.hand for page in pages)


def test_a_start_without_phones_loads_no_server():
    code = "import sys, ethnos.scenes.launch.navigator; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"websockets", "segno", "ifaddr", "ethnos.scenes.compact.screen"}.isdisjoint(loaded)
