"""The one place that knows every scene, and so the way from each to the next. `Routes` says what each way does."""

from functools import partial
from pathlib import Path

from ethnos.hosting.stored_tables import stored_tables
from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.match.shared_screen import SharedScreen
from ethnos.match.starting import new_match, open_match
from ethnos.records.crash import write_report
from ethnos.records.files import read_record
from ethnos.records.library import open_secrets
from ethnos.records.lock import GameInUseError
from ethnos.records.record import Record
from ethnos.records.replay import Replay, replay
from ethnos.scenes.app import App
from ethnos.scenes.common_routes import CommonRoutes
from ethnos.scenes.dialog import CrashDialog
from ethnos.scenes.learn.tutorial.lesson import coach_for
from ethnos.scenes.menus import unsaved
from ethnos.scenes.menus.cannot_continue import CannotContinue
from ethnos.scenes.menus.library import LibraryScene
from ethnos.scenes.menus.title import TitleScene
from ethnos.scenes.online.phones import Phones
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene, shared_table
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.replay.review import ReviewScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.setup.scene import SetupScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.scenes.table.scene import TableScene
from ethnos.state.messages import EthnosError, Message
from ethnos.ui.spots import Action


class Navigator(CommonRoutes):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._held: list[Match] = []
        """The games that this window has open, the latest last."""
        self._phones = Phones(app, self._sit_at)

    def update(self, seconds: float) -> None:
        self._phones.update(seconds)
        on_show = self._matches()
        for warning in self._let_go([match for match in self._held if match not in on_show and match.is_saved]):
            self.app.refuse(say(warning))

    def title(self) -> None:
        self._once_saved(self._show_title)

    def _show_title(self) -> None:
        self._phones.close()
        self.app.show(TitleScene(self.app))

    def setup(self) -> None:
        self.app.push(SetupScene(self.app))

    def library(self) -> None:
        self.app.push(LibraryScene(self.app))

    def online(self, link: str = "") -> None:
        from ethnos.scenes.online.window_lobby import WindowLobby  # the server is slow to import

        try:
            WindowLobby(self.app, link)
        except EthnosError as error:
            self.app.refuse(say(error.reason))

    def game(self, record: Record, phones: bool = False) -> None:
        self._once_saved(lambda: self._sit_at(MatchDriver(new_match(record), self.app.worker), phones))

    def phones(self) -> None:
        self._phones.open_sheet(then=self._explain_hot_seat)

    def second_try(self, record: Record) -> None:
        self._held.append(match := new_match(record))
        self.app.push(shared_table(self.app, match))

    def resume(self, path: Path) -> None:
        if not (game := self._read(path)):
            return
        if game.error or game.ended:  # one with a bad move is only watched, so that it stays whole
            self.watch(game, path=path)
            return
        if game.record.id and (link := stored_tables().own.get(game.record.id)):
            self.online(link)
            return
        try:
            match = open_match(path)
        except GameInUseError as error:
            self.app.push(CannotContinue(self.app, say(error.reason), game, path, partial(self._mark_opened, path)))
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            if match.to_move is None:  # it had been finished in a spare file
                match.close()
                self.result(match.as_replay())
            else:
                self._sit_at(MatchDriver(match, self.app.worker), is_continued=True)

    def _sit_at(self, driver: MatchDriver, phones: bool = False, is_continued: bool = False) -> None:
        match, is_new = driver.match, not driver.match.moves

        def introduce() -> None:
            self._explain_hot_seat()
            if is_new and not match.last_move_by(*match.people):
                self.app.push(TribesIntro(self.app, match.view(None), opens_game=True))

        table = PlayScene(self.app, driver, SharedScreen(match), coach_for(match.record))
        self._phones.sit_at(driver, is_continued)
        self._held.append(match)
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
        """Through the match, if this window is playing that file's game, so that its table shows the mark at once."""
        if match := next((match for match in self._matches() if match.path == path), None):
            match.open_secrets()
        elif path:
            try:
                open_secrets(path)
            except EthnosError as error:
                self.app.notify(say(error.reason), is_trouble=True)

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
        """Lets go of every game, after asking about one that is not safe in its own file."""

        def go_on() -> None:
            self._let_go(list(self._held))
            then()

        for match in self._held:
            match.save()
        if self._held:
            unsaved.ask(self.app, min(self._held, key=lambda match: (match.is_saved, not match.save_warning)), go_on)
        else:
            then()

    def close(self) -> list[Message]:
        self._phones.close()
        return self._let_go(list(self._held))

    def _let_go(self, matches: list[Match]) -> list[Message]:
        self._held = [match for match in self._held if match not in matches]
        return [warning for match in matches if (warning := match.close())]
