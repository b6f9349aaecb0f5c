"""The game, telling a file what it does: `python -m tools.kills.traced FILE`.

Each line is JSON. A table that opens gives its moves and the secret cards that are face up in its hand. A move
is told when the engine has played it, which is before it is saved.
"""

import json
import sys
from pathlib import Path
from unittest.mock import patch

from ethnos.cli import main
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.table.names import HandCard
from ethnos.state.cards import without
from ethnos.state.events import Events
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.turn import play


def run_traced(trace: Path) -> int:
    resume = Navigator.resume

    def tell(**facts: object) -> None:
        with trace.open("a") as file:
            file.write(json.dumps(facts) + "\n")

    def traced_resume(navigator: Navigator, path: Path) -> None:
        resume(navigator, path)
        app, record = navigator.app, read_record(path)
        shown = tuple(spot.name.card for spot in app.canvas.spots if type(spot.name) is HandCard)
        tell(opened=record.moves, face_up=list(map(str, without(shown, replay(record).final.mover.known))))

    def traced_play(state: State, move: Move) -> tuple[State, Events]:
        outcome = play(state, move)
        tell(move=str(move))
        return outcome

    with patch.object(Navigator, "resume", traced_resume), patch("ethnos.match.match.play", traced_play):
        return main([])


if __name__ == "__main__":
    sys.exit(run_traced(Path(sys.argv[1])))
