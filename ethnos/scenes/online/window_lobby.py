"""Play online: the window hosts the group's lobby, and visits it as a browser would."""

from collections.abc import Callable
from contextlib import ExitStack, closing

from ethnos.hosting.addresses import checked_url, listening_address
from ethnos.hosting.frames import Element, Frame, Showing
from ethnos.hosting.host import Host
from ethnos.hosting.links import new_token
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.messages import Hello, Viewport
from ethnos.hosting.opening import Options, new_warnings, opened_host
from ethnos.hosting.visitor import Visitor
from ethnos.language import current_language, say, tr
from ethnos.records.crash import write_report
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.forms.questions import open_question
from ethnos.scenes.guest.routes import GuestRoutes
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.online.lent_table import SECONDS_A_FRAME
from ethnos.scenes.online.lobby_scene import FormSheet, LobbyScene
from ethnos.scenes.online.pages import paint_page
from ethnos.state.messages import EthnosError, Message, message
from ethnos.ui.screen import Screen


class WindowLobby(GuestRoutes):
    """While it is open it takes the navigator's place as the window's routes."""

    def __init__(self, app: App, link: str = "") -> None:
        """Raises `EthnosError` if the lobby cannot be opened."""
        super().__init__(app)
        self._offline, self._serving = app.go, ExitStack()
        self._told_of: set[str] = set()
        self._open(link)
        app.go = self
        self.title()

    def _open(self, link: str = "", url: str | None = None) -> None:
        app = self.app
        with ExitStack() as serving:
            self.lobby = serving.enter_context(closing(Lobby(app.worker, is_group=True)))
            group = self.lobby.group
            group.window_device = group.window_device or new_token()
            url = group.window_url if url is None else url
            options = Options(listening_address(), url=url or None)
            self.server, app.host = serving.enter_context(
                opened_host(self.lobby, group, options, self._paint, self._report)
            )
            group.window_url, self._serving = url, serving.pop_all()
        app.host.receive(self, Hello(group.window_device, group.host_link, current_language(), Viewport(*app.size)))
        app.visitor, app.platform.is_serving = app.host.visitors[self], True
        app.host.lead(app.visitor, link)

    def move_to(self, typed: str) -> None:
        """Opens the lobby again behind a proxy or a tunnel at this address, or with none on the home network."""
        url = typed and checked_url(typed if "://" in typed else f"https://{typed}")
        self._serving.close()
        try:
            self._open(url=url)
        except EthnosError as error:
            self._go_offline()
            self.app.refuse(say(error.reason))
        else:
            self.title()

    # What the host asks

    def _paint(self, host: Host, visitor: Visitor) -> Frame:
        if visitor.device != self.lobby.group.window_device:
            return paint_page(host, visitor)
        return Frame("", lists_turns=visitor.place is self.lobby)

    def show(self, showing: Showing) -> None:
        """Something has changed for the window's visitor."""
        self.app.repaint(behind_too=True)
        for turn in showing.turns:
            if turn.words and turn.link not in self._told_of:
                self.app.notify(turn.words)
        self._told_of = {turn.link for turn in showing.turns}

    def _report(self, error: Exception, record: Record | None) -> None:
        if report := write_report(error, record):
            self.lobby.warnings.append(message("There is a report in {path}.", path=report))

    # Routes

    def _forms(self) -> Screen:
        return LobbyScene(self.app, self.server, self.move_to, self.ask_to_stop)

    def update(self, seconds: float) -> None:
        app = self.app
        app.visitor.language = current_language()
        app.visitor.viewport = Viewport(*app.size, is_looking=app.platform.has_focus)
        app.host.think(seconds)
        app.host.update(SECONDS_A_FRAME)
        self.follow_place()
        if isinstance(table := app.screens[0], HostedScene):
            self._keep_up(table)
        if app.top is app.screens[0] and not isinstance(app.top, LobbyScene) and self._sheet():
            app.push(FormSheet(app, self._sheet))
        for warning in new_warnings(self.lobby, self.server):
            app.notify(say(warning), is_trouble=True)

    def _keep_up(self, table: HostedScene) -> None:
        """Shows each move once the last has been shown, and then the result."""
        if self.app.top is not table:
            table.skip()
        if not table.is_telling() and not table.show_next_change() and table.hosted.is_over and self.app.top is table:
            self.title()

    def _sheet(self) -> Element | None:
        app = self.app
        return open_question(app.host, app.visitor) or (app.sheets[-1]() if app.sheets else None)

    def ask_to_stop(self) -> None:
        self._once_agreed(self._go_offline)

    def quit(self) -> None:
        self._once_agreed(self.app.platform.close)

    def _once_agreed(self, then: Callable[[], object]) -> None:
        app = self.app
        if len(app.host.visitors) < 2 and self.lobby.store.is_saved:
            then()
            return
        words = tr("Your friends' pages will wait until you open it again. Every table is kept.")
        if not self.lobby.store.is_saved:
            words = tr("Something could not be saved, and would be lost. Make room on the disk first.")
        app.push(Confirm(app, tr("Close the lobby?"), words, tr("Close the lobby"), then, is_risky=True))

    def _go_offline(self) -> None:
        self.close()
        self.app.go.title()

    def crash(self, error: Exception) -> None:
        if isinstance(error, EthnosError):
            self.app.refuse(say(error.reason))
        else:
            self.close()
            self.app.go.crash(error)

    def close(self) -> list[Message]:
        self._serving.close()
        self.app.go, self.app.sheets, self.app.platform.is_serving = self._offline, [], False
        return self.lobby.warnings
