"""The one place that knows every scene, and so the way from each to the next. `Ways` says what each way does."""

from pathlib import Path

from ethnos.language import say
from ethnos.records.autosave import Autosave
from ethnos.records.crash import write_report
from ethnos.records.files import read_record
from ethnos.records.record import Record
from ethnos.records.replay import Replay, replay
from ethnos.scenes.after.final import FinalScene
from ethnos.scenes.app import App
from ethnos.scenes.codex.scene import CodexScene
from ethnos.scenes.dialog import CrashDialog
from ethnos.scenes.key_sheet import KeySheet
from ethnos.scenes.library import LibraryScene
from ethnos.scenes.play.match import Match
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.settings import SettingsScene
from ethnos.scenes.setup.scene import SetupScene
from ethnos.scenes.table.scene import TableScene
from ethnos.scenes.title import TitleScene
from ethnos.scenes.tribes_intro import TribesIntro
from ethnos.scenes.tutorial.menu import ChapterMenu
from ethnos.scenes.viewer.scene import ViewerScene
from ethnos.state.messages import EthnosError


class Navigator:
    def __init__(self, app: App) -> None:
        self.app = app

    def title(self, offer_tutorial: bool = False) -> None:
        title = TitleScene(self.app)
        self.app.show(title)
        if offer_tutorial:
            title.offer_tutorial()

    def setup(self) -> None:
        self.app.push(SetupScene(self.app))

    def library(self) -> None:
        self.app.push(LibraryScene(self.app))

    def settings(self) -> None:
        self.app.push(SettingsScene(self.app))

    def tutorial(self) -> None:
        self.app.push(ChapterMenu(self.app))

    def codex(self) -> None:
        self._open_once(CodexScene)

    def keys(self) -> None:
        self._open_once(KeySheet)

    def _open_once(self, kind: type[CodexScene | KeySheet]) -> None:
        if not any(isinstance(screen, kind) for screen in self.app.screens[-2:]):
            self.app.push(kind(self.app))

    def game(self, record: Record, phones: bool = False) -> None:
        self._sit_at(Match(replay(record), Autosave()))

    def second_try(self, record: Record) -> None:
        self.app.push(PlayScene(self.app, Match(replay(record), Autosave())))

    def resume(self, path: Path) -> None:
        autosave = Autosave(path)
        if game := self._read(path):
            if game.error or game.ended:  # one with a bad move is only watched, so that it stays whole
                self.watch(game, path=path)
            else:
                self._sit_at(Match(game, autosave))

    def _sit_at(self, match: Match) -> None:
        self.app.show(PlayScene(self.app, match))
        if not match.moves:
            self.app.push(TribesIntro(self.app, match.view(None)))

    def watch(self, game: Replay, move: int = 0, path: Path | None = None) -> None:
        self.app.push(ViewerScene(self.app, game, move))

    def watch_file(self, path: Path) -> None:
        if game := self._read(path):
            self.watch(game, path=path)

    def _read(self, path: Path) -> Replay | None:
        try:
            return replay(read_record(path))
        except EthnosError as error:
            self.app.refuse(say(error.reason))
            return None

    def result(self, game: Replay) -> None:
        self.app.show(FinalScene(self.app, game))

    def crash(self, error: Exception) -> None:
        screens = self.app.screens
        records = [screen.rescue() for screen in screens if isinstance(screen, TableScene)]
        report = write_report(error, records[-1] if records else None)
        if any(isinstance(screen, CrashDialog) for screen in screens):
            raise EthnosError(CrashDialog.explanation(report)) from error
        self.title()
        self.app.push(CrashDialog(self.app, report))

    def quit(self) -> None:
        self.app.host.close()
