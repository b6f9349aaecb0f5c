"""The end of a chapter, which leads on to a real game."""

from collections.abc import Sequence

from ethnos.language import tr
from ethnos.people.names import against
from ethnos.records.record import Record, Seat
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Dialog
from ethnos.scenes.setup.presets import first_game_tribes, fresh_seed
from ethnos.state.rules import Rules
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button


def first_game(rules: Rules) -> Record:
    """Two easy bots, and the recommended tribes."""
    seats = against(Seat(tr("Hero")), ["wanderer"] * 2)
    return Record(fresh_seed(), seats, rules, tuple(sorted(first_game_tribes(rules.tribe_count_for(len(seats))))))


class Farewell(Dialog):
    def __init__(self, app: App, rules: Rules) -> None:
        text = tr("You are ready for a real game: two easy bots, the simplest tribes, and every choice your own.")
        super().__init__(app, tr("Well played!"), text)
        self.rules = rules

    def buttons(self) -> Sequence[Button]:
        return [
            Button("chapters", tr("Chapters"), self._open_chapters),
            Button("first game", tr("Play a real game"), self._play, "ui/play", (MAIN_KEY,)),
        ]

    def _play(self) -> None:
        self.app.go.game(first_game(self.rules))

    def _open_chapters(self) -> None:
        self.app.go.title()
        self.app.go.tutorial()

    def back(self) -> None:
        self.app.go.title()
