"""The numbers in the evaluation. `tools/tune.py` finds them, and `data/weights.json` holds them."""

import json
from functools import cache
from pathlib import Path

from attrs import frozen

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "weights.json"


@frozen(cache_hash=True)
class Weights:
    """In Glory, unless said otherwise."""

    turn: float
    """What a turn could earn if it were spent on something else."""
    pace: float
    """The share of turns on which a card leaves the deck."""
    drift: float
    """How far a lead in markers drifts in an Age, as a variance."""
    arrival: float
    """Ages until a player who is absent from a kingdom has an even chance of being there."""
    marker: float
    """The scale of what a marker adds to the prizes expected."""
    presence: float
    """Any marker, wherever it goes."""
    crowding: float
    """The further turns that each successive card wanted from the display costs, as rivals take them too."""
    luck: float
    """The scale of the chance that a turn finds a card for a plan."""
    fallback: float
    """The share of the second-best plan that counts."""
    card: float
    """Any card in hand."""
    first_draw: float
    """Drawing into a hand that has no plan."""
    draw: float
    """Drawing into any other hand, beyond what it may do for the best plan."""
    band: float
    """Playing any band."""
    gift: float
    """The cost of each card discarded."""
    centaur: float
    elf: float
    giant: float
    """The share of the Giant token's bonus that a band of six expects to keep."""
    merfolk: float
    """The share of a bonus marker that counts for progress towards it."""
    orc: float
    """A horde marker, beyond its plunder, for each Age still to play."""
    troll: float
    """Each point of a Troll token."""
    wizard: float
    """Each card that a Wizard draws."""


@cache
def tuned_weights() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
