"""The game, telling a file what it does: `python -m benchmarks.desktop.traced FILE`.

Each line is JSON. A table that opens gives its moves and the cards that are face up in its hand. A move is told
when the engine has played it, which is before it is saved.
"""

import json
import sys
from pathlib import Path
from unittest.mock import patch

from ethnos.cli import main
from ethnos.records.autosave import Autosave
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.state.events import Events
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.turn import play


def run_traced(trace: Path) -> int:
    start_game = App.start_game

    def tell(**facts: object) -> None:
        with trace.open("a") as file:
            file.write(json.dumps(facts) + "\n")

    def traced_start(app: App, record: Record, autosave: Autosave | None = None) -> None:
        start_game(app, record, autosave)
        tell(opened=record.moves, face_up=[spot.name for spot in app.canvas.spots if spot.name.startswith("hand ")])

    def traced_play(state: State, move: Move) -> tuple[State, Events]:
        outcome = play(state, move)
        tell(move=str(move))
        return outcome

    with patch.object(App, "start_game", traced_start), patch("ethnos.scenes.play.match.play", traced_play):
        return main([])


if __name__ == "__main__":
    sys.exit(run_traced(Path(sys.argv[1])))
