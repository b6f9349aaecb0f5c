"""What a band would do if it were played now, and help with putting one together."""

from attrs import frozen

from ethnos.state.bands import (
    band_glory,
    belong_together,
    kingdom_mates,
    marker_obstacle,
    marker_targets,
    strength,
    tribe_mates,
)
from ethnos.state.cards import KINGDOMS, SKELETON, Card, Cards, Kingdom, Tribe, without
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Band
from ethnos.state.powers import Giant, Merfolk, Troll, power_of
from ethnos.state.refusals import explain
from ethnos.state.regions import Obstacle, oust_target, strength_needed
from ethnos.state.view import View

_MENDED_BY_MORE_CARDS = (Obstacle.BELOW_SMALLEST_BAND, Obstacle.OUTNUMBERED, Obstacle.FULL)


@frozen
class Preview:
    glory: int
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
    """Whether a Centaur's next band or an Elf's keeping may save some of those."""


def preview(view: View, seat: int, band: Band) -> Preview:
    """For a band from the view's hand, which is this seat's."""
    targets, rest = marker_targets(view, seat, band), without(view.hand, band.cards)
    rivals = ((kingdom, oust_target(view, seat, kingdom)) for kingdom in targets)
    obstacle, short = (None, 0) if targets else _nearest_miss(view, seat, band)
    power = _power_outcome(view, seat, band, rest, bool(targets))
    return Preview(
        glory=band_glory(view.rules, band),
        targets=targets,
        ousts=tuple((kingdom, rival) for kingdom, rival in rivals if rival is not None),
        obstacle=obstacle,
        cards_short=short,
        power=power,
        given_away=rest,
        may_give_fewer=band.leader.tribe in (Tribe.CENTAUR, Tribe.ELF) and power is not None,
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


def _power_outcome(view: View, seat: int, band: Band, rest: Cards, places_marker: bool) -> Message | None:
    """None where the power does nothing, or shows already in the marker and the Glory."""
    player, kingdom = view.players[seat], band.leader.kingdom
    match band.leader.tribe:
        case Tribe.CENTAUR if places_marker and any(card is not SKELETON for card in rest):
            return message("You may play another band.")
        case Tribe.DWARF:
            return message("Scores as {bonus} larger.", bonus=view.rules.dwarf_bonus)
        case Tribe.ELF if rest:
            return counted("You may keep {n} card.", "You may keep {n} cards.", min(band.size, len(rest)))
        case Tribe.GIANT if band.size > Giant.size_to_beat(view):
            return message("Giant token and {glory} Glory.", glory=view.rules.giant_glory)
        case Tribe.GIANT:
            return message("The Giant token needs {size} cards.", size=Giant.size_to_beat(view) + 1)
        case Tribe.MERFOLK:
            space, bonuses = Merfolk.advance(view.rules, player.track, band.size)
            if bonuses:
                return counted(
                    "Space {space}: {n} bonus marker.", "Space {space}: {n} bonus markers.", bonuses, space=space
                )
            return message("Swims to space {space}.", space=space)
        case Tribe.MINOTAUR:
            return message("Strength {strength} for the marker.", strength=strength(view, band))
        case Tribe.ORC if kingdom not in player.horde and view.markers_left(seat) > places_marker:
            return message("{kingdom} joins your horde.", kingdom=kingdom)
        case Tribe.TROLL if tokens := Troll.free_tokens(view, band.size):
            return message("A Troll token of up to {value}.", value=max(tokens))
        case Tribe.WIZARD:
            return counted("You may then draw {n} card.", "You may then draw {n} cards.", band.size)
    return None


def can_join(view: View, picked: Cards, card: Card) -> bool:
    return belong_together(view.rules, (*picked, card))


def largest_band(view: View, seat: int, by_kingdom: bool, leader: Card | None = None) -> Band | None:
    """The largest band by tribe or by kingdom: under this leader, or else under the most useful one."""
    mates = kingdom_mates if by_kingdom else tribe_mates
    leaders = (leader,) if leader else tuple(card for card in view.hand if card is not SKELETON)
    bands = [Band((card, *without(mates(card, view.hand), (card,)))) for card in leaders]
    if not bands:
        return Band(view.hand) if view.hand else None
    return max(bands, key=lambda b: (b.size, bool(marker_targets(view, seat, b)), band_glory(view.rules, b)))
