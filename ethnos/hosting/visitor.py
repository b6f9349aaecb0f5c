"""One open page: whose it is, where it is, and what it has on show."""

from collections.abc import Hashable, Mapping
from typing import Protocol

from ethnos.hosting.frames import Frame, Offer, Showing
from ethnos.hosting.links import WATCH
from ethnos.hosting.messages import Hello, Tap
from ethnos.hosting.page import own_words
from ethnos.language import first_spoken
from ethnos.state.messages import Message
from ethnos.ui.input_guard import InputGuard


class Outlet(Protocol):
    def show(self, showing: Showing) -> None: ...


class Room(Protocol):
    """Where a link leads: the lobby, a table that is being planned, or a game."""

    @property
    def stamp(self) -> Hashable:
        """It changes whenever those who are there should see something new."""


class Visitor:
    def __init__(self, outlet: Outlet, hello: Hello) -> None:
        self._outlet = outlet
        self.device, self.link, self.viewport = hello.device, hello.link, hello.viewport
        self.language = first_spoken(hello.languages.split(","))
        self.place: Room | None = None
        self.notice: Message | None = None
        """A refusal, until the next tap."""
        self.fields: Mapping[str, str] = {}
        """What the sheet's fields held at the last tap."""
        self.painted: Hashable = None
        """The stamp of the place as it was last shown."""
        self.is_stale = True
        self._guard = InputGuard()
        self._offers: dict[str, Offer] = {}
        self._position = 0

    @property
    def only_watches(self) -> bool:
        return self.link.endswith(WATCH)

    @property
    def stamp(self) -> Hashable:
        return self.place.stamp if self.place else None

    @property
    def is_behind(self) -> bool:
        return self.is_stale or self.painted != self.stamp

    def show(self, frame: Frame, now: float) -> None:
        self._offers, self._position, self.painted, self.is_stale = frame.offers(), frame.position, self.stamp, False
        self._guard.show((offer.meaning for offer in self._offers.values()), now)
        waits = {name: wait for name, offer in self._offers.items() if (wait := self._guard.wait(offer.meaning, now))}
        self._outlet.show(Showing(frame, self.link, self.language, own_words(), waits))

    def tap(self, tap: Tap, now: float) -> None:
        """Does nothing if the tap was meant for an earlier screen. Raises `EthnosError` for a refusal."""
        offer = self._offers.get(tap.name)
        if not (offer and offer.action) or self._guard.wait(offer.meaning, now):
            return
        if not offer.commits or tap.position == self._position:
            self.notice, self.fields = None, tap.fields
            offer.action()
