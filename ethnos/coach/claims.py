"""The things that can be said for one turn against another. Each is made only where the two differ in it.

None merely says what the move is: the player can see that.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.coach.effects import REAL_RISK, Effects, marker_would_buy, reach
from ethnos.narration.moves import describe_move
from ethnos.state.cards import SKELETON, Card, Kingdom, Tribe
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Draw
from ethnos.state.odds import chance_age_ends
from ethnos.state.phases import Question
from ethnos.state.powers import POWERS

SMALL_BAND = 3
"""A band is small if it has at most this many cards, and scores at most this much Glory."""
POOR_ODDS = 0.4
"""A chance that a card fits."""
_POWERLESS = (Tribe.HALFLING, Tribe.SKELETON)
_LEADER_WEIGHTS = {Tribe.CENTAUR: 1.2, Tribe.ELF: 0.8, Tribe.FAIRY: 0.8, Tribe.WIZARD: 1.2}


class Claim(NamedTuple):
    weight: float
    """Roughly what the difference is worth, in Glory."""
    text: Message


def about_dragons(best: Effects, other: Effects) -> Iterator[Claim]:
    view, mine, theirs = best.view, best.chance_to_end_age, other.chance_to_end_age
    held = sum(view.hand_sizes) - len(view.hand)
    if mine >= theirs + REAL_RISK and held:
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
    elif theirs >= mine + REAL_RISK:
        yield Claim(
            3 * theirs, message("Drawing could end the Age at once: a {chance}% risk.", chance=_percent(theirs))
        )
    risk = chance_age_ends(view, len(view.players) - 1 + other.cards_drawn)
    if best.bands_played == 1 and best.glory > 0 and other.recruits and risk >= REAL_RISK:
        text = message("The Age may end before your next turn: make sure of {glory} Glory.", glory=best.glory)
        yield Claim(4 * risk * (best.glory + len(best.marked)), text)


def about_markers(best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    for kingdom in best.marked:
        if kingdom not in other.marked:
            yield _for_a_marker(best, other, kingdom, board.marker_worth[kingdom])
    for kingdom in other.marked:
        if kingdom in best.marked or other.bought(kingdom) > 0 or not all(map(best.bought, best.marked)):
            continue
        if other.prizes_left(kingdom):
            yield Claim(1.5, message("As things stand, a marker in {kingdom} adds no Glory.", kingdom=kingdom))
        else:
            yield Claim(3, message("A marker in {kingdom} buys a place that pays 0.", kingdom=kingdom))


def _for_a_marker(best: Effects, other: Effects, kingdom: Kingdom, worth: float) -> Claim:
    (before, after), bought = best.prize(kingdom), best.bought(kingdom)
    if bought > max(other.bought_in_all, other.bought(kingdom)):  # a Troll token can win a tie with no marker
        if bought == after - before:
            text = message(
                "{kingdom} would then pay you {after} Glory this Age, not {before}.",
                kingdom=kingdom,
                after=after,
                before=before,
            )
        else:
            text = message(
                "As things stand, it adds {glory} Glory in {kingdom} by the game's end.", kingdom=kingdom, glory=bought
            )
        return Claim(worth, text)
    (had, has), top = best.lead(kingdom), best.view.tokens[kingdom][best.view.last_age - 1]
    if had > 0:
        text = message("It guards your lead in {kingdom}, whose top prize is {glory}.", kingdom=kingdom, glory=top)
    elif has > 0:
        text = message("It puts you ahead in {kingdom}, whose top prize is {glory}.", kingdom=kingdom, glory=top)
    else:
        text = message("It gains on the leader in {kingdom}, whose top prize is {glory}.", kingdom=kingdom, glory=top)
    return Claim(worth / 2, text)


def about_bands(best: Effects, other: Effects) -> Iterator[Claim]:
    """A second band outweighs all else, since whatever it earns would seem untrue of the first."""
    gained = best.glory - other.glory
    if best.second_band and best.second_band != other.second_band:
        yield Claim(inf, message("In the same turn you can add {band}.", band=describe_move(best.second_band)))
    elif other.recruits:
        yield from _for_playing_now(best, other)
    elif gained > 0:
        yield Claim(gained, message("Your bands would score {glory} Glory more this Age.", glory=gained))
    if best.recruits and other.bands_played == 1:
        yield from _for_waiting(other)
    if (saved := other.given_away - best.given_away) > 0:
        if best.recruits:
            text = counted("A band now would give {n} card away.", "A band now would give {n} cards away.", saved)
        else:
            text = counted("It leaves rivals {n} card fewer.", "It leaves rivals {n} cards fewer.", saved)
        yield Claim(0.45 * saved, text)


def _for_playing_now(best: Effects, other: Effects) -> Iterator[Claim]:
    """A move that recruits keeps its band for later, so against one the band's own Glory says little."""
    if best.glory >= max(best.view.rules.band_glory) and best.bands_played == 1:
        yield Claim(5, message("A larger band would score no more than these {glory} Glory.", glory=best.glory))
    elif best.bands_played and other.cards_drawn and other.chance_to_grow <= POOR_ODDS:
        text = message("Only {chance}% of draws would grow your largest band.", chance=_percent(other.chance_to_grow))
        yield Claim(1.5, text)
    elif best.glory > 0:
        yield Claim(
            0.2 * best.glory, message("It banks {glory} Glory, and frees you for a new band.", glory=best.glory)
        )


def _for_waiting(band: Effects) -> Iterator[Claim]:
    size, glory = band.size_played, band.glory
    if size <= SMALL_BAND and glory <= SMALL_BAND:
        text = message("A band of {size} now would score just {glory} Glory: let it grow.", size=size, glory=glory)
        if not glory:
            text = message("A band of {size} now would score nothing: let it grow.", size=size)
        yield Claim(1.4 if band.marked else 2, text)
    elif chance_age_ends(band.view, len(band.view.players)) < REAL_RISK / 2:
        yield Claim(0.6, message("The Age should last another round, so your band has time to grow."))


def about_powers(best: Effects, other: Effects) -> Iterator[Claim]:
    mine, theirs = best.me, other.me
    if mine.track > theirs.track:
        text = message("It takes you to space {space} of the Merfolk track.", space=mine.track)
        yield Claim(0.7 * (mine.track - theirs.track), text)
    if len(mine.horde) > len(theirs.horde):
        yield Claim(1 + len(mine.horde), message("It brings your horde up to {size}.", size=len(mine.horde)))
    if (more := sum(mine.trolls) - sum(theirs.trolls)) > 0:
        if best.ties_won > other.ties_won:
            text = counted(
                "Your Trolls would win ties against {n} rival.",
                "Your Trolls would win ties against {n} rivals.",
                best.ties_won,
            )
        else:
            text = message("Stronger Trolls make it harder for a rival to win a tie with you.")
        yield Claim(more, text)
    if mine.glory > theirs.glory:
        yield Claim(3, message("It wins the Giant token and {glory} Glory.", glory=best.view.rules.giant_glory))
    if not best.recruits or best.view.question is Question.WIZARD_DRAW:
        yield from _about_the_next_band(best, other)


def _about_the_next_band(best: Effects, other: Effects) -> Iterator[Claim]:
    if best.cards_drawn > other.cards_drawn and best.chance_to_end_age < 1:
        text = counted(
            "The Wizard saves you {n} turn of recruiting.",
            "The Wizard saves you {n} turns of recruiting.",
            best.cards_drawn,
        )
        yield Claim(1.5 * (best.cards_drawn - other.cards_drawn), text)
    if best.largest_held > other.largest_held:
        text = message("You start your next turn with a band of {size} in hand.", size=best.largest_held)
        yield Claim(best.largest_held, text)


def about_cards(best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    view = best.view
    if best.taken:
        yield from _about_taking(best.taken, best, other, board)
    elif isinstance(best.move, Draw) and view.question is Question.ACTION:
        yield from _about_drawing(best, other)
    if best.largest_held == other.largest_held and not best.cards_drawn + other.cards_drawn:
        chance, less = _percent(best.chance_to_grow), _percent(other.chance_to_grow)
        if chance > less:
            text = message("{chance}% of draws would then grow your band, not {less}%.", chance=chance, less=less)
            yield Claim(0.04 * (chance - less), text)
    if best.recruits and other.recruits and best.cards_drawn != other.cards_drawn:
        holds_more = len(view.hand) * len(view.players) >= sum(view.hand_sizes)
        if best.taken and holds_more:
            yield Claim(0.1, message("It leaves the deck alone, so you have longer to play your hand."))
        elif other.taken and not holds_more:
            yield Claim(0.1, message("Drawing hurries the Age's end while rivals hold more cards than you."))


def _about_taking(card: Card, best: Effects, other: Effects, board: BoardValue) -> Iterator[Claim]:
    view = best.view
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
        text = message("It gives you a new leader's power: {tribe}.", tribe=card.tribe)
        yield Claim(_LEADER_WEIGHTS.get(card.tribe, 0.3), text)
    if card.kingdom is not None and (POWERS[card.tribe].places_marker or view.rules.kingdom_bands) and other.recruits:
        rival_card = other.taken.kingdom if other.taken else None
        glory, less = (0 if there is None else marker_would_buy(view, there) for there in (card.kingdom, rival_card))
        if glory > less:
            text = message(
                "It builds towards {kingdom}, where a marker would add {glory} Glory.",
                kingdom=card.kingdom,
                glory=glory,
            )
            yield Claim(0.06 * (glory - less), text)
    more = best.most_like_taken(best.after.display)
    if more > other.most_like_taken(other.after.display):
        text = counted(
            "The display has {n} more card to go with it.", "The display has {n} more cards to go with it.", more
        )
        yield Claim((0.5 if other.taken else 0.2) * more, text)
    if (denied := best.denies) > max(1, other.denies):
        yield Claim(0.45 * denied, message("It denies a rival who was seen to take {count} like it.", count=denied))


def _about_drawing(best: Effects, other: Effects) -> Iterator[Claim]:
    size, share = best.largest_held, best.chance_to_grow
    if size and other.largest_held <= size and share:
        if other.taken:
            text = message(
                "{card} would not grow your band of {size}; {chance}% of draws would.",
                card=other.taken,
                size=size,
                chance=_percent(share),
            )
        else:
            text = message("{chance}% of draws would grow your band of {size}.", chance=_percent(share), size=size)
        yield Claim(size * share + 0.3, text)
    if (card := other.taken) is SKELETON:
        yield Claim(0.3, message("A Skeleton cannot lead, and adds nothing to a band's Glory."))
    elif card and card.kingdom is not None:
        if not POWERS[card.tribe].places_marker:
            yield Claim(0.3, message("{card} would place no marker as a leader.", card=card))
        elif not marker_would_buy(best.view, card.kingdom):
            text = message("{card} leads to a kingdom where a marker adds no Glory.", card=card)
            yield Claim(0.3, text)
        if not other.most_like_taken(other.after.display):
            yield Claim(0.2, message("Nothing else on display goes with {card}.", card=card))


def _percent(chance: float) -> int:
    return max(1, min(99, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)
