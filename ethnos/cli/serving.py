"""What `ethnos host` does once its options are read: serve a lobby or one game, until it is interrupted."""

import json
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from io import StringIO
from time import monotonic
from typing import NamedTuple

import segno
from wakepy import keep

from ethnos.cli.terminal import complain, tell
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH, Links, game_key, load_links
from ethnos.hosting.lobby import Lobby, load_group
from ethnos.hosting.server import Server, open_server
from ethnos.hosting.table import HostedTable
from ethnos.hosting.tables import Tables
from ethnos.language import tr
from ethnos.match.match import Match
from ethnos.match.starting import new_match
from ethnos.match.worker import BackgroundWorker
from ethnos.records.crash import write_report
from ethnos.records.disk import shown
from ethnos.records.lock import GameInUseError, GameLock
from ethnos.records.record import Record
from ethnos.scenes.online.pages import paint_page
from ethnos.scenes.online.seat_codes import usual_causes
from ethnos.state.messages import EthnosError, Message, message

_BUSY_SECONDS, _IDLE_SECONDS = 0.02, 0.5
_WHITE_ON_BLACK, _PLAIN = "\033[97;40m", "\033[0m"


class Options(NamedTuple):
    listen: str
    port: int | None
    url: str | None
    as_json: bool


def serve_lobby(options: Options) -> None:
    lock = GameLock("the lobby")
    try:
        lock.take()
    except GameInUseError:
        raise EthnosError(message("The lobby is open already, in another ethnos host.")) from None
    try:
        group = load_group()
        with _listening(options, group.address, group.port) as server, closing(BackgroundWorker()) as worker:
            group.address, group.port = server.address, server.port
            with _holding(Lobby(group, worker, server.url())) as lobby:
                _print_lobby(server, server.url(group.link), options.as_json)
                _keep_serving(server, lobby)
    finally:
        lock.release()


def serve_game(game: Match | Record, options: Options, freed: Sequence[int]) -> None:
    """A record is a new game, which gets its file only once the server is listening."""
    links = load_links(game_key(game.record, game.path)) if isinstance(game, Match) else Links()
    with _listening(options, links.address, links.port) as server, closing(BackgroundWorker()) as worker:
        links.address, links.port = server.address, server.port
        with _holding(Tables(worker, server.url())) as tables:
            table = tables.hold(game if isinstance(game, Match) else new_match(game), links)
            for seat in freed:
                table.free(seat)
            (_print_json if options.as_json else _print_links)(server, table)
            _keep_serving(server, tables)


@contextmanager
def _listening(options: Options, last_address: str, last_port: int) -> Iterator[Server]:
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # as when the computer shuts down, or the terminal is closed
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is not signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    if options.port is None:
        server, warning = open_server(options.listen, last_port, options.url)
    else:
        server, warning = Server(options.listen, options.port, options.url), None
    with closing(server), keep.running(on_fail="pass"):
        server.prefer(last_address)
        if warning:
            complain(warning)
        yield server


@contextmanager
def _holding(tables: Tables) -> Iterator[Tables]:
    """Whatever the way out, every game is saved once more."""
    try:
        yield tables
    finally:
        tables.close()
        with suppress(OSError):  # the terminal may have gone
            for warning in tables.warnings:
                complain(warning)


def _keep_serving(server: Server, tables: Tables) -> None:
    host = Host(server, tables, paint_page, _report)
    told: dict[HostedTable, Message | None] = dict.fromkeys(tables.open)
    then, is_busy = monotonic(), True
    print(end="", flush=True)
    while True:
        server.wait(_BUSY_SECONDS if is_busy else _IDLE_SECONDS)
        now = monotonic()
        host.update()
        if is_busy := host.think(now - then if is_busy else 0):
            host.update()
        for table in tables.open:
            if table not in told and not host.lobby:
                tables.warnings.append(message("A new game is saved in {path}.", path=_path_of(table)))
            if (warning := table.match.save_warning) and warning != told.get(table):
                tables.warnings.append(warning)
        while tables.warnings:
            complain(tables.warnings.pop(0))
        then, told = now, {table: table.match.save_warning for table in tables.open}


def _report(error: Exception) -> None:
    complain(message("Something unexpected went wrong: {error}", error=f"{type(error).__name__}: {error}"))
    if report := write_report(error, None):
        complain(message("There is a report in {path}.", path=report))


# What the terminal shows


def _print_lobby(server: Server, url: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"url": url}))
        return
    tell(tr("Send your friends this link to the lobby: {url}", url=url))
    _print_qr(url)
    _print_advice(server)
    tell(tr("Games are saved in the library. Ctrl+C stops serving them."))


def _print_json(server: Server, table: HostedTable) -> None:
    names, links = table.match.record.names, sorted(table.links.seats.items())
    seats = [{"seat": seat, "name": names[seat], "url": server.url(link.token)} for seat, link in links]
    print(json.dumps({"record": str(table.match.path), "seats": seats}))


def _print_links(server: Server, table: HostedTable) -> None:
    for seat, link in sorted(table.links.seats.items()):
        tell(f"{table.match.record.names[seat]}: {server.url(link.token)}")
        tell(tr("Or open {address} and type {code}.", address=server.url(), code=link.code))
        _print_qr(server.url(link.token))
    tell(tr("For watchers, or a TV: {url}", url=server.url(table.links.invite + WATCH)))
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
    if server.proxy_url:
        tell(tr("Listening for the proxy on port {port}.", port=str(server.port)))
        return
    if others := tuple(address for address in server.addresses if address != server.address):
        tell(tr("This computer's other addresses: {addresses}.", addresses=others))
    tell(usual_causes())


def _path_of(table: HostedTable) -> str:
    return shown(table.match.path) if table.match.path else ""
