"""Ratings over time, by openskill's Plackett-Luce model. The bots never move, so a rating means the same anywhere."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, permutations, product
from operator import attrgetter, itemgetter
from statistics import fmean

from ethnos.bots.levels import BOT_NAMES
from ethnos.people.cache import load_cache, save_cache
from ethnos.people.facts import Game, Score
from ethnos.records.record import person_key
from ethnos.state.messages import Message, message

NEWCOMER = 1000
"""The rating of someone new, and of the weakest bot."""
LEVEL_STEP = 150
"""The points from one bot to the next. In the model, such a lead wins 45% of games against three of the weaker."""

Skill = tuple[float, float]
"""Openskill's mu and sigma: how strong a player is thought to be, and how unsure that is."""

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
        return message("A game with house rules is not rated, and sets no house record.")
    if len(set(people)) < len(people):
        return message("One person held two seats, so this game is not rated.")
    if len(_field(game)) < 2:
        return message("No rival was a person, or a known bot throughout, so this game is not rated.")
    return None


def rated_seats(game: Game) -> list[Score]:
    """The scores of the people who are rated for this game."""
    return [] if why_not_rated(game) else [score for score in game.scores if not score.bot and not score.is_practice]


def _field(game: Game) -> list[Score]:
    """The seats that a person is rated against: every person, and each known bot that was not replaced early.

    A person who had help stays in the field, so that their help makes no difference to the others.
    """
    return [score for score in game.scores if not score.bot or (score.bot in BOT_NAMES and not score.is_practice)]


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


def _rate(games: Sequence[Game], skills: dict[str, Skill], histories: dict[str, list[int]]) -> None:
    """Updates each person's skill in `skills`, and adds to their history.

    What comes late in a game must not undo a loss. So a person whose help began late, or who learnt the deal late,
    gets the lower of their old skill and their new one. And if a bot was replaced late, everyone gets the lower of
    their skills with it and without it.
    """
    for game in games:
        if not (rated := rated_seats(game)):
            continue
        field = _field(game)
        outcomes = [_skills_after(field, skills)]
        if (kept := [score for score in field if not (score.bot and score.changed_hands)]) != field:
            outcomes.append(_skills_after(kept, skills))
        for score in rated:
            key, unchanged = person_key(score.name), [] if score.is_earned else [_skill(score, skills)]
            mu, _ = skills[key] = min([*unchanged, *(outcome[score] for outcome in outcomes)], key=itemgetter(0))
            histories.setdefault(key, []).append(round(NEWCOMER + (mu - _MU) * _POINTS_PER_MU))


def _skills_after(field: list[Score], skills: dict[str, Skill]) -> dict[Score, Skill]:
    """Each seat's skill after a game among these seats."""
    from openskill.models import PlackettLuce  # slow to import

    if len(field) < 2:
        return {score: _skill(score, skills) for score in field}
    model = PlackettLuce(_MU, _SIGMA)
    outcomes = [
        dict(zip(order, model.rate([[model.rating(*_skill(score, skills))] for score in order]), strict=True))
        for order in _orders(field)
    ]
    return {
        score: (fmean(each[score][0].mu for each in outcomes), fmean(each[score][0].sigma for each in outcomes))
        for score in field
    }


def _skill(score: Score, skills: dict[str, Skill]) -> Skill:
    if score.bot:
        return _MU + (bot_rating(score.bot) - NEWCOMER) / _POINTS_PER_MU, _BOT_SIGMA
    return skills.get(person_key(score.name), (_MU, _SIGMA))


def _orders(seats: list[Score]) -> Iterator[list[Score]]:
    """Every way to break the ties. Openskill is given none: it would rate a shared win below third place."""
    place = attrgetter("place")
    ties = (permutations(tied) for _, tied in groupby(sorted(seats, key=place), place))
    return (list(chain(*order)) for order in product(*ties))


def _digest(games: Sequence[Game]) -> str:
    return hashlib.sha256(" ".join((*BOT_NAMES, *(game.checksum for game in games))).encode()).hexdigest()
