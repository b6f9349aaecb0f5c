"""What the master's network is also told about the cards: each rival's plan, and what the display adds to ours."""

from collections.abc import Sequence
from math import fsum

from ethnos.bots.map_features import Features
from ethnos.bots.plans import Plan, Planner, count_traits
from ethnos.state.bands import glory_by_size
from ethnos.state.cards import SKELETON, Card, Tribe
from ethnos.state.odds import chance_age_ends
from ethnos.state.view import View

_LEADERS = tuple(map(Tribe, ("dwarf", "fairy", "giant", "halfling", "minotaur", "orc", "troll", "wingfolk")))
_HELD = tuple(map(Tribe, ("dwarf", "fairy", "giant", "merfolk", "orc", "troll")))
_UNSEEN = (Tribe.CENTAUR, Tribe.ELF, Tribe.SKELETON, Tribe.WIZARD)
_SHOWN = (Tribe.CENTAUR, Tribe.ELF, Tribe.WIZARD)
_FEARED = (Tribe.CENTAUR, Tribe.WIZARD)


def prospect_features(planners: Sequence[Planner], leader: int, view: View, cards_coming: int) -> Features:
    """Each seat's planner, clockwise from our own; and the index of the best rival's."""
    planner, *rivals = planners
    plans = planner.plans(view.hand, view.display)
    threats = [_threat(rival, view) for rival in rivals]
    known = [card.tribe for rival in rivals for card in view.players[rival.outlook.seat].known]
    return [
        *(*threats[0], *threats[-1], *threats[leader - 1]),
        *[fsum(column) / len(rivals) for column in zip(*threats, strict=True)],
        *_pickings(planner, view, plans),
        *_hand(planner, view, plans, cards_coming),
        *_tribes(planner, view, plans),
        *[known.count(tribe) / len(rivals) for tribe in _FEARED],
    ]


def _threat(rival: Planner, view: View) -> Features:
    """A rival's hand; the best plan for the cards that it was seen to take; and what the display adds to that."""
    known, held = view.players[rival.outlook.seat].known, view.hand_sizes[rival.outlook.seat]
    plan: Features = [0.0] * 4
    if plans := rival.plans(known, view.display):
        promise, leader, _, size, skeletons, on_display = plans[0]
        unaided = rival.plans(known, ())[0].promise
        plan = [promise, rival.worth(leader, size, skeletons), min(on_display, 3), promise - unaided]
    return [held, held - len(known), *plan, held >= view.rules.hand_limit - 1]


def _pickings(planner: Planner, view: View, plans: list[Plan]) -> Features:
    """What the best cards on display would add to the hand, and whether one will be left by our next turn."""
    players, count = len(view.players), len(view.display)
    cards = view.display if len(view.hand) < view.rules.hand_limit else ()
    gain = _gains(planner, view, plans, cards)
    gains = sorted([gain[card] for card in cards], reverse=True) + [0.0] * max(3, players)
    return [
        *(*gains[:3], gains[players - 1], gains[0] if count >= players else 0.0),
        *[count >= least for least in (2, 3, players - 1, players, players + 1, 2 * players)],
    ]


def _gains(planner: Planner, view: View, plans: list[Plan], cards: Sequence[Card]) -> dict[Card, float]:
    by_kingdom, room = view.rules.kingdom_bands, view.rules.hand_limit - len(view.hand) - 1
    held, shown = count_traits(view.hand, by_kingdom), count_traits(view.display, by_kingdom)
    skeletons, now = view.hand.count(SKELETON), plans[0].promise if plans else 0.0
    gains = {}
    for card in dict.fromkeys(cards):
        if card is SKELETON:
            grown = [planner.plan(p.leader, p.trait, p.size + 1, skeletons + 1, p.on_display, room) for p in plans]
        else:
            traits = count_traits([card], by_kingdom)
            leaders = [(plan.leader, plan.trait) for plan in plans if plan.trait in traits]
            grown = [
                planner.plan(leader, trait, held.get(trait, 0) + skeletons + 1, skeletons, shown[trait] - 1, room)
                for leader, trait in leaders + [(card, trait) for trait in traits]
            ]
        gains[card] = max([now, *[plan.promise for plan in grown]]) - now
    return gains


def _hand(planner: Planner, view: View, plans: list[Plan], coming: int) -> Features:
    if not plans:
        return [*[0.0] * 7, len(view.hand), 0.0, 0.0]
    largest = max([plan.size for plan in plans])
    _, leader, trait, size, skeletons, _ = plans[0]
    worth = max([planner.worth(plan.leader, plan.size, skeletons) for plan in plans])
    growth = planner.worth(leader, size + 1, skeletons) - planner.worth(leader, size, skeletons)
    return [
        *[largest >= least for least in range(2, 7)],
        max([glory_by_size(view.rules, plan.leader, plan.size, skeletons) for plan in plans]),
        worth * chance_age_ends(view, len(view.players) - 1 + coming),
        *(len(view.hand) - largest, len(view.hand) - size, coming * planner.odds[trait] * growth / 100),
    ]


def _tribes(planner: Planner, view: View, plans: list[Plan]) -> Features:
    held, shown = [card.tribe for card in view.hand], [card.tribe for card in view.display]
    leader = plans[0].leader.tribe if plans else None
    return [
        *[leader is tribe for tribe in _LEADERS],
        *[min(held.count(tribe), 2) for tribe in _HELD],
        *[planner.odds[tribe] for tribe in _UNSEEN],
        *[min(shown.count(tribe), 2) for tribe in _SHOWN],
        max(planner.odds.values(), default=0),
    ]
