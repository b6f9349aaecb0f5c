"""The mix of games that tuning and training learn from."""

from attrs import evolve

from ethnos import State, new_game
from ethnos.state.rules import rules_named

TABLES = (
    *[(4, "classic")] * 6,
    *[(players, "classic") for players in (2, 3, 5, 6)],
    *[(players, "conquest") for players in (2, 3, 4, 4, 6)],
)


def deal(purpose: str, number: int) -> State:
    """The seed starts with the purpose, so that no game learnt from is ever measured."""
    players, rules = TABLES[number % len(TABLES)]
    variant = evolve(rules_named(rules), fairies=number % 2 == 0, empty_display_draw=2 if number % 13 == 0 else 1)
    return new_game(players, f"{purpose}-{number}", variant)
