"""Strong bots with one bad habit each. A habit is a rule that overrides the bot, and knows nothing of the coach."""

from collections.abc import Callable

from attrs import frozen

from ethnos import Band, Draw, Keep, Move, Place, Take, TakeTroll, View
from ethnos.bots import Bot
from ethnos.bots.candidates import sensible_bands
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.state.bands import marker_targets
from ethnos.state.cards import SKELETON, Kingdom, without
from ethnos.state.moves import DRAW, PASS
from ethnos.state.phases import Question
from ethnos.state.prizes import marker_change
from ethnos.state.table import changed

Urge = Callable[[View, Move], list[Move]]
"""Given the bot's own choice, the moves that the habit would rather make. With none, that choice stands."""


@frozen
class WithHabit:
    bot: Bot
    urge: Urge

    def choose(self, view: View) -> Move:
        own = self.bot.choose(view)
        moves = self.urge(view, own)
        return own if not moves or own in moves else max(moves, key=Evaluation(view, tuned_weights()).score)


def plays_any_pair(view: View, own: Move) -> list[Move]:
    return [band for band in _bands(view) if band.size >= 2]


def fills_its_hand(view: View, own: Move) -> list[Move]:
    return [] if _dragons_to_come(view) == 1 else _recruits(view)


def ignores_the_last_dragon(view: View, own: Move) -> list[Move]:
    return _recruits(view) if _dragons_to_come(view) == 1 else []


def places_where_it_pays_nothing(view: View, own: Move) -> list[Move]:
    if isinstance(own, Place):
        return [move for move in view.legal_moves if isinstance(move, Place) and not _pays(view, move.kingdom)]
    bands = [band for band in _bands(view) if band.size >= 2]
    return [band for band in bands if any(not _pays(view, there) for there in marker_targets(view, view.turn, band))]


def changes_its_leader(view: View, own: Move) -> list[Move]:
    """To the last of the others in card order."""
    if not isinstance(own, Band):
        return []
    others = [card for card in own.cards if card not in (own.leader, SKELETON)]
    return [Band((leader, *without(own.cards, (leader,)))) for leader in others[-1:]]


def never_takes(view: View, own: Move) -> list[Move]:
    return [DRAW] if isinstance(own, Take) else []


def takes_the_oldest_card(view: View, own: Move) -> list[Move]:
    return [Take(card) for card in view.display[:1]] if isinstance(own, Take | Draw) and _recruits(view) else []


def discards_freely(view: View, own: Move) -> list[Move]:
    return [band for band in _bands(view) if band.size >= 2 and len(view.hand) - band.size >= 3]


def declines_powers(view: View, own: Move) -> list[Move]:
    if view.question is Question.KEEP:
        return [Keep(())]
    if isinstance(own, TakeTroll):
        return [view.legal_moves[0]]
    return [PASS] if PASS in view.legal_moves else []


def _bands(view: View) -> list[Band]:
    return sensible_bands(view, view.hand) if view.question is Question.ACTION else []


def _recruits(view: View) -> list[Move]:
    can_recruit = view.question is Question.ACTION and len(view.hand) < view.rules.hand_limit
    return [*map(Take, view.display), DRAW] if can_recruit else []


def _dragons_to_come(view: View) -> int:
    return view.rules.dragons_to_end_age - len(view.dragons)


def _pays(view: View, kingdom: Kingdom) -> bool:
    ages = range(view.age, view.last_age + 1)
    return any(marker_change(changed(view, age=age), view.turn, kingdom).glory for age in ages)


PLANTED: dict[str, Urge] = {
    "small_bands": plays_any_pair,
    "late_bands": fills_its_hand,
    "last_dragon": ignores_the_last_dragon,
    "idle_markers": places_where_it_pays_nothing,
    "poor_leaders": changes_its_leader,
    "blind_draws": never_takes,
    "poor_cards": takes_the_oldest_card,
    "feeding": discards_freely,
    "unused_powers": declines_powers,
}
"""By the habit that the review should name."""
