"""A numbered series of games, in which each deal is played once for every rotation of the seats."""

from collections.abc import Sequence
from contextlib import nullcontext
from hashlib import sha256
from itertools import chain, count

from attrs import evolve, field, frozen

from ethnos.bots import Bot
from ethnos.lab.custom_bots import guest_code, summary, trace_of
from ethnos.lab.entrants import LoadError, enter, is_guest, short_name
from ethnos.lab.running_mean import RunningMean
from ethnos.records.record import LONGEST_NAME, Record, Seat
from ethnos.state.errors import IllegalMoveError
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, Message, excerpt, message
from ethnos.state.moves import Move
from ethnos.state.rules import CLASSIC, Numbers, Rules
from ethnos.state.setup import fitting_seed
from ethnos.state.turn import play
from ethnos.state.view import view


@frozen
class LabGame:
    """A finished game. `glory` and `wins` go by entrant, not by seat."""

    record: Record
    glory: Numbers
    wins: tuple[float, ...]
    """A shared win is split."""


class BotError(EthnosError):
    """A bot raised, or chose an illegal move. The record ends at the position that it was asked about."""

    def __init__(self, reason: Message, trace: str, number: int, record: Record) -> None:
        super().__init__(reason)
        self.args = reason, trace, number, record  # what a worker process sends back
        self.trace, self.number, self.record = trace, number, record

    def __str__(self) -> str:
        return str(self.reason)


@frozen
class Tournament:
    entrants: tuple[str, ...]
    seed: str
    rules: Rules = CLASSIC

    def play(self, number: int) -> LabGame:
        """Game `number`, from 0. It depends on no other game, so any process may play it."""
        try:
            bots = self.bots(number)
        except LoadError as error:
            raise BotError(error.reason, error.trace, number, self.deal(number)) from None
        return self.play_with(bots, number)

    def bots(self, number: int) -> list[Bot]:
        return [enter(name, self._bot_seed(number, entrant)) for entrant, name in enumerate(self.entrants)]

    def deal(self, number: int) -> Record:
        """The game before its first move. Seeds whose tribes do not fit the rules are passed over."""
        players, deal = len(self.entrants), number // len(self.entrants)
        seeds = map(self._digest, chain([deal], (f"{deal}/{attempt}" for attempt in count())))
        seed = fitting_seed(seeds.__next__, players, self.rules)
        return Record(seed, tuple(map(self._seat, self._seated(number))), self.rules)

    def play_with(self, bots: Sequence[Bot], number: int) -> LabGame:
        record, seated = self.deal(number), self._seated(number)
        state = record.start()
        while not state.is_over:
            entrant = seated[state.turn]
            state, move = self._ask(bots[entrant], entrant, state, number, record)
            record = evolve(record, moves=(*record.moves, str(move)))
        seats = [seated.index(entrant) for entrant in range(len(seated))]
        return LabGame(
            record,
            glory=tuple(state.glory[seat] for seat in seats),
            wins=tuple((seat in state.winners) / len(state.winners) for seat in seats),
        )

    def _ask(self, bot: Bot, entrant: int, state: State, number: int, record: Record) -> tuple[State, Move]:
        name = self.entrants[entrant]
        who = message(
            "Game {game}, move {move}: the bot {name}, with the seed {seed},",
            game=number + 1,
            move=len(record.moves) + 1,
            name=excerpt(name),
            seed=self._bot_seed(number, entrant),
        )
        try:
            with guest_code(message("{who} is still thinking.", who=who)) if is_guest(name) else nullcontext():
                move = bot.choose(view(state, state.turn))
        except (Exception, SystemExit) as error:
            reason = message("{who} failed: {error}", who=who, error=summary(error))
            raise BotError(reason, trace_of(error), number, record) from error
        try:
            return play(state, move)[0], move
        except IllegalMoveError as error:
            reason = message("{who} chose {move}: {reason}", who=who, move=excerpt(str(move)), reason=error.reason)
            raise BotError(reason, "", number, record) from None

    def _seated(self, number: int) -> list[int]:
        """The entrant in each seat."""
        players = len(self.entrants)
        return [(seat - number) % players for seat in range(players)]

    def _bot_seed(self, number: int, entrant: int) -> str:
        return f"{number}/{entrant}/{self._digest('bots')}"

    def _digest(self, label: object) -> str:
        """A short seed, however long the tournament's is, that gives away no other."""
        return sha256(f"{self.seed}/{label}".encode()).hexdigest()[:12]

    def _seat(self, entrant: int) -> Seat:
        """A record never names code to import, so a guest's bot is just a name in it."""
        name = self.entrants[entrant]
        return Seat(f"{short_name(name)[: LONGEST_NAME - 2]} {entrant + 1}", None if is_guest(name) else name)


@frozen
class Standing:
    wins: RunningMean = field(factory=RunningMean)
    glory: RunningMean = field(factory=RunningMean)

    def add(self, win: float, glory: int) -> None:
        self.wins.add(win)
        self.glory.add(glory)


def count_game(standings: Sequence[Standing], game: LabGame) -> None:
    for standing, win, glory in zip(standings, game.wins, game.glory, strict=True):
        standing.add(win, glory)
