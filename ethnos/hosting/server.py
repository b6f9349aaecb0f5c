"""The HTTP and WebSocket server. It runs in a thread of its own, and queues what pages send for the game's loop."""

import asyncio
import errno
import logging
import socket
import threading
from collections import Counter
from collections.abc import Iterator
from contextvars import copy_context
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address
from queue import SimpleQueue
from typing import Any

from websockets import http11
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from ethnos.hosting import limits, page
from ethnos.hosting.addresses import USUAL_PORT, addresses_for_phones, checked_address
from ethnos.hosting.connection import Connection
from ethnos.hosting.messages import Heartbeat, Hello, MalformedError, Request, read_message
from ethnos.records.disk import trouble
from ethnos.state.messages import EthnosError, Message, message

Received = tuple[Connection, Hello | Request | None]
"""None when the connection has closed."""

# The library would print whatever strangers send, and at its debugging level the links too.
_SILENT = logging.Logger("phones", logging.CRITICAL + 1)


class ListenError(EthnosError):
    """The server cannot listen where it was asked to."""


class BusyPortError(ListenError):
    pass


class Server:
    def __init__(self, listen: str, port: int) -> None:
        """Listens at once. Raises `EthnosError`, saying why it cannot."""
        listen = checked_address(listen)
        self.addresses = addresses_for_phones(listen)
        if not self.addresses:
            raise ListenError(message("This computer is on no network, so phones cannot reach it."))
        listener = _listener(listen, port)
        self.port = int(listener.getsockname()[1])
        self._inbox: SimpleQueue[Received] = SimpleQueue()
        self._has_mail = threading.Event()
        self._open: set[asyncio.Transport] = set()
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(
            target=copy_context().run, args=(self._run, listener), name="phones", daemon=True
        )
        self._thread.start()

    def received(self) -> Iterator[Received]:
        """What has come since the last call."""
        self._has_mail.clear()
        for _ in range(self._inbox.qsize()):
            yield self._inbox.get()

    def wait(self, seconds: float) -> None:
        """Until something comes, at most."""
        self._has_mail.wait(seconds)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        counted: Any = partial(_CountedConnection, self._open)
        async with serve(
            self._attend,
            sock=listener,
            create_connection=counted,
            process_request=_answer_unless_socket,
            compression=None,
            server_header=None,
            max_size=limits.MOST_MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_SAY_HELLO,
            ping_interval=5,
            ping_timeout=10,
            close_timeout=1,
            logger=_SILENT,
        ) as server:
            await self._stop.wait()
            server.server.close()
            for transport in list(self._open):
                transport.abort()

    async def _attend(self, websocket: ServerConnection) -> None:
        connection = Connection(websocket)
        sending = asyncio.create_task(connection.keep_sending())
        try:
            await self._listen_to(websocket, connection)
        except (MalformedError, TimeoutError):
            await websocket.close(CloseCode.POLICY_VIOLATION, "not a message of the page")
        except ConnectionClosed:
            pass
        finally:
            sending.cancel()
            self._post(connection, None)

    async def _listen_to(self, websocket: ServerConnection, connection: Connection) -> None:
        async with asyncio.timeout(limits.SECONDS_TO_SAY_HELLO):
            hello = read_message(await websocket.recv())
        if not isinstance(hello, Hello):
            raise MalformedError
        self._post(connection, hello)
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_PER_SECOND)
        async for data in websocket:
            if allowance.is_spent():
                await websocket.close(CloseCode.POLICY_VIOLATION, "too many messages")
                return
            allowance.spend()
            match read_message(data):
                case Hello():
                    raise MalformedError
                case Heartbeat():
                    connection.tell("heartbeat")
                case request:
                    self._post(connection, request)

    def _post(self, connection: Connection, received: Hello | Request | None) -> None:
        self._inbox.put((connection, received))
        self._has_mail.set()


def open_server(listen: str, last_port: int) -> tuple[Server, Message | None]:
    """On the port that the game's phones know, or else the usual one. If that is busy, on another, with a warning."""
    wanted = last_port or USUAL_PORT
    try:
        return Server(listen, wanted), None
    except BusyPortError:
        server = Server(listen, 0)
        ports = {"busy": str(wanted), "port": str(server.port)}
        return server, message("Port {busy} is in use, so phones use {port} instead.", **ports)


class _CountedConnection(ServerConnection):
    """Counts from the moment that it is accepted, so that connections which never speak are limited too."""

    def __init__(self, all_open: set[asyncio.Transport], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._all_open = all_open

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._all_open.add(self.transport)
        from_each = Counter(map(_address_of, self._all_open))
        if from_each.total() > limits.MOST_CONNECTIONS or from_each[_address_of(transport)] > limits.MOST_PER_ADDRESS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_open.discard(self.transport)
        super().connection_lost(exc)


def _address_of(transport: asyncio.BaseTransport) -> object:
    peer = transport.get_extra_info("peername")
    return peer and peer[0]


def _answer_unless_socket(_: ServerConnection, request: http11.Request) -> http11.Response | None:
    """Serves the page, and lets only the page itself open a WebSocket."""
    path = request.path.partition("?")[0]
    if path != "/socket":
        return page.respond(path)
    own_origins = [f"http://{host}" for host in request.headers.get_all("Host")]
    if own_origins and request.headers.get_all("Origin") == own_origins:
        return None
    return page.response(HTTPStatus.FORBIDDEN)


def _listener(listen: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ip_address(listen).version == 6 else socket.AF_INET
        return socket.create_server((listen, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BusyPortError(message("Port {port} is in use by another program.", port=str(port))) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise ListenError(message("{address} is not an address of this computer.", address=listen)) from None
        reason = message("Cannot listen on port {port}: {trouble}.", port=str(port), trouble=trouble(error))
        raise ListenError(reason) from None
