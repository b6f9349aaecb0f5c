"""A real host with no sockets and a clock that is moved by hand, and pages for it with no browser."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from PIL import Image

from ethnos.hosting.frames import Element, Frame, Showing
from ethnos.hosting.group import Reach
from ethnos.hosting.host import Host
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.messages import Hello, Tap, Viewport
from ethnos.hosting.server import Received
from ethnos.hosting.table import HostedTable
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.scenes.guest.app import GuestApp
from ethnos.scenes.online.pages import paint_page
from ethnos.state.moves import Band, Keep, Move
from ethnos.ui.canvas import Canvas, Sprite
from ethnos.ui.geometry import Point, Size
from ethnos.ui.input_guard import SECONDS_TO_SEE
from ethnos.ui.page.canvas import Drawn, Patch
from ethnos.ui.page.stage import Gesture
from ethnos.ui.palette import INK

USUAL, LAPTOP = Viewport(390, 664, 3), Viewport(1366, 768)
_devices = count(1)


class Venue:
    """It stands in for the server."""

    def __init__(self, has_lobby: bool = False, worker: Worker | None = None) -> None:
        self.now, self._mail, worker = 0.0, [], worker or Worker()
        self.lobby = Lobby(worker, has_lobby, lambda: self.now)
        self.lobby.begin(self.url())
        self.host = Host(self, self.lobby, paint_page)

    def url(self, link: str = "") -> str:
        return f"http://table.test/#{link}"

    def received(self) -> Iterator[tuple["Handset", Received]]:
        while self._mail:
            yield self._mail.pop(0)

    def post(self, handset: "Handset", sent: Received) -> None:
        self._mail.append((handset, sent))
        self.host.update()

    def pause(self, seconds: float) -> None:
        """Time passes, and nobody thinks."""
        self.host.update()
        self.now += seconds
        self.host.update()

    def think(self, seconds: float = 1.0) -> bool:
        """One step for the bots, hints and reviews. Says whether there was any to take."""
        was_busy = self.host.think(seconds)
        self.pause(seconds)
        return was_busy

    def settle(self) -> None:
        while self.think():
            pass

    def hold(self, match: Match) -> HostedTable:
        listing = self.lobby.listing_for(match)
        listing.reach = Reach.GROUP if self.lobby.is_group else listing.reach
        return self.lobby.serve(MatchDriver(match, self.lobby.worker), listing)

    @property
    def tables(self) -> list[HostedTable]:
        return list(self.lobby.open.values())

    def kill(self) -> None:
        """As if the process had died: nothing more is written, and its locks are free."""
        for table in self.tables:
            if table.match.autosave:
                table.match.autosave.close()
        self.lobby.lock.release()


class Control(NamedTuple):
    name: str
    label: str
    enabled: bool
    move: str | None = None
    card: str | None = None
    pressed: bool | None = None


def words_of(element: Element) -> str:
    return " ".join(each.content for each in element.walk() if isinstance(each.content, str) and each.content)


def pixels(drawn: Iterable[Drawn], size: Size) -> Image.Image:
    """What the window would paint of a page's list."""
    canvas = Canvas(Image.new("RGB", size, INK))
    for item in drawn:
        if not isinstance(item, Patch):
            canvas.place(item)
        elif isinstance(item.look, str):
            (canvas.panel if item.corner else canvas.tile)(item.look, item.rect)
        else:
            canvas.place(Sprite(Image.new("RGB", item.rect.size, item.look), *item.rect.corner, opacity=item.opacity))
    return canvas.image


def pictures_in(frame: Frame) -> list[Image.Image]:
    """Every one that the page is sent: still, moving, in a tooltip, under a dragging finger, or on a sheet."""
    lists = [part for pane in frame.panes for part in (pane.drawn, pane.tip)]
    lists += {id(part): part for film in frame.films for shot in film.shots for part in shot[:2]}.values()
    pictures = [item.picture for items in lists for item in items if not isinstance(item, Patch)]
    pictures += [button.cargo for pane in frame.panes for button in pane.buttons if button.cargo]
    on_sheet = (each.content for each in frame.sheet.walk()) if frame.sheet else ()
    return pictures + [content for content in on_sheet if isinstance(content, Image.Image)]


class Handset:
    """A page. Unless it is given a `device`, it is the first that its browser opens."""

    def __init__(
        self, venue: Venue, link: str = "", device: str = "", viewport: Viewport = USUAL, language: str = "en"
    ) -> None:
        self.venue, self.device, self.viewport = venue, device or f"{next(_devices):032x}", viewport
        self.sent: deque[Showing] = deque(maxlen=100)
        """The latest that it was shown."""
        self.open(link, language)

    def open(self, link: str, language: str = "en") -> None:
        self.close()
        self.venue.post(self, Hello(self.device, link, language, self.viewport))

    def reload(self) -> None:
        self.open(self.showing.link, self.showing.language)

    def close(self) -> None:
        self.venue.post(self, None)

    def resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.venue.post(self, viewport)

    def show(self, showing: Showing) -> None:
        self.showing = showing
        self.sent.append(showing)

    # What is on show

    @property
    def app(self) -> GuestApp:
        return self.venue.host.visitors[self].page.app

    @property
    def frame(self) -> Frame:
        self.venue.pause(0)
        return self.showing.frame

    @property
    def elements(self) -> list[Element]:
        return list(sheet.walk()) if (sheet := self.frame.sheet) else []

    @property
    def controls(self) -> list[Control]:
        """Those of the sheet, if there is one."""
        if elements := self.elements:
            return [
                Control(each.name, each.attributes.get("aria-label") or words_of(each), each.action is not None)
                for each in elements
                if each.tag in ("button", "select")
            ]
        buttons = (button for pane in self.frame.panes for button in pane.buttons)
        return [Control(b.name, b.label, b.action is not None, b.action and b.move, b.card, b.pressed) for b in buttons]

    @property
    def labels(self) -> list[str]:
        return [control.label for control in self.controls if control.enabled]

    @property
    def moves(self) -> list[str]:
        return [control.move for control in self.controls if control.move]

    @property
    def hand(self) -> list[str]:
        return [button.card for pane in self.frame.panes for button in pane.buttons if button.card]

    @property
    def text(self) -> str:
        frame = self.frame
        passages = [*(passage for pane in frame.panes for passage in pane.outline), *frame.outline]
        return " ".join([*(passage.text for passage in passages), words_of(frame.sheet) if frame.sheet else ""])

    def link_in(self, attribute: str) -> str:
        url = next(each.attributes[attribute] for each in self.elements if attribute in each.attributes)
        return url.partition("#")[2]

    @property
    def invitation(self) -> str:
        return self.link_in("data-invite")

    @property
    def alert(self) -> str:
        return " ".join(words_of(each) for each in self.elements if each.attributes.get("role") == "alert")

    # Input

    def send(self, name: str, fields: Mapping[str, str] | None = None) -> None:
        """At once, and whether or not there is such a control."""
        self.venue.post(self, Tap(name, self.showing.frame.position, fields or {}))

    def do(self, gesture: Gesture, name: str = "", at: Point = (0, 0)) -> None:
        """After a pause."""
        self.venue.pause(SECONDS_TO_SEE)
        self.venue.post(self, Tap(name, self.showing.frame.position, {}, gesture, at))

    def tap(self, *names: str, **fields: str) -> None:
        """Each after a pause: by name, label or move; or by card, one that is not picked yet."""
        for name in names:
            self.venue.pause(SECONDS_TO_SEE)
            controls = self.controls
            found = [c for c in controls if name in (c.name, c.label, c.move) or (name == c.card and not c.pressed)]
            assert found and found[0].enabled, f"no {name!r} among {self.labels}"
            self.send(found[0].name, fields)

    def read_on(self) -> "Handset":
        while any(control.name == "got it" for control in self.controls):
            self.tap("got it")
        return self

    def make(self, move: Move) -> None:
        self.read_on().tap(*map(str, move.cards if isinstance(move, Band | Keep) else ()), str(move))
