"""Where a replay stands, how fast it runs, and whose cards it shows."""

from enum import Enum, auto

from ethnos.records.replay import Replay
from ethnos.state.cards import Cards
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
        self.seek(position)

    @property
    def length(self) -> int:
        return len(self.game.moves)

    @property
    def view(self) -> View:
        state = self.game.states[self.position]
        return onlooker_view(state) if isinstance(self.watching, Hands) else view(state, self.watching)

    @property
    def open_hands(self) -> tuple[Cards, ...] | None:
        return self.game.states[self.position].hands if self.watching is Hands.OPEN else None

    @property
    def age_starts(self) -> list[int]:
        ages = [state.age for state in self.game.states]
        return [ages.index(age) for age in dict.fromkeys(ages)]

    def seek(self, position: int) -> None:
        """Every position is kept, so this costs nothing."""
        self.position = max(0, min(position, self.length))

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
