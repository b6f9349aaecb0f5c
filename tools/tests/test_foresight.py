"""A preview equals what then happens, and staging a move's events gives the next view."""

import random
from functools import cache
from typing import get_args

import pytest
from attrs import evolve

from ethnos import legal_moves, new_game, play
from ethnos.state.cards import TRIBES, Tribe
from ethnos.state.events import Event
from ethnos.state.moves import DRAW, Band, Swap
from ethnos.state.rules import CLASSIC, CONQUEST
from tools.random_play.foresight import check_preview, check_staging

SCARCE = {"markers": 5, "markers_with_merfolk": 5, "merfolk_bonus_spaces": (1, 2, 3, 5, 8, 12)}
GAMES = [
    (3, CLASSIC, "centaur elf fairy giant orc"),
    (4, evolve(CLASSIC, empty_display_draw=2), "dwarf fairy halfling skeleton troll wizard"),
    (2, evolve(CLASSIC, **SCARCE), "fairy merfolk minotaur orc wingfolk"),
    (2, CONQUEST, "fairy giant merfolk orc wingfolk"),
    (3, evolve(CONQUEST, kingdom_capacity=(1,) * 5, **SCARCE), "centaur fairy merfolk minotaur wingfolk"),
]


@cache
def steps(players, rules, tribes):
    """Each position of a random game, the move made there, and what came of it."""
    state, dice, played = new_game(players, tribes, rules, tribes.split()), random.Random(tribes), []
    while not state.is_over:
        moves = legal_moves(state)
        chosen = DRAW if DRAW in moves and dice.random() < 0.4 else dice.choice(moves)
        following, events = play(state, chosen)
        played.append((state, chosen, events, following))
        state = following
    return played


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_staging_a_moves_events_gives_the_next_view(game):
    for state, _, events, following in steps(*game):
        for seat in (state.turn, None):
            check_staging(state, events, following, seat)


@pytest.mark.parametrize("game", GAMES, ids=range(len(GAMES)))
def test_a_preview_equals_what_then_happens(game):
    for state, *_ in steps(*game):
        plays = [option for option in legal_moves(state) if isinstance(option, Band | Swap)]
        for option in plays[:: len(plays) // 3 + 1]:
            check_preview(state, option)


def test_those_games_hold_every_kind_of_event_and_every_leader():
    played = [step for game in GAMES for step in steps(*game)]
    assert {type(event) for _, _, events, _ in played for event in events} == set(get_args(Event))
    leaders = {chosen.leader.tribe for _, chosen, _, _ in played if isinstance(chosen, Band)}
    assert leaders == set(TRIBES) - {Tribe.SKELETON}
