"""Which cards the people at the screen may see. Worked out from the game and the buttons pressed, not by the scene."""

from collections.abc import Iterator

from ethnos.records.replay import Replay
from ethnos.state.cards import Card
from ethnos.state.events import BandPlayed, Discarded, Drew, Events, FellOff, Took
from ethnos.state.game import State


class Secrecy:
    """For one table, from when it opens."""

    def __init__(self, game: Replay, is_replay: bool) -> None:
        seats = game.final.seats
        self._people = {seat for seat in seats if game.record.players[seat].bot is None}
        self._takes_turns = not is_replay and len(self._people) > 1 and not game.record.open_hands
        self._moves = len(game.moves)
        self._told = {card for events in game.events for card in _made_public(events)}
        if is_replay:
            self.face_up = set(seats) if game.final.is_over else set()
        else:
            self.face_up = set() if self._takes_turns else self._people or set(seats)

    def pressed(self, button: str, state: State) -> None:
        match button.split():
            case ["look"]:
                self.face_up = {state.turn}
            case ["hide" | "cover"] | ["hands", "hidden"]:
                self.face_up = set()
            case ["hands", "open"]:
                self.face_up = set(state.seats)
            case ["watch", seat] if seat.isdigit():
                self.face_up = {int(seat)}

    def follow(self, game: Replay) -> None:
        """On a shared screen a hand goes down when its turn or the Age ends, unless it has just drawn a card to see."""
        for number in range(self._moves, len(game.moves)):
            (before, after), events = game.states[number : number + 2], game.events[number]
            self._told.update(_made_public(events))
            if self._takes_turns and before.age != after.age:
                self.face_up = set()
            elif self._takes_turns and before.turn in self._people:
                drew = any(isinstance(event, Drew) for event in events)
                self.face_up &= {before.turn} if drew or after.turn == before.turn else set()
                if drew and not before.hand:  # an empty hand need not be turned up first
                    self.face_up = {before.turn}
        self._moves = len(game.moves)

    def may_be_drawn(self, game: Replay, position: int, is_moving: bool) -> set[Card]:
        """What lies open now and, while a move is being shown, what lay open before it or was laid down in it."""
        cards = set(self._open_in(game.states[position]))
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
            yield from state.hands[seat] if seat in self.face_up else player.known
            for band in player.bands:
                yield from band.cards


def _made_public(events: Events) -> Iterator[Card]:
    for event in events:
        match event:
            case Took(_, card):
                yield card
            case BandPlayed(_, band):
                yield from band.cards
            case Discarded(_, cards) | FellOff(cards):
                yield from cards
