"""Ratings over time, by openskill's Plackett-Luce model. The bots never move, so a rating means the same anywhere."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, permutations, product
from operator import attrgetter
from statistics import fmean

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.cache import load_cache, save_cache
from ethnos.people.facts import Game, Score
from ethnos.records.record import person_key
from ethnos.state.messages import Message, message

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


def why_not_rated(game: Game) -> Message | None:
    """Why a game that counts changes nobody's rating."""
    people = [person_key(score.name) for score in game.scores if score.bot is None]
    if not people:
        return message("Only bots played, so this game is not rated.")
    if game.is_trial:
        return message("A trial is not rated.")
    if game.house_rules:
        return message("A game with house rules is not rated, and sets no record.")
    if len(set(people)) < len(people):
        return message("One person held two seats, so this game is not rated.")
    if len(_field(game)) < 2:
        return message("No rival was a person, or a known bot throughout, so this game is not rated.")
    return None


def rated_seats(game: Game) -> list[Score]:
    """Those of the people whose rating it changes."""
    return [] if why_not_rated(game) else [score for score in game.scores if not score.bot and not score.is_helped]


def _field(game: Game) -> list[Score]:
    """The seats whose strength is known. Someone who was helped stays, so that it makes no difference to the others."""
    return [score for score in game.scores if not score.bot or (score.bot in BOT_NAMES and not score.changed_hands)]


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
    for game in games:
        if not (rated := rated_seats(game)):
            continue
        outcomes = [
            dict(zip(order, model.rate([[model.rating(*skill(score))] for score in order]), strict=True))
            for order in _orders(_field(game))
        ]
        for score in rated:
            key, after = person_key(score.name), [outcome[score][0] for outcome in outcomes]
            mu, _ = skills[key] = fmean(each.mu for each in after), fmean(each.sigma for each in after)
            histories.setdefault(key, []).append(round(NEWCOMER + (mu - _MU) * _POINTS_PER_MU))


def _orders(seats: list[Score]) -> Iterator[list[Score]]:
    """Every way to break the ties. Openskill is given none: it would rate a shared win below third place."""
    place = attrgetter("place")
    ties = (permutations(tied) for _, tied in groupby(sorted(seats, key=place), place))
    return (list(chain(*order)) for order in product(*ties))


def _digest(games: Sequence[Game]) -> str:
    return hashlib.sha256(" ".join((*BOT_NAMES, *(game.checksum for game in games))).encode()).hexdigest()
