"""The last draw of the game, worked out exactly. Who wins by it depends on no hidden card."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from itertools import islice

from ethnos.bots.candidates import candidates
from ethnos.bots.hidden import imagine
from ethnos.state.dragons import recruit_count
from ethnos.state.game import State
from ethnos.state.moves import DRAW, Draw, Move
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view

MOST_WAYS = 40
"""How many ways to finish a turn are tried for each move. Only a long chain of Centaurs or Fairies has more."""


class Fate(IntEnum):
    """What a turn comes to, from worst to best."""

    LOST = auto()
    """It ends the game, and a rival wins."""
    DOOMED = auto()
    """The next player can win by drawing."""
    OPEN = auto()
    WON = auto()


def viable_moves(seen: View) -> list[Move]:
    """The candidates that have the best fate."""
    fate_of = fates(seen, candidates(seen))
    best = max(fate_of.values())
    return [move for move, fate in fate_of.items() if fate is best]


def fates(seen: View, moves: Iterable[Move]) -> dict[Move, Fate]:
    """The best that each move can come to, by the end of its turn."""
    if not _is_end_near(seen):
        return dict.fromkeys(moves, Fate.OPEN)
    state = imagine(seen, "ending")
    return {move: max(islice(_ways(state, move), MOST_WAYS)) for move in moves}


def cards_drawn(seen: View) -> int:
    """By the mover, if it drew now."""
    return seen.band.size if seen.question is Question.WIZARD_DRAW else recruit_count(seen, len(seen.hand))


def _is_end_near(seen: View) -> bool:
    """Whether the longest draw that this turn or the next could make is sure to end the game."""
    if not seen.is_last_age:
        return False
    laid = 0 if seen.question is Question.ACTION else seen.band.size
    longest = max(len(seen.hand), laid, seen.rules.storm_draw, seen.rules.empty_display_draw)
    return chance_age_ends(seen, longest) == 1


def _ways(state: State, move: Move) -> Iterator[Fate]:
    seat = state.turn
    if isinstance(move, Draw):
        winners = _winners_by_drawing(state)
        if winners == (seat,):
            yield Fate.WON
        else:
            yield Fate.LOST if winners and seat not in winners else Fate.OPEN
        return
    state, _ = play(state, move)
    if state.turn != seat:
        yield Fate.DOOMED if _winners_by_drawing(state) == (state.turn,) else Fate.OPEN
        return
    answers = candidates(view(state, seat))
    for answer in answers[:1] if state.question is Question.KEEP else answers:  # cards kept change no score
        yield from _ways(state, answer)


def _winners_by_drawing(state: State) -> tuple[int, ...]:
    """Nobody, unless the player to move can draw and is sure to end the game by it."""
    seen = view(state, state.turn)
    return play(state, DRAW)[0].winners if chance_age_ends(seen, cards_drawn(seen)) == 1 else ()
