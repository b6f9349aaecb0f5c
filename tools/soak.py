"""Random games under both rule sets, for every player count, with Fairies and Draw two among them.

    python -m tools.soak [--games 20000] [--thoroughness 0.001]

Every position is checked for its cards and for having a move, and markers and Glory whenever they change.
The costly invariants are checked at the end of each game and at a random share of its positions.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import combinations, cycle, islice, product
from math import comb

from attrs import evolve

from ethnos import new_game
from ethnos.state.cards import TRIBES
from ethnos.state.chance import shuffled
from ethnos.state.rules import PLAYER_COUNTS, RULE_SETS
from tools.random_play.games import play_randomly


def set_ups():
    """Each rule set and player count in turn, with the next of its rule set's choices of that many tribes."""
    choices, draws = {}, cycle((1, 1, 2))
    for rules, players in cycle(product(RULE_SETS.values(), PLAYER_COUNTS)):
        count = rules.tribe_count_for(players)
        if (rules, count) not in choices:
            choices[rules, count] = cycle(shuffled(combinations(TRIBES, count), "soak", rules.base))
        yield evolve(rules, empty_display_draw=next(draws)), players, next(choices[rules, count])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--thoroughness", type=float, default=0.001, help="share of positions checked in full")
    arguments = parser.parse_args()

    lengths, tribe_sets = [], set()
    for number, (rules, players, tribes) in enumerate(islice(set_ups(), arguments.games), 1):
        seed = f"soak {number}"
        try:
            states = play_randomly(new_game(players, seed, rules, tribes), seed, arguments.thoroughness)
        except Exception as failure:
            failure.add_note(f"Seed {seed!r}: {rules.base}, {players} players, {', '.join(tribes)}")
            failure.add_note(f"empty_display_draw = {rules.empty_display_draw}")
            raise
        lengths.append(len(states) - 1)
        tribe_sets.add((rules.base, states[-1].tribes))
        if number % 1000 == 0:
            print(f"{number:,} games, {time.process_time():.0f} s", file=sys.stderr)

    print(f"{len(lengths):,} games and {sum(lengths):,} moves kept every invariant.")
    print(f"The longest game had {max(lengths, default=0):,} moves.")
    for (name, count), seen in sorted(Counter((name, len(tribes)) for name, tribes in tribe_sets).items()):
        print(f"{name}: {seen} of the {comb(len(TRIBES), count)} sets of {count} tribes")
    print(f"{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
