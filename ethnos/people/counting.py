"""Which saved games count."""

from collections.abc import Sequence

from ethnos.people.facts import DAILY, Game
from ethnos.people.names import person_key


def counted_games(games: Sequence[Game]) -> list[Game]:
    """Those that were played to the end from a fresh deal, each once. Both lists are oldest first."""
    opened = {game.id for game in games if game.secrets_opened and game.id}
    tries = first_tries(games)
    counted, ids = [], set()
    fingerprints: dict[str, str | None] = {}
    for game in games:
        if not game.finished or game.branch or game.secrets_opened or game.id in opened:
            continue
        if (key := _try_key(game)) and not _is_same(tries[key], game):
            continue
        # Records of the first release have no id, so their copies are known by their contents.
        has_twin = game.fingerprint in fingerprints and None in (game.id, fingerprints[game.fingerprint])
        if not has_twin and (game.id is None or game.id not in ids):
            counted.append(game)
            ids.add(game.id)
            fingerprints[game.fingerprint] = game.id
    return counted


def first_tries(games: Sequence[Game]) -> dict[tuple[str, str], Game]:
    """The first daily deal that each person began on each day, by challenge and person. Only that one can count."""
    tries: dict[tuple[str, str], Game] = {}
    for game in games:
        if key := _try_key(game):
            tries.setdefault(key, game)
    return tries


def _try_key(game: Game) -> tuple[str, str] | None:
    if game.challenge and game.challenge.startswith(DAILY) and not game.branch:
        return game.challenge, person_key(game.scores[0].name)
    return None


def _is_same(one: Game, other: Game) -> bool:
    return one is other or (one.id is not None and one.id == other.id)
