"""A match served on loopback in this process, and pages that reach it without a browser."""

from ethnos.hosting.links import Links
from ethnos.hosting.server import Server
from ethnos.match.driver import MatchDriver
from ethnos.match.worker import Worker
from ethnos.scenes.phone.hosting import Hosting
from tests.hosting.client import LOOPBACK, Client
from tests.scenes.driver import Driver


class Page(Client):
    """Keeps the last frame, and the text of all."""

    def __init__(self, hosting, seat, step=None, **greeting):
        link = hosting.links.of(seat).token
        super().__init__(hosting.server.port, step or hosting.update, device=seat + 1, link=link, **greeting)
        self.frames = []
        self.next_frame()

    def next_frame(self):
        self.frame = self.receive()
        self.frames.append(self.frame)
        return self.frame

    def frame_with(self, words):
        while words not in self.frame["status"]:
            self.next_frame()
        return self.frame

    @property
    def buttons(self):
        return {button["name"]: button for pane in self.frame["panes"] for button in pane["buttons"]}

    def tap(self, name, position=None):
        self.send("tap", name=name, position=self.frame["position"] if position is None else position)
        return self.next_frame()

    def play(self, move, position=None):
        self.send("play", move=move, position=self.frame["position"] if position is None else position)
        return self.next_frame()


def host(match):
    return Hosting(MatchDriver(match, Worker()), Server(LOOPBACK, 0), Links())


class PhoneTable(Driver):
    """The game's real scenes, with pages that join them."""

    @property
    def phones(self):
        return self.app.go._phones

    @property
    def hosting(self):
        return self.phones.hosting

    def tick(self):
        """A frame in which no time passes, so that nothing depends on how quick the sockets are."""
        self.wait(0)

    def open_sheet(self, record):
        self.app.go.game(record, phones=True)
        return self.app.screens[0].match

    def join(self, seat):
        return Page(self.hosting, seat, self.tick)
