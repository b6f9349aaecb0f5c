"""Where a replay stands, how fast it runs, and whose cards it shows."""

from enum import Enum, auto

from attrs import evolve

from ethnos.match.match import without_taken_cards
from ethnos.records.replay import Replay
from ethnos.state.view import View, onlooker_view, view

SPEEDS = (1, 2, 4, 16)


class Hands(Enum):
    HIDDEN = auto()
    OPEN = auto()


class Playback:
    def __init__(self, game: Replay, position: int = 0) -> None:
        self.game = game
        self.playing = False
        self.speed = SPEEDS[0]
        self.watching: Hands | int = Hands.OPEN if game.final.is_over else Hands.HIDDEN
        """All hands, none, or one seat's."""
        self.position = 0
        """How many moves have been played."""
        ages = [state.age for state in game.states]
        self.age_starts = [ages.index(age) for age in dict.fromkeys(ages)]
        self.seek(position)

    @property
    def length(self) -> int:
        return len(self.game.moves)

    @property
    def view(self) -> View:
        """With all hands open, it is that of the player to move, to whom every card in a hand is known."""
        state = self.game.states[self.position]
        if self.watching is Hands.OPEN:
            holders = zip(state.players, state.hands, strict=True)
            players = tuple(evolve(player, known=hand) for player, hand in holders)
            return evolve(view(state, state.turn), players=players)
        seen = onlooker_view(state) if self.watching is Hands.HIDDEN else view(state, self.watching)
        return without_taken_cards(seen) if self.game.record.hides_taken_cards else seen

    def seek(self, position: int) -> None:
        """Every position is kept, so this costs nothing."""
        self.position = max(0, min(position, self.length))

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
