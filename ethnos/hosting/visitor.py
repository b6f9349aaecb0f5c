"""One open page: whose it is, where it is, and what it has on show."""

import weakref
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Protocol

from attrs import evolve

from ethnos.hosting.frames import Element, Frame, Offer, Showing, Turn
from ethnos.hosting.group import Person
from ethnos.hosting.messages import Hello, Tap
from ethnos.hosting.page import own_words
from ethnos.language import first_spoken
from ethnos.state.messages import Message
from ethnos.ui.input_guard import InputGuard
from ethnos.ui.page.stage import Gesture


class Outlet(Protocol):
    def show(self, showing: Showing) -> None: ...


class Page(Protocol):
    """The screens that the painter keeps for a visitor."""

    @property
    def is_stale(self) -> bool: ...

    @property
    def needs_time(self) -> bool:
        """Whether anything can happen in them unless the place changes or a tap comes."""

    def pass_time(self) -> bool:
        """Says whether something may be about to happen, so that time should pass again soon."""

    def tapped(self, is_heard: bool) -> None:
        """An input is about to be answered: by the frame's listener, if it `is_heard`."""

    def leave(self) -> None: ...


class Visitor:
    def __init__(self, outlet: Outlet, hello: Hello) -> None:
        self._outlet: Outlet = weakref.proxy(outlet)
        """Weak, so that a closed connection's buffers are freed at once, though the page's screens are kept."""
        self.device, self.link, self.viewport = hello.device, hello.link, hello.viewport
        self.language = first_spoken(hello.languages.split(","))
        self.is_muted = hello.is_muted
        self.page: Page | None = None
        self.page_key = (hello.device, hello.page) if hello.page else None
        """By which the page gets its screens back after a break in its connection."""
        self.person: Person | None = None
        self.place: object = None
        """Where the link leads: see `entrance.Place`."""
        self.only_watches = False
        self.turns: tuple[Turn, ...] = ()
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
        self._frame = Frame("")
        self._is_tapped = False

    @property
    def is_looking(self) -> bool:
        return self.viewport.is_looking

    @property
    def is_behind(self) -> bool:
        return self.is_stale or self.painted != self.stamp

    def show(self, frame: Frame, now: float) -> None:
        self._offers, self.painted, self.is_stale = frame.offers(), self.stamp, False
        self._frame = evolve(frame, panes=(), films=())
        self._guard.show((offer.meaning for offer in self._offers.values()), now)
        waits = {name: wait for name, offer in self._offers.items() if (wait := self._guard.wait(offer.meaning, now))}
        waits = waits if frame.sheet else {**frame.waits, **waits}
        turns = tuple(turn._replace(words="") for turn in self.turns) if frame.lists_turns else self.turns
        self._outlet.show(Showing(frame, self.link, self.language, own_words(), waits, self._is_tapped, turns))
        self._is_tapped = False

    def tap(self, tap: Tap, now: float) -> None:
        """Does nothing if the tap was meant for an earlier screen. Raises `EthnosError` for a refusal."""
        frame, offer, self._is_tapped = self._frame, self._offers.get(tap.name), True
        action, is_heard = None, False
        if tap.gesture is Gesture.BACK:
            action = frame.go_back
        elif frame.listener and not frame.sheet:
            action, is_heard = partial(frame.listener, tap), True
        elif offer and tap.gesture is Gesture.TAP and not self._guard.wait(offer.meaning, now):
            action = offer.action if not offer.commits or tap.position == frame.position else None
        if action:
            self.notice, self.fields = None, tap.fields
            if self.page:
                self.page.tapped(is_heard)
            action()
