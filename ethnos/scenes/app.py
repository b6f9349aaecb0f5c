"""The running game: its settings, its sound, and the ways from scene to scene.

Every scene imports this module, so it imports them only when it opens them. That also keeps the start quick.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.match.worker import Worker
from ethnos.records.autosave import Autosave
from ethnos.records.crash import write_report
from ethnos.records.files import read_record
from ethnos.records.record import Record
from ethnos.records.replay import Replay, replay
from ethnos.records.settings import Settings, save_settings
from ethnos.state.messages import EthnosError
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.host import Host
from ethnos.ui.stage import Stage
from ethnos.ui.text_field import TextField

if TYPE_CHECKING:
    from ethnos.scenes.play.scene import PlayScene

ANIMATION_TIME = {"off": 0.0, "slow": 1.6, "normal": 1.0, "fast": 0.5}


class App(Stage):
    def __init__(self, host: Host, settings: Settings, worker: Worker | None = None) -> None:
        super().__init__(host)
        self.settings = settings
        self.worker = worker or Worker()
        self.backdrops = Backdrops()

    @property
    def pace(self) -> float:
        """How long animations take, against normal; 0 when they are off."""
        return ANIMATION_TIME[self.settings.animation]

    def change_settings(self, **changes: Any) -> None:
        self.settings = evolve(self.settings, **changes)
        if warning := save_settings(self.settings):
            self.notify(say(warning))
        self.repaint(behind_too=True)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.change_settings(fullscreen=fullscreen)
        self.host.set_fullscreen(fullscreen)

    def sound(self, name: str) -> None:
        if self.settings.volume:
            self.host.play_sound(name, self.settings.volume / 10)

    def refuse(self, reason: str) -> None:
        self.sound("refuse")
        self.notify(reason)

    def copy_seed(self, seed: str) -> None:
        self.host.copy(seed)
        self.notify(tr("The seed is on the clipboard."))

    def open_title(self, offer_tutorial: bool = False) -> None:
        from ethnos.scenes.title import TitleScene

        title = TitleScene(self)
        self.show(title)
        if offer_tutorial:
            title.offer_tutorial()

    def open_setup(self) -> None:
        from ethnos.scenes.setup.scene import SetupScene

        self.push(SetupScene(self))

    def open_library(self) -> None:
        from ethnos.scenes.library import LibraryScene

        self.push(LibraryScene(self))

    def open_settings(self) -> None:
        from ethnos.scenes.settings import SettingsScene

        self.push(SettingsScene(self))

    def open_tutorial(self) -> None:
        from ethnos.scenes.tutorial.menu import open_tutorial

        open_tutorial(self)

    def start_game(self, record: Record, autosave: Autosave | None = None) -> None:
        """Plays on from the record's last move, saving to a new file unless given an autosave."""
        from ethnos.scenes.tribes_intro import TribesIntro

        table = self._table(record, autosave or Autosave())
        self.show(table)
        if not record.moves:
            self.push(TribesIntro(self, table.match.view(None)))

    def try_again(self, record: Record) -> None:
        """A game over the review that it came from."""
        self.push(self._table(record, Autosave()))

    def _table(self, record: Record, autosave: Autosave) -> "PlayScene":
        from ethnos.scenes.play.match import Match
        from ethnos.scenes.play.scene import PlayScene

        return PlayScene(self, Match(replay(record), autosave))

    def watch(self, game: Replay, move: int = 0) -> None:
        from ethnos.scenes.viewer.scene import ViewerScene

        self.push(ViewerScene(self, game, move))

    def resume(self, path: Path) -> None:
        """Continues a saved game in its own file. One with a bad move is only watched, so that it stays whole."""
        autosave = Autosave(path)
        if game := self._read(path):
            if game.error or game.ended:
                self.watch(game)
            else:
                self.start_game(game.record, autosave)

    def drop(self, path: Path) -> None:
        if game := self._read(path):
            self.watch(game)

    def _read(self, path: Path) -> Replay | None:
        try:
            return replay(read_record(path))
        except EthnosError as error:
            self.refuse(say(error.reason))
            return None

    def open_codex(self) -> None:
        from ethnos.scenes.codex.scene import CodexScene

        if not any(isinstance(screen, CodexScene) for screen in self.screens[-2:]):
            self.push(CodexScene(self))

    def open_key_sheet(self) -> None:
        from ethnos.scenes.key_sheet import KeySheet

        if not any(isinstance(screen, KeySheet) for screen in self.screens[-2:]):
            self.push(KeySheet(self))

    def activated(self) -> None:
        self.sound("click")

    def other_key(self, key: str) -> None:
        match key:
            case "f1":
                self.open_codex()
            case "f2":
                self.open_key_sheet()
            case "f11":
                self.set_fullscreen(not self.settings.fullscreen)

    def field_is_full(self, field: TextField) -> None:
        self.refuse(trn("There is room for {n} character.", "There is room for {n} characters.", field.limit))

    def recover(self, error: Exception) -> None:
        """Saves the game, writes a report and says where, then starts again from the title."""
        from ethnos.scenes.dialog import CrashDialog
        from ethnos.scenes.table.scene import TableScene

        tables = [screen for screen in self.screens if isinstance(screen, TableScene)]
        records = [table.rescue() for table in tables]
        report = write_report(error, records[-1] if records else None)
        if any(isinstance(screen, CrashDialog) for screen in self.screens):
            raise EthnosError(CrashDialog.explanation(report)) from error
        self.open_title()
        self.push(CrashDialog(self, report))
