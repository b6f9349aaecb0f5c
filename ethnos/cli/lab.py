"""`ethnos lab`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ethnos.cli.simulate import checked_tournament, parse_jobs, play_games, print_standings
from ethnos.cli.terminal import complain, print_table, tell
from ethnos.cli.usage import check_picture_path, parse_number
from ethnos.language import decimal, say, tr, trn
from ethnos.records.disk import shown, write_picture
from ethnos.state.messages import message
from ethnos.state.rules import PLAYER_COUNTS

if TYPE_CHECKING:
    from ethnos.lab.balance import Balance
    from ethnos.lab.pairings import Effect, Pairings
    from ethnos.lab.running_mean import RunningMean

CHART = Path("ethnos-lab.png")


def lab(
    rules: Annotated[
        str, typer.Option(metavar=tr("SET"), help=tr("classic, conquest, a preset or a house-rules file."))
    ] = "classic",
    players: Annotated[str, typer.Option(metavar="N", help=tr("How many play in each game."))] = "4",
    bot: Annotated[str, typer.Option(metavar=tr("NAME"), help=tr("The bot in every seat."))] = "chaser",
    games: Annotated[str, typer.Option(metavar="N", help=tr("How many games to play."))] = "400",
    seed: Annotated[str, typer.Option(metavar=tr("TEXT"), help=tr("Decides every deal."))] = "1",
    jobs: Annotated[
        str | None, typer.Option(metavar="J", help=tr("How many processes to use. One a core if left out."))
    ] = None,
    out: Annotated[Path, typer.Option(metavar="PNG", help=tr("The picture to write."), readable=False)] = CHART,
) -> int:
    from ethnos.lab.balance import Balance, observe
    from ethnos.lab.chart import chart

    seats = parse_number("--players", players, PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
    count, workers = parse_number("--games", games), parse_jobs(jobs)
    tournament, balance = checked_tournament([bot] * seats, seed, rules), Balance(seats)
    check_picture_path(out)
    status = play_games(partial(observe, tournament), count, workers, balance.add, Path())
    if status:
        complain(message("Stopped after {played} of {games} games.", played=balance.games, games=count))
    if balance.games:
        names = {"rules": Path(rules).stem, "players": seats, "bot": tournament.entrants[0]}
        title = trn(
            "{rules}: {n} game, {players} × {bot}", "{rules}: {n} games, {players} × {bot}", balance.games, **names
        )
        tell(title)
        _print_tables(balance)
        write_picture(out, chart(balance, title))
        tell(message("The chart is in {path}.", path=shown(out)))
    return status


def _print_tables(balance: Balance) -> None:
    print()
    print_standings(tr("Turn order"), range(1, len(balance.by_turn_order) + 1), balance.by_turn_order)
    _print_means(tr("Source"), tr("Glory a player"), {say(name): tally for name, tally in balance.by_source.items()})
    ages = {tr("Age {age}", age=age): tally for age, tally in balance.turns_by_age.items()}
    _print_means(tr("Length"), tr("Turns"), ages | {tr("Whole game"): balance.turns})
    print()
    led, earned = balance.bands_led, balance.glory_earned
    rows = [
        (say(tribe.label), decimal(led.overall(tribe).mean), decimal(earned.overall(tribe).mean))
        for tribe in led.leaders
    ]
    print_table([tr("Leader"), tr("Bands a game"), tr("Glory a game")], rows)
    _print_matrix(tr("Bands led"), led)
    _print_matrix(tr("Glory earned"), earned)
    print()
    tell(message("% change for the row's tribe when the column's is in the game. * Clear at 95%."))


def _print_means(heading: str, unit: str, tallies: dict[str, RunningMean]) -> None:
    print()
    rows = [(name, decimal(tally.mean), " – ".join(map(decimal, tally.interval))) for name, tally in tallies.items()]
    print_table([heading, unit, tr("95% interval")], rows)


def _print_matrix(heading: str, pairings: Pairings) -> None:
    """Set by hand, as so many columns fit a terminal only without padding."""
    print(f"\n{heading:14}" + "".join(f"{say(tribe.label)[:3]:>4} " for tribe in pairings.tribes))
    for tribe in pairings.leaders:
        print(f"{say(tribe.label):14}" + "".join(_cell(pairings.effect(tribe, other)) for other in pairings.tribes))


def _cell(effect: Effect | None) -> str:
    return "   . " if effect is None else f"{effect.percent:+4}{'*' if effect.is_clear else ' '}"
