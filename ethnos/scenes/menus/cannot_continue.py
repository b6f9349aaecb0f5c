"""A saved game that this window may not play on: it can still be watched, or branched."""

from collections.abc import Sequence
from pathlib import Path

from ethnos.language import tr
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Dialog
from ethnos.scenes.replay.branch import BranchScene
from ethnos.scenes.secrets import behind_secrets
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button


class CannotContinue(Dialog):
    def __init__(self, app: App, reason: str, game: Replay, path: Path, mark_opened: Action) -> None:
        super().__init__(app, tr("Continue"), reason)
        self.game, self.path, self._mark_opened = game, path, mark_opened

    def buttons(self) -> Sequence[Button]:
        tip = tr("This starts a new game, and the original stays as it is.")
        if self.game.keeps_secrets:
            tip = tr("This starts a new game, and gives away the original's secrets.")
        return [
            Button("no", tr("Cancel"), self.back),
            Button("branch", tr("Play from here"), self._branch, "ui/branch", tip=tip),
            Button("watch", tr("Watch"), self._watch, "ui/eye", (MAIN_KEY,)),
        ]

    def _watch(self) -> None:
        self.app.pop()
        self.app.go.watch(self.game, len(self.game.moves), self.path)

    def _branch(self) -> None:
        app, game = self.app, self.game
        app.pop()
        behind_secrets(
            app, game.keeps_secrets, self._mark_opened, lambda: app.push(BranchScene(app, game, len(game.moves)))
        )
