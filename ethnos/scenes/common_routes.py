"""The ways between scenes that are the same in the window and in a browser. `Routes` says what each does."""

from ethnos.coach.review import Finding
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.learn.codex.scene import CodexScene
from ethnos.scenes.learn.scene import LearnScene
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.lesson import open_chapter
from ethnos.scenes.menus.key_sheet import KeySheet
from ethnos.scenes.menus.settings import SettingsScene
from ethnos.scenes.replay.finding import FindingScene


class CommonRoutes:
    def __init__(self, app: App) -> None:
        self.app = app

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def tutorial(self) -> None:
        open_chapter(self.app, BASICS)

    def lessons(self) -> None:
        self.app.push(LearnScene(self.app))

    def codex(self) -> None:
        self._open_once(CodexScene)

    def keys(self) -> None:
        self._open_once(KeySheet)

    def _open_once(self, kind: type[CodexScene | KeySheet]) -> None:
        """Goes back to one that is just beneath, as the codex is in a practice."""
        screens = self.app.screens
        if len(screens) > 1 and isinstance(screens[-2], kind):
            self.app.pop()
        elif not isinstance(screens[-1], kind):
            self.app.push(kind(self.app))

    def finding(self, game: Replay, finding: Finding) -> None:
        self.app.push(FindingScene(self.app, game, [finding], finding))
