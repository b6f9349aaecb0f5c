"""The sentences of a game's story, said to its player. `passages` puts them in order."""

from ethnos.coach.habits import Lapses
from ethnos.coach.luck import REAL_LUCK, AgeLuck, LuckyTurn
from ethnos.coach.review import BestMove, Finding
from ethnos.coach.story import Gap, Split, Story
from ethnos.language import fractional
from ethnos.narration.ages import age_numeral
from ethnos.state.messages import Message, counted, message

PLAYED_WELL = 80
"""The least accuracy for which a player is told that they played well."""


def summary(story: Story) -> list[Message]:
    """The accuracy, and for a finished game also where the margin came from and what decided the game."""
    accuracy, given_away = story.grade
    if accuracy is None:
        if story.stand_in_turns:
            return [message("A bot played all your turns, so there is nothing of yours to review.")]
        return [message("You have not had a turn yet.")]
    lines = [
        message(
            "Your accuracy was {accuracy} of 100: your decisions gave away about {glory} Glory.",
            accuracy=accuracy,
            glory=round(given_away),
        )
    ]
    if story.split:
        lines.append(_margin(story.split))
    if turns := story.stand_in_turns:  # part of a game cannot be set against the whole of a rival's, so no moral
        lines.append(
            counted(
                "A bot took {n} turn for you, which is not graded.",
                "A bot took {n} turns for you, which are not graded.",
                turns,
            )
        )
    elif story.split:
        lines.append(_moral(story.has_won, accuracy, story.split))
    return lines


def _margin(split: Split) -> Message:
    parts = {"own": -split.own, "rivals": split.rivals, "cards": abs(split.cards)}
    if split.cards < 0:
        sources = message("your slips cost {own}, theirs gave you {rivals}, and the cards cost {cards}", **parts)
    else:
        sources = message("your slips cost {own}, theirs gave you {rivals}, and the cards gave {cards}", **parts)
    if split.stand_in:
        sources = message("the bot's slips cost {glory}, {others}", glory=-split.stand_in, others=sources)
    if split.margin > 0:
        return message("You ended {glory} above your rivals' average: {sources}.", glory=split.margin, sources=sources)
    if split.margin < 0:
        return message("You ended {glory} below your rivals' average: {sources}.", glory=-split.margin, sources=sources)
    return message("You ended level with your rivals' average: {sources}.", sources=sources)


def _moral(has_won: bool, accuracy: int, split: Split) -> Message:
    """What decided the game: the cards, or skill, which is the player's decisions set against the rivals'."""
    skill, played_well = split.own + split.rivals, accuracy >= PLAYED_WELL
    if has_won:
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
        if accuracy is not None
        else message("Age {age}: you took no turn.", age=age_numeral(age))
        for age, (accuracy, given_away) in enumerate(story.ages, 1)
    ]


def habit_line(lapses: Lapses) -> Message:
    return message(
        "{habit}: about {glory} Glory in {count} moves.",
        habit=lapses.habit.name,
        glory=round(lapses.cost),
        count=len(lapses.mistakes),
    )


def gap_line(gap: Gap) -> Message:
    return message("The winner's widest lead over you: {source}, {winners} Glory to {own}.", **gap._asdict())


def luck_line(luck: AgeLuck) -> Message:
    age, glory = age_numeral(luck.age), abs(luck.glory)
    if luck.glory > 0:
        cards = message("In Age {age} the cards gave you {glory} Glory.", age=age, glory=glory)
    elif luck.glory < 0 and sum(turn.glory for turn in luck.turns) > luck.glory / 2:
        cards = message("In Age {age} the cards cost you {glory} Glory, bit by bit.", age=age, glory=glory)
    elif luck.glory < 0:
        cards = message("In Age {age} the cards cost you {glory} Glory.", age=age, glory=glory)
    else:
        cards = message("In Age {age} the cards were even.", age=age)
    before, after = (round(100 * chance) for chance in luck.chances)
    if before == after:
        return cards
    return message("{cards} Your chance went from {before}% to {after}%.", cards=cards, before=before, after=after)


def lucky_turn_line(turn: LuckyTurn) -> Message:
    values = {"number": turn.move, "glory": fractional(abs(turn.glory)), "what": _luck_of(turn)}
    if turn.glory > 0:
        return message("Move {number} gave you about {glory}: {what}.", **values)
    return message("Move {number} cost you about {glory}: {what}.", **values)


def _luck_of(turn: LuckyTurn) -> Message:
    """What happened in a turn of luck."""
    if turn.age_ended:
        age = age_numeral(turn.age_ended)
        if turn.glory > 0:
            return message("Age {age} ended at a good moment for you", age=age)
        if not turn.cards_held:
            return message("Age {age} ended at a bad moment for you", age=age)
        return counted(
            "Age {age} ended with {n} card still in your hand",
            "Age {age} ended with {n} cards still in your hand",
            turn.cards_held,
            age=age,
        )
    if turn.rival is None:
        if turn.woke_a_dragon:
            return message("your draw woke a Dragon")
        if len(turn.drew) == 1:
            return message("you drew {card}", card=turn.drew[0])
        return message("the {count} cards that you drew", count=len(turn.drew))
    if turn.woke_a_dragon:
        return message("{name} woke a Dragon", name=turn.rival)
    if len(turn.bands) > 1:
        return message("{name} had {count} bands in one turn", name=turn.rival, count=len(turn.bands))
    if turn.bands:
        size = turn.bands[0].size
        if turn.marked:
            return message(
                "{name} had a band of {size} for {kingdoms}", name=turn.rival, size=size, kingdoms=turn.marked
            )
        return message("{name} had a band of {size}", name=turn.rival, size=size)
    return message("{name} took {card}", name=turn.rival, card=turn.took[0])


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


def signed(glory: int) -> str:
    return f"{glory:+}" if glory else "0"
