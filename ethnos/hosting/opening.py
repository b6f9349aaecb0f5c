"""Starts a host and ends it, in the same way for the terminal and for the window."""

import gc
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from wakepy import keep

from ethnos.hosting.frames import Frame
from ethnos.hosting.group import Group, Listing
from ethnos.hosting.host import Host, OnFault, raise_fault
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.server import Server, open_server
from ethnos.hosting.visitor import Visitor
from ethnos.state.messages import Message

_COLLECTING = (50_000, 2, 2)
"""A frame makes thousands of objects. Searching every 700 for cycles would take a sixth of a busy host's time."""


class Options(NamedTuple):
    listen: str
    port: int | None = None
    """None for the port that was used last time."""
    url: str | None = None
    keeps_screen_lit: bool = False


def new_warnings(lobby: Lobby, server: Server) -> Iterator[Message]:
    """For whoever runs the host, each once, and the oldest first."""
    while lobby.warnings or server.troubles:
        yield lobby.warnings.pop(0) if lobby.warnings else server.troubles.popleft()


@contextmanager
def opened_host(
    lobby: Lobby,
    last: Group | Listing,
    options: Options,
    paint: Callable[[Host, Visitor], Frame],
    on_fault: OnFault = raise_fault,
) -> Iterator[tuple[Server, Host]]:
    """Listens where `last` says that browsers found this host before, and notes where that is now.

    Raises `EthnosError` if it cannot listen.
    """
    if options.port is None:
        server, warning = open_server(options.listen, last.port, options.url)
        lobby.warnings += [warning] if warning else []
    else:
        server = Server(options.listen, options.port, options.url)
    gc.set_threshold(*_COLLECTING)
    stay_awake = keep.presenting if options.keeps_screen_lit else keep.running
    with closing(server), stay_awake(on_fail="pass"):
        server.prefer(last.address)
        last.address, last.port = server.address, server.port
        lobby.store.put(lobby.group)
        lobby.begin(server.url())
        yield server, Host(server, lobby, paint, on_fault)
