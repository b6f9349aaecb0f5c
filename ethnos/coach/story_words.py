"""A game's story in sentences, said to its player. The window, the terminal and a browser all tell it from here."""

from ethnos.coach.habits import MANY_CARDS
from ethnos.coach.hint import told_apart
from ethnos.coach.review import BestMove, Finding
from ethnos.coach.story import REAL_LUCK, Blow, Gap, Lapses, Split, Story
from ethnos.language import fractional
from ethnos.narration.ages import age_numeral
from ethnos.state.messages import Message, counted, message

PLAYED_WELL = 80
"""An accuracy."""


def story_lines(story: Story) -> list[Message]:
    """All of it but the single findings, a sentence a line."""
    lines = [*summary(story), *age_lines(story)]
    for lapses in story.habits:
        lines += [habit_line(lapses), lapses.habit.advice]
    return [*lines, *setback_lines(story)]


def setback_lines(story: Story) -> list[Message]:
    return [gap_line(each) if isinstance(each, Gap) else blow_line(each) for each in story.setbacks]


def summary(story: Story) -> list[Message]:
    if not story.turns:
        return [message("You have not had a turn yet.")]
    accuracy, given_away = story.grade
    lines = [
        message(
            "Your accuracy was {accuracy} of 100: your decisions gave away about {glory} Glory.",
            accuracy=accuracy,
            glory=round(given_away),
        )
    ]
    if story.split:
        lines += [_margin(story.split), _moral(story, story.split)]
    return lines


def _margin(split: Split) -> Message:
    parts = {part: abs(glory) for part, glory in split._asdict().items()}
    if split.cards < 0:
        sources = message("your slips cost {own}, theirs gave you {rivals}, and the cards cost {cards}", **parts)
    else:
        sources = message("your slips cost {own}, theirs gave you {rivals}, and the cards gave {cards}", **parts)
    if split.margin > 0:
        return message("You ended {glory} above your rivals' average: {sources}.", glory=split.margin, sources=sources)
    if split.margin < 0:
        return message("You ended {glory} below your rivals' average: {sources}.", glory=-split.margin, sources=sources)
    return message("You ended level with your rivals' average: {sources}.", sources=sources)


def _moral(story: Story, split: Split) -> Message:
    """Skill is what the player's decisions did against the rivals'."""
    skill, played_well = split.own + split.rivals, story.grade.accuracy >= PLAYED_WELL
    if story.has_won:
        if split.cards >= max(REAL_LUCK, skill):
            return message("You won with help from the cards.")
        if skill > 0:
            return message("You won by giving away less than your rivals.")
        return message("You won, though your rivals played no worse.")
    if split.cards <= -REAL_LUCK:
        if played_well and split.cards < skill:
            return message("You played well, and were unlucky.")
        if split.cards < split.own:
            return message("The cards cost you more than your decisions did.")
        if split.cards == split.own:
            return message("The cards cost you as much as your decisions did.")
        return message("The cards were against you, but your decisions cost more.")
    if skill < min(0, split.cards):
        return message("It was your decisions, not the cards, that held you back.")
    if skill < 0:
        return message("You gave away a little more than your rivals, and the cards were about even.")
    return message("You gave away no more than your rivals, but one of them came first.")


def age_lines(story: Story) -> list[Message]:
    return [
        message(
            "Age {age}: accuracy {accuracy}, {glory} Glory given away.",
            age=age_numeral(age),
            accuracy=accuracy,
            glory=fractional(given_away),
        )
        for age, (accuracy, given_away) in enumerate(story.ages if story.turns else (), 1)
    ]


def habit_line(lapses: Lapses) -> Message:
    return counted(
        "{habit}: about {glory} Glory in {n} move.",
        "{habit}: about {glory} Glory in {n} moves.",
        len(lapses.mistakes),
        habit=lapses.habit.name,
        glory=round(lapses.cost),
    )


def gap_line(gap: Gap) -> Message:
    return message("The winner's widest lead over you: {source}, {winners} Glory to {own}.", **gap._asdict())


def blow_line(blow: Blow) -> Message:
    if blow.age_ended is None:
        what = message("the round after move {number} went against you", number=blow.after)
    elif blow.cards_held >= MANY_CARDS:
        age = age_numeral(blow.age_ended)
        what = message("Age {age} ended with {cards} cards still in your hand", age=age, cards=blow.cards_held)
    else:
        what = message("Age {age} ended at a bad moment for you", age=age_numeral(blow.age_ended))
    return message("Your worst luck cost about {glory} Glory: {what}.", glory=blow.cost, what=what)


def finding_title(finding: Finding) -> Message:
    if isinstance(finding, BestMove):
        return message(
            "The best was move {number}, which gained about {gain} Glory.",
            number=finding.move,
            gain=fractional(finding.gain),
        )
    if finding.is_decisive:
        return message("Move {number} could decide the game.", number=finding.move)
    return message("Move {number} lost about {cost} Glory.", number=finding.move, cost=fractional(finding.cost))


def finding_lines(finding: Finding) -> tuple[Message, Message, Message]:
    """The move played, the other move, and what is to be said for the better of the two."""
    better, worse = told_apart([finding.better, finding.worse])
    if isinstance(finding, BestMove):
        return message("Played: {move}", move=better), message("Worse: {move}", move=worse), finding.why
    return message("Played: {move}", move=worse), message("Better: {move}", move=better), finding.why


def signed(glory: int) -> str:
    return f"{glory:+}" if glory else "0"
