"""What is said about each trial. It is here, and not in the trial's file, so that it can be translated."""

from collections.abc import Mapping
from typing import NamedTuple

from ethnos.language import say
from ethnos.state.messages import Message, message


class TrialWords(NamedTuple):
    title: Message
    twist: Message
    lesson: Message


TRIAL_WORDS = {
    "halls": TrialWords(
        message("The Deep Halls"),
        message("A Dwarf's band scores as if it had two more cards."),
        message("One large band pays more than two small ones."),
    ),
    "wings": TrialWords(
        message("On the Wing"),
        message("A band must be all of one tribe."),
        message("Wingfolk carry a marker to the richest kingdom."),
    ),
    "feast": TrialWords(
        message("The Harvest Feast"),
        message("Halflings are everywhere, and the largest bands pay up to 36."),
        message("Glory can be won without a single marker."),
    ),
    "tide": TrialWords(
        message("High Tide"),
        message("The lead on the Merfolk track pays 12 Glory."),
        message("The track is a seventh kingdom, and it pays markers too."),
    ),
    "giants": TrialWords(
        message("The Tallest Giant"),
        message("Taking the Giant token pays 5 Glory each time."),
        message("Beat the largest Giant band by one card, and no more."),
    ),
    "horde": TrialWords(
        message("The Great Horde"),
        message("Pillaging pays double."),
        message("Lead with Orcs of different kingdoms: even a lone Orc counts."),
    ),
    "packs": TrialWords(
        message("Light Packs"),
        message("A hand holds only five cards."),
        message("Elves and Wizards spare you from starting again with nothing."),
    ),
    "toll": TrialWords(
        message("The Troll's Toll"),
        message("Everyone has only four markers."),
        message("When markers are few, ties are many, and Trolls win them."),
    ),
    "dragons": TrialWords(
        message("Dragon Season"),
        message("The second Dragon ends the Age, and the first raises its banner."),
        message("Cards in your hand are worth nothing when the Age ends."),
    ),
    "stampede": TrialWords(
        message("The Stampede"),
        message("Everyone starts with eight cards, and you must win by a distance."),
        message("Lead with a Centaur, and play what you would have given away."),
    ),
    "siege": TrialWords(
        message("The Siege"),
        message("Conquest, where a kingdom holds only three markers."),
        message("Save a strong band to oust a rival late."),
    ),
    "crown": TrialWords(
        message("The Fox's Crown"),
        message("A duel over two Ages, with a display twice as large."),
        message("What you discard is your rival's next band."),
    ),
}


def goal_text(goal: Mapping[str, int]) -> str:
    return " ".join(say(_demand(measure, least)) for measure, least in goal.items())


def _demand(measure: str, least: int) -> Message:
    return {
        "win": message("Win."),
        "margin": message("Win by {glory} Glory.", glory=least),
        "glory": message("Reach {glory} Glory.", glory=least),
        "largest_band": message("Play a band of {cards} cards.", cards=least),
        "kingdoms": message("Gain {glory} Glory from kingdoms.", glory=least),
        "bands": message("Gain {glory} Glory from bands.", glory=least),
        "merfolk": message("Gain {glory} Glory from the track.", glory=least),
        "giant": message("Gain {glory} Glory from Giants.", glory=least),
        "horde": message("Gain {glory} Glory by pillaging.", glory=least),
    }[measure]
