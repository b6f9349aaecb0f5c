"""Which cards the people at the screen may see. Worked out from the game and the buttons pressed, not by the scene."""

from collections.abc import Iterator

from ethnos.records.replay import Replay
from ethnos.scenes.table.names import Peek
from ethnos.state.cards import Card
from ethnos.state.events import BandPlayed, Discarded, Drew, Events, FellOff, Took
from ethnos.state.game import State
from ethnos.state.moves import Band, Keep
from ethnos.state.phases import Question
from ethnos.ui.spots import SpotName


class Secrecy:
    """For one table, from when it opens. A card is turned up only on its owner's request."""

    def __init__(self, game: Replay, is_replay: bool) -> None:
        self._record, self._is_replay = game.record, is_replay
        self._moves = len(game.moves)
        self._told = {card for events in game.events for card in _made_public(events)}
        self._asked_for = set(game.final.seats) if is_replay and game.final.is_over else set()
        self._is_peek = False

    @property
    def face_up(self) -> set[int]:
        record = self._record
        owners = {seat for seat, player in enumerate(record.players) if player.bot is None}
        owners |= {handover.seat for handover in record.handovers}
        if self._is_replay or (len(owners) > 1 and not record.open_hands):
            return self._asked_for
        return owners or set(range(len(record.players)))

    def pressed(self, button: SpotName, state: State, peek_toggles: bool) -> None:
        match button:
            case Peek(seat):
                self._asked_for = set() if (peek_toggles or not self._is_peek) and self._asked_for == {seat} else {seat}
                self._is_peek = True
            case ("held draw", int(seat)):
                self._asked_for, self._is_peek = {seat}, True
            case "open":
                self._asked_for, self._is_peek = {state.turn}, False
            case "hide" | "menu" | "hands hidden":
                self._asked_for = set()
            case "hands open":
                self._asked_for = set(state.seats)
            case ("watch", int(seat)):
                self._asked_for = {seat}

    def let_go(self, seat: int, stays: bool) -> None:
        """A peek that stays is as good as an open hand."""
        if stays:
            self._is_peek = False
        elif self._is_peek:
            self._asked_for -= {seat}

    def lose_focus(self) -> None:
        if not self._is_replay:
            self._asked_for = set()

    def follow(self, game: Replay) -> None:
        """Any hand goes down at an undo or an Age's end, and an open or played one when it has no cards to pick."""
        self._record = game.record
        if len(game.moves) < self._moves:
            self._asked_for = set()
        for number in range(self._moves, len(game.moves)):
            before, after = game.states[number : number + 2]
            self._told.update(_made_public(game.events[number]))
            picks_on = after.question in (Question.NEXT_BAND, Question.KEEP)
            is_played_from = isinstance(game.moves[number], Band | Keep) and self._asked_for == {before.turn}
            if before.age != after.age or not (picks_on or (self._is_peek and not is_played_from)):
                self._asked_for = set()
        self._moves = len(game.moves)

    def may_be_drawn(self, game: Replay, position: int, is_moving: bool) -> set[Card]:
        """What lies open now and, while a move is being shown, what lay open before it or was laid down in it."""
        cards = set(self._open_in(game.states[position]))
        latest = (event for events in game.events[max(0, position - 30) : position] for event in events)
        taken = [event for event in latest if isinstance(event, Took)]
        cards.update(event.card for event in taken[-len(game.record.players) - 1 :])  # the panels show last turns
        if is_moving and position:
            events = game.events[position - 1]
            drawn = (event.card for event in events if isinstance(event, Drew) and event.seat in self.face_up)
            cards.update(self._open_in(game.states[position - 1]), _made_public(events), filter(None, drawn))
        return cards

    def may_be_named(self, game: Replay, position: int) -> set[Card]:
        """The log also names the cards that have been taken or laid down in the open."""
        return self.may_be_drawn(game, position, is_moving=True) | self._told

    def _open_in(self, state: State) -> Iterator[Card]:
        yield from state.display + state.discards
        for seat, player in enumerate(state.players):
            if seat in self.face_up:
                yield from state.hands[seat]
            elif not self._record.hides_taken_cards:
                yield from player.known
            for band in player.bands:
                yield from band.cards


class SeatSecrecy(Secrecy):
    def __init__(self, game: Replay, seats: set[int]) -> None:
        super().__init__(game, is_replay=False)
        self._seats = seats

    @property
    def face_up(self) -> set[int]:
        return self._seats


def _made_public(events: Events) -> Iterator[Card]:
    for event in events:
        match event:
            case Took(_, card):
                yield card
            case BandPlayed(_, band):
                yield from band.cards
            case Discarded(_, cards) | FellOff(cards):
                yield from cards
