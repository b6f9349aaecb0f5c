"""The HTTP and WebSocket server. It runs in a thread of its own, and queues what pages send for the host's loop."""

import asyncio
import errno
import logging
import socket
import threading
from collections import deque
from collections.abc import Iterator
from functools import partial
from ipaddress import ip_address
from queue import SimpleQueue
from typing import Any

from websockets import http11
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import CloseCode

from ethnos.hosting import limits
from ethnos.hosting.addresses import USUAL_PORT, addresses_for_phones, checked_address, with_port
from ethnos.hosting.answers import Answers
from ethnos.hosting.connection import Connection
from ethnos.hosting.messages import Heartbeat, Hello, MalformedError, Tap, Viewport, Want, read_message
from ethnos.records.disk import trouble
from ethnos.state.messages import EthnosError, Message, message

Received = Hello | Tap | Viewport | None
"""None when the connection has closed."""

# The link is sent only when it changes, so nothing that others can write is compressed with it again and again.
_DEFLATE = ServerPerMessageDeflateFactory(server_max_window_bits=15, compress_settings={"level": 5, "memLevel": 6})
# The library would print whatever strangers send, and at its debugging level the links too.
_SILENT = logging.Logger("hosting", logging.CRITICAL + 1)


class ListenError(EthnosError):
    """The server cannot listen where it was asked to."""


class BusyPortError(ListenError):
    pass


class Server:
    def __init__(self, listen: str, port: int, proxy_url: str | None = None) -> None:
        """Listens at once. Raises `EthnosError`, saying why it cannot."""
        listen = checked_address(listen)
        self.proxy_url = proxy_url
        self.addresses = [listen] if proxy_url else addresses_for_phones(listen)
        if not self.addresses:
            raise ListenError(
                message(
                    "This computer is on no home network or VPN. "
                    "To host across the internet, use ethnos host --url behind an HTTPS proxy."
                )
            )
        self.address = self.addresses[0]
        """The one that links name."""
        listener = _listener(listen, port)
        self.port = int(listener.getsockname()[1])
        self._inbox: SimpleQueue[tuple[Connection, Received]] = SimpleQueue()
        self._has_mail = threading.Event()
        self._open: dict[asyncio.Transport, str] = {}
        self.troubles: deque[Message] = deque()
        """Why browsers were turned away, for whoever runs the host."""
        self._told: set[Message] = set()
        self._answers = Answers(self._tell_host)
        # On Windows' usual loop, a connection that is reset while it is being accepted closes the listener.
        self._loop = asyncio.SelectorEventLoop()
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="hosting", daemon=True)
        self._thread.start()

    def prefer(self, address: str) -> None:
        """Browsers remember their seats only at the address that they know, so it is kept while it lasts."""
        self.address = address if address in self.addresses else self.address

    def next_address(self) -> str:
        self.address = self.addresses[(self.addresses.index(self.address) + 1) % len(self.addresses)]
        return self.address

    def url(self, link: str = "") -> str:
        """The secret comes after the #, which a browser keeps out of its requests."""
        return (self.proxy_url or f"http://{with_port(self.address, self.port)}/") + (link and f"#{link}")

    def received(self) -> Iterator[tuple[Connection, Received]]:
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
        counted: Any = partial(_CountedConnection, self._open, self.proxy_url is not None)
        async with serve(
            self._attend,
            sock=listener,
            create_connection=counted,
            process_request=self._answer_unless_socket,
            extensions=[_DEFLATE],
            server_header=None,
            max_size=limits.MOST_MESSAGE_BYTES,
            open_timeout=limits.SECONDS_TO_SAY_HELLO,
            ping_interval=5,
            ping_timeout=limits.SECONDS_TO_READ,
            close_timeout=1,
            logger=_SILENT,
        ) as server:
            await self._stop.wait()
            server.server.close()
            for transport in list(self._open):
                transport.abort()

    def _answer_unless_socket(self, connection: ServerConnection, request: http11.Request) -> http11.Response | None:
        return self._answers.to(request, address_of(connection.transport), self.proxy_url)

    def _tell_host(self, trouble: Message) -> None:
        """Each trouble is told once, and only the first few, so that no stranger can fill the terminal."""
        if trouble not in self._told and len(self._told) < limits.MOST_TROUBLES:
            self._told.add(trouble)
            self.troubles.append(trouble)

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
        allowance = limits.Allowance(*limits.MESSAGES)
        async for data in websocket:
            if allowance.is_spent():
                await websocket.close(CloseCode.POLICY_VIOLATION, "too many messages")
                return
            allowance.spend()
            match read_message(data):
                case Hello():
                    raise MalformedError
                case Heartbeat():
                    await connection.send('{"type": "heartbeat"}')
                case Want(names):
                    await connection.send(connection.writer.pictures(names))
                case request:
                    self._post(connection, request)

    def _post(self, connection: Connection, received: Received) -> None:
        self._inbox.put((connection, received))
        self._has_mail.set()


def open_server(listen: str, last_port: int, proxy_url: str | None = None) -> tuple[Server, Message | None]:
    """On the port that the browsers know, or else the usual one. If that is busy, on another, with a warning."""
    wanted = last_port or USUAL_PORT
    try:
        return Server(listen, wanted, proxy_url), None
    except BusyPortError:
        if proxy_url:  # which would go on asking at the busy one
            raise
        server = Server(listen, 0)
        ports = {"busy": str(wanted), "port": str(server.port)}
        return server, message("Port {busy} is in use, so phones use {port} instead.", **ports)


class _CountedConnection(ServerConnection):
    """Counts from the moment that it is accepted, so that connections which never speak are limited too."""

    def __init__(self, all_open: dict[asyncio.Transport, str], is_proxied: bool, *more: Any, **options: Any) -> None:
        super().__init__(*more, **options)
        self._all_open, self._is_proxied = all_open, is_proxied

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._all_open[self.transport] = address = address_of(transport)
        is_shared = self._is_proxied or address.startswith(("127.", "::1"))  # by everyone behind a proxy or a tunnel
        from_there = 0 if is_shared else sum(other == address for other in self._all_open.values())
        if len(self._all_open) > limits.MOST_CONNECTIONS or from_there > limits.MOST_PER_ADDRESS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_open.pop(self.transport, None)
        super().connection_lost(exc)


def address_of(transport: asyncio.BaseTransport) -> str:
    peer = transport.get_extra_info("peername")
    return str(peer[0]) if peer else ""


def _listener(listen: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ip_address(listen).version == 6 else socket.AF_INET
        return socket.create_server((listen, port), family=family, dualstack_ipv6=listen == "::", backlog=256)
    except ValueError:
        raise ListenError(message("{address} is not an address of this computer.", address=listen)) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BusyPortError(message("Port {port} is in use by another program.", port=str(port))) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise ListenError(message("{address} is not an address of this computer.", address=listen)) from None
        reason = message("Cannot listen on port {port}: {trouble}.", port=str(port), trouble=trouble(error))
        is_reserved = isinstance(error, PermissionError)  # as Hyper-V and WSL reserve some
        raise (BusyPortError if is_reserved else ListenError)(reason) from None
