"""The master's best moves for a player, what sets the first apart, and its opinion of a move that it is asked about."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.options import Option
from ethnos.bots.whole_turns import turn_of
from ethnos.coach.reasons import reason
from ethnos.language import fractional
from ethnos.narration.moves import describe_move
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band, Move
from ethnos.state.view import View

CHOICES = 3
SEED = "hint"


class Choice(NamedTuple):
    move: Move
    cost: float
    """How much Glory it is expected to lose to the best move, measured against the mean of the rivals' Glory."""
    is_fatal: bool
    """Whether it throws away a certain win or lets in a certain loss."""


@frozen
class Hint:
    choices: tuple[Choice, ...]
    """The best few moves, the best first."""
    reason: Message
    """Why the best move is better than the move asked about, or else than the next best."""
    asked: Choice | None = None

    @property
    def move(self) -> Move:
        return self.choices[0].move

    @property
    def subject(self) -> Move:
        """The move that it is about."""
        return self.asked.move if self.asked else self.move


def hint(view: View, asked: Move | None = None, played: tuple[Move, ...] = ()) -> Hint:
    """The best moves in a position, and an opinion of `asked`, which may be any legal move.

    In a recorded game, `played` is the turn as it was really played from here.
    """
    best, *others = options = weighed(view, asked, played)
    choices = [
        Choice(each.move, round(max(0.0, best.value.margin - each.value.margin), 1), each.fate < best.fate)
        for each in options
    ]
    rivals = [other for other in others if other.move == asked] or others[: CHOICES - 1]
    why = reason(view, best, rivals) if rivals else message("It is your only move.")
    shown = sorted(choices[:CHOICES], key=lambda choice: (choice.is_fatal, choice.cost))
    return Hint(tuple(shown), why, next((choice for choice in choices if choice.move == asked), None))


def weighed(view: View, asked: Move | None = None, played: tuple[Move, ...] = ()) -> list[Option]:
    """The master's move, the other sensible ones by their worth, and last a few more, so that there are enough.

    The values are first impressions, as in a review: those of the few moves that are played out are on another scale.
    The move that was `played` comes with the turn that really followed it, so that no reason tells of any other.
    """
    from ethnos.bots.master import Master, first_impressions  # needs NumPy, which the window leaves to its worker

    best = Master(SEED).choose(view)
    options = first_impressions(view, SEED, [best, *view.legal_moves[:CHOICES], *filter(None, [asked])])
    sensible = candidates(view)
    options.sort(
        key=lambda each: (each.move == best, each.move in sensible, each.fate, each.value.margin), reverse=True
    )
    plays: dict[object, Option] = {}
    for option in options:
        plays.setdefault(option.move if option.move == asked != best else _play(option), option)
    return [
        option._replace(turn=turn_of(view, played)) if (option.move,) == played[:1] else option
        for option in plays.values()
    ]


def _play(option: Option) -> object:
    """A key for what a move does. Two bands share it if they differ only in a leader who changes nothing."""
    move, after = option.move, option.turn.after
    if not isinstance(move, Band):
        return move
    return move.leader.tribe, after.hand, after.display, tuple(evolve(player, bands=()) for player in after.players)


def hint_lines(hint: Hint, played: Move | None = None) -> list[Message]:
    """The best move, what sets it apart, the next two, and the move asked about if it is none of them."""
    choices = list(dict.fromkeys([*hint.choices, *filter(None, [hint.asked])]))
    lines = []
    for number, (choice, move) in enumerate(zip(choices, told_apart([each.move for each in choices]), strict=True), 1):
        text = message("{move} ({worth})", move=move, worth=_worth(hint, choice))
        if choice.move == played:
            lines.append(message("Played: {move}", move=text))
        elif choice == hint.asked:
            lines.append(message("Your pick: {move}", move=text))
        elif number == 1:
            lines.append(message("Hint: {move}", move=text))
        else:
            lines.append(message("{number}. {move}", number=number, move=text))
    return [lines[0], hint.reason, *lines[1:]]


def told_apart(moves: Sequence[Move]) -> list[Message]:
    """Each of the moves in words. Bands that would sound alike are named card by card."""
    words = [describe_move(move) for move in moves]
    return [
        message("a band of {cards}", cards=move.cards) if isinstance(move, Band) and words.count(text) > 1 else text
        for move, text in zip(moves, words, strict=True)
    ]


def _worth(hint: Hint, choice: Choice) -> Message:
    if choice.move == hint.move:
        lead = hint.choices[1].cost if len(hint.choices) > 1 else 0
        return message("best by {glory} Glory", glory=fractional(lead)) if lead else message("best")
    if choice.is_fatal:
        return message("may lose the game")
    return fractional(-choice.cost) if choice.cost else message("as good")
