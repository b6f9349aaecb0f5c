"""A numbered series of games, in which each deal is played once for every rotation of the seats."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from hashlib import sha256

from attrs import frozen

from ethnos.bots import BOT_NAMES, Bot
from ethnos.lab.entrants import enter, short_name, summary
from ethnos.records.record import LONGEST_NAME, Record, Seat
from ethnos.state.errors import IllegalMoveError
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.moves import Move
from ethnos.state.rules import CLASSIC, Numbers, Rules
from ethnos.state.setup import new_game
from ethnos.state.turn import play
from ethnos.state.view import view


@frozen
class Game:
    """A finished game. `glory` and `wins` go by entrant, not by seat."""

    record: Record
    glory: Numbers
    wins: tuple[float, ...]
    """A shared win is split."""


@frozen
class Tournament:
    entrants: tuple[str, ...]
    seed: str
    rules: Rules = CLASSIC

    def play(self, number: int) -> Game:
        """Game `number`, from 0. It depends on no other game, so any process may play it."""
        return self.play_with(self.bots(number), number)

    def bots(self, number: int) -> list[Bot]:
        return [enter(name, f"{number}/{entrant}/{self._digest('bots')}") for entrant, name in enumerate(self.entrants)]

    def play_with(self, bots: Sequence[Bot], number: int) -> Game:
        count = len(self.entrants)
        deal, rotation = divmod(number, count)
        seated = [(seat - rotation) % count for seat in range(count)]
        state, moves = new_game(count, self._digest(deal), self.rules), []
        while not state.is_over:
            entrant = seated[state.turn]
            state, move = _ask(bots[entrant], self.entrants[entrant], state)
            moves.append(str(move))
        seats = [seated.index(entrant) for entrant in range(count)]
        return Game(
            Record(state.seed, tuple(map(self._seat, seated)), self.rules, moves=tuple(moves)),
            glory=tuple(state.glory[seat] for seat in seats),
            wins=tuple((seat in state.winners) / len(state.winners) for seat in seats),
        )

    def _digest(self, label: object) -> str:
        """A short seed, however long the tournament's is, that gives away no other."""
        return sha256(f"{self.seed}/{label}".encode()).hexdigest()[:12]

    def _seat(self, entrant: int) -> Seat:
        """A record never names code to import, so a guest's bot is just a name in it."""
        name = self.entrants[entrant]
        return Seat(f"{short_name(name)[: LONGEST_NAME - 2]} {entrant + 1}", name if name in BOT_NAMES else None)


def _ask(bot: Bot, name: str, state: State) -> tuple[State, Move]:
    try:
        with redirect_stdout(sys.stderr):  # what a guest's bot prints must not spoil the results
            move = bot.choose(view(state, state.turn))
    except (Exception, SystemExit) as error:
        fault = message(
            "The bot {name} failed on seed {seed}: {error}", name=excerpt(name), seed=state.seed, error=summary(error)
        )
        raise EthnosError(fault) from error
    try:
        return play(state, move)[0], move
    except IllegalMoveError as error:
        fault = message(
            "The bot {name} chose {move} on seed {seed}: {reason}",
            name=excerpt(name),
            move=excerpt(str(move)),
            seed=state.seed,
            reason=error.reason,
        )
        raise EthnosError(fault) from None
