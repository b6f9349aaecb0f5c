"""The mix of games that tuning and training learn from."""

from ethnos import State, new_game

TABLES = (
    *[(4, "classic")] * 6,
    *[(players, "classic") for players in (2, 3, 5, 6)],
    *[(players, "conquest") for players in (2, 3, 4, 4, 6)],
)


def deal(purpose: str, number: int) -> State:
    """The seed starts with the purpose, so that no game learnt from is ever measured."""
    players, rules = TABLES[number % len(TABLES)]
    return new_game(players, f"{purpose}-{number}", rules)
