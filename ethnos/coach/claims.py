"""The things that can be said for one line against another. Each is made only where the two differ in it."""

from collections.abc import Iterator
from typing import NamedTuple

from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.bots.hidden import unseen_cards
from ethnos.coach.effects import Effects, reach
from ethnos.state.cards import SKELETON, Tribe
from ethnos.state.hands import belong_together
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Draw, Swap
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question

WORTH_A_WARNING = 0.15
"""A chance that the Age ends."""
SMALL_BAND = 3
"""A band is small if it has at most this many cards, and scores at most this much Glory."""
_POWERLESS = (Tribe.HALFLING, Tribe.SKELETON)
_LEADER_WEIGHTS = {Tribe.CENTAUR: 1.2, Tribe.ELF: 0.8, Tribe.FAIRY: 0.8, Tribe.WIZARD: 1.2}


class Claim(NamedTuple):
    weight: float
    """Roughly what the difference is worth, in Glory."""
    text: Message


def about_dragons(best: Effects, other: Effects) -> Iterator[Claim]:
    view, mine, theirs = best.view, best.chance_to_end_age, other.chance_to_end_age
    held = sum(view.hand_sizes) - len(view.hand)
    if mine >= theirs + WORTH_A_WARNING and held:
        if mine == 1:
            yield Claim(
                5,
                counted(
                    "It ends the Age while rivals hold {n} unplayed card.",
                    "It ends the Age while rivals hold {n} unplayed cards.",
                    held,
                ),
            )
        elif held > len(view.hand) * (len(view.players) - 1):
            text = message(
                "It may end the Age ({chance}%) while rivals hold more cards than you.", chance=_percent(mine)
            )
            yield Claim(4 * mine, text)
    elif mine == 1 > theirs:
        yield Claim(5, message("It ends the Age before rivals can score again."))
    if theirs == 1 > mine:
        yield Claim(1.5, message("Drawing would end the Age at once."))
    elif theirs >= mine + WORTH_A_WARNING:
        yield Claim(
            3 * theirs, message("Drawing could end the Age at once: a {chance}% risk.", chance=_percent(theirs))
        )
    risk = chance_age_ends(view, len(view.players) - 1 + other.cards_drawn)
    if best.bands_played == 1 and best.glory > 0 and other.recruits and risk >= WORTH_A_WARNING:
        text = message("The Age may end before your next turn: make sure of {glory} Glory.", glory=best.glory)
        yield Claim(4 * risk * (best.glory + len(best.marked)), text)


def about_bands(best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    """A move that recruits keeps its band for later, so against one the band's own Glory says little."""
    for kingdom in best.marked:
        if kingdom not in other.marked:
            weight, gain = board.marker_worth[kingdom], best.prize_gain(kingdom)
            if best.takes_lead(kingdom):
                yield Claim(weight, message("It gets you the most markers in {kingdom}.", kingdom=kingdom))
            elif gain > 0:
                text = message(
                    "It gets you a marker in {kingdom}, now worth {glory} Glory.", kingdom=kingdom, glory=gain
                )
                yield Claim(weight, text)
            else:
                yield Claim(weight, message("It gets you a marker in {kingdom}.", kingdom=kingdom))
    gained = (best.glory - other.glory) * (0.5 if other.recruits else 1)
    if best.bands_played > max(1, other.bands_played):
        yield Claim(3 + gained, message("It lets you play {bands} bands in one turn.", bands=best.bands_played))
    elif swap := next((move for move in best.moves if isinstance(move, Swap) and move not in other.moves), None):
        yield Claim(
            3 + gained,
            message(
                "It gets you a rival's band of {size}, led by {leader}.", size=swap.band.size, leader=swap.band.leader
            ),
        )
    elif gained > 0 and best.glory > 0 and best.bands_played == 1:
        yield Claim(gained, message("It scores {glory} Glory when the Age ends.", glory=best.glory))
    yield from _about_powers(best, other)
    if (saved := other.given_away - best.given_away) > 0:
        if best.recruits:
            yield Claim(
                0.4 * saved,
                counted("A band now would give {n} card away.", "A band now would give {n} cards away.", saved),
            )
        elif best.given_away:
            yield Claim(
                0.5 * saved, counted("It gives only {n} card away.", "It gives only {n} cards away.", best.given_away)
            )
        else:
            yield Claim(0.5 * saved, message("It gives no card away."))


def _about_powers(best: Effects, other: Effects) -> Iterator[Claim]:
    mine, theirs = best.me, other.me
    if mine.track > theirs.track:
        text = message("It takes you to space {space} of the Merfolk track.", space=mine.track)
        yield Claim(0.7 * (mine.track - theirs.track), text)
    if len(mine.horde) > len(theirs.horde):
        yield Claim(1 + len(mine.horde), message("It brings your horde up to {size}.", size=len(mine.horde)))
    if (more := sum(mine.trolls) - sum(theirs.trolls)) > 0:
        yield Claim(more, message("It brings your Trolls, who break ties, up to {value}.", value=sum(mine.trolls)))
    if mine.glory > theirs.glory:
        yield Claim(3, message("It wins the Giant token and {glory} Glory.", glory=best.view.rules.giant_glory))


def about_cards(best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    is_plain_draw = best.view.question is Question.ACTION and best.recruits and best.cards_drawn == 1
    others_cards = 1 if other.taken else other.cards_drawn
    if best.cards_drawn > others_cards and best.chance_to_end_age < 1 and not is_plain_draw:
        text = counted("It lets you draw {n} card.", "It lets you draw {n} cards.", best.cards_drawn)
        yield Claim(1.5 * (best.cards_drawn - other.cards_drawn), text)
    if best.recruits and other.bands_played == 1 and other.size_played <= SMALL_BAND and other.glory <= SMALL_BAND:
        text = message(
            "A band of {size} now would score just {glory} Glory: let it grow.",
            size=other.size_played,
            glory=other.glory,
        )
        yield Claim(0.5 if other.marked else 1, text)
    if best.taken:
        yield from _about_taking(best, other, board)
    elif isinstance(best.move, Draw):
        yield from _about_drawing(best, other)
    elif best.largest_held > other.largest_held:
        yield Claim(best.largest_held, message("It keeps a band of {size} in your hand.", size=best.largest_held))


def _about_taking(best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    view, card = best.view, best.taken
    assert card is not None
    size = max((band.size for band in best.bands_held if card in band.cards), default=1)
    if size > 1 and size > max(other.largest_held, other.size_played):
        yield Claim(0.5 * size, message("With this card you hold a band of {size}.", size=size))
    if gained := best.within_reach - other.within_reach - set(other.marked) - reach(view, view.turn):
        kingdom = max(sorted(gained), key=board.marker_worth.__getitem__)
        text = message("With this card you can place a marker in {kingdom}.", kingdom=kingdom)
        yield Claim(0.4 * board.marker_worth[kingdom], text)
    if card is SKELETON:
        yield Claim(0.8, message("A Skeleton fits any band."))
    elif card.tribe not in (*_POWERLESS, *(held.tribe for held in view.hand + other.after.hand)):
        yield Claim(
            _LEADER_WEIGHTS.get(card.tribe, 0.3),
            message("It gives you a new leader's power: {tribe}.", tribe=card.tribe),
        )
    more = best.most_like_taken(best.after.display)
    if other.taken and more > other.most_like_taken(other.after.display):
        yield Claim(
            0.5 * more,
            counted(
                "The display has {n} more card to go with it.", "The display has {n} more cards to go with it.", more
            ),
        )
    if (denied := best.denies) > max(1, other.denies):
        yield Claim(0.45 * denied, message("It denies a rival who was seen to take {count} like it.", count=denied))


def _about_drawing(best: Effects, other: Effects) -> Iterator[Claim]:
    view, size = best.view, best.largest_held
    if view.question is not Question.ACTION or not size or other.largest_held > size:
        return
    largest = [band for band in best.bands_held if band.size == size]
    unseen = unseen_cards(view)
    fitting = [card for card in unseen if any(belong_together(view.rules, (*band.cards, card)) for band in largest)]
    if fitting:
        share = len(fitting) / len(unseen)
        yield Claim(
            size * share + 0.3,
            message("{chance}% of the unseen cards would grow a band of {size}.", chance=_percent(share), size=size),
        )


def _percent(chance: float) -> int:
    return max(1, min(99, round(100 * chance))) if chance < 1 else 100
