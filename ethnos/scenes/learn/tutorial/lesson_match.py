"""A match from a position laid out for teaching. It is never saved."""

from collections.abc import Iterable

from ethnos.language import tr
from ethnos.match.match import Control, Match
from ethnos.records.position import RIVAL, Position
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.scenes.setup.presets import first_game_tribes
from ethnos.state.cards import TRIBES
from ethnos.state.moves import Move
from ethnos.state.rules import Rules


def lesson_match(position: Position, rules: Rules, moves: Iterable[Move] = ()) -> Match:
    """Its tribes are those on show, made up to a game's number with the plainest."""
    wanted = dict.fromkeys([*(card.tribe for card in position.placed), *first_game_tribes(len(TRIBES))])
    tribes = tuple(sorted(list(wanted)[: rules.tribe_count_for(2)]))
    seats = Seat(tr("Hero")), Seat(tr("Fox"), "wanderer")
    match = Match(replay(Record("lesson", seats, rules, tribes, tuple(map(str, moves)), position=position)))
    match.controls[RIVAL] = Control.SCRIPT
    return match
