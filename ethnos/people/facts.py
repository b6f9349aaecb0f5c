"""What the statistics need to know of one saved game. These are named tuples, so the index stores them as they are."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from itertools import chain
from typing import Any, NamedTuple

from ethnos.records.help import help_began, is_early
from ethnos.records.record import DAILY, TRIAL, person_key
from ethnos.records.replay import Replay
from ethnos.state.events import BandPlayed
from ethnos.state.moves import Band
from ethnos.state.results import glory_by_source
from ethnos.state.scoring import final_merit


class Score(NamedTuple):
    """How one seat did."""

    name: str
    bot: str | None
    colour: str | None
    portrait: str | None
    changed_hands: bool
    """Whether a bot moved for this person, or this bot's seat went to anyone else."""
    hinted: bool
    helped_late: bool
    """Whether the first hint or change of hands came only after the seat's first ten turns."""
    place: int
    """From 1. Seats that tie share a place."""
    win: float
    """A shared win is split."""
    glory: int
    margin: int
    """Glory above the best rival's."""
    largest_band: int
    tribe: str | None
    """The tribe that led the most of this seat's cards."""
    kingdoms: int
    bands: int
    merfolk: int
    giant: int
    horde: int
    knew_the_deal: bool
    """Whether this person had finished the same deal before. No record says so: the hall of fame works it out."""
    learnt_it_late: bool
    """Whether they finished that other game only after this one had begun."""

    @property
    def is_helped(self) -> bool:
        return self.changed_hands or self.hinted

    @property
    def is_earned(self) -> bool:
        """Whether the result can count in this person's favour: as a win, a best, a record or a higher rating."""
        return not self.is_helped and not self.knew_the_deal

    @property
    def is_practice(self) -> bool:
        """Whether the game counts for this person only as a game played, so that even a loss costs nothing."""
        return self.began_knowing_the_deal or (self.is_helped and not self.helped_late)

    @property
    def began_knowing_the_deal(self) -> bool:
        return self.knew_the_deal and not self.learnt_it_late


class Game(NamedTuple):
    file: str
    began: float
    """When the game began. If the record does not say, this is when its file was last written."""
    ended: float
    """When the game ended, or 0 if the record does not say."""
    modified: float
    id: str | None
    """The id that the game began with, which all its lines of play share."""
    deal: str
    """A digest of the seed and the first deal. Games that share it have the same cards, whoever plays them."""
    fingerprint: str
    """A digest of the deal, the names and the moves, by which copies without an id are known."""
    checksum: str
    """A digest of the whole record, which any change to it alters."""
    finished: bool
    branch: bool
    """Whether it began from another game, or from a lesson's position."""
    secrets_opened: bool
    house_rules: bool
    challenge: str | None
    challenger: str
    """The `person_key` of the first seat, whatever that person has since been renamed."""
    scores: tuple[Score, ...]

    @property
    def time(self) -> float:
        """The time by which games are put in order: when it ended, or else when it began."""
        return self.ended or self.began

    @property
    def is_daily(self) -> bool:
        return (self.challenge or "").startswith(DAILY)

    @property
    def is_trial(self) -> bool:
        return (self.challenge or "").startswith(TRIAL)

    @property
    def is_standard(self) -> bool:
        """Whether it can be compared with other games. House rules cannot, nor a trial, whose deal can be learnt."""
        return not self.house_rules and not self.is_trial

    @property
    def kept_its_seats(self) -> bool:
        return not any(score.changed_hands for score in self.scores)

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> "Game":
        return cls._make((*row[:-1], tuple(map(Score._make, row[-1]))))


def game_facts(played: Replay, file: str, modified: float) -> Game:
    record = played.record
    return Game(
        file=file,
        began=_seconds(record.played) or modified,
        ended=_seconds(record.ended_at) if played.ended else 0,
        modified=modified,
        id=record.game_id,
        deal=_deal(played),
        fingerprint=_fingerprint(played),
        checksum=_digest(repr(record)),
        finished=played.ended,
        branch=record.is_branch,
        secrets_opened=record.secrets_opened,
        house_rules=record.has_house_rules,
        challenge=record.challenge,
        challenger=person_key(record.names[0]),
        scores=scores(played),
    )


def scores(played: Replay) -> tuple[Score, ...]:
    bands = [event for events in played.events for event in events if isinstance(event, BandPlayed)]
    return tuple(
        _score(played, seat, [event.band for event in bands if event.seat == seat]) for seat in played.final.seats
    )


def _score(played: Replay, seat: int, bands: list[Band]) -> Score:
    record, table = played.record, played.final
    player = record.players[seat]
    rivals = [other for other in table.seats if other != seat]
    handed_over = [handover.seat for handover in record.handovers]
    helped_at = help_began(played, seat)
    cards_led: Counter[str] = Counter()
    for band in bands:
        cards_led[str(band.leader.tribe)] += band.size
    return Score(
        name=player.name,
        bot=player.bot,
        colour=player.colour,
        portrait=player.portrait,
        changed_hands=seat in (handed_over if player.bot else played.stand_ins),
        hinted=seat in record.hinted,
        helped_late=helped_at is not None and not is_early(played, seat, helped_at),
        place=1 + sum(final_merit(table, rival) > final_merit(table, seat) for rival in rivals),
        win=1 / len(table.winners) if seat in table.winners else 0,
        glory=table.glory[seat],
        margin=table.glory[seat] - max(table.glory[rival] for rival in rivals),
        largest_band=max((band.size for band in bands), default=0),
        tribe=max(cards_led, key=cards_led.__getitem__, default=None),
        **glory_by_source(table.history, seat),
        knew_the_deal=False,
        learnt_it_late=False,
    )


def _deal(played: Replay) -> str:
    start = played.states[0]
    return _digest("\n".join((start.seed, *map(str, chain(*start.hands, start.display, start.deck)))))


def _fingerprint(played: Replay) -> str:
    start = played.states[0]
    seats = (seat.bot or person_key(seat.name) for seat in played.record.players)
    return _digest("\n".join((start.seed, repr(start.rules), *start.tribes, *seats, *map(str, played.moves))))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def _seconds(when: str | None) -> float:
    try:
        return datetime.fromisoformat(when or "").timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
