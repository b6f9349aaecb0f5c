"""Phones at the window's table: the sheet, and what starts and stops the server."""

import socket
import subprocess
import sys

import pytest
import zxingcpp
from attrs import evolve

from ethnos.language import LANGUAGES, set_language
from ethnos.match.match import Control, Match
from ethnos.match.starting import new_match
from ethnos.records.autosave import Autosave
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.remote import server
from ethnos.scenes.launch import picture
from ethnos.scenes.phone.phones import Phones
from ethnos.scenes.phone.sheet import PATIENCE_SECONDS, PhoneSheet
from tests.remote.client import until
from tests.scenes.driver import LONG_NAMES, Driver, record_of
from tests.scenes.faults import faults_on
from tests.scenes.phone.games import every_question
from tests.scenes.phone.table import Page


@pytest.fixture
def driver():
    return Driver()


@pytest.fixture
def phones(driver, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    phones = Phones(driver.app)
    yield phones
    phones.close()


def open_sheet(phones, record):
    match = new_match(record)
    phones.sit_at(match)
    assert phones.hosting is None
    phones.open_sheet()
    return match


def join(phones, seat):
    return Page(phones.hosting, seat, phones.update)


def links_on_show(driver):
    return sorted(code.text for code in zxingcpp.read_barcodes(picture(driver.app, (1280, 720))))


def test_each_persons_qr_code_decodes_from_a_screenshot_until_it_is_used(driver, phones):
    open_sheet(phones, record_of(6, bots=["chaser"]))
    hosting = phones.hosting
    assert links_on_show(driver) == sorted(map(hosting.url, range(5)))
    assert all(hosting.links.of(seat).code in driver.text for seat in range(5))
    join(phones, 0)
    assert links_on_show(driver) == sorted(map(hosting.url, range(1, 5)))
    assert hosting.links.of(0).code not in driver.text
    assert "Connected" in driver.text


def test_freeing_a_seat_shuts_its_phone_out_and_shows_a_new_code(driver, phones):
    open_sheet(phones, record_of(bots=["chaser"]))
    (old,), page = links_on_show(driver), join(phones, 0)
    driver.click(("free", 0))
    assert page.receive()["type"] == "refused"
    assert links_on_show(driver) == [phones.hosting.url(0)] != [old]


def test_a_seat_moves_between_phone_screen_and_bot(driver, phones):
    match = open_sheet(phones, record_of(bots=["wanderer"]))
    for control in (Control.PHONE, Control.BOT, Control.SCREEN, Control.PHONE, Control.BOT):
        driver.click((control, 0), (control, 1))
        assert match.controls == [control, control]
        assert len(links_on_show(driver)) == (0 if control is Control.BOT else 2)
    assert match.record.bots == ("chaser", "wanderer")


def test_if_nobody_connects_the_causes_are_named_and_another_address_is_offered(driver, phones, monkeypatch):
    monkeypatch.setattr(server, "addresses_for_phones", lambda _: ["192.168.100.200", "10.0.0.7"])
    open_sheet(phones, record_of())
    assert "firewall" not in driver.text
    driver.wait(PATIENCE_SECONDS)
    assert "firewall" in driver.text
    assert all(link.startswith("http://192.168.100.200:") for link in links_on_show(driver))
    driver.click("next address")
    assert [link[:16] for link in links_on_show(driver)] == ["http://10.0.0.7:"] * 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheet_fits(driver, phones, monkeypatch, language):
    def stages():
        for players in (2, 4, 6):
            open_sheet(phones, record_of(players, names=LONG_NAMES, bots=["chaser"]))
            yield f"{players} players"
        driver.wait(PATIENCE_SECONDS)
        yield "nobody came"
        join(phones, 0).socket.close()
        join(phones, 1)
        until(lambda: not phones.is_connected(0), phones.update)
        yield "connected and away"

    monkeypatch.setattr(server, "addresses_for_phones", lambda _: ["192.168.100.200", "10.0.0.7"])
    set_language(language)
    assert faults_on(driver, stages()) == []


def test_with_no_network_the_player_is_told_and_play_goes_on(driver, phones, monkeypatch):
    monkeypatch.setattr(server, "addresses_for_phones", lambda _: [])
    open_sheet(phones, record_of())
    assert "no network" in driver.app.notice
    assert not isinstance(driver.scene, PhoneSheet)


def test_a_busy_port_is_named_and_another_is_used(driver, phones, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(server, "USUAL_PORT", other.getsockname()[1])
        open_sheet(phones, record_of())
        assert f"Port {server.USUAL_PORT} is in use" in driver.app.notice
    assert join(phones, 0).greeting["type"] == "seated"


def continued(path):
    return Match(replay(read_record(path)), Autosave(path))


def test_a_game_continued_another_day_serves_its_phones_at_once_and_hides_their_hands(phones):
    match = open_sheet(phones, record_of(3))
    join(phones, 1)
    url = phones.hosting.url(1)
    phones.close()
    match = continued(match.path)
    phones.sit_at(match)
    assert match.controls == [Control.SCREEN, Control.PHONE, Control.SCREEN]
    assert phones.hosting.url(1) == url
    assert join(phones, 1).greeting["type"] == "seated"


def test_after_stopping_nothing_listens_even_when_the_game_is_continued(driver, phones):
    match = open_sheet(phones, record_of())
    join(phones, 0)
    port = phones.hosting.server.port
    driver.click("stop phones")
    assert match.controls == [Control.SCREEN] * 2
    phones.sit_at(continued(match.path))
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_phones_follow_into_a_rematch_but_not_into_other_peoples_game(phones, home):
    record = every_question()
    match = open_sheet(phones, evolve(record, moves=record.moves[:-1]))
    page = join(phones, match.to_move)
    seat = match.to_move
    assert "wins" in page.play(record.moves[-1])["status"]
    rematch = new_match(evolve(record, moves=(), first=seat))
    phones.sit_at(rematch)
    assert page.next_frame()["your_turn"]
    page.play("draw")
    assert rematch.record.moves == ("draw",)
    assert len(list((home / "phones").iterdir())) == 1
    phones.sit_at(new_match(record_of(3)))
    assert phones.hosting is None


def test_a_start_without_phones_loads_no_server():
    code = "import sys, ethnos.scenes.navigator, ethnos.scenes.phone.phones; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"websockets", "segno", "ifaddr", "ethnos.scenes.phone.screen"}.isdisjoint(loaded)
