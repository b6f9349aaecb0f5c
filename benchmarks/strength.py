"""One bot against a table of another: its share of wins, and the CPU time that it thinks for.

Run with `python -m benchmarks.strength master smart --players 4 --rules classic`.
"""

from functools import partial
from itertools import count, islice
from time import process_time

import typer
from attrs import define, evolve, field

from ethnos import Move, View
from ethnos.bots import Bot
from ethnos.lab.running_mean import RunningMean
from ethnos.lab.tournament import Tournament
from ethnos.lab.workers import results
from ethnos.records.house_rules import load_rules
from ethnos.state.cards import Tribe

GUESTS = {"yardstick": "benchmarks.yardstick:Yardstick"}
SEED = "unseen"
"""No bot is tuned or trained on its deals."""


@define
class Timed:
    bot: Bot
    milliseconds: list[float] = field(factory=list)

    def choose(self, view: View) -> Move:
        start = process_time()
        move = self.bot.choose(view)
        self.milliseconds.append(1000 * (process_time() - start))
        return move


@define
class Strength:
    wins: RunningMean = field(factory=RunningMean)
    thinking: RunningMean = field(factory=RunningMean)
    rivals_thinking: RunningMean = field(factory=RunningMean)
    longest: float = 0.0

    def __str__(self) -> str:
        low, high = self.wins.rate_interval
        return (
            f"wins {self.wins.mean:.1%} ({low:.1%} to {high:.1%}) of {self.wins.count} games, "
            f"thinks {self.thinking.mean:.1f} ms to its rivals' {self.rivals_thinking.mean:.1f}, "
            f"at most {self.longest:.0f} ms"
        )


def timed_game(tournament: Tournament, numbers: list[int], index: int) -> tuple[float, list[list[float]]]:
    """The first entrant's share of the win, and the time of each entrant's moves."""
    bots = [Timed(bot) for bot in tournament.bots(numbers[index])]
    return tournament.play_with(bots, numbers[index]).wins[0], [bot.milliseconds for bot in bots]


def game_numbers(tournament: Tournament, games: int) -> list[int]:
    """If the rules allow Fairies, only of games that have them."""
    numbers = (n for n in count() if not tournament.rules.fairies or Tribe.FAIRY in tournament.deal(n).start().tribes)
    return list(islice(numbers, games))


def measure(tournament: Tournament, games: int) -> Strength:
    strength = Strength()
    for win, (own, *rivals) in results(partial(timed_game, tournament, game_numbers(tournament, games)), games):
        strength.wins.add(win)
        strength.longest = max(strength.longest, *own)
        for time in own:
            strength.thinking.add(time)
        for time in rivals[0]:
            strength.rivals_thinking.add(time)
    return strength


def main(
    bot: str,
    rival: str,
    players: int = 4,
    rules: str = "classic",
    fairies: bool = False,
    games: int = 408,
    seed: str = SEED,
) -> None:
    """408 games rotate the seats evenly for 2, 4 and 6 players."""
    entrants = tuple(GUESTS.get(name, name) for name in (bot, *[rival] * (players - 1)))
    chosen = evolve(load_rules(rules), fairies=True) if fairies else load_rules(rules)
    print(f"{bot} against {players - 1} × {rival}: {measure(Tournament(entrants, seed, chosen), games)}")


if __name__ == "__main__":
    typer.run(main)
