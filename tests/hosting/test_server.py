"""What the server lets in, and what it turns away."""

import http.client
import json
import os
import socket
from base64 import b64decode
from contextlib import ExitStack
from io import BytesIO

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus

from ethnos.hosting import limits, server
from ethnos.hosting.frames import Frame, Showing
from ethnos.hosting.messages import Hello, Tap
from ethnos.hosting.server import BusyPortError, Server
from ethnos.language import say
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Sprite
from ethnos.ui.geometry import Rect
from ethnos.ui.page.panes import Pane
from tests.hosting.client import LOOPBACK, hello, open_socket, until

FAR_AWAY = "93.184.216.34"
"""Only ever given as where a client is said to be."""


class Table:
    def __init__(self, proxy_url=None):
        self.server, self.heard = Server(LOOPBACK, 0, proxy_url), []
        self.port = self.server.port

    def hear(self, count):
        until(lambda: len(self.heard) >= count, lambda: self.heard.extend(self.server.received()))
        return [received for _, received in self.heard]

    def join(self, **options):
        """Gives both ends."""
        page = open_socket(self.port, **options)
        page.send(hello())
        assert isinstance(self.hear(len(self.heard) + 1)[-1], Hello)
        return page, self.heard[-1][0]

    def get(self, path, **headers):
        connection = http.client.HTTPConnection(LOOPBACK, self.port)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.read(), response.headers


@pytest.fixture
def table(request):
    table = Table(getattr(request, "param", None))
    yield table
    table.server.close()


def receive(page):
    return json.loads(page.recv(20))


def close_code(websocket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            websocket.recv(10)
    return closed.value.rcvd and closed.value.rcvd.code


def showing(picture, **more):
    pane = Pane("all", Rect(0, 0, *picture.size), picture.size, (Sprite(picture, 0, 0),), ())
    return Showing(Frame("", panes=(pane,), **more), "", "en", {}, {})


def test_only_the_pages_own_files_are_served(table):
    status, page, headers = table.get("/")
    assert status == 200
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    for path in ("/page.js", "/page.css", "/drawing.js", "/jersey.ttf", "/logo.png", "/icon.png"):
        status, body, _ = table.get(path)
        assert (status, bool(body)) == (200, True)
        page += body if path.endswith(("js", "css")) else b""
    assert b"://" not in page
    for path in ("/index.html", "/../server.py", "/%2e%2e/links.py", "/site/page.js", "//page.js"):
        assert table.get(path)[:2] == (404, b"")


def test_the_page_is_in_its_readers_language(table):
    assert b'lang="pt-BR"' in table.get("/", Accept_Language="de, pt-PT;q=0.8, en;q=0.5")[1]
    assert b'lang="en"' in table.get("/")[1]


@pytest.mark.parametrize("table", [None, "https://games.test/ethnos/"], indirect=True)
def test_another_sites_page_cannot_connect(table):
    for origin in ("http://elsewhere.test", "null", f"http://{LOOPBACK}:{table.port + 1}", "http://games.test"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(table.port, origin)


@pytest.mark.parametrize(
    ("table", "status"), [(None, 403), ("http://games.test/", 403), ("https://games.test/", 200)], indirect=["table"]
)
def test_the_internet_is_answered_only_under_https(table, monkeypatch, status):
    assert table.get("/", X_Forwarded_For=FAR_AWAY)[0] == status
    monkeypatch.setattr(server, "address_of", lambda _: FAR_AWAY)
    assert table.get("/")[0] == status
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(table.port)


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


def test_taps_and_the_end_of_a_connection_are_heard(table):
    page, _ = table.join()
    page.send(json.dumps({"type": "tap", "name": "hint", "position": 3, "fields": {}}))
    page.close()
    assert table.hear(3)[1:] == [Tap("hint", 3), None]


@pytest.mark.parametrize(
    ("sent", "code"), [("[", 1008), (b"\xff", 1008), (hello(), 1008), ("x" * (limits.MOST_MESSAGE_BYTES + 1), 1009)]
)
def test_a_malformed_or_oversized_message_ends_the_connection(table, sent, code):
    page, _ = table.join()
    page.send(sent)
    assert (close_code(page), table.hear(2)[1:]) == (code, [None])


def test_a_flood_ends_the_connection(table):
    page, _ = table.join()
    with pytest.raises(ConnectionClosed):
        for _ in range(100 * limits.MESSAGES[0]):
            page.send('{"type": "heartbeat"}')
        close_code(page)
        page.recv()
    assert page.protocol.close_rcvd.reason == "too many messages"


def test_a_connection_that_never_says_hello_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0.05)
    assert close_code(open_socket(table.port)) == 1008


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_PER_ADDRESS"])
def test_connections_past_the_limit_are_dropped_and_the_others_stay(table, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    monkeypatch.setattr(server, "address_of", lambda _: "192.168.0.9")
    page, _ = table.join()
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(socket.create_connection((LOOPBACK, table.port)))
        with pytest.raises(ConnectionError):
            table.get("/")
        page.send('{"type": "heartbeat"}')
        assert receive(page) == {"type": "heartbeat"}


@pytest.mark.parametrize("table", ["https://games.test/"], indirect=True)
def test_behind_a_proxy_no_limit_falls_on_its_one_address(table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PER_ADDRESS", 1)
    monkeypatch.setattr(server, "address_of", lambda _: "192.168.0.9")
    pages = [table.join(origin="https://games.test") for _ in range(3)]
    assert len(pages) == len(table.heard)


def test_a_stalled_page_holds_nobody_up_and_then_skips_to_the_newest_frame(table):
    (stalled, to_stalled), (page, to_page), dot = table.join(max_queue=1), table.join(), Image.new("RGB", (1, 1))
    for position in range(60):
        to_stalled.show(showing(dot, position=position, status=os.urandom(300_000).hex()))
        to_page.show(showing(dot, position=position))
        assert receive(page)["position"] == position
    positions = []
    while 59 not in positions:
        positions.append(receive(stalled)["position"])
    assert len(positions) < 50


def test_a_page_that_stops_reading_is_dropped(table, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_READ", 0.05)
    (_, to_page), dot = table.join(max_queue=1), Image.new("RGB", (1, 1))

    def show_more():
        to_page.show(showing(dot, status=os.urandom(300_000).hex()))

    until(lambda: (to_page, None) in list(table.server.received()), show_more, seconds=10)


def test_a_small_picture_comes_once_with_its_frame_and_as_it_was_painted(table):
    (page, to_page), picture = table.join(), Image.frombytes("RGB", (5, 3), os.urandom(45))
    for position in (1, 2):
        to_page.show(showing(picture.copy(), position=position))
    (file,) = receive(page)["pictures"].values()
    arrived = Image.open(BytesIO(b64decode(file)))
    assert (arrived.size, arrived.tobytes()) == (picture.size, picture.tobytes())
    assert receive(page) == {"type": "frame", "position": 2}


def test_a_large_picture_comes_only_to_a_page_that_was_shown_it_and_asks(table):
    (page, to_page), (other, _) = table.join(), table.join()
    to_page.show(showing(Image.frombytes("RGB", (100, 100), os.urandom(30_000))))
    frame = receive(page)
    ((name, *_),) = frame["lists"]["all drawn"]
    for each in (page, other):
        each.send(json.dumps({"type": "want", "names": [name]}))
    assert ("pictures" in frame, list(receive(page)["pictures"]), receive(other)["pictures"]) == (False, [name], {})


def test_a_port_that_the_system_reserves_is_passed_over(monkeypatch):
    def reserving(address, **options):
        if address[1]:
            raise PermissionError(13, "Permission denied")
        return create_server(address, **options)

    create_server = socket.create_server
    monkeypatch.setattr(socket, "create_server", reserving)
    opened, warning = server.open_server(LOOPBACK, 50_000)
    opened.close()
    assert say(warning) == f"Port 50000 is in use, so phones use {opened.port} instead."


def test_a_busy_port_and_a_bad_address_are_named(table):
    with pytest.raises(BusyPortError) as busy:
        Server(LOOPBACK, table.port)
    assert say(busy.value.reason) == f"Port {table.port} is in use by another program."
    with pytest.raises(EthnosError, match="kitchen"):
        Server("kitchen", 0)


def test_a_closed_server_leaves_its_port_free(table):
    page, _ = table.join()
    table.server.close()
    assert close_code(page) is None
    Server(LOOPBACK, table.port).close()
