"""Ratings over time, by openskill's Plackett-Luce model. The bots never move, so a rating means the same anywhere."""

import hashlib
from collections.abc import Sequence

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.cache import load_cache, save_cache
from ethnos.people.facts import Game, Score
from ethnos.people.names import person_key

NEWCOMER = 1000
"""The rating of someone new, and of the weakest bot."""
LEVEL_STEP = 150
"""From one bot to the next. In the model, that wins 45% of games against three of the level below."""

_CACHE = "ratings"
_MU, _SIGMA = 25.0, 25 / 3
_POINTS_PER_MU = 20
_BOT_SIGMA = 0.01


def bot_rating(bot: str) -> int:
    return NEWCOMER + LEVEL_STEP * BOT_NAMES.index(bot)


def rated_seats(game: Game) -> list[Score]:
    """Those that one person or one known bot played throughout; none unless a person has a rival among them."""
    seats = [score for score in game.scores if not score.changed_hands and score.bot in (None, *BOT_NAMES)]
    people = [person_key(score.name) for score in seats if score.bot is None]
    is_rated = game.is_standard and len(seats) > 1 and 0 < len(people) == len(set(people))
    return seats if is_rated else []


def ratings(counted: Sequence[Game]) -> dict[str, list[int]]:
    """Each person's rating after each of their rated games. The cache saves rating the earlier games again."""
    cached = load_cache(_CACHE)
    if not cached or cached["digest"] != _digest(counted[: cached["games"]]):
        cached = {"games": 0, "skills": {}, "histories": {}}
    histories: dict[str, list[int]] = cached["histories"]
    if new := counted[cached["games"] :]:
        _rate(new, cached["skills"], histories)
        save_cache(_CACHE, cached | {"games": len(counted), "digest": _digest(counted)})
    return histories


def _rate(games: Sequence[Game], skills: dict[str, tuple[float, float]], histories: dict[str, list[int]]) -> None:
    """Updates each person's mu and sigma in `skills`, and adds to their history."""
    from openskill.models import PlackettLuce  # slow to import

    def skill(score: Score) -> tuple[float, float]:
        if score.bot:
            return _MU + (bot_rating(score.bot) - NEWCOMER) / _POINTS_PER_MU, _BOT_SIGMA
        return skills.get(person_key(score.name), (_MU, _SIGMA))

    model = PlackettLuce(_MU, _SIGMA)
    for seats in filter(None, map(rated_seats, games)):
        teams = model.rate([[model.rating(*skill(score))] for score in seats], [score.place for score in seats])
        for score, (rating,) in zip(seats, teams, strict=True):
            if score.bot is None:
                key = person_key(score.name)
                skills[key] = rating.mu, rating.sigma
                histories.setdefault(key, []).append(round(NEWCOMER + (rating.mu - _MU) * _POINTS_PER_MU))


def _digest(games: Sequence[Game]) -> str:
    return hashlib.sha256(" ".join((*BOT_NAMES, *(game.checksum for game in games))).encode()).hexdigest()
