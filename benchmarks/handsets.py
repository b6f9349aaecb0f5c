"""Pages that speak to a host over its socket, as the real page does, but draw nothing."""

import asyncio
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from time import monotonic
from typing import NamedTuple, Self

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from ethnos.state.moves import Band, Keep, Move

VIEWPORTS = ((390, 664, 3), (390, 844, 3), (412, 732, 2.625), (320, 454, 2), (844, 390, 3), (360, 640, 3))
LAPTOPS = ((1366, 625, 1), (1536, 730, 1.25), (1440, 790, 2), (1920, 945, 1))
_BUTTON = ("name", "label", "rect", "action", "pressed", "commits", "data")


class Tapped(NamedTuple):
    """By the system's clock, which the host's process shares."""

    at: float
    arrived: float
    """When the last of the pages that it changes had its new pictures."""
    move: str | None


def _walk(element: dict) -> Iterator[dict]:
    yield element
    for child in element["content"] if isinstance(element["content"], list) else ():
        yield from _walk(child)


class Reader:
    """Puts whole frames together from messages, as `site/reading.js` does."""

    def __init__(self) -> None:
        self._said, self._lists = {}, {}
        self.needs: set[str] = set()
        """The names of all the pictures that have been drawn."""

    def read(self, message: dict) -> dict:
        once = {"films": [], "sounds": [], "waits": {}, "lists": {}}
        self._said |= {key: value for key, value in message.items() if key not in (*once, "pictures")}
        frame = self._said | {key: message.get(key, nothing) for key, nothing in once.items()}
        for film in frame["films"]:
            for still, moving, _ in film["shots"]:
                self._change("inset drawn" if film["is_inset"] else "stage drawn", still)
                self._change("moving", moving)
        for key, changes in frame["lists"].items():
            self._change(key, changes)
        listed = (self._lists.get(f"{name.split()[0]} buttons", ()) for name, *_ in frame["panes"])
        buttons = [dict(zip(_BUTTON, button, strict=False)) for buttons in listed for button in buttons]
        return frame | {"buttons": [{"move": None, "card": None, **dict(b["data"]), **b} for b in buttons]}

    def _change(self, key: str, changes: list | None) -> None:
        if changes is None:
            return
        old, new, rest = self._lists.get(key, []), [], iter(changes)
        for change in rest:
            new += old[change : change + next(rest)] if isinstance(change, int) else [change]
            if key.endswith(("drawn", "moving", "tip")) and not isinstance(change, int) and change[0][0] != "#":
                self.needs.add(change[0])
        self._lists[key] = new


class Handset:
    def __init__(self, device: int, url: str, viewport: tuple | None = None) -> None:
        self._viewport = viewport or VIEWPORTS[device % len(VIEWPORTS)]
        self.device, (self.origin, _, self.link) = device, url.partition("/#")

    async def connect(self) -> Self:
        address = self.origin.replace("http", "ws") + "/socket"
        self.socket = await connect(address, origin=self.origin, proxy=None, max_size=None, max_queue=None)
        self.frame, self._news, self.reader = {}, asyncio.Event(), Reader()
        self._listening = asyncio.create_task(self._listen())
        viewport = dict(zip(("width", "height", "density"), self._viewport, strict=True))
        await self.send(type="hello", device=f"{self.device:032x}", link=self.link, languages="en", **viewport)
        await self.until(lambda: self.frame)
        return self

    async def _listen(self) -> None:
        try:
            async for text in self.socket:
                if (message := json.loads(text))["type"] == "frame":
                    self.frame, self.arrived = self.reader.read(message), monotonic()
                    self._news.set()
        except ConnectionClosed:
            pass
        finally:
            self._news.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._listening.done():
                raise ConnectionError
            self._news.clear()
            await self._news.wait()

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    @property
    def buttons(self) -> list[dict]:
        return self.frame["buttons"]

    @property
    def elements(self) -> list[dict]:
        return list(_walk(self.frame["sheet"])) if self.frame["sheet"] else []

    async def tap(self, name: str, fields: Mapping[str, str] | None = None) -> float:
        """As soon as the control takes input. Gives when that was, once a frame has answered."""
        while (wait := self.arrived + self.frame["waits"].get(name, 0) - monotonic()) > 0:
            await asyncio.sleep(wait)
        before, at = self.frame, monotonic()
        await self.send(type="tap", name=name, position=before["position"], fields=fields or {})
        await self.until(lambda: self.frame is not before)
        return at

    async def read_on(self) -> None:
        while any(each["name"] == "got it" for each in self.elements or self.buttons):
            await self.tap("got it")

    async def pick(self, card: str) -> Tapped:
        name = next(button["name"] for button in self.buttons if button["card"] == card and not button["pressed"])
        return Tapped(await self.tap(name), self.arrived, None)

    async def play(self, move: str, table: Sequence["Handset"]) -> Tapped:
        position = self.frame["position"]
        at = await self.tap(next(button["name"] for button in self.buttons if button["move"] == move))
        await self.until(lambda: self.frame["position"] > position)
        await in_step(table)
        return Tapped(at, monotonic(), move)

    async def make(self, move: Move, table: Sequence["Handset"], pause: float = 0) -> list[Tapped]:
        """Picks the move's cards one by one, with a pause before every tap."""
        await self.read_on()
        taps = []
        for card in move.cards if isinstance(move, Band | Keep) else ():
            await asyncio.sleep(pause)
            taps.append(await self.pick(str(card)))
        await asyncio.sleep(pause)
        return [*taps, await self.play(str(move), table)]

    async def some_move(self, dice: Random) -> str:
        """Gets one ready: a band from a hand of five or more, and otherwise any move that is on offer."""
        await self.read_on()
        has_no_move = not any(button["move"] for button in self.buttons)
        finders = [b["name"] for b in self.buttons if b["name"] in ("find", "by tribe") and b["action"]]
        if finders and (has_no_move or sum(bool(button["card"]) for button in self.buttons) >= 5):
            await self.tap(finders[0])
        moves = [button["move"] for button in self.buttons if button["move"]]
        return next((move for move in moves if move.startswith("band")), dice.choice([*moves, *{"draw"} & {*moves}]))


async def in_step(pages: Sequence[Handset]) -> None:
    latest = max(page.frame["position"] for page in pages)
    for page in pages:
        await page.until(lambda page=page: page.frame["position"] >= latest)


async def seated(urls: Sequence[str], viewports: Sequence[tuple] = VIEWPORTS) -> list[Handset]:
    pages = [await Handset(seat, url, viewports[seat]).connect() for seat, url in enumerate(urls)]
    await in_step(pages)
    await asyncio.gather(*(page.read_on() for page in pages))
    return pages
