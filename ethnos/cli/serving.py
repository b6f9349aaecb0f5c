"""What `ethnos host` does once its options are read: serve a lobby or one game, until it is interrupted."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from io import StringIO
from time import monotonic

import segno
import wakepy

from ethnos.cli.terminal import complain, tell
from ethnos.hosting.addresses import usual_causes
from ethnos.hosting.games import private_listing
from ethnos.hosting.group import Chair, Group, Listing
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.opening import Options, new_warnings, opened_host
from ethnos.hosting.server import Server
from ethnos.hosting.table import HostedTable
from ethnos.language import tr
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.starting import new_match
from ethnos.match.worker import BackgroundWorker
from ethnos.records.crash import write_report
from ethnos.records.disk import shown
from ethnos.records.record import Record
from ethnos.scenes.online.pages import paint_page
from ethnos.state.messages import message

_BUSY_SECONDS, _IDLE_SECONDS = 0.02, 0.5
_WHITE_ON_BLACK, _PLAIN = "\033[97;40m", "\033[0m"


class _StopRequest(BaseException):
    pass


def serve_lobby(options: Options, as_json: bool) -> None:
    with _lobby(is_group=True) as lobby, _serving(lobby, lobby.group, options) as (server, host):
        _print_lobby(server, lobby.group, as_json)
        _keep_serving(server, host)


def serve_game(game: Match | Record, options: Options, as_json: bool, freed: Sequence[int]) -> None:
    """A record is a new game, which gets its file only once the server is listening."""
    with _lobby(is_group=False) as lobby:
        listing = lobby.listing_for(game) if isinstance(game, Match) else private_listing(game)
        with _serving(lobby, listing, options) as (server, host):
            match = game if isinstance(game, Match) else new_match(game)
            table = lobby.serve(MatchDriver(match, lobby.worker), listing)
            for seat in freed:
                host.seats.free(table, seat)
            lobby.open_games()
            host.update()
            (_print_json if as_json else _print_links)(server, table)
            _keep_serving(server, host)


@contextmanager
def _lobby(is_group: bool) -> Iterator[Lobby]:
    """Whatever the way out, every game is saved once more."""
    with closing(BackgroundWorker()) as worker:
        lobby = Lobby(worker, is_group)
        try:
            with suppress(_StopRequest):
                yield lobby
        finally:
            lobby.close()
            with suppress(OSError):  # the terminal may have gone
                for warning in lobby.warnings:
                    complain(warning)


def _serving(lobby: Lobby, last: Group | Listing, options: Options) -> AbstractContextManager[tuple[Server, Host]]:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # as when the computer shuts down, or the terminal is closed
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            signal.signal(getattr(signal, name), _stop if name == "SIGTERM" else signal.default_int_handler)
    return opened_host(lobby, last, options, paint_page, _report)


def _stop(*_: object) -> None:
    """A service manager asks with SIGTERM, and takes any status but 0 for a failure."""
    raise _StopRequest


def _keep_serving(server: Server, host: Host) -> None:
    lobby, then, is_busy = host.lobby, monotonic(), True
    announced = set(lobby.open)
    print(end="", flush=True)
    while True:
        for warning in new_warnings(lobby, server):
            complain(warning)
        server.wait(_BUSY_SECONDS if is_busy else _IDLE_SECONDS)
        now = monotonic()
        host.update()
        if is_busy := host.think(now - then if is_busy else 0):
            host.update()
        for key in () if lobby.is_group else lobby.open.keys() - announced:
            lobby.warnings.append(message("A new game is saved in {path}.", path=_path_of(lobby.open[key])))
            announced.add(key)
        then = now


def _report(error: Exception, record: Record | None) -> None:
    complain(message("Something unexpected went wrong: {error}", error=f"{type(error).__name__}: {error}"))
    if report := write_report(error, record):
        complain(message("There is a report in {path}.", path=report))


# What the terminal shows


def _print_lobby(server: Server, group: Group, as_json: bool) -> None:
    url, host_url = server.url(group.link), server.url(group.host_link)
    if as_json:
        print(json.dumps({"url": url, "host_url": host_url}))
        return
    tell(tr("Send your friends this link to the lobby: {url}", url=url))
    _print_qr(url)
    tell(tr("Keep this one to yourself. It manages people and tables: {url}", url=host_url))
    _print_advice(server)
    tell(tr("Games are saved in the library. Ctrl+C stops serving them."))


def _peoples_seats(table: HostedTable) -> list[tuple[int, str, Chair]]:
    seats = enumerate(zip(table.match.record.names, table.listing.chairs, strict=True))
    return [(seat, name, chair) for seat, (name, chair) in seats if not chair.bot]


def _print_json(server: Server, table: HostedTable) -> None:
    seats = [
        {"seat": seat, "name": name, "url": server.url(chair.token)} for seat, name, chair in _peoples_seats(table)
    ]
    print(json.dumps({"record": str(table.match.path), "seats": seats}))


def _print_links(server: Server, table: HostedTable) -> None:
    for _, name, chair in _peoples_seats(table):
        tell(f"{name}: {server.url(chair.token)}")
        tell(tr("Or open {address} and type {code}.", address=server.url(), code=chair.code))
        _print_qr(server.url(chair.token))
    tell(tr("For watchers, or a TV: {url}", url=server.url(table.listing.invite + WATCH)))
    _print_advice(server)
    tell(tr("The game is saved in {path}. Ctrl+C stops serving it.", path=_path_of(table)))


def _print_qr(url: str) -> None:
    """In its own colours, since a light theme would invert it."""
    drawing = StringIO()
    segno.make_qr(url, error="L").terminal(drawing, border=2, compact=True)
    for line in drawing.getvalue().splitlines():
        print(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if sys.stdout.isatty() else line)
    print()


def _print_advice(server: Server) -> None:
    if not (mode := wakepy.current_mode()) or not mode.active:
        tell(tr("Ethnos cannot keep this computer awake. If it goes to sleep, the games wait until it wakes."))
    if server.proxy_url:
        tell(tr("Listening for the proxy on port {port}.", port=str(server.port)))
        return
    if others := tuple(address for address in server.addresses if address != server.address):
        tell(tr("This computer's other addresses: {addresses}.", addresses=others))
    tell(usual_causes())


def _path_of(table: HostedTable) -> str:
    return shown(table.match.path) if table.match.path else ""
