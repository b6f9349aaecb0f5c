"""Whether the reason for a move is true of it, and sets it apart from another."""

from collections import Counter

from attrs import evolve

from ethnos import Band, Draw, Pillage, view
from ethnos.coach.hint import hint, weighed
from ethnos.narration.moves import describe_move
from ethnos.state.cards import SKELETON, Tribe
from ethnos.state.events import BandPlayed, Drew, GiantTaken, Pillaged
from ethnos.state.prizes import marker_change
from tools.claims.played import Played


def percent(chance, stated):
    return abs(100 * chance - stated) <= 1


def marker_adds(played, kingdom):
    ages = range(played.start.age, played.start.last_age + 1)
    return sum(marker_change(evolve(played.start, age=age), played.seat, kingdom).glory for age in ages)


def rivals_hold_more(played):
    """Each, on average."""
    return played.rivals_hold > len(played.start.hand) * (len(played.start.players) - 1)


def keeps_the_band(a, b):
    return isinstance(b.moves[0], Band) and not Counter(b.moves[0].cards) - Counter(a.hand)


# For the start of each reason: whether it holds of move `a`, and sets it apart from move `b`.
CHECKS = {
    "It lets you end the game": lambda a, b: a.ends_age and a.end.winners == (a.seat,) and not b.end.is_over,
    "Drawing would end the game": lambda a, b: b.ends_age and a.seat not in b.end.winners and not a.end.is_over,
    "It stops the next player": lambda a, b: b.lets_next_win and not a.lets_next_win,
    "Your horde pays": lambda a, b, glory: a.moves == (Pillage(),) and a.of(Pillaged)[0].glory == glory,
    "With one more marker": lambda a, b, more, glory: (
        b.of(Pillaged)[0].glory == glory and a.start.rules.horde_glory[len(a.start.mover.horde)] == more
    ),
    "It ends the Age while": lambda a, b, n: a.ends_age and b.risk < 1 and a.rivals_hold == n,
    "It ends the Age before": lambda a, b: a.ends_age and b.risk < 1,
    "It may end the Age": lambda a, b, chance: percent(a.risk, chance) and a.risk > b.risk and rivals_hold_more(a),
    "Drawing would end the Age": lambda a, b: b.ends_age and a.risk < 1,
    "Drawing could end the Age": lambda a, b, chance: percent(b.risk, chance) and a.risk < b.risk,
    "The Age may end before": lambda a, b, glory: (
        a.gain(-1) == glory and not b.gain(-1) and a.risk_within(len(a.start.players) + 2) > 0
    ),
    "The Age should last": lambda a, b: keeps_the_band(a, b) and a.risk_within(len(a.start.players)) < 0.1,
    "As things stand, a marker": lambda a, b, kingdom: (
        b.marks(kingdom) and b.buys(kingdom) <= 0 and not a.marks(kingdom)
    ),
    "A marker in {kingdom} buys": lambda a, b, kingdom: (
        b.marks(kingdom) and not any(b.pays(kingdom)) and not a.marks(kingdom)
    ),
    "{kingdom} would then pay": lambda a, b, kingdom, after, before: (
        (a.pays(kingdom)[0], a.gain(kingdom)) == (after, after - before) and not b.marks(kingdom)
    ),
    "As things stand, it adds": lambda a, b, kingdom, glory: a.buys(kingdom) == glory > b.buys(kingdom),
    "It guards your lead": lambda a, b, kingdom, glory: (
        a.has_top_prize(kingdom, glory) and 0 < a.lead(kingdom, a.start) <= b.lead(kingdom) < a.lead(kingdom)
    ),
    "It puts you ahead": lambda a, b, kingdom, glory: (
        a.has_top_prize(kingdom, glory) and a.lead(kingdom) > 0 >= b.lead(kingdom)
    ),
    "It gains on the leader": lambda a, b, kingdom, glory: (
        a.has_top_prize(kingdom, glory) and 0 >= a.lead(kingdom) > b.lead(kingdom)
    ),
    "In the same turn": lambda a, b, band: (
        band == describe_move(a.of(BandPlayed)[isinstance(a.moves[0], Band)].band) and a.moves[1:] != b.moves[1:]
    ),
    "Your bands would score": lambda a, b, glory: a.gain(-1) - b.gain(-1) == glory,
    "A band now would give": lambda a, b, n: b.given == n > a.given == 0,
    "It leaves rivals": lambda a, b, n: b.given - a.given == n,
    "A larger band would score": lambda a, b, glory: a.gain(-1) == glory >= max(a.start.rules.band_glory),
    "Only {chance}% of draws": lambda a, b, chance: (
        a.sizes and b.moves == (Draw(),) and percent(b.odds_of_growth, chance)
    ),
    "It banks": lambda a, b, glory: a.gain(-1) == glory and not b.sizes,
    "A band of {size} now": lambda a, b, size, glory=0: (
        (b.sizes, b.gain(-1)) == ([size], glory) and keeps_the_band(a, b)
    ),
    "It takes you to space": lambda a, b, space: a.me.track == space > b.me.track,
    "It brings your horde": lambda a, b, size: len(a.me.horde) == size > len(b.me.horde),
    "Your Trolls would win": lambda a, b, n: a.ties_won == n > b.ties_won,
    "Stronger Trolls": lambda a, b: sum(a.me.trolls) > sum(b.me.trolls),
    "It wins the Giant": lambda a, b, glory: a.of(GiantTaken)[-1].glory == glory and a.me.glory > b.me.glory,
    "The Wizard saves": lambda a, b, n: a.risk < 1 and (len(a.of(Drew)) == n > len(b.of(Drew)) or a.risk > 0),
    "You start your next turn": lambda a, b, size: a.largest == size > b.largest,
    "{chance}% of draws would then": lambda a, b, chance, less: (
        a.largest == b.largest and percent(a.odds_of_growth, chance) and percent(b.odds_of_growth, less)
    ),
    "It leaves the deck alone": lambda a, b: a.card and b.moves == (Draw(),) and len(a.end.deck) == len(a.start.deck),
    "Drawing hurries": lambda a, b: a.moves == (Draw(),) and b.card and rivals_hold_more(a),
    "With this card you hold": lambda a, b, size: (
        size > b.largest and any(band.size == size and a.card in band.cards for band in a.bands)
    ),
    "With this card you can place": lambda a, b, kingdom: a.can_mark(kingdom) and not b.can_mark(kingdom),
    "A Skeleton fits": lambda a, b: a.card is SKELETON is not b.card,
    "It gives you a new leader": lambda a, b, tribe: (
        a.card.tribe is tribe and all(card.tribe is not tribe for card in a.start.hand + b.hand)
    ),
    "It builds towards": lambda a, b, kingdom, glory: (
        a.card.kingdom is kingdom and marker_adds(a, kingdom) == glory and not (b.card and b.card.kingdom is kingdom)
    ),
    "The display has": lambda a, b, n: a.like_mine(a.end.display) == n > b.like_mine(b.end.display),
    "It denies a rival": lambda a, b, count: a.denied == count > b.denied,
    "{card} would not grow": lambda a, b, card, size, chance: (
        b.card is card and a.largest == size == b.largest and percent(a.odds_of_growth, chance)
    ),
    "{chance}% of draws would grow": lambda a, b, chance, size: (
        a.risk < 1 and a.largest == size >= b.largest and percent(a.odds_of_growth, chance)
    ),
    "A Skeleton cannot lead": lambda a, b: b.card is SKELETON is not a.card,
    "{card} would place no marker": lambda a, b, card: b.card is card and card.tribe is Tribe.HALFLING,
    "{card} leads to": lambda a, b, card: b.card is card and not marker_adds(b, card.kingdom),
    "Nothing else on display": lambda a, b, card: b.card is card and not b.like_mine(b.end.display),
    "Nothing plain": lambda a, b, move: move == describe_move(b.moves[0]),
}


def check_reason(state, told, best, others):
    """Fails unless it is true of the best turn, and sets it apart from one of the others. Turns are tuples of moves."""
    (check,) = (check for start, check in CHECKS.items() if told.text.startswith(start))
    mine = Played(state, best)
    holds = any(check(mine, Played(state, other), **dict(told.values)) for other in others)
    assert holds, (str(told), best, others)


def checked_hint(state, played=()):
    """The reason that a hint gives here, once it is known to be true against a move that the hint shows.

    Given the turn that was really `played`, it asks about that turn, as the replay viewer does.
    """
    seen, asked = view(state, state.turn), played[0] if played else None
    given = hint(seen, asked, played)
    best, *others = (played if each.move == asked else each.turn.moves for each in weighed(seen, asked))
    assert {choice.move for choice in given.choices} <= set(seen.legal_moves)
    assert (given.reason.text == "It is your only move.") == (not others)
    shown = [asked] if asked not in (None, given.move) else [choice.move for choice in given.choices]
    if others:
        check_reason(state, given.reason, best, [other for other in others if other[0] in shown])
    return given.reason
