"""A move in a player's words, to stand inside a sentence."""

from typing import assert_never

from ethnos.state.cards import SKELETON
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Swap, Take, TakeTroll


def describe_move(move: Move) -> Message:
    match move:
        case Take(card):
            return message("take {card}", card=card)
        case Draw():
            return message("draw from the deck")
        case Band() if move.leader is SKELETON:
            return counted("a band of {n} Skeleton", "a band of {n} Skeletons", move.size)
        case Band():
            return message("a band of {size} led by {leader}", size=move.size, leader=move.leader)
        case Place(kingdom):
            return message("a marker in {kingdom}", kingdom=kingdom)
        case Keep(cards):
            return message("keep {cards}", cards=cards) if cards else message("keep no cards")
        case TakeTroll(value):
            return message("take Troll token {value}", value=value)
        case Swap(_, band):
            return message("swap for a band of {size} led by {leader}", size=band.size, leader=band.leader)
        case Pillage():
            return message("pillage")
        case Pass():
            return message("pass")
        case _:
            assert_never(move)
