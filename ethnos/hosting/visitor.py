"""One open page: whose it is, where it is, and what it has on show."""

from collections.abc import Callable, Hashable, Mapping
from typing import Protocol

from ethnos.hosting.frames import Element, Frame, Offer, Showing
from ethnos.hosting.group import Person
from ethnos.hosting.messages import Hello, Tap
from ethnos.hosting.page import own_words
from ethnos.language import first_spoken
from ethnos.state.messages import Message
from ethnos.ui.input_guard import InputGuard


class Outlet(Protocol):
    def show(self, showing: Showing) -> None: ...


class Visitor:
    def __init__(self, outlet: Outlet, hello: Hello) -> None:
        self._outlet = outlet
        self.device, self.link, self.viewport = hello.device, hello.link, hello.viewport
        self.language = first_spoken(hello.languages.split(","))
        self.person: Person | None = None
        self.place: object = None
        """Where the link leads: see `entrance.Place`."""
        self.only_watches = False
        self.is_turned_away = False
        """Then the page stays at the door until it is led somewhere."""
        self.asking: Callable[[], Element | None] | None = None
        """The question or sheet that one of the forms has opened."""
        self.notice: Message | None = None
        """A refusal, until the next tap."""
        self.fields: Mapping[str, str] = {}
        """What the sheet's fields held at the last tap."""
        self.stamp: Hashable = None
        """It changes whenever the place has something new to show."""
        self.painted: Hashable = None
        """The stamp as it was when the page was last shown."""
        self.is_stale = True
        self._guard = InputGuard()
        self._offers: dict[str, Offer] = {}
        self._position = 0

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
