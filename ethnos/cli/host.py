"""`ethnos host`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ethnos.cli.play import chosen_game
from ethnos.cli.usage import UsageError, checking_usage, seat_named
from ethnos.hosting.addresses import checked_address, listening_address
from ethnos.language import tr
from ethnos.records.autosave import Autosave
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError, excerpt, message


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
    free: Annotated[
        list[str] | None, typer.Option(metavar=tr("NAME"), help=tr("Give this person a new link, for another phone."))
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the links as JSON."))] = False,
) -> None:
    from ethnos.cli.serving import serve  # the server and the screens are slow to import

    with checking_usage():
        address = checked_address(listening_address() if listen is None else listen)
    if file and (players, seed, rules, tribes) == (None, None, None, None):
        autosave, game = Autosave.open(file)
    elif players is not None and not file:
        autosave, game = None, replay(chosen_game(players, seed, rules or "classic", tribes))
    else:
        raise UsageError(message("Give either a saved game, or --players and the options of a new one."))
    if game.error:
        raise EthnosError(game.error)
    freed = [seat_named(name, game.record.names) for name in free or ()]
    serve(game, autosave, address, None if port is None else _checked_port(port), freed, as_json)


def _checked_port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise UsageError(message("--port goes from 0 to 65535, not {port}.", port=excerpt(text)))
    return int(text)
