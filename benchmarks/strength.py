"""One bot against a table of another: its share of wins, and the CPU time that it thinks for.

Run with `python -m benchmarks.strength smart yardstick --players 4 --rules classic`.
"""

from functools import partial
from time import process_time

import typer

from ethnos import Move, View
from ethnos.bots import Bot
from ethnos.lab.standings import Standing
from ethnos.lab.tally import Tally
from ethnos.lab.tournament import Game, Tournament
from ethnos.lab.workers import results
from ethnos.state.rules import rules_named

GUESTS = {"yardstick": "benchmarks.yardstick:Yardstick"}


class Timed:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.milliseconds: list[float] = []

    def choose(self, view: View) -> Move:
        start = process_time()
        move = self.bot.choose(view)
        self.milliseconds.append(1000 * (process_time() - start))
        return move


def timed_game(tournament: Tournament, number: int) -> tuple[Game, list[float]]:
    first, *rivals = tournament.bots(number)
    timed = Timed(first)
    return tournament.play_with([timed, *rivals], number), timed.milliseconds


def main(
    bot: str, rival: str, players: int = 4, rules: str = "classic", games: int = 408, seed: str = "strength"
) -> None:
    """408 games rotate the seats evenly for 2, 4 and 6 players."""
    entrants = tuple(GUESTS.get(name, name) for name in (bot, *[rival] * (players - 1)))
    standing, thinking, longest = Standing(), Tally(), 0.0
    for game, milliseconds in results(partial(timed_game, Tournament(entrants, seed, rules_named(rules))), games):
        standing.add(game.wins[0], game.glory[0])
        longest = max(longest, *milliseconds)
        for time in milliseconds:
            thinking.add(time)
    low, high = standing.wins.rate_interval
    print(
        f"{bot} against {players - 1} × {rival}, {rules}, {games} games: "
        f"wins {standing.wins.mean:.1%} ({low:.1%} to {high:.1%}), Glory {standing.glory.mean:.1f}, "
        f"thinks {thinking.mean:.2f} ms, at most {longest:.0f} ms"
    )


if __name__ == "__main__":
    typer.run(main)
