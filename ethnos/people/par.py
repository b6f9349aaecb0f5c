"""Par for a daily deal: the Glory that the strongest bot makes from the person's seat."""

from datetime import date
from functools import partial

from attrs import evolve

from ethnos.bots.levels import BOT_NAMES
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.people.cache import load_cache, save_cache
from ethnos.people.daily import daily_deal
from ethnos.people.steps import Steps
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay

PAR_BOT = BOT_NAMES[-1]

_CACHE = "par"
_MOVES_A_STEP = 24


def known_pars() -> dict[date, int]:
    return {date.fromisoformat(day): par for day, par in load_cache(_CACHE).items()}


def find_par(day: date) -> Steps[int]:
    if day in (known := known_pars()):
        return known[day]
    moves, par = (), None
    while par is None:
        moves, par = yield partial(_play_on, evolve(daily_deal(day, Seat("Par", PAR_BOT)), moves=moves))
    save_cache(_CACHE, load_cache(_CACHE) | {day.isoformat(): par})
    return int(par)


def _play_on(record: Record) -> tuple[tuple[str, ...], int | None]:
    """The moves after a few more, and the first seat's Glory if they end the game."""
    match = Match(replay(record))
    bots = MatchDriver(match, Worker())
    while match.to_move is not None and len(match.record.moves) < len(record.moves) + _MOVES_A_STEP:
        bots.update(0, 0)
    return match.record.moves, match.view(None).glory[0] if match.to_move is None else None
