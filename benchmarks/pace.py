"""How long one person waits for three bots at normal speed: after each turn, and in a whole game.

Run with `python -m benchmarks.pace`. It counts the game's own clock at 60 frames a second, so it needs no window.
The person answers at once and skips nothing. A bot's thinking takes as long on that clock as it takes the processor.
"""

from collections.abc import Callable
from concurrent.futures import Future
from statistics import mean
from time import process_time
from typing import Any, TypeVar

from benchmarks.scratch import scratch_home
from ethnos.bots import make_bot
from ethnos.match.match import Match
from ethnos.match.worker import Job, Worker
from ethnos.people.names import against
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import Settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.play.scene import shared_table
from ethnos.state.phases import Question
from ethnos.ui.platform import Platform

FRAME = 1 / 60
GAMES = {"wanderer": 8, "chaser": 8, "smart": 4, "master": 2}
PERSON = 0

T = TypeVar("T")


class ClockedWorker(Worker):
    """Hands a job's result over only once the game's clock has run for as long as the job did."""

    def __init__(self) -> None:
        self.clock = 0.0
        self._results: list[tuple[float, Future[Any], object]] = []

    def submit(self, work: Callable[[], T]) -> Job[T]:
        start, future = process_time(), Future[T]()
        result = work()
        self._results.append((self.clock + process_time() - start, future, result))
        return Job(work, future)

    def update(self, seconds: float) -> None:
        self.clock += seconds
        while self._results and self._results[0][0] <= self.clock:
            _, future, result = self._results.pop(0)
            future.set_result(result)


def play(rival: str, seed: int) -> tuple[int, float]:
    """The person's turns, and the seconds in which they could do nothing but watch."""
    worker, person, turns = ClockedWorker(), make_bot("chaser", "person"), 0
    app = App(Platform(), Settings(animation="normal"), Navigator, worker)
    match = Match(replay(Record(str(seed), against(Seat("Ana"), [rival] * 3))))
    table = shared_table(app, match)
    app.show(table)
    while match.to_move is not None or table.animator.beat:
        if app.top is not table:
            app.pop()
        elif match.to_move == PERSON and table.animator.beat is None:
            turns += match.view(PERSON).question is Question.ACTION
            table.attempt(person.choose(match.view(PERSON)))
        else:
            worker.update(FRAME)
            app.update(FRAME)
    return turns, worker.clock


def main() -> None:
    with scratch_home():
        for rival, games in GAMES.items():
            turns, waits = zip(*(play(rival, seed) for seed in range(games)), strict=True)
            print(
                f"{rival:9} {sum(waits) / sum(turns):.2f} s after a turn, "
                f"{mean(waits):.0f} s in a game of {mean(turns):.0f} turns, over {games} games"
            )


if __name__ == "__main__":
    main()
