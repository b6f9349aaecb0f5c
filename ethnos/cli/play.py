"""`ethnos play`."""

from __future__ import annotations

import secrets
from pathlib import Path
from typing import Annotated

import typer
from attrs import evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.cli.usage import UsageError, checking_usage, chosen_rules, seat_named
from ethnos.language import tr
from ethnos.people.names import bot_name
from ethnos.records.record import Record, Seat, checked_names, checked_seed, plain
from ethnos.state.cards import parse_tribe
from ethnos.state.messages import excerpt, message
from ethnos.state.setup import fitting_seed


def play(
    context: typer.Context,
    players: Annotated[
        str, typer.Option(metavar=tr("NAMES"), help=tr("2 to 6 seats in order, such as Ana,Bruno,bot:smart."))
    ],
    seed: Annotated[
        str | None, typer.Option(metavar=tr("TEXT"), help=tr("Decides every shuffle. Random if left out."))
    ] = None,
    rules: Annotated[
        str, typer.Option(metavar=tr("SET"), help=tr("classic, conquest, a preset or a house-rules file."))
    ] = "classic",
    tribes: Annotated[
        str | None, typer.Option(metavar=tr("NAMES"), help=tr("The tribes, such as elf,orc,... Drawn if left out."))
    ] = None,
    first: Annotated[
        str | None, typer.Option(metavar=tr("NAME"), help=tr("Who starts. The seed decides if left out."))
    ] = None,
    open_hands: Annotated[bool, typer.Option("--open-hands", help=tr("Play with hands face up."))] = False,
    backdrop: Annotated[
        Path | None, typer.Option(metavar=tr("PHOTO"), help=tr("A photo to turn into the table's backdrop."))
    ] = None,
) -> int:
    record = evolve(chosen_game(players, seed, rules, tribes, first), open_hands=open_hands)

    from ethnos.scenes.launch.window import open_game

    return open_game(record, backdrop or context.obj)


def chosen_game(players: str, seed: str | None, rules: str, tribes: str | None, first: str | None = None) -> Record:
    """The game that these options describe. Without a seed, it gets one whose tribes fit the rules."""
    rules_in_force = chosen_rules(rules)
    with checking_usage():
        seats = parse_seats(players)
        if seed is None:
            seed = _fresh_seed() if tribes else fitting_seed(_fresh_seed, len(seats), rules_in_force)
        record = Record(
            seed=checked_seed(seed),
            players=seats,
            rules=rules_in_force,
            tribes=None if tribes is None else tuple(sorted(map(parse_tribe, tribes.split(",")))),
            first=None if first is None else seat_named(first, tuple(seat.name for seat in seats)),
        )
        record.start()
    return record


def _fresh_seed() -> str:
    """Too long to find by trying them all against the cards on the table."""
    return str(secrets.randbelow(10**12))


def parse_seats(text: str) -> tuple[Seat, ...]:
    """A bot has its character's name, with a number if that name is taken."""
    entries = [plain(entry) for entry in text.split(",")]
    bots = [_bot(entry) for entry in entries]
    names = entries.copy()
    for seat, bot in enumerate(bots):
        if bot:
            names[seat] = bot_name(bot, names)
    return tuple(map(Seat, checked_names(names), bots))


def _bot(entry: str) -> str | None:
    prefix, colon, kind = (part.strip() for part in entry.lower().partition(":"))
    if prefix != "bot" or not colon:
        return None

    if kind not in BOT_NAMES:
        raise UsageError(message("{name} is not a bot: use {names}.", name=excerpt(kind), names=tuple(BOT_NAMES)))
    return kind
