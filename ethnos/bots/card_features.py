"""What the network is told about the cards: the hand, its plans, and what the display offers to whom."""

from math import fsum

from ethnos.bots.heuristic.band_value import marker_worth
from ethnos.bots.heuristic.plans import Plan, Planner, Trait, count_traits
from ethnos.bots.map_features import Features
from ethnos.state.cards import SKELETON, Tribe
from ethnos.state.odds import chance_age_ends
from ethnos.state.view import View

PLANS_SHOWN = 3
NO_PLAN: Features = [0.0] * 15

Counts = dict[Trait, int]


def card_features(planner: Planner, view: View, cards_coming: int) -> Features:
    """`cards_coming` are about to be drawn into the hand."""
    by_kingdom, seat = view.rules.kingdom_bands, planner.outlook.seat
    shown = count_traits(view.display, by_kingdom)
    known = {rival: count_traits(view.players[rival].known, by_kingdom) for rival in view.clockwise_from(seat)[1:]}
    plans = planner.plans(view.hand, view.display)
    features = [
        *_hand(planner, view, plans, cards_coming),
        *_display(planner, view, shown),
        *_rivals(view, known, shown),
    ]
    for plan in plans[:PLANS_SHOWN]:
        features += _plan(planner, plan, known)
    return features + NO_PLAN * (PLANS_SHOWN - len(plans))


def _hand(planner: Planner, view: View, plans: list[Plan], coming: int) -> Features:
    hand, outlook = view.hand, planner.outlook
    room = view.rules.hand_limit - len(hand) - coming
    sizes = [*sorted([plan.size for plan in plans], reverse=True), 0, 0]
    tribes = [card.tribe for card in hand]
    centaurs = [card for card in hand if card.tribe is Tribe.CENTAUR]
    return [
        *(len(hand), not hand, min(room, 4), room <= 0, hand.count(SKELETON), sizes[0], sizes[1], len(plans)),
        *(coming, coming > 0, chance_age_ends(view, coming) if coming else 0.0),
        coming * sum([planner.odds[plan.trait] for plan in plans if plan.size == sizes[0]]),
        max([planner.worth(plan.leader, plan.size, plan.skeletons) for plan in plans], default=0.0),
        max([marker_worth(outlook, card, len(centaurs)) or 0.0 for card in centaurs], default=0.0),
        *[min(tribes.count(tribe), 2) for tribe in (Tribe.CENTAUR, Tribe.ELF, Tribe.WIZARD, Tribe.WINGFOLK)],
    ]


def _plan(planner: Planner, plan: Plan, known: dict[int, Counts]) -> Features:
    promise, leader, trait, size, skeletons, on_display = plan
    return [
        *(promise, size, min(on_display, 4), on_display > 0, planner.odds[trait]),
        *[planner.worth(leader, size + added, skeletons) for added in range(3)],
        marker_worth(planner.outlook, leader, size) or 0.0,
        sum([counts.get(trait, 0) for counts in known.values()]),
        trait is leader.tribe,
        *[leader.tribe is tribe for tribe in (Tribe.CENTAUR, Tribe.ELF, Tribe.WIZARD, Tribe.MERFOLK)],
    ]


def _display(planner: Planner, view: View, shown: Counts) -> Features:
    players, leaders = len(view.players), [card for card in view.display if card is not SKELETON]
    commonest = [*sorted(shown.values(), reverse=True), 0, 0]
    return [
        *(len(view.display) / players, min(len(view.display) / players, 1), not view.display),
        *(len(view.display) % players, len(view.display) - len(leaders), commonest[0], commonest[1]),
        max([planner.worth(card, 2, 0) for card in leaders], default=0.0),
    ]


def _rivals(view: View, known: dict[int, Counts], shown: Counts) -> Features:
    """For the next rival, and then for them all: cards held, the band seen growing, and what the display adds to it."""
    rows = []
    for rival, counts in known.items():
        band = max(counts.values(), default=0)
        fed = max([count + min(shown.get(trait, 0), 2) for trait, count in counts.items()], default=0)
        size = view.hand_sizes[rival]
        rows.append((size, size * size, band, band * band, fed - band, fed * fed - band * band))
    return [*rows[0], *[fsum(column) / len(rows) for column in zip(*rows, strict=True)]]
