"""The lobby in the window: its link and who can reach it on the left, and the browser's own page on the right."""

from collections.abc import Callable, Hashable
from ipaddress import ip_address

from ethnos.hosting.frames import Element
from ethnos.hosting.server import Server
from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.online.form_view import FormView
from ethnos.scenes.online.pages import form_page
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GREEN, INK, WINE, WOOD
from ethnos.ui.qr import qr_picture
from ethnos.ui.spots import MAIN_KEY, Action, Line
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_row, draw_lines, heading, sheet, text_box

_QR_SIDE = 111
_LINKS = ("data-device-link", "data-invite")


class _Form(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = FormView(app, self._press)

    def _press(self, control: Element, fields: dict[str, str]) -> None:
        visitor = self.app.visitor
        visitor.notice, visitor.fields = None, fields
        try:
            if control.action:
                control.action()
        except EthnosError as error:
            visitor.notice = error.reason

    def scroll(self, rows: int) -> None:
        self.view.scroll(rows)


class FormSheet(_Form):
    """One of a table's sheets, such as its menu. It goes once there is none."""

    is_overlay = True

    def __init__(self, app: App, form: Callable[[], Element | None]) -> None:
        super().__init__(app)
        self._form = form

    def update(self, seconds: float) -> None:
        if self.app.stale and not self._form():
            self.app.pop()

    def situation(self) -> Hashable:
        return (form := self._form()) and form.name

    def paint(self, canvas: Canvas) -> None:
        if form := self._form():
            link = _link_in(form)
            height = min(320, max(self.view.height(form, 400), _QR_SIDE * bool(link)) + 35)
            room = sheet(canvas, 420 + (_QR_SIDE + 6) * bool(link), height, form.attributes["aria-label"])
            if link:
                code, room = room.cut_left(_QR_SIDE + 6)
                canvas.paste(qr_picture(link, _QR_SIDE), code.corner)
            self.view.paint(canvas, room, form)
        else:
            self.app.stale = True

    def back(self) -> None:
        self.view.way_out()


class LobbyScene(_Form):
    def __init__(self, app: App, server: Server, move_to: Callable[[str], object], stop: Action) -> None:
        super().__init__(app)
        self._server, self._move_to, self._stop = server, move_to, stop
        self._name = ""

    def situation(self) -> Hashable:
        return self._name

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        left, right = canvas.rect.centred(632, min(canvas.rect.h - 12, 400)).moved(0, 3).cut_left(252)
        right = right.cut_left(4)[1]
        form = form_page(self.app.host, self.app.visitor).sheet
        for panel in (left, right):
            canvas.panel("panel/parchment", panel)
        if form:
            self._name = form.name
            self._paint_reach(canvas, heading(canvas, left, tr("Play online")), form)
            self.view.paint(canvas, heading(canvas, right, shortened(form.attributes["aria-label"], 220)), form)

    def _paint_reach(self, canvas: Canvas, room: Rect, form: Element) -> None:
        app, server, host = self.app, self._server, self.app.host
        own = _link_in(form)
        link = own or server.url(host.lobby.group.link)
        top, room = room.cut_top(_QR_SIDE + 4)
        code, beside = top.cut_left(_QR_SIDE + 6)
        canvas.paste(qr_picture(link, _QR_SIDE), code.corner)
        copy, words = beside.cut_top(_QR_SIDE)[0].cut_bottom(20)
        how = tr("Friends scan this, or open the link that you send them.")
        if own:
            is_invitation = any("data-invite" in each.attributes for each in form.walk())
            how = tr("This invites friends to this table.") if is_invitation else tr("This is for the other device.")
        canvas.paragraph(how, words)
        button_row(
            canvas, copy, [Button("copy link", tr("Copy the link"), lambda: self._copy(link), "ui/copy", tip=link)]
        )
        foot, room = room.cut_bottom(43)
        people = (host.lobby.store.people[key] for key in sorted(host.people_here) if key in host.lobby.store.people)
        names = [person.name or tr("someone new") for person in people if person is not app.visitor.person]
        here = tr("Here now: {names}", names=", ".join(sorted(names))) if names else tr("Nobody else is here yet.")
        lines = [Line(link, colour=WOOD), Line(self._who_can_reach(), colour=WINE)]
        lines += [] if server.proxy_url else [Line(tr("For friends further away, it takes a free tunnel."))]
        room = draw_lines(canvas, room, lines).cut_top(3)[1]
        canvas.paragraph(shortened(here, 2 * room.w - 40), room, GREEN if names else INK)
        upper, lower = foot.rows(20, 2, gap=3)
        far = Button("far away", tr("Friends far away"), lambda: app.push(FarAway(app, server, self._move_to)))
        other = Button("next address", "", self._next_address, "ui/right", tip=tr("Try another address"))
        button_row(canvas, upper, [far, *[other] * (len(server.addresses) > 1)])
        button_row(canvas, lower, [Button("close lobby", tr("Close the lobby"), self._stop, "ui/left")])

    def _who_can_reach(self) -> str:
        url = self._server.proxy_url or ""
        if url.startswith("https:"):
            return tr("It works wherever your tunnel or proxy reaches, while that is running.")
        if not url and ip_address(self._server.address).is_loopback:
            return tr("It works only on this computer.")
        return tr("It works for anyone on your Wi-Fi or home network.")

    def _next_address(self) -> None:
        lobby = self.app.host.lobby
        lobby.group.address = self._server.next_address()
        lobby.store.put(lobby.group)

    def _copy(self, link: str) -> None:
        self.app.platform.copy(link)
        self.app.notify(tr("The link is on the clipboard."))

    def back(self) -> None:
        host, visitor = self.app.host, self.app.visitor
        if self.view.way_out():
            return
        if visitor.place is host.lobby:
            self._stop()
        else:
            host.lead(visitor, "")


class FarAway(Scene):
    """Says what it takes to reach friends across the internet, and takes the address that results."""

    is_overlay = True

    def __init__(self, app: App, server: Server, move_to: Callable[[str], object]) -> None:
        super().__init__(app)
        self._server, self._move_to, self._field = server, move_to, TextField(server.proxy_url or "", 200)

    def paint(self, canvas: Canvas) -> None:
        port = str(self._server.port)
        foot, body = sheet(canvas, 540, 250, tr("Friends far away")).cut_bottom(20)
        field, body = body.cut_bottom(26)
        lines = [
            Line(
                tr(
                    "To keep hands secret across the internet, the lobby needs an https:// address. "
                    "A free tunnel gives you one. Install either of these, and run its command in a terminal:"
                )
            ),
            Line(tr("Tailscale, for an address that lasts:"), colour=WOOD),
            Line(f"tailscale funnel --bg {port}", colour=WINE),
            Line(tr("Cloudflare's cloudflared, for one evening:"), colour=WOOD),
            Line(f"cloudflared tunnel --url http://127.0.0.1:{port}", colour=WINE),
            Line(
                tr(
                    "Type the address that it prints, and send your friends the new link. "
                    "Leave it empty to play at home. The manual's page on hosting has more ways."
                )
            ),
        ]
        for line in lines:
            body = draw_lines(canvas, body, [line]).cut_top(1 if line.colour == WOOD else 6)[1]
        text_box(canvas, field.cut_top(20)[0], "address", self._field, "https://")
        save = Button("yes", tr("Save"), self._save, keys=(MAIN_KEY, "enter"))
        button_row(canvas, foot, [Button("no", tr("Cancel"), self.back), save], "centre")

    def _save(self) -> None:
        try:
            self._move_to(self._field.text.strip())
        except EthnosError as error:
            self.app.refuse(say(error.reason))


def _link_in(form: Element) -> str | None:
    return next((each.attributes[key] for each in form.walk() for key in _LINKS if key in each.attributes), None)
