"""Trials: short solo games with goals. Each is a file in `data/`, and the files' names give their order."""

from functools import cache
from pathlib import Path

from attrs import frozen

from ethnos.language import say
from ethnos.people.facts import Score
from ethnos.people.names import against
from ethnos.people.person import Person
from ethnos.people.trial_words import TRIAL_WORDS, TrialWords
from ethnos.records.record import TRIAL, Record, Seat
from ethnos.records.rule_values import with_changes
from ethnos.state.cards import Tribe
from ethnos.state.rules import Rules, rules_named

_FOLDER = Path(__file__).parent / "data"

Goal = dict[str, int]
"""The least that fields of the person's `Score` must be."""


@frozen
class Trial:
    name: str
    portrait: str
    seed: str
    rules: Rules
    tribes: tuple[Tribe, ...]
    rivals: tuple[str, ...]
    goals: tuple[Goal, ...]

    @property
    def challenge(self) -> str:
        return TRIAL + self.name

    @property
    def story(self) -> TrialWords:
        return TRIAL_WORDS[self.name]

    def record(self, person: Seat) -> Record:
        seats = against(person, self.rivals)
        return Record(self.seed, seats, self.rules, self.tribes, title=say(self.story.title), challenge=self.challenge)

    def goals_met(self, score: Score) -> int:
        """How many goals a score meets. A goal is met only together with those before it, and without help."""
        if score.is_helped:
            return 0
        for count, goal in enumerate(self.goals):
            if any(getattr(score, measure) < least for measure, least in goal.items()):
                return count
        return len(self.goals)

    def best(self, person: Person) -> int:
        """The most goals that the person has met in one game."""
        tries = (score for game, score in person.results if game.challenge == self.challenge and game.kept_its_seats)
        return max(map(self.goals_met, tries), default=0)


@cache
def trials() -> tuple[Trial, ...]:
    """All the trials, the easiest first."""
    return tuple(map(_read, sorted(_FOLDER.glob("*.toml"))))


def trial_of(challenge: str | None) -> Trial | None:
    return next((trial for trial in trials() if trial.challenge == challenge), None)


def next_trial(person: Person) -> Trial:
    """The easiest of those in which the person has got least far."""
    return min(trials(), key=lambda trial: trial.best(person))


def _read(path: Path) -> Trial:
    import tomllib  # slow to import

    table = tomllib.loads(path.read_text("utf-8"))
    return Trial(
        name=path.stem.partition("-")[2],
        portrait=table["portrait"],
        seed=table["seed"],
        rules=with_changes(rules_named(table["base"]), table["house_rules"]),
        tribes=tuple(sorted(map(Tribe, table["tribes"]))),
        rivals=tuple(table["rivals"]),
        goals=tuple(table["goals"]),
    )
