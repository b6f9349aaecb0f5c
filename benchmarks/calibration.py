"""How often the chart's chances of winning come true. Fails unless, of those called 70%, 65% to 75% are won.

Run with `python -m benchmarks.calibration`.
"""

from collections import defaultdict
from functools import partial

import typer

from benchmarks.strength import SEED
from ethnos import Phase, replay, view
from ethnos.coach.chances import chances
from ethnos.lab.running_mean import RunningMean
from ethnos.lab.tournament import Tournament
from ethnos.lab.workers import results
from ethnos.state.rules import CLASSIC, CONQUEST

TABLES = [(4, CLASSIC), (2, CLASSIC), (3, CLASSIC), (4, CONQUEST), (4, CLASSIC), (2, CONQUEST), (6, CLASSIC)]
TURNS_APART = 11


def forecasts(bot: str, seed: str, number: int) -> list[tuple[float, float]]:
    """Each seat's chance every few turns of one game, with its share of the win."""
    players, rules = TABLES[number % len(TABLES)]
    game = replay(Tournament((bot,) * players, f"{seed}/{number}", rules).play(0).record)
    turns = [state for state in game.states if state.phase is Phase.CHOOSE_ACTION]
    shares = [(seat in game.final.winners) / len(game.final.winners) for seat in game.final.seats]
    rows = [
        chances([view(state, seat) for seat in state.seats]) for state in turns[number % TURNS_APART :: TURNS_APART]
    ]
    return [pair for row in rows for pair in zip(row, shares, strict=True)]


def main(bot: str = "chaser", games: int = 1400, seed: str = SEED) -> None:
    won: dict[int, RunningMean] = defaultdict(RunningMean)
    for game in results(partial(forecasts, bot, seed), games):
        for chance, share in game:
            won[10 * round(10 * chance)].add(share)
    for called, tally in sorted(won.items()):
        print(f"called {called:3}%: won {tally.mean:6.1%} of {tally.count}")
    raise typer.Exit(not 0.65 <= won[70].mean <= 0.75)


if __name__ == "__main__":
    typer.run(main)
