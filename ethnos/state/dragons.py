"""Dragons and their banners."""

from ethnos.state.cards import KINGDOMS, Dragon
from ethnos.state.events import BannerRaised, DragonDrawn
from ethnos.state.game import State, Step
from ethnos.state.table import Table, changed


def banners(table: Table) -> tuple[Dragon, ...]:
    """The Dragons whose banners fly. The one that ends the Age raises none."""
    return table.dragons[: table.rules.dragons_to_end_age - 1] if table.rules.banners else ()


def fury_bonus(table: Table) -> int:
    return table.rules.fury_bonus if Dragon.FURY in banners(table) else 0


def recruit_count(table: Table, hand_size: int) -> int:
    """How many cards recruiting from the deck draws."""
    wanted = table.rules.storm_draw if Dragon.STORM in banners(table) else 1
    if not table.display:
        wanted = max(wanted, table.rules.empty_display_draw)
    return min(wanted, table.rules.hand_limit - hand_size)


def wake(state: State, dragon: Dragon) -> Step:
    """The player to move has drawn a Dragon."""
    dragons = (*state.dragons, dragon)
    ends_age = len(dragons) == state.rules.dragons_to_end_age
    drawn = DragonDrawn(state.turn, dragon, len(dragons), ends_age)
    state = changed(state, dragons=dragons, age_ender=state.turn if ends_age else None)
    if dragon not in banners(state):
        return state, (drawn,)
    if dragon is not Dragon.ASH:
        return state, (drawn, BannerRaised(dragon, None))
    busiest = max(KINGDOMS, key=lambda kingdom: sum(state.markers_in(kingdom)))
    return changed(state, scorched=busiest), (drawn, BannerRaised(dragon, busiest))
