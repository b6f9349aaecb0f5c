"""Checks a hint's reason against the game itself, by playing the moves and reading the events.

`python -m tools.claims` checks every position of twenty games, and counts the kinds of reason.
"""

from collections import Counter
from fractions import Fraction
from functools import cached_property

import typer
from attrs import evolve

from ethnos import Band, Draw, Pillage, Swap, Take, legal_moves, play, replay, view
from ethnos.bots.master import ranked_options
from ethnos.coach.reasons import reason
from ethnos.lab.tournament import Tournament
from ethnos.state.bands import marker_targets
from ethnos.state.cards import DRAGONS, SKELETON, without
from ethnos.state.events import Discarded, Drew, GiantTaken, MarkerPlaced, Pillaged
from ethnos.state.hands import possible_bands
from ethnos.state.odds import chance_age_ends
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.scoring import age_scoring


class Played:
    """An option's turn, played in the true game."""

    def __init__(self, state, option):
        self.start, self.seat, self.moves, self.events = state, state.turn, option.turn.moves, []
        self.value, self.risk = option.value, 0
        for move in self.moves:
            self.before_draw = state
            state, events = play(state, move)
            self.events += events
        self.end = state
        if isinstance(self.moves[-1], Draw):
            self.risk = chance_age_ends(view(self.before_draw, self.seat), option.turn.cards_coming)
        else:
            self.before_draw = state
        self.me, self.hand = self.before_draw.players[self.seat], self.before_draw.hands[self.seat]
        self.card = self.moves[0].card if isinstance(self.moves[0], Take) else None

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def gain(self, step):
        """In one step of scoring: a kingdom's, or -1 for the bands'."""
        return age_scoring(self.before_draw)[step].glory[self.seat] - age_scoring(self.start)[step].glory[self.seat]

    def marks(self, kingdom):
        return any(event.kingdom is kingdom for event in self.of(MarkerPlaced))

    def leads(self, kingdom):
        markers = self.before_draw.markers_in(kingdom)
        return self.marks(kingdom) and markers[self.seat] > sorted(markers)[-2]

    @cached_property
    def bands(self):
        return possible_bands(self.start.rules, self.hand)

    @property
    def largest(self):
        return max((band.size for band in self.bands), default=0)

    def can_mark(self, kingdom):
        return any(kingdom in marker_targets(self.before_draw, self.seat, band) for band in self.bands)

    def like_mine(self, cards):
        if self.card in (None, SKELETON):
            return 0
        by_kingdom = sum(card.kingdom is self.card.kingdom for card in cards) * self.start.rules.kingdom_bands
        return max(by_kingdom, sum(card.tribe is self.card.tribe for card in cards))

    @property
    def denied(self):
        return max(self.like_mine(player.known) for seat, player in enumerate(self.start.players) if seat != self.seat)

    @property
    def given(self):
        return sum(len(event.cards) for event in self.of(Discarded))

    @property
    def rivals_hold(self):
        return sum(map(len, self.start.hands)) - len(self.start.hand)

    @property
    def ends_age(self):
        return self.risk == 1 and (self.end.age_ender is not None or self.end.age > self.start.age)

    @property
    def lets_next_win(self):
        return Draw() in legal_moves(self.end) and play(self.end, Draw())[0].winners == (self.end.turn,)

    @property
    def odds_of_growth(self):
        unseen = [card for card in self.start.deck if card not in DRAGONS]
        for seat in self.start.clockwise_from(self.seat)[1:]:
            unseen += without(self.start.hands[seat], self.start.players[seat].known)
        grown = {card: possible_bands(self.start.rules, (*self.hand, card)) for card in set(unseen)}
        return Fraction(sum(max(band.size for band in grown[card]) > self.largest for card in unseen), len(unseen))


def percent(chance, stated):
    return abs(100 * chance - stated) <= 1


def count(played, kind):
    return sum(isinstance(move, kind) for move in played.moves)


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
    "It may end the Age": lambda a, b, chance: (
        percent(a.risk, chance) and a.risk > b.risk and a.rivals_hold > len(a.start.hand)
    ),
    "Drawing would end the Age": lambda a, b: b.ends_age and a.risk < 1,
    "Drawing could end the Age": lambda a, b, chance: percent(b.risk, chance) and a.risk < b.risk,
    "The Age may end before": lambda a, b, glory: (
        a.gain(-1) == glory and not b.gain(-1) and chance_age_ends(view(a.start, a.seat), len(a.start.players) + 2) > 0
    ),
    "It gets you the most": lambda a, b, kingdom: a.leads(kingdom) and not b.marks(kingdom),
    "It gets you a marker in {kingdom}, now": lambda a, b, kingdom, glory: (
        a.marks(kingdom) and not b.marks(kingdom) and a.gain(kingdom) == glory
    ),
    "It gets you a marker in {kingdom}.": lambda a, b, kingdom: a.marks(kingdom) and not b.marks(kingdom),
    "It lets you play": lambda a, b, bands: count(a, Band) == bands > count(b, Band),
    "It gets you a rival's": lambda a, b, size, leader: any(
        isinstance(move, Swap) and move not in b.moves and (move.band.size, move.band.leader) == (size, leader)
        for move in a.moves
    ),
    "It scores": lambda a, b, glory: a.gain(-1) == glory > b.gain(-1),
    "A band now would give": lambda a, b, n: b.given == n > a.given == 0,
    "A band of {size} now": lambda a, b, size, glory: (
        isinstance(b.moves[0], Band)
        and (b.moves[0].size, b.gain(-1)) == (size, glory)
        and not Counter(b.moves[0].cards) - Counter(a.hand)
    ),
    "It gives only": lambda a, b, n: a.given == n < b.given,
    "It gives no card": lambda a, b: a.given == 0 < b.given,
    "It takes you to space": lambda a, b, space: a.me.track == space > b.me.track,
    "It brings your horde": lambda a, b, size: len(a.me.horde) == size > len(b.me.horde),
    "It brings your Trolls": lambda a, b, value: sum(a.me.trolls) == value > sum(b.me.trolls),
    "It wins the Giant": lambda a, b, glory: a.of(GiantTaken)[-1].glory == glory and a.me.glory > b.me.glory,
    "It lets you draw": lambda a, b, n: a.risk < 1 and (len(a.of(Drew)) == n > len(b.of(Drew)) or a.risk > 0),
    "It keeps a band": lambda a, b, size: a.largest == size > b.largest,
    "With this card you hold": lambda a, b, size: (
        size > b.largest and any(band.size == size and a.card in band.cards for band in a.bands)
    ),
    "With this card you can place": lambda a, b, kingdom: a.can_mark(kingdom) and not b.can_mark(kingdom),
    "A Skeleton fits": lambda a, b: a.card is SKELETON is not b.card,
    "It gives you a new leader": lambda a, b, tribe: (
        a.card.tribe is tribe and all(card.tribe is not tribe for card in a.start.hand + b.hand)
    ),
    "The display has": lambda a, b, n: a.like_mine(a.end.display) == n > b.like_mine(b.end.display),
    "It denies a rival": lambda a, b, count: a.denied == count > b.denied,
    "{chance}% of the unseen": lambda a, b, chance, size: (
        a.risk < 1 and a.largest == size >= b.largest and percent(a.odds_of_growth, chance)
    ),
    "A close call": lambda a, b: abs(a.value.merit - b.value.merit) < 0.5,
    "No one thing decides": lambda a, b: a.value.merit > b.value.merit,
}


def checked_reason(state):
    """The reason that a hint gives here. Fails unless it is true, and sets the move apart from another."""
    seen = view(state, state.turn)
    best, *others = ranked_options(seen, "hint")
    told = reason(seen, best, others)
    if not others:
        assert (told.text == "It is your only move.") == (len(seen.legal_moves) == 1)
        return told
    (check,) = (check for start, check in CHECKS.items() if told.text.startswith(start))
    mine = Played(state, best)
    assert any(check(mine, Played(state, other), **dict(told.values)) for other in others), (str(told), mine.moves)
    return told


def positions(games):
    for number in range(games):
        rules = evolve(CONQUEST if number % 3 == 2 else CLASSIC, fairies=True, empty_display_draw=1 + (number % 7 == 6))
        bots = ("chaser", "wanderer", "chaser", "hoarder", "raider", "settler")[: 2 + number % 5]
        yield from replay(Tournament(bots, f"claims {number}", rules).play(0).record).states[:-1]


def main(games: int = 20) -> None:
    kinds = Counter(checked_reason(state).text for state in positions(games))
    print(*(f"{times:6} {text}" for text, times in kinds.most_common()), f"{kinds.total():6} hints, all true", sep="\n")


if __name__ == "__main__":
    typer.run(main)
