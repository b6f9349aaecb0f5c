"""What `ethnos host` does once its options are read: serve a game, with the terminal as the table."""

import json
import signal
from collections.abc import Sequence
from contextlib import closing
from io import StringIO
from time import monotonic

import segno

from ethnos.bots.levels import BOT_NAMES
from ethnos.cli.terminal import complain, tell
from ethnos.hosting.links import Link, Links, game_key, load_links
from ethnos.hosting.server import Server, open_server
from ethnos.language import tr
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.starting import new_match
from ethnos.match.worker import BackgroundWorker
from ethnos.records.autosave import Autosave
from ethnos.records.disk import shown
from ethnos.records.replay import Replay
from ethnos.scenes.phone.hosting import Hosting
from ethnos.scenes.phone.sheet import usual_causes

_BOT_PAUSE_SECONDS = 0.5
_TICK_SECONDS = 0.05


def serve(
    game: Replay, autosave: Autosave | None, listen: str, port: int | None, freed: Sequence[int], as_json: bool
) -> None:
    """Until interrupted. A game with no autosave is new, and gets its file only once the server is listening."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as when the computer shuts down
    links = load_links(game_key(game.record, autosave.path)) if autosave else Links()
    links.seats |= {seat: Link() for seat in freed}
    links.on_phones = [seat for seat, bot in enumerate(game.record.bots) if bot not in BOT_NAMES]
    server, warning = open_server(listen, links.port) if port is None else (Server(listen, port), None)
    if warning:
        complain(warning)
    with closing(server), closing(BackgroundWorker()) as worker:
        match = Match(game, autosave) if autosave else new_match(game.record)
        hosting = Hosting(MatchDriver(match, worker), server, links)
        (_print_json if as_json else _print_links)(hosting)
        print(end="", flush=True)
        try:
            _keep_serving(hosting)
        finally:
            if warning := match.close():
                complain(warning)


def _print_json(hosting: Hosting) -> None:
    match = hosting.match
    seats = [{"seat": seat, "name": match.record.names[seat], "url": hosting.url(seat)} for seat in match.people]
    print(json.dumps({"record": str(match.path), "seats": seats}))


def _print_links(hosting: Hosting) -> None:
    match = hosting.match
    for seat in sorted(hosting.links.seats.keys() & range(len(match.controls))):
        name, link, drawing = match.record.names[seat], hosting.links.of(seat), StringIO()
        tell(f"{name}: {hosting.url(seat)}")
        if link.device:
            tell(tr("This link belongs to the phone that first used it. For another phone, use --free."))
        else:
            tell(tr("Or open {address} and type {code}.", address=hosting.address, code=link.code))
            segno.make_qr(hosting.url(seat), error="L").terminal(drawing, border=2, compact=True)
        print(drawing.getvalue())
    if others := tuple(address for address in hosting.server.addresses if address != hosting.links.address):
        tell(tr("This computer's other addresses: {addresses}.", addresses=others))
    tell(usual_causes())
    tell(tr("The game is saved in {path}. Ctrl+C stops serving it.", path=match.path and shown(match.path)))


def _keep_serving(hosting: Hosting) -> None:
    match, then, warned = hosting.match, monotonic(), None
    while True:
        hosting.server.wait(_TICK_SECONDS)
        now = monotonic()
        hosting.driver.update(now - then, _BOT_PAUSE_SECONDS)
        hosting.update()
        if match.save_warning and match.save_warning != warned:
            complain(match.save_warning)
        then, warned = now, match.save_warning
