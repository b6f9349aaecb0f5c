"""Scores in words: places and payments, what broke a tie, and how a band's Glory adds up."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ethnos.state.bands import band_glory
from ethnos.state.cards import SKELETON
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import Band
from ethnos.state.powers import power_of
from ethnos.state.prizes import MarkerChange, Share
from ethnos.state.results import Decider
from ethnos.state.rules import Rules
from ethnos.state.scoring import final_merit, ranking, verdict
from ethnos.state.table import Table

_PLACES = (message("first"), message("second"), message("third"), message("fourth"), message("fifth"), message("sixth"))


def describe_share(share: Share, on_track: bool = False) -> Message:
    """Such as "3 markers, first by Troll token: +10", to follow the name of a player or of a kingdom."""
    if on_track:
        count = message("space {space}", space=share.count)
    else:
        count = counted("{n} marker", "{n} markers", share.count)
    if not share.has_prize:
        return message("{count}, no prize", count=count)
    return message("{count}, {place}: +{glory}", count=count, place=_place(share), glory=share.glory)


def describe_change(change: MarkerChange) -> Message:
    """Such as "from second to first, +4 Glory", to end a sentence with."""
    after = _place(change.after)
    if change.before is None:
        moved = message("in as {place}", place=after)
    elif (before := _place(change.before)) == after:
        moved = message("still {place}", place=after)
    else:
        moved = message("from {before} to {after}", before=before, after=after)
    return message("{change}, {glory} Glory", change=moved, glory=f"{change.glory:+}")


def _place(share: Share) -> Message:
    place = _PLACES[share.place - 1]
    if share.is_tied:
        place = message("joint {place}", place=place)
    return message("{place} by Troll token", place=place) if share.by_troll else place


def describe_band(rules: Rules, band: Band) -> Message:
    """Its leader, and the sum that its Glory comes from."""
    size = counted("{n} card", "{n} cards", band.size)
    skeletons, bonus = band.cards.count(SKELETON), power_of(band).extra_scoring_size(rules)
    if skeletons == band.size:
        return message("Skeletons alone score no Glory.")
    if skeletons:
        size = counted("{size} – {n} Skeleton", "{size} – {n} Skeletons", skeletons, size=size)
    if bonus:
        size = message("{size} + {bonus} for the {tribe}", size=size, bonus=bonus, tribe=band.leader.tribe)
    return message(
        "{leader} leads {size}: {glory} Glory.", leader=band.leader, size=size, glory=band_glory(rules, band)
    )


def describe_win(final: Table, names: Sequence[str]) -> Message:
    winners, decider = verdict(final)
    if decider is not Decider.GLORY:
        return describe_lead(final, names)
    first, second = sorted(final.glory, reverse=True)[:2]
    return message("{name} won by {glory} Glory.", name=names[winners[0]], glory=first - second)


def describe_lead(scored: Table, names: Sequence[str]) -> Message:
    """Who is ahead on a table whose Age has been scored, with what breaks a tie on Glory."""
    winners, decider = verdict(scored)
    name, (first, second) = names[winners[0]], sorted(scored.glory, reverse=True)[:2]
    match decider:
        case Decider.GLORY:
            return message("{name} is ahead by {glory} Glory.", name=name, glory=first - second)
        case Decider.MARKERS:
            markers = sum(scored.players[winners[0]].markers)
            return message("Tied on Glory: {name} has more markers, {markers} in all.", name=name, markers=markers)
        case Decider.BANDS:
            return message("Tied on Glory and markers: {name} has the larger bands.", name=name)
        case Decider.SHARED:
            return message("Tied on Glory, markers and bands alike.")


def describe_ties(scored: Table, names: Sequence[str]) -> Iterator[Message]:
    """What orders each two players who have the same Glory, from the top."""
    for one, other in pairwise(ranking(scored)):
        ahead, behind = final_merit(scored, one), final_merit(scored, other)
        pair = {"name": names[one], "other": names[other]}
        if ahead == behind:
            yield message("{name} and {other} are tied on Glory, markers and bands alike.", **pair)
        elif ahead[:2] == behind[:2]:
            yield message("{name} beats {other} by having the larger bands.", **pair)
        elif ahead[0] == behind[0]:
            yield message("{name} beats {other} by having more markers on the map.", **pair)
