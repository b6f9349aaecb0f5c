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


class Handset:
    def __init__(self, device: int, url: str) -> None:
        self.device, (self.origin, _, self.link) = device, url.partition("/#")

    async def connect(self) -> Self:
        address = self.origin.replace("http", "ws") + "/socket"
        self.socket = await connect(address, origin=self.origin, proxy=None, max_size=None, max_queue=None)
        self.frame, self._news = {}, asyncio.Event()
        self._listening = asyncio.create_task(self._listen())
        viewport = dict(zip(("width", "height", "density"), VIEWPORTS[self.device % len(VIEWPORTS)], strict=True))
        await self.send(type="hello", device=f"{self.device:032x}", link=self.link, languages="en", **viewport)
        await self.until(lambda: self.frame)
        return self

    async def _listen(self) -> None:
        try:
            async for text in self.socket:
                if (message := json.loads(text))["type"] == "frame":
                    self.frame, self.arrived = message, monotonic()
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
        return [button for pane in self.frame["panes"] for button in pane["buttons"]]

    @property
    def elements(self) -> list[dict]:
        return list(_walk(self.frame["sheet"])) if self.frame["sheet"] else []

    async def tap(self, name: str, fields: Mapping[str, str] | None = None) -> float:
        """As soon as the control takes input. Gives when that was, once a frame has answered."""
        await asyncio.sleep(self.arrived + self.frame["waits"].get(name, 0) - monotonic())
        before, at = self.frame, monotonic()
        await self.send(type="tap", name=name, position=before["position"], fields=fields or {})
        await self.until(lambda: self.frame is not before)
        return at

    async def read_on(self) -> None:
        while any(element["name"] == "got it" for element in self.elements):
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
        can_find = any(button["name"] == "find" and button["action"] for button in self.buttons)
        if can_find and (has_no_move or sum(bool(button["card"]) for button in self.buttons) >= 5):
            await self.tap("find")
        moves = [button["move"] for button in self.buttons if button["move"]]
        return next((move for move in moves if move.startswith("band")), dice.choice([*moves, *{"draw"} & {*moves}]))


async def in_step(pages: Sequence[Handset]) -> None:
    latest = max(page.frame["position"] for page in pages)
    for page in pages:
        await page.until(lambda page=page: page.frame["position"] >= latest)


async def seated(urls: Sequence[str]) -> list[Handset]:
    pages = [await Handset(seat, url).connect() for seat, url in enumerate(urls)]
    await in_step(pages)
    await asyncio.gather(*(page.read_on() for page in pages))
    return pages
