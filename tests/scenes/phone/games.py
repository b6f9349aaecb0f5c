"""A short, whole game of two people that asks every question."""

from attrs import evolve

from ethnos.state.cards import parse_tribe
from ethnos.state.rules import CLASSIC
from tests.scenes.driver import NAMES, record_of

_TRIBES = tuple(map(parse_tribe, ("centaur", "elf", "fairy", "merfolk", "orc", "troll", "wingfolk", "wizard")))
_SHORT = evolve(
    CLASSIC,
    ages=(2,) * 5,
    tribe_count=(8,) * 5,
    copies=1,
    opening_hand=9,
    hand_limit=12,
    display_per_player=3,
    dragons_to_end_age=1,
    dragons_in_whole_deck=True,
    merfolk_bonus_spaces=(1, 3),
    two_player_markers=False,
)

_MOVES = (
    "band orc:duris troll:duris wingfolk:duris",
    "band centaur:ithys elf:ithys fairy:ithys merfolk:ithys orc:ithys",
    "band troll:pelagon wingfolk:pelagon",
    "troll 1",
    "take merfolk:duris",
    "take merfolk:straton",
    "band merfolk:duris",
    "place pelagon",
    "take wingfolk:rhea",
    "take merfolk:althea",
    "band wingfolk:rhea",
    "place straton",
    "take elf:duris",
    "take fairy:rhea",
    "band elf:duris",
    "keep merfolk:althea",
    "band fairy:rhea",
    "swap 1 merfolk:duris",
    "place pelagon",
    "draw",
    "pillage",
    "band wizard:althea wizard:ithys",
    "draw",
    "draw",
)


def every_question(names=NAMES):
    return record_of(2, "4", _SHORT, _TRIBES, names=names, moves=_MOVES)
