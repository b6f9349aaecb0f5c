"""What the server lets in, and what it turns away."""

import http.client
import json
import os
import socket
from base64 import b64decode
from contextlib import ExitStack
from io import BytesIO

import pytest
from attrs import evolve
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ethnos.hosting import frames, limits
from ethnos.hosting.frames import Frame, Pane
from ethnos.hosting.links import Links
from ethnos.hosting.lobby import Arrived, Left, Lobby
from ethnos.hosting.messages import Tap
from ethnos.hosting.server import BusyPortError, Server
from ethnos.language import say, set_language
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Sprite
from ethnos.ui.geometry import Rect
from tests.hosting.client import LOOPBACK, Client, hello, open_socket, until


class Table:
    def __init__(self):
        self.lobby = Lobby(Server(LOOPBACK, 0), Links())
        self.port, self.link, self.heard = self.lobby.server.port, self.lobby.links.of, []

    def step(self):
        self.heard += self.lobby.news()

    def join(self, **greeting):
        return Client(self.port, self.step, **greeting)

    def get(self, path):
        connection = http.client.HTTPConnection(LOOPBACK, self.port)
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


@pytest.fixture
def table():
    table = Table()
    yield table
    table.lobby.server.close()


def close_code(websocket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            websocket.recv(10)
    return closed.value.rcvd and closed.value.rcvd.code


def frame_of(picture, position=0):
    pane = Pane("all", Rect(0, 0, *picture.size), picture.size, (Sprite(picture, 0, 0),), (), "")
    return Frame(position, 1.0, (pane,), "", "", False)


def test_only_the_pages_own_files_are_served(table):
    status, page, headers = table.get("/")
    assert status == 200
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    for path in ("/phone.js", "/phone.css", "/jersey.ttf", "/logo.png", "/backdrop.png", "/icon.png"):
        status, body, _ = table.get(path)
        assert (status, bool(body)) == (200, True)
        page += body if path.startswith("/phone") else b""
    assert b"http://" not in page
    assert b"https://" not in page
    for path in ("/index.html", "/../server.py", "/%2e%2e/links.py", "/site/phone.js", "//phone.js"):
        assert table.get(path)[:2] == (404, b"")


def test_the_page_is_in_the_games_language(table):
    set_language("pt-BR")
    assert b'lang="pt-BR"' in table.get("/")[1]


def test_another_sites_page_cannot_connect(table):
    for origin in ("http://elsewhere.test", "null", f"http://{LOOPBACK}:{table.port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(table.port, origin)


def test_a_link_binds_to_the_first_device(table):
    link = table.link(1)
    assert table.join(link=link.token).greeting == {"type": "seated", "link": link.token}
    for way in ({"link": link.token}, {"code": link.code}):
        assert "Another device" in table.join(device=2, **way).greeting["text"]
    assert [(seat, type(news)) for seat, news in table.heard] == [(1, Arrived)]


def test_a_device_needs_no_link_for_the_seat_that_it_has(table):
    assert table.join().greeting["type"] == "refused"
    first = table.join(code=f" {table.link(2).code.lower()} ")
    assert table.join().greeting == first.greeting == {"type": "seated", "link": table.link(2).token}
    assert first.receive()["type"] == "replaced"


def test_a_freed_seat_has_a_new_link_and_forgets_its_phone(table):
    old = table.link(0)
    phone = table.join(link=old.token)
    table.lobby.free(0)
    assert phone.receive()["type"] == "refused"
    assert not table.lobby.is_connected(0)
    for way in ({"link": old.token}, {"code": old.code}, {}):
        assert table.join(**way).greeting["type"] == "refused"
    assert table.join(device=2, link=table.link(0).token).greeting["type"] == "seated"


def test_after_five_wrong_codes_even_the_right_one_waits_but_a_link_does_not(table):
    link = table.link(0)
    for _ in range(limits.WRONG_CODES_AT_ONCE):
        assert table.join(code="ÂÂÂÂÂ").greeting["text"] == "No seat has that code."
    assert "Too many wrong codes" in table.join(code=link.code).greeting["text"]
    assert table.join(link=link.token).greeting["type"] == "seated"


def test_an_allowance_grows_back_to_its_limit_and_no_further():
    now = [0.0]
    allowance = limits.Allowance(2, 0.1, lambda: now[0])

    def tries():
        count = 0
        while not allowance.is_spent():
            allowance.spend()
            count += 1
        return count

    counts = []
    for now[0] in (0, 9, 10.1, 1000):
        counts.append(tries())
    assert counts == [2, 0, 1, 2]


def test_only_seated_phones_are_heard(table):
    stranger = open_socket(table.port)
    stranger.send(hello(device=9, link="wrong"))
    stranger.send(json.dumps({"type": "tap", "name": "undo", "position": 0}))
    phone = table.join(link=table.link(0).token)
    phone.send("tap", name="hint", position=3)
    phone.socket.close()
    until(lambda: (0, Left()) in table.heard, table.step)
    assert table.heard[1:] == [(0, Tap("hint", 3)), (0, Left())]


@pytest.mark.parametrize(
    ("sent", "code"), [("[", 1008), (b"\xff", 1008), (hello(), 1008), ("x" * (limits.MOST_MESSAGE_BYTES + 1), 1009)]
)
def test_a_malformed_or_oversized_message_ends_the_connection(table, sent, code):
    phone = table.join(link=table.link(0).token)
    phone.socket.send(sent)
    assert close_code(phone.socket) == code
    until(lambda: len(table.heard) > 1, table.step)
    assert table.heard[1:] == [(0, Left())]


def test_a_flood_ends_the_connection(table):
    phone = table.join(link=table.link(0).token)
    with pytest.raises(ConnectionClosed):
        for _ in range(100 * limits.MESSAGES_AT_ONCE):
            phone.send("heartbeat")
        close_code(phone.socket)
        phone.socket.recv()
    assert phone.socket.protocol.close_rcvd.reason == "too many messages"


def test_a_connection_that_never_says_hello_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.05)
    assert close_code(open_socket(table.port)) == 1008


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_PER_ADDRESS"])
def test_connections_past_the_limit_are_dropped_and_seated_phones_stay(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    phone = table.join(link=table.link(0).token)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(socket.create_connection((LOOPBACK, table.port)))
        with pytest.raises(ConnectionError):
            table.get("/")
        phone.send("heartbeat")
        assert phone.receive() == {"type": "heartbeat"}


def test_a_stalled_phone_holds_nobody_up_and_then_skips_to_the_newest_frame(table):
    stalled = open_socket(table.port, max_queue=1)
    stalled.send(hello(device=2, link=table.link(0).token))
    phone = table.join(link=table.link(1).token)
    until(lambda: table.lobby.is_connected(0), table.step)
    large = evolve(frame_of(Image.new("RGB", (1, 1))), status="x" * 600_000)
    for position in range(60):
        table.lobby.show(0, evolve(large, position=position))
        table.lobby.show(1, frame_of(Image.new("RGB", (1, 1)), position))
        assert phone.receive()["position"] == position
    positions = []
    while 59 not in positions:
        positions.append(json.loads(stalled.recv(10)).get("position"))
    assert len(positions) < 50


def test_a_picture_that_the_page_has_is_not_sent_again_until_it_has_too_many(table, monkeypatch):
    monkeypatch.setattr(frames, "MOST_PICTURES", 2)
    phone, sent = table.join(link=table.link(0).token), []
    for shade in (0, 0, 9, 0, 5, 9):
        table.lobby.show(0, frame_of(Image.new("RGB", (4, 4), shade)))
        frame = phone.receive()
        sent.append((frame["panes"][0]["sprites"][0][0], list(frame["pictures"])))
    assert sent == [(0, ["0"]), (0, []), (1, ["1"]), (0, []), (2, ["2"]), (0, ["0"])]


def test_a_picture_arrives_as_it_was_painted(table):
    phone, picture = table.join(link=table.link(0).token), Image.frombytes("RGB", (5, 3), os.urandom(45))
    table.lobby.show(0, frame_of(picture))
    arrived = Image.open(BytesIO(b64decode(phone.receive()["pictures"]["0"])))
    assert (arrived.size, arrived.tobytes()) == (picture.size, picture.tobytes())


def test_a_busy_port_and_a_bad_address_are_named(table):
    with pytest.raises(BusyPortError) as busy:
        Server(LOOPBACK, table.port)
    assert say(busy.value.reason) == f"Port {table.port} is in use by another program."
    with pytest.raises(EthnosError, match="kitchen"):
        Server("kitchen", 0)


def test_a_closed_server_leaves_its_port_free(table):
    phone = table.join(link=table.link(0).token)
    table.lobby.server.close()
    assert close_code(phone.socket) is None
    Server(LOOPBACK, table.port).close()
