"""How much of the Age is left."""

from math import sqrt

from attrs import frozen

from ethnos.state.odds import dragons_in_deck, safe_cards
from ethnos.state.view import View


@frozen
class Clock:
    """The allies that will be drawn before the Age ends, taken as evenly spread around their mean."""

    mean: float
    width: float

    def chance_to_last(self, draws: float) -> float:
        chance = 0.5 + (self.mean + 0.5 - draws) / self.width
        return 0.0 if chance < 0 else 1.0 if chance > 1 else chance


def read_clock(view: View) -> Clock:
    needed, dragons = view.rules.dragons_to_end_age - len(view.dragons), dragons_in_deck(view)
    if needed <= 0:
        return Clock(0.0, 1.0)
    if needed > dragons:  # only the sleeper can end it, once the deck has run out
        return _clock(view.deck_size - dragons, len(view.discards), dragons=1, needed=1)
    safe = safe_cards(view)
    return _clock(safe, view.deck_size - safe - dragons, dragons, needed)


def _clock(safe: int, mixed: int, dragons: int, needed: int) -> Clock:
    """`safe` allies come first, then `mixed` shuffled with the Dragons: a negative hypergeometric distribution."""
    share = needed / (dragons + 1)
    variance = mixed * (mixed + dragons + 1) * share * (1 - share) / (dragons + 2)
    return Clock(safe + mixed * share, sqrt(12 * variance + 1))
