"""Positions from text, and short ways to play on from them.

>>> state = position("dwarf:duris dwarf:rhea*2 elf:ithys", duris=(2, 0, 0))
>>> after(state, "band dwarf:duris dwarf:rhea*2").markers_in(DURIS)
(3, 0, 0)
"""

import random
import re

import pytest
from attrs import evolve

from ethnos import IllegalMoveError, legal_moves, new_game, parse_move, play
from ethnos.state.cards import BASE_TRIBES, DRAGONS, KINGDOMS, Dragon, Tribe, in_order, parse_card, parse_kingdom
from ethnos.state.moves import Band, Draw, Take
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.table import Player

ALTHEA, DURIS, ITHYS, PELAGON, RHEA, STRATON = KINGDOMS


def spelt_out(text):
    """`skeleton*3` stands for three Skeletons."""
    return re.sub(r"(\S+)\*(\d+)", lambda match: " ".join([match[1]] * int(match[2])), text)


def cards(text):
    """Allies and Dragons, in the order written."""
    return tuple(Dragon(word) if word in DRAGONS else parse_card(word) for word in spelt_out(text).split())


def band(text):
    return Band(cards(text))


def move(text):
    return parse_move(spelt_out(text))


def position(*hands, players=3, rules=CLASSIC, tribes=None, tokens=None, glory=(), track=(), **rest):
    """A table on which seat 0 is to choose an action, and nothing lies but what is named.

    Piles are text: `hands` from seat 0 on, `display`, `deck` (top first), `discards` and the `dragons` drawn.
    A kingdom's name takes its markers, by seat: `rhea=(2, 0, 1)`. So do `glory`, `track`, `trolls` (tuples),
    `hordes` ("rhea duris"), `known` (cards) and `bands` ("elf:rhea elf:duris, orc:rhea"); later seats may be
    left out. `tokens` lie in every kingdom, and are otherwise worth nothing. Any other field of `State` may be set.
    The Giant token lies on its holder's largest Giant-led band.
    The tribes are those named in `tribes`, by a card or by a piece, filled up with others that change no scoring.
    """

    def by_seat(values, default):
        return (*values, *[default] * (players - len(values)))

    def tables(text):
        return tuple(band(part) for part in text.split(",") if part)

    markers = zip(*(by_seat(rest.pop(str(kingdom), ()), 0) for kingdom in KINGDOMS), strict=True)
    columns = {
        "glory": by_seat(glory, 0),
        "markers": tuple(markers),
        "track": by_seat(track, 0),
        "trolls": by_seat(rest.pop("trolls", ()), ()),
        "horde": [tuple(sorted(map(parse_kingdom, text.split()))) for text in by_seat(rest.pop("hordes", ()), "")],
        "known": [in_order(cards(text)) for text in by_seat(rest.pop("known", ()), "")],
        "bands": [tables(text) for text in by_seat(rest.pop("bands", ()), "")],
    }
    seats = tuple(Player(**{name: column[seat] for name, column in columns.items()}) for seat in range(players))
    held = tuple(in_order(cards(text)) for text in by_seat(hands, ""))
    piles = {name: cards(rest.pop(name, "")) for name in ("display", "deck", "discards", "dragons")}

    start = new_game(players, "position", rules)
    laid = [played.cards for seat in seats for played in seat.bands]
    named = {card.tribe for pile in (*held, *piles.values(), *laid) for card in pile if card not in DRAGONS}
    named |= set(map(Tribe, (tribes or "").split()))
    pieces = {Tribe.ORC: any(columns["horde"]), Tribe.MERFOLK: any(track), Tribe.GIANT: "giant_holder" in rest}
    named |= {tribe for tribe, on_table in pieces.items() if on_table}
    plain = [tribe for tribe in BASE_TRIBES if tribe not in (*named, Tribe.GIANT, Tribe.MERFOLK)]
    holder = rest.get("giant_holder")
    giants = [played for played in seats[holder or 0].bands if played.leader.tribe is Tribe.GIANT]
    fields = {
        "tribes": tuple(sorted([*named, *plain[: max(0, len(start.tribes) - len(named))]])),
        "tokens": (tokens or (0,) * start.last_age,) * len(KINGDOMS),
        "players": seats,
        "hands": held,
        "turn": 0,
        "sleeper": None,
        "giant_band": None if holder is None else max(giants, key=lambda played: played.size, default=None),
    }
    return evolve(start, **fields | piles | rest)


def conquest(*hands, **rest):
    return position(*hands, rules=CONQUEST, **rest)


def after(state, *moves):
    for text in moves:
        state, _ = play(state, move(text))
    return state


def events_of(state, *moves):
    """The events of the last of these moves."""
    return play(after(state, *moves[:-1]), move(moves[-1]))[1]


def options(state):
    """The legal moves, as text."""
    return {str(option) for option in legal_moves(state)}


def why_not(state, text):
    """What a player is told about a move, which must be refused."""
    with pytest.raises(IllegalMoveError) as refused:
        play(state, move(text))
    return str(refused.value)


def at_last_dragon(state):
    """The same position with the Age's last Dragon on top of the deck."""
    return evolve(state, dragons=DRAGONS[:2], deck=(DRAGONS[2], *state.deck))


def age_ended(state):
    """The position after the player to move has drawn the last Dragon."""
    return after(at_last_dragon(state), "draw")


def random_game(start, seed):
    """Every state of a game played at random, though with enough recruiting for hands to fill."""
    dice, states = random.Random(seed), [start]
    while moves := legal_moves(states[-1]):
        recruits = [option for option in moves if isinstance(option, Take | Draw)]
        states.append(play(states[-1], dice.choice(recruits if recruits and dice.random() < 0.7 else moves))[0])
    return states
