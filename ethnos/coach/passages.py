"""A game's story as one list of passages. The window, a browser and the terminal all tell it from this list."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ethnos.coach import story_words as words
from ethnos.coach.hint import told_apart
from ethnos.coach.luck import LuckyTurn
from ethnos.coach.review import BestMove, Finding
from ethnos.coach.story import Story
from ethnos.state.messages import Message, message
from ethnos.state.moves import Move

Moment = Finding | LuckyTurn
"""Something to show on the board. Its `move` is the number of the move that it is about."""


class Kind(Enum):
    SUMMARY = auto()
    AGES = auto()
    HABIT = auto()
    GAP = auto()
    LUCK = auto()
    MISTAKE = auto()
    BEST = auto()
    PRAISE = auto()


class Remark(NamedTuple):
    """One line of a passage."""

    text: Message
    icon: str | None = None
    move: Move | None = None
    """The move that the line describes, if it describes one, for a reader who wants its notation."""
    moment: Moment | None = None
    """The moment that this line alone is about, if there is one."""


class Passage(NamedTuple):
    kind: Kind
    title: Message
    remarks: tuple[Remark, ...] = ()
    moments: tuple[Moment, ...] = ()
    """Every move that the passage names, in the order of play. Each opens on the board."""
    glory: float = 0
    """What it was worth to the player, below zero for a loss."""


def passages(story: Story) -> list[Passage]:
    """The whole story, in the order in which it is told.

    The summary comes first. Luck comes before the player's decisions if it counted for more than they did.
    """
    first, *rest = words.summary(story)
    opening = [Passage(Kind.SUMMARY, first, tuple(map(Remark, rest)))]
    if not story.turns:
        return opening
    opening.append(Passage(Kind.AGES, message("Age by Age"), tuple(map(Remark, words.age_lines(story)))))
    luck, decisions = list(_luck(story)), list(_decisions(story))
    gap = [Passage(Kind.GAP, words.gap_line(it), glory=it.own - it.winners) for it in filter(None, [story.gap])]
    if story.split and abs(story.split.cards) > abs(story.split.own):
        return [*opening, *luck, *decisions, *gap]
    return [*opening, *decisions, *gap, *luck]


def moments(story: Story) -> list[Moment]:
    """The mistakes, the best move and the turns of luck, in the order in which the story tells of them."""
    return [moment for passage in passages(story) if passage.kind is not Kind.HABIT for moment in passage.moments]


def remarks_on(moment: Moment) -> tuple[Remark, ...]:
    """What to say beside the board. For a decision, that is the move played, the other move, and the reason."""
    if isinstance(moment, LuckyTurn):
        return (Remark(words.lucky_turn_line(moment), "ui/dice", moment=moment),)
    better, worse = told_apart([moment.better, moment.worse])
    if isinstance(moment, BestMove):
        played = Remark(message("Played: {move}", move=better), "ui/check", moment.played)
        other = Remark(message("Worse: {move}", move=worse), "ui/close", moment.worse)
    else:
        played = Remark(message("Played: {move}", move=worse), "ui/close", moment.played)
        other = Remark(message("Better: {move}", move=better), "ui/check", moment.better)
    return played, other, Remark(moment.why, "ui/hint")


def _decisions(story: Story) -> Iterator[Passage]:
    for lapses in story.habits:
        advice = Remark(lapses.habit.advice, "ui/hint")
        yield Passage(Kind.HABIT, words.habit_line(lapses), (advice,), lapses.mistakes, -lapses.cost)
    for mistake in story.mistakes:
        yield Passage(Kind.MISTAKE, words.finding_title(mistake), remarks_on(mistake), (mistake,), -mistake.cost)
    if best := story.best:
        yield Passage(Kind.BEST, words.finding_title(best), remarks_on(best), (best,), best.gain)
    if not story.mistakes:
        yield Passage(Kind.PRAISE, message("No single move was a clear mistake."))


def _luck(story: Story) -> Iterator[Passage]:
    for age in story.luck:
        remarks = [remark for turn in age.turns for remark in remarks_on(turn)]
        if not remarks and age.glory:
            remarks.append(Remark(message("No single turn stands out.")))
        yield Passage(Kind.LUCK, words.luck_line(age), tuple(remarks), age.turns, age.glory)
