"""What a band would do if it were played now, and help with putting one together."""

from attrs import evolve, frozen

from ethnos.state.bands import (
    band_glory,
    marker_obstacle,
    marker_targets,
    strength,
)
from ethnos.state.cards import KINGDOMS, SKELETON, Card, Cards, Kingdom, without
from ethnos.state.game import with_player
from ethnos.state.hands import belong_together, kingdom_mates, tribe_mates
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band, Swap
from ethnos.state.obstacles import explain
from ethnos.state.phases import Question
from ethnos.state.powers import power_of
from ethnos.state.powers.fairy import Fairy
from ethnos.state.regions import Obstacle, oust_target, place_marker, strength_needed
from ethnos.state.scoring import standings
from ethnos.state.table import changed
from ethnos.state.view import View

_MENDED_BY_MORE_CARDS = (Obstacle.BELOW_SMALLEST_BAND, Obstacle.OUTNUMBERED, Obstacle.FULL)
_MAY_ADD_GLORY = (Question.BONUS_MARKER, Question.TROLL_TOKEN, Question.SWAP)


@frozen
class Preview:
    glory: int
    gain: int
    """How much more its player would have if the Age ended now: by the band, its best marker and its power."""
    may_gain_more: bool
    """Whether the power then offers a choice that may add to that."""
    targets: tuple[Kingdom, ...]
    """Where the marker could go: at most one kingdom, but for Wingfolk."""
    ousts: tuple[tuple[Kingdom, int], ...]
    """Each full kingdom among the targets, and the rival who would lose a marker there."""
    obstacle: Message | None
    """With no target, why not."""
    cards_short: int
    """How many more cards would overcome the obstacle; 0 if none would."""
    power: Message | None
    given_away: Cards
    may_give_fewer: bool
    """Whether this band's own power may save some of those, as a Centaur's or an Elf's does."""
    glory_swapped_away: int = 0
    """That of the Fairies' own band, when this one is taken for it."""


def preview(view: View, seat: int, band: Band) -> Preview:
    """For a band from the view's hand, which is this seat's."""
    laid = with_player(view, seat, bands=(*view.players[seat].bands, band))
    return _preview(view, changed(laid, turn=seat), rest=without(view.hand, band.cards))


def preview_swap(view: View, swap: Swap) -> Preview:
    """For the band that the player to move would take with a Fairy."""
    swapped, _ = Fairy.swap(view, swap)
    outcome = evolve(_preview(view, swapped, rest=view.hand), glory_swapped_away=band_glory(view.rules, view.band))
    if swapped.giant_holder != view.giant_holder:
        return evolve(outcome, power=message("The Giant token comes with it."))
    return outcome


def _preview(before: View, view: View, rest: Cards) -> Preview:
    """For the band that has just been laid down. Its power sees the table as the marker will leave it."""
    seat, band, power = view.turn, view.band, power_of(view.band)
    targets = marker_targets(view, seat, band)
    rivals = ((kingdom, oust_target(view, seat, kingdom)) for kingdom in targets)
    obstacle, short = (None, 0) if targets else _nearest_miss(view, seat, band)
    choices = [place_marker(view, kingdom)[0] for kingdom in targets] or [view]
    marked, used = choices[0], [power.use(choice)[0] for choice in choices]
    return Preview(
        glory=band_glory(view.rules, band),
        gain=max(standings(table)[seat] for table in used) - standings(before)[seat],
        may_gain_more=power.question(used[0], rest, bool(targets)) in _MAY_ADD_GLORY,
        targets=targets,
        ousts=tuple((kingdom, rival) for kingdom, rival in rivals if rival is not None),
        obstacle=obstacle,
        cards_short=short,
        power=power.preview(marked, rest, bool(targets)),
        given_away=rest,
        may_give_fewer=power.may_save_cards(marked, rest, bool(targets)),
    )


def _nearest_miss(view: View, seat: int, band: Band) -> tuple[Message | None, int]:
    def shortfall(kingdom: Kingdom) -> int:
        obstacle = marker_obstacle(view, seat, band, kingdom)
        short = strength_needed(view, seat, kingdom) - strength(view, band)
        if obstacle not in _MENDED_BY_MORE_CARDS:
            return 0
        larger = Band(band.cards + (SKELETON,) * short)
        return short if marker_obstacle(view, seat, larger, kingdom) is None else 0

    home = band.leader.kingdom
    candidates = KINGDOMS if home is None or power_of(band).flies else (home,)
    kingdom = min(candidates, key=lambda k: (not shortfall(k), shortfall(k)))
    obstacle = marker_obstacle(view, seat, band, kingdom)
    return obstacle and explain(view, seat, kingdom, obstacle), shortfall(kingdom)


def can_join(view: View, picked: Cards, card: Card) -> bool:
    return belong_together(view.rules, (*picked, card))


def largest_band(view: View, seat: int, by_kingdom: bool, leader: Card | None = None) -> Band | None:
    """The largest band by tribe or by kingdom: under this leader, or else under the most useful one."""
    mates = kingdom_mates if by_kingdom else tribe_mates
    leaders = (leader,) if leader else tuple(card for card in view.hand if card is not SKELETON)
    bands = [Band((card, *without(mates(card, view.hand), (card,)))) for card in leaders]
    if not bands:
        return Band(view.hand) if view.hand else None
    return max(bands, key=lambda b: (b.size, bool(marker_targets(view, seat, b)), preview(view, seat, b).gain))
