"""Games between bots, for tests that need real positions."""

from functools import cache
from pathlib import Path

from ethnos import new_game, play, read_record, replay, view
from ethnos.bots import make_bot

RELEASED = ("wanderer", "chaser", "smart")


@cache
def bot_game(*names, seed="test", rules="classic", tribes=None):
    """Each position with the move made in it, and then the final state."""
    state, bots, turns = new_game(len(names), seed, rules, tribes), [make_bot(name, seed) for name in names], []
    while not state.is_over:
        move = bots[state.turn].choose(view(state, state.turn))
        turns.append((state, move))
        state, _ = play(state, move)
    return tuple(turns), state


def case(name):
    return replay(read_record(Path(__file__).parents[1] / "data" / "cases" / f"{name}.json"))


def positions_of_every_question():
    """Two of each question, from games that between them have every tribe and both rule sets."""
    found = {}
    for rules, tribes in (("classic", ASKING_TRIBES), ("conquest", OTHER_TRIBES), ("classic", FAIRY_TRIBES)):
        turns, _ = bot_game(*["wanderer"] * 4, rules=rules, tribes=tribes)
        for state, _ in turns[::-1]:
            found.setdefault((rules, state.question, state.age % 2), state)
    return list(found.values())


ASKING_TRIBES = ("centaur", "elf", "merfolk", "orc", "troll", "wingfolk")
OTHER_TRIBES = ("dwarf", "giant", "halfling", "minotaur", "skeleton", "wizard")
FAIRY_TRIBES = ("fairy", "giant", "skeleton", "wizard", "centaur", "troll")
