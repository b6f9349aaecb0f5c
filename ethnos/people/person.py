"""One person's results."""

from collections import Counter
from operator import attrgetter
from typing import NamedTuple

from attrs import Factory, define

from ethnos.people.facts import Game, Score
from ethnos.people.names import PORTRAITS, default_portrait
from ethnos.records.record import Seat, person_key
from ethnos.state.results import SOURCES


class PlayedGame(NamedTuple):
    game: Game
    score: Score

    @property
    def is_win(self) -> bool:
        return self.score.win > 0 and self.score.is_earned


class Tally(NamedTuple):
    games: int
    wins: float


class Rivalry(NamedTuple):
    """How often one finished ahead of the other, whoever won the game."""

    ahead: int = 0
    behind: int = 0
    level: int = 0


class Rival(NamedTuple):
    """A person, by `person_key`, or a bot."""

    key: str
    is_bot: bool = False

    @classmethod
    def of(cls, score: Score) -> "Rival":
        return cls(score.bot, is_bot=True) if score.bot else cls(person_key(score.name))


@define
class Person:
    """A person and their results. The name, colour and portrait are the latest that they played with."""

    name: str
    colour: str | None = None
    portrait: str | None = None
    results: list[PlayedGame] = Factory(list)
    """Their results in the games that count, oldest first."""

    @property
    def key(self) -> str:
        return person_key(self.name)

    @property
    def seat(self) -> Seat:
        portrait = self.portrait if self.portrait in PORTRAITS else default_portrait(self.name)
        return Seat(self.name, colour=self.colour, portrait=portrait)

    @property
    def own_scores(self) -> list[Score]:
        """The scores that this person made without help, on deals that were new to them."""
        return [score for _, score in self.results if score.is_earned]

    @property
    def standard_results(self) -> list[PlayedGame]:
        """The results that can be compared: those of standard games, on deals that were new to this person."""
        return [
            result for result in self.results if result.game.is_standard and not result.score.began_knowing_the_deal
        ]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> float:
        return sum(score.win for score in self.own_scores)

    @property
    def best_glory(self) -> int:
        return max((score.glory for score in self.own_scores), default=0)

    @property
    def largest_band(self) -> int:
        return max((score.largest_band for score in self.own_scores), default=0)

    @property
    def streak(self) -> int:
        """How many of the latest standard games were won, one after another."""
        results = self.standard_results
        return next((count for count, result in enumerate(reversed(results)) if not result.is_win), len(results))

    def glory_by_source(self) -> dict[str, int]:
        scores = self.own_scores
        return {source: sum(getattr(score, source) for score in scores) for source in SOURCES}

    def by_leading_tribe(self) -> dict[str, Tally]:
        """Games and wins by the tribe that led most of the person's cards, with the commonest tribe first."""
        scores = self.own_scores
        games = Counter(score.tribe for score in scores if score.tribe)
        return {
            tribe: Tally(count, sum(score.win for score in scores if score.tribe == tribe))
            for tribe, count in games.most_common()
        }

    def rivalries(self) -> dict[Rival, Rivalry]:
        """The head-to-head score against everyone met, with the most often met first.

        Where several bots of one kind played, the best placed stands for all. A player whose help began late can
        still finish behind, but not level or ahead.
        """
        outcomes: dict[Rival, list[int]] = {}
        for game, own in self.results:
            for rival, theirs in _best_scores(game).items() if not own.is_practice else ():
                if (own.is_earned or own.place > theirs.place) and (theirs.is_earned or theirs.place > own.place):
                    outcome = 0 if own.place < theirs.place else 1 if own.place > theirs.place else 2
                    outcomes.setdefault(rival, [0, 0, 0])[outcome] += 1
        outcomes.pop(Rival(self.key), None)
        return {rival: Rivalry(*counts) for rival, counts in sorted(outcomes.items(), key=lambda item: -sum(item[1]))}


def _best_scores(game: Game) -> dict[Rival, Score]:
    """The best score of each person and each kind of bot, without practice games and bots that were replaced."""
    best: dict[Rival, Score] = {}
    for score in game.scores:
        if not (score.changed_hands if score.bot else score.is_practice):
            rival = Rival.of(score)
            best[rival] = min(best.get(rival, score), score, key=attrgetter("place"))
    return best
