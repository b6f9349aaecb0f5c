"""`ethnos host`, up to the moment that it is serving. Whole games are in tests/scenes/phone/test_browser.py."""

import json
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import wakepy
import zxingcpp
from attrs import evolve
from PIL import Image

from ethnos.cli import serving
from ethnos.hosting import server, table
from ethnos.hosting.server import Server
from ethnos.match.worker import Worker
from ethnos.records.files import read_record, write_record
from ethnos.records.library import saved_games
from tests.scenes.driver import record_of

NEW = ("host", "--players", "Ana,bot:chaser,Bruno", "--listen", "127.0.0.1")
ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@pytest.fixture(autouse=True)
def interrupted_at_once(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "wait", interrupt)
    before = {number: signal.signal(number, lambda *_: None) for number in ENDINGS}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_a_lobby_has_the_same_link_after_a_restart(ethnos):
    first = json.loads(ethnos("host", "--port", 0, "--json").out)
    assert (list(first), first["url"].startswith("http://127.0.0.1:")) == (["url", "host_url"], True)
    assert json.loads(ethnos("host", "--json").out) == first


def test_a_second_lobby_or_a_second_host_of_a_game_is_refused(ethnos, monkeypatch):
    def start_another(*_):
        again.append(subprocess.run([sys.executable, "-m", "ethnos", *second()], capture_output=True, text=True))
        raise KeyboardInterrupt

    again = []
    monkeypatch.setattr(Server, "wait", start_another)
    for first, second in ((("host",), lambda: ["host"]), (NEW, lambda: ["host", saved_games()[0].path])):  # noqa: B007
        ethnos(*first, "--port", 0)
    assert [result.returncode for result in again] == [1, 1]
    assert ("open already" in again[0].stderr, "http://127.0.0.1:" in again[1].stderr) == (True, True)


def test_links_begin_with_the_proxys_url(ethnos):
    printed = json.loads(ethnos(*NEW, "--port", 0, "--url", "https://games.test/ethnos", "--json").out)
    assert [seat["url"].partition("#")[0] for seat in printed["seats"]] == ["https://games.test/ethnos/"] * 2


def test_the_computer_is_kept_awake_while_it_serves(ethnos, monkeypatch):
    def note(*_):
        modes.append(wakepy.current_mode().name)
        raise KeyboardInterrupt

    modes = []
    monkeypatch.setattr(Server, "wait", note)
    ethnos("host", "--port", 0)
    assert modes == ["keep.running"]


def test_json_lists_the_people_and_the_file(ethnos):
    result = ethnos(*NEW, "--port", 0, "--seed", 42, "--json")
    printed = json.loads(result.out)
    assert result.status == 130
    assert [(seat["seat"], seat["name"]) for seat in printed["seats"]] == [(0, "Ana"), (2, "Bruno")]
    assert all(seat["url"].startswith("http://127.0.0.1:") for seat in printed["seats"])
    assert read_record(Path(printed["record"])).seed == "42"


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_services_stop_is_a_success_and_a_closed_terminal_is_like_ctrl_c(ethnos, monkeypatch, ending):
    def terminate(*_):
        signal.raise_signal(ending)
        pytest.fail("it served on")

    monkeypatch.setattr(Server, "wait", terminate)
    assert ethnos(*NEW, "--port", 0).status == (0 if ending == signal.SIGTERM else 130)


def test_a_saved_game_keeps_its_links_and_port_but_for_a_freed_seat(ethnos):
    first = json.loads(ethnos(*NEW, "--port", 0, "--json").out)
    assert json.loads(ethnos("host", first["record"], "--json").out) == first
    ana, bruno = json.loads(ethnos("host", first["record"], "--json", "--free", "ana").out)["seats"]
    assert (ana != first["seats"][0], bruno) == (True, first["seats"][1])


def test_the_terminals_qr_code_holds_the_printed_link(ethnos):
    lines = ethnos(*NEW, "--port", 0).out.splitlines()
    halves = {" ": (0, 0), "▀": (255, 0), "▄": (0, 255), "█": (255, 255)}
    drawn = lines[2 : lines.index("")]
    shades = [halves[character][half] for line in drawn for half in (0, 1) for character in line]
    picture = Image.frombytes("L", (len(drawn[0]), 2 * len(drawn)), bytes(shades))
    found = zxingcpp.read_barcodes(picture.resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST))
    assert [f"Ana: {code.text}" for code in found] == lines[:1]


def test_a_busy_port_that_was_asked_for_is_an_error_and_leaves_no_game(ethnos, busy_port, home):
    result = ethnos(*NEW, "--port", busy_port)
    assert (result.status, result.err) == (1, f"Port {busy_port} is in use by another program.\n")
    assert not list(home.rglob("*.json"))


def test_if_the_usual_port_is_busy_another_is_used(ethnos, busy_port, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", busy_port)
    result = ethnos(*NEW, "--json")
    assert f"Port {busy_port} is in use, so phones use" in result.err
    assert f":{busy_port}/" not in json.loads(result.out)["seats"][0]["url"]


@pytest.mark.parametrize(
    ("arguments", "quoted"),
    [
        (["host", "--seed", "1"], "--players"),
        (["host", "--url", "games.test"], "games.test"),
        (["host", "game.json", "--seed", "1"], "--players"),
        ([*NEW, "--port", "65536"], "65536"),
        ([*NEW, "--listen", "kitchen"], "kitchen"),
        ([*NEW, "--free", "Clara"], "Clara"),
    ],
)
def test_wrong_usage(ethnos, arguments, quoted):
    result = ethnos(*arguments)
    assert result.status == 2
    assert quoted in result.err


def test_a_game_with_a_bad_move_is_not_served_and_stays_whole(ethnos, tmp_path):
    path = tmp_path / "game.json"
    write_record(path, evolve(record_of(), moves=("draw", "pillage", "draw")))
    before = path.read_bytes()
    result = ethnos("host", path, "--port", 0)
    assert (result.status, "Move 2" in result.err, path.read_bytes()) == (1, True, before)


def test_bots_move_by_themselves(ethnos, monkeypatch):
    def wait_for_a_move(*_):
        if read_record(saved_games()[0].path).moves:
            raise KeyboardInterrupt

    monkeypatch.setattr(Server, "wait", wait_for_a_move)
    monkeypatch.setattr(serving, "BackgroundWorker", Worker)
    monkeypatch.setattr(table, "RECRUIT_SECONDS", 0)
    printed = json.loads(ethnos("host", "--players", "bot:chaser,bot:chaser", "--port", 0, "--json").out)
    assert len(read_record(Path(printed["record"])).moves) == 1
