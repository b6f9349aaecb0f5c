"""The one place that knows every scene, and so the way from each to the next. `Routes` says what each way does."""

from functools import partial
from pathlib import Path

from attrs import evolve

from ethnos.language import say
from ethnos.match.match import Control, Match
from ethnos.match.starting import new_match
from ethnos.records.autosave import Autosave
from ethnos.records.crash import write_report
from ethnos.records.files import read_record
from ethnos.records.library import amend
from ethnos.records.record import Record
from ethnos.records.replay import Replay, replay
from ethnos.scenes.app import App
from ethnos.scenes.dialog import CrashDialog
from ethnos.scenes.learn.codex.scene import CodexScene
from ethnos.scenes.learn.scene import LearnScene
from ethnos.scenes.menus import unsaved
from ethnos.scenes.menus.key_sheet import KeySheet
from ethnos.scenes.menus.library import LibraryScene
from ethnos.scenes.menus.settings import SettingsScene
from ethnos.scenes.menus.title import TitleScene
from ethnos.scenes.phone.phones import Phones
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.replay.review import ReviewScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.setup.scene import SetupScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.scenes.table.scene import TableScene
from ethnos.state.messages import EthnosError
from ethnos.ui.spots import Action


class Navigator:
    def __init__(self, app: App) -> None:
        self.app = app
        self._match: Match | None = None
        """The latest, whose last save may have failed."""
        self._phones = Phones(app)

    def update(self, seconds: float) -> None:
        self._phones.update(seconds)

    def title(self, offer_tutorial: bool = False) -> None:
        self._once_saved(partial(self._show_title, offer_tutorial))

    def _show_title(self, offer_tutorial: bool = False) -> None:
        self._phones.close()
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

    def game(self, record: Record, phones: bool = False) -> None:
        self._once_saved(lambda: self._sit_at(new_match(record), phones))

    def phones(self) -> None:
        self._phones.open_sheet(then=self._explain_hot_seat)

    def second_try(self, record: Record) -> None:
        def sit_down() -> None:
            self._match = new_match(record)
            self.app.push(PlayScene(self.app, self._match))

        self._once_saved(sit_down)

    def resume(self, path: Path) -> None:
        autosave = Autosave(path)
        if game := self._read(path):
            if game.error or game.ended:  # one with a bad move is only watched, so that it stays whole
                self.watch(game, path=path)
            else:
                self._sit_at(Match(game, autosave))

    def _sit_at(self, match: Match, phones: bool = False) -> None:
        is_new = not match.moves

        def introduce() -> None:
            self._explain_hot_seat()
            if is_new and not match.last_move_by(*match.people):
                self.app.push(TribesIntro(self.app, match.view(None), opens_game=True))

        table = PlayScene(self.app, match)
        self._phones.sit_at(table.driver)
        self._match = match
        self.app.show(table)
        if phones:
            self._phones.open_sheet(then=introduce)
        else:
            introduce()

    def _explain_hot_seat(self) -> None:
        table = self.app.top
        hides_hands = (
            isinstance(table, PlayScene) and table.screen.is_guarded and Control.SCREEN in table.match.controls
        )
        if hides_hands and not self.app.settings.peeking_explained:
            self.app.push(HotSeatCard(self.app))

    def watch(self, game: Replay, move: int = 0, path: Path | None = None) -> None:
        self.app.push(ViewerScene(self.app, game, move, partial(self._mark_opened, path)))

    def _mark_opened(self, path: Path | None) -> None:
        """Through the match, if this window is playing that file's game and would save over the mark."""
        if match := next((match for match in self._matches() if match.path == path), None):
            match.open_secrets()
        elif path:
            try:
                amend(path, partial(evolve, secrets_opened=True))
            except EthnosError as error:
                self.app.notify(say(error.reason))

    def _matches(self) -> list[Match]:
        return [screen.match for screen in self.app.screens if isinstance(screen, PlayScene) and screen.match.path]

    def watch_file(self, path: Path) -> None:
        if game := self._read(path):
            self.watch(game, path=path)

    def _read(self, path: Path) -> Replay | None:
        try:
            return replay(read_record(path))
        except EthnosError as error:
            self.app.refuse(say(error.reason))
            return None

    def review(self, game: Replay) -> None:
        self.app.push(ReviewScene(self.app, game))

    def result(self, game: Replay) -> None:
        self.app.show(FinalScene(self.app, game))

    def crash(self, error: Exception) -> None:
        screens = self.app.screens
        records = [screen.rescue() for screen in screens if isinstance(screen, TableScene)]
        report = write_report(error, records[-1] if records else None)
        if any(isinstance(screen, CrashDialog) for screen in screens):
            raise EthnosError(CrashDialog.explanation(report)) from error
        self._show_title()
        self.app.push(CrashDialog(self.app, report))

    def quit(self) -> None:
        def close() -> None:
            self._phones.close()
            self.app.platform.close()

        self._once_saved(close)

    def _once_saved(self, then: Action) -> None:
        def go_on() -> None:
            self._match = None
            then()

        if self._match:
            unsaved.ask(self.app, self._match, go_on)
        else:
            then()
