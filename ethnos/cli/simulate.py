"""`ethnos simulate`."""

from __future__ import annotations

import itertools
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from attrs import evolve

from ethnos.cli.terminal import complain, print_table, tell, work_through
from ethnos.cli.usage import UsageError, checking_usage, chosen_rules, parse_number
from ethnos.language import decimal, tr
from ethnos.records.disk import shown
from ethnos.records.files import write_record
from ethnos.records.record import Record
from ethnos.state.chance import normalise_seed
from ethnos.state.messages import EthnosError, counted, excerpt, message
from ethnos.state.rules import PLAYER_COUNTS

if TYPE_CHECKING:
    from ethnos.lab.tournament import LabGame, Standing, Tournament

T = TypeVar("T")


def simulate(
    bots: Annotated[
        str,
        typer.Option(
            metavar=tr("NAMES"), help=tr("2 to 6 bots, from wanderer up to master, or your own module:Class.")
        ),
    ],
    games: Annotated[str, typer.Option(metavar="N", help=tr("How many games to play."))] = "100",
    seed: Annotated[str, typer.Option(metavar=tr("TEXT"), help=tr("Decides every deal."))] = "1",
    rules: Annotated[
        str, typer.Option(metavar=tr("SET"), help=tr("classic, conquest, a preset or a house-rules file."))
    ] = "classic",
    jobs: Annotated[
        str | None, typer.Option(metavar="J", help=tr("How many processes to use. One a core if left out."))
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar=tr("FOLDER"), help=tr("Save each game's record here."), readable=False)
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help=tr("Print the result as JSON."))] = False,
) -> int:
    from ethnos.lab.tournament import Standing, count_game

    count, workers = parse_number("--games", games), parse_jobs(jobs)
    tournament = checked_tournament(bots.split(","), seed, rules)
    standings = [Standing() for _ in tournament.entrants]
    folder = save or Path()
    paths = _unused_paths(folder, "game-{:05}".format)

    def collect(game: LabGame) -> None:
        if save:
            write_record(next(paths), game.record)
        count_game(standings, game)

    status = play_games(tournament.play, count, workers, collect, folder)
    played = standings[-1].wins.count
    if status:
        complain(message("Stopped after {played} of {games} games.", played=played, games=count))
    if as_json:
        print(json.dumps({"games": played, "bots": list(map(_as_json, tournament.entrants, standings))}))
    elif played:
        tell(counted("{n} game, with the seats rotated.", "{n} games, with the seats rotated.", played))
        print_standings(tr("Bot"), tournament.entrants, standings)
    return status


def play_games(
    job: Callable[[int], T], count: int, workers: int | None, collect: Callable[[T], None], folder: Path
) -> int:
    """Returns the exit status. A bot that fails ends the games, and the position in which it did goes in the folder."""
    from ethnos.lab.tournament import BotError

    try:
        return work_through(job, count, workers, collect)
    except BotError as error:
        print(error.trace, end="", file=sys.stderr)
        complain(error.reason)
        stem = f"failed-{error.number + 1:05}-{error.record.seed}"
        paths = _unused_paths(folder, lambda copy: stem if copy == 1 else f"{stem}-{copy}")
        _save_failure(next(paths), error.record)
        return 1


def _unused_paths(folder: Path, stem: Callable[[int], str]) -> Iterator[Path]:
    """Numbered from 1, passing over whatever an earlier run left."""
    paths = (folder / f"{stem(number)}.json" for number in itertools.count(1))
    return (path for path in paths if not os.path.lexists(path))


def _save_failure(path: Path, record: Record) -> None:
    try:
        write_record(path, evolve(record, open_hands=True))
    except EthnosError as error:  # the results so far are still worth printing
        complain(error.reason)
    else:
        complain(message("The game up to that point is in {path}.", path=shown(path)))


def parse_jobs(text: str | None) -> int | None:
    return None if text is None else parse_number("--jobs", text, most=9999)


def checked_tournament(bots: Sequence[str], seed: str, rules: str) -> Tournament:
    """Makes each bot and a deal, so that a bad name or rules that cannot be played are refused before any game."""
    from ethnos.lab.entrants import LoadError
    from ethnos.lab.tournament import Tournament

    if len(bots) not in PLAYER_COUNTS:
        raise UsageError(message("A game has 2 to 6 bots, not {bots}.", bots=excerpt(",".join(bots))))
    names = tuple(name.strip() if ":" in name else name.strip().lower() for name in bots)
    rules_in_force = chosen_rules(rules)
    with checking_usage():
        tournament = Tournament(names, normalise_seed(seed), rules_in_force)
        tournament.deal(0)
        try:
            tournament.bots(0)
        except LoadError as error:
            print(error.trace, end="", file=sys.stderr)
            raise
    return tournament


def print_standings(heading: str, names: Sequence[object], standings: Sequence[Standing]) -> None:
    rows = [
        (
            name,
            decimal(standing.wins.mean, ".1%"),
            " – ".join(decimal(end, ".1%") for end in standing.wins.rate_interval),
            decimal(standing.glory.mean),
            " – ".join(map(decimal, standing.glory.interval)),
        )
        for name, standing in zip(names, standings, strict=True)
    ]
    print_table([heading, tr("Wins"), tr("95% interval"), tr("Glory"), tr("95% interval")], rows)


def _as_json(name: str, standing: Standing) -> dict[str, object]:
    return {
        "name": name,
        "win_rate": standing.wins.mean,
        "win_rate_interval": standing.wins.rate_interval,
        "mean_glory": standing.glory.mean,
        "mean_glory_interval": standing.glory.interval,
    }
