"""`ethnos host`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ethnos.cli.play import chosen_game
from ethnos.cli.usage import UsageError, checking_usage, seat_named
from ethnos.hosting.addresses import checked_address, checked_url, listening_address
from ethnos.language import tr
from ethnos.match.starting import open_match
from ethnos.state.messages import excerpt, message


def host(
    file: Annotated[Path | None, typer.Argument(metavar=tr("FILE"), help=tr("A saved game to go on with."))] = None,
    players: Annotated[
        str | None, typer.Option(metavar=tr("NAMES"), help=tr("2 to 6 seats in order, such as Ana,Bruno,bot:smart."))
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar=tr("TEXT"), help=tr("Decides every shuffle. Random if left out."))
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar=tr("SET"), help=tr("classic, conquest, a preset or a house-rules file."))
    ] = None,
    tribes: Annotated[
        str | None, typer.Option(metavar=tr("NAMES"), help=tr("The tribes, such as elf,orc,... Drawn if left out."))
    ] = None,
    listen: Annotated[
        str | None, typer.Option(metavar=tr("ADDRESS"), help=tr("Listen on this address alone, not on every network."))
    ] = None,
    port: Annotated[str | None, typer.Option(metavar="N", help=tr("The port; 0 picks a free one."))] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help=tr("Where a reverse proxy or a tunnel shows this host."))
    ] = None,
    free: Annotated[
        list[str] | None, typer.Option(metavar=tr("NAME"), help=tr("Give this person a new link, for another phone."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the links as JSON."))] = False,
) -> None:
    from ethnos.cli.serving import serve_game, serve_lobby  # the server and the screens are slow to import
    from ethnos.hosting.opening import Options

    with checking_usage():
        address = checked_address(listening_address() if listen is None else listen)
        proxy_url = None if url is None else checked_url(url)
    options = Options(address, None if port is None else _checked_port(port), proxy_url)
    describes_a_game = (players, seed, rules, tribes) != (None, None, None, None)
    if not (file or describes_a_game or free):
        serve_lobby(options, as_json)
    elif file and not describes_a_game:
        with closing(open_match(file)) as match:
            serve_game(match, options, as_json, [seat_named(name, match.record.names) for name in free or ()])
    elif players is not None and not file:
        record = chosen_game(players, seed, rules or "classic", tribes)
        serve_game(record, options, as_json, [seat_named(name, record.names) for name in free or ()])
    else:
        raise UsageError(
            message("Give a saved game, or --players and the options of a new one, or neither for a lobby.")
        )


def _checked_port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise UsageError(message("--port goes from 0 to 65535, not {port}.", port=excerpt(text)))
    return int(text)
