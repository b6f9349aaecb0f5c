"""The places that a scene can ask to go to. Only the navigator knows the scenes behind them."""

from pathlib import Path
from typing import Protocol

from ethnos.coach.review import Finding
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.state.messages import Message


class Routes(Protocol):
    def title(self) -> None: ...

    def setup(self) -> None: ...

    def library(self) -> None: ...

    def online(self) -> None:
        """Opens the group's lobby."""

    def settings(self) -> None: ...

    def tutorial(self) -> None:
        """Starts the first lesson at once, or goes on with it."""

    def lessons(self) -> None: ...

    def codex(self) -> None: ...

    def keys(self) -> None: ...

    def game(self, record: Record, phones: bool = False) -> None:
        """Plays on from the record's last move, as a new game in a new file. With `phones`, their sheet comes first."""

    def phones(self) -> None:
        """Serves the game at the table to phones, and shows their codes."""

    def second_try(self, record: Record) -> None:
        """The same, over the review that it came from."""

    def resume(self, path: Path) -> None:
        """Continues a saved game in its own file."""

    def watch(self, game: Replay, move: int = 0, path: Path | None = None) -> None:
        """`path` is the file to mark, should the secrets of an unfinished game be opened."""

    def watch_file(self, path: Path) -> None: ...

    def review(self, game: Replay) -> None: ...

    def finding(self, game: Replay, finding: Finding) -> None: ...

    def result(self, game: Replay) -> None: ...

    def crash(self, error: Exception) -> None:
        """Saves the game, writes a report and says where, then starts again from the title."""

    def quit(self) -> None: ...

    def close(self) -> list[Message]:
        """Lets go of every game without a question, and gives what there is to tell of their last saves."""

    def update(self, seconds: float) -> None:
        """Time passes for what outlasts a scene: the phones."""
