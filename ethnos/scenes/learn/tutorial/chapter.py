"""What a chapter of the tutorial is made of, and how far the player has come in each."""

from collections.abc import Callable, Iterable

from attrs import evolve, field, frozen

from ethnos.language import tr
from ethnos.match.match import Control, Match
from ethnos.people.names import against
from ethnos.records.position import LEARNER, Position
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.scenes.app import App
from ethnos.scenes.setup.presets import first_game_tribes
from ethnos.state.cards import TRIBES, Tribe
from ethnos.state.events import Events
from ethnos.state.messages import Message
from ethnos.state.moves import Move, parse_move
from ethnos.state.rules import Rules
from ethnos.state.view import View
from ethnos.ui.spots import SpotName


def parse_moves(texts: Iterable[str]) -> tuple[Move, ...]:
    return tuple(map(parse_move, texts))


@frozen
class LessonStep:
    """One idea. It waits for the learner's move if it starts with one, and otherwise until it has been read."""

    says: Message
    moves: tuple[Move, ...] = field(default=(), converter=parse_moves)
    """The learner's and the rivals', as they fall."""
    shows: tuple[SpotName, ...] = ()
    """The names of the spots that it talks about."""
    once_picked: Message | None = None
    """What is said instead when the cards of the band are picked."""


@frozen
class FirstTimeTip:
    says: Message
    is_due: Callable[[View, Events], bool]
    """Given the learner's view, and what has happened since they were last asked something."""
    shows: tuple[SpotName, ...] = ()
    portrait: str = "portrait/wizard"


@frozen
class Chapter:
    name: str
    """Its key in the settings."""
    title: Message
    summary: Message
    portrait: str
    record: Callable[[], Record]
    """Made when it is wanted, so that the names are in the reader's language."""
    steps: tuple[LessonStep, ...]
    tips: tuple[FirstTimeTip, ...] = ()
    """The most pressing first. A chapter that has any goes on as free play after its steps."""

    def moves_before(self, step: int) -> tuple[Move, ...]:
        return tuple(move for earlier in self.steps[:step] for move in earlier.moves)

    def step_of(self, move: int) -> int:
        """The step in which a move is made, both counted from 0."""
        return next(step for step in range(len(self.steps)) if len(self.moves_before(step + 1)) > move)


def easy_game(seed: str, rules: Rules) -> Record:
    """Against the two easiest bots, with the plainest tribes."""
    seats = against(Seat(tr("Hero")), ["wanderer", "hoarder"])
    return Record(seed, seats, rules, tuple(sorted(first_game_tribes(rules.tribe_count_for(len(seats))))))


def laid_out_game(position: Position, rules: Rules) -> Record:
    """Its tribes are those on show, made up to a game's number with the plainest."""
    wanted = dict.fromkeys([*(card.tribe for card in position.placed), *first_game_tribes(len(TRIBES))])
    tribes = tuple(sorted(list(wanted)[: rules.tribe_count_for(2)]))
    return Record("lesson", (Seat(tr("Hero")), Seat(tr("Fox"), "wanderer")), rules, tribes, position=position)


def lesson_match(record: Record, moves: Iterable[Move] = ()) -> Match:
    """Its rivals follow a script, and it is never saved."""
    match = Match(replay(evolve(record, moves=tuple(map(str, moves)))))
    match.controls = [Control.SCREEN if seat == LEARNER else Control.SCRIPT for seat in range(len(record.players))]
    return match


# Progress, which is kept in the settings


def steps_done(app: App, chapter: Chapter) -> int:
    """A count from a release whose chapter was longer may lie beyond the end."""
    return min(dict(app.settings.tutorial_progress).get(chapter.name, 0), len(chapter.steps))


def is_finished(app: App, chapter: Chapter) -> bool:
    return steps_done(app, chapter) == len(chapter.steps)


def has_practised(app: App, tribe: Tribe) -> bool:
    return bool(dict(app.settings.tutorial_progress).get(str(tribe)))


def remember(app: App, name: str, steps: int) -> None:
    """`name` is a chapter's, or a tribe's, whose practice has one step."""
    progress = dict(app.settings.tutorial_progress) | {name: steps}
    app.change_settings(tutorial_progress=tuple(progress.items()))
