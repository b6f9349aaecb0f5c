"""Holds the two second forms of the rules to the engine: the preview before a move, and the staging during it."""

import re

from attrs import asdict, evolve

from ethnos import legal_moves, play, view
from ethnos.scenes.table.staging import landed, lifted
from ethnos.state import events as happened
from ethnos.state.moves import Band, Keep, Place, Swap, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.preview import preview, preview_swap
from ethnos.state.results import Earnings
from ethnos.state.scoring import age_scoring
from ethnos.state.view import onlooker_view

_NEVER_STAGED = ("turn", "question", "bonus_markers", "age_ender", "history", "winners")
_NO_PROMISE = r"|Scores as .*|Strength .*|The Giant token needs .*|No rival has .*"
"""Previews after which nothing further happens."""


def check_staging(before, events, after, seat):
    """For this seat's view, or with None an onlooker's."""
    staged, true = (onlooker_view(state) if seat is None else view(state, seat) for state in (before, after))
    for event in (event.seen_by(seat) for event in events):
        staged = landed(lifted(staged, event), event)
    assert _shown(staged, after.age > before.age) == _shown(true, after.age > before.age), "staging gives the next view"


def _shown(seen, dealt_anew):
    if dealt_anew:
        return [(player.glory, player.markers, player.horde, player.track) for player in seen.players]
    shown = {name: value for name, value in asdict(seen, recurse=False).items() if name not in _NEVER_STAGED}
    return shown | {"players": [evolve(player, earnings=Earnings()) for player in seen.players]}


def check_preview(state, move):
    """For a band, or a Fairy's swap."""
    seat, seen = state.turn, view(state, state.turn)
    foreseen = preview(seen, seat, move) if isinstance(move, Band) else preview_swap(seen, move)
    after, events = play(state, move)

    if after.question is Question.FLIGHT:
        assert legal_moves(after) == tuple(map(Place, foreseen.targets)), "a preview names the marker's kingdoms"
        for flight in legal_moves(after):
            ousts = [oust for oust in foreseen.ousts if oust[0] is flight.kingdom]
            assert ousts == _ousts(play(after, flight)[1]), "a preview names who is ousted"
    else:
        placed = tuple(event.kingdom for event in events if isinstance(event, happened.MarkerPlaced))
        assert placed == foreseen.targets, "a preview names the marker's kingdom"
        assert _ousts(events) == list(foreseen.ousts), "a preview names who is ousted"
    assert bool(foreseen.obstacle) != bool(foreseen.targets), "a preview says why there is no marker"

    kept_bands = state.mover.bands[:-1] if isinstance(move, Swap) else state.mover.bands
    without_it = evolve(state, players=(evolve(state.mover, bands=kept_bands),) * len(state.players))
    gain = age_scoring(after)[-1].glory[seat] - age_scoring(without_it)[-1].glory[seat]
    assert gain == foreseen.glory, "a preview gives the band's Glory"

    discarded = [event.cards for event in events if isinstance(event, happened.Discarded)]
    assert (discarded[0] if discarded else after.hands[seat]) == foreseen.given_away, "a preview shows the discard"
    assert foreseen.may_give_fewer == (after.question in (Question.KEEP, Question.NEXT_BAND)), "and if it may shrink"
    assert re.fullmatch(_promise(after, events), str(foreseen.power or "")), "a preview tells what the power does"


def _ousts(events):
    return [(event.kingdom, event.rival) for event in events if isinstance(event, happened.Ousted)]


def _promise(after, events):
    """A pattern for the preview's sentence, worked out from nothing but what then happened."""
    for event in events:
        match event:
            case happened.HordeJoined(_, kingdom):
                return f"{kingdom.label} joins your horde."
            case happened.GiantTaken():
                return "It wins the Giant token."
            case happened.GiantMoved():
                return "The Giant token comes with it."
            case happened.TrackAdvanced(_, _, end):
                bonuses = _bonus_markers_placed(after)
                return f"Space {end}: {bonuses} bonus markers?." if bonuses else f"Swims to space {end}."
    moves = legal_moves(after)
    match after.question:
        case Question.NEXT_BAND:
            return "You may play another band."
        case Question.KEEP:
            return f"You may keep {max(len(move.cards) for move in moves if isinstance(move, Keep))} cards?."
        case Question.TROLL_TOKEN:
            return f"A Troll token of up to {max(move.value for move in moves if isinstance(move, TakeTroll))}."
        case Question.SWAP:
            return f"You may swap it: {sum(isinstance(move, Swap) for move in moves)} bands? .*"
        case Question.WIZARD_DRAW:
            return f"You may then draw {after.band.size} cards?."
    return _NO_PROMISE


def _bonus_markers_placed(state):
    placed = 0
    while state.question is Question.BONUS_MARKER:
        state, _ = play(state, legal_moves(state)[0])
        placed += 1
    return placed
