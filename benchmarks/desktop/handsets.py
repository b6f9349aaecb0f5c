"""Six phones that speak to the table as the page does. Each job runs in a process of its own."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import connect

from ethnos.state.moves import Band, Keep, Move

HEARTBEAT_SECONDS = 2
VIEWPORTS = ((390, 664, 3), (390, 844, 3), (412, 732, 2.625), (320, 454, 2), (844, 390, 3), (360, 640, 3))


class Tapped(NamedTuple):
    """By the system's clock, which the table's process shares."""

    at: float
    arrived: float
    """When the last of the phones that it changes had its new pictures."""
    move: int | None
    """The number of the move that it made, if any."""


class Handset:
    def __init__(self, seat: int, url: str) -> None:
        self.seat, (self.origin, _, self.link) = seat, url.partition("/#")

    async def sit_down(self) -> None:
        address = self.origin.replace("http", "ws") + "/socket"
        self.socket = await connect(address, origin=self.origin, proxy=None, max_size=None, max_queue=None)
        viewport = dict(zip(("width", "height", "density"), VIEWPORTS[self.seat], strict=True))
        await self.send(type="hello", device=f"{self.seat:032x}", link=self.link, code="", **viewport)
        await self.frame_after(-1)

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    async def frame_after(self, position: int, picked: int | None = None) -> None:
        """Waits for a later position, and for that many picked cards."""
        async for text in self.socket:
            self.frame = json.loads(text)
            if self.frame.get("position", -1) > position and picked in (None, len(self.cards(is_picked=True))):
                return
        raise ConnectionError

    def cards(self, is_picked: bool) -> list[dict]:
        buttons = (button for pane in self.frame["panes"] for button in pane["buttons"])
        return [button for button in buttons if button["card"] and button["pressed"] == is_picked]


@asynccontextmanager
async def seated(urls: Sequence[str]) -> AsyncIterator[list[Handset]]:
    phones = [Handset(seat, url) for seat, url in enumerate(urls)]
    for phone in phones:
        await phone.sit_down()
    await asyncio.gather(*(phone.frame_after(phones[-1].frame["position"] - 1) for phone in phones[:-1]))
    yield phones
    await asyncio.gather(*(phone.socket.close() for phone in phones))


async def play(urls: Sequence[str], turns: Sequence[tuple[int, Move]], pause: float) -> list[Tapped]:
    """Makes each seat's move, picking its cards one by one, with a pause before every tap."""
    taps = []
    async with seated(urls) as phones:
        for number, (seat, move) in enumerate(turns, 1):
            mover, position = phones[seat], phones[seat].frame["position"]
            for count, card in enumerate(move.cards if isinstance(move, Band | Keep) else (), 1):
                name = next(button["name"] for button in mover.cards(is_picked=False) if button["card"] == str(card))
                await asyncio.sleep(pause)
                at = monotonic()
                await mover.send(type="tap", name=name, position=position)
                await mover.frame_after(position - 1, picked=count)
                taps.append(Tapped(at, monotonic(), None))
            await asyncio.sleep(pause)
            at = monotonic()
            await mover.send(type="play", move=str(move), position=position)
            await asyncio.gather(*(phone.frame_after(position) for phone in phones))
            taps.append(Tapped(at, monotonic(), number))
    return taps


async def idle(urls: Sequence[str], seconds: int) -> None:
    async with seated(urls) as phones:
        for _ in range(seconds // HEARTBEAT_SECONDS):
            await asyncio.gather(asyncio.sleep(HEARTBEAT_SECONDS), *(each.send(type="heartbeat") for each in phones))


async def reconnect(urls: Sequence[str], times: int) -> None:
    """In turn: by closing the socket, by cutting it, and by leaving it open as a sleeping phone does."""
    async with seated(urls) as phones:
        for time in range(times):
            phone = phones[time % len(phones)]
            if time % 3 == 0:
                await phone.socket.close()
            elif time % 3 == 1:
                phone.socket.transport.abort()
            await phone.sit_down()


def run(job: str, *arguments: object) -> object:
    return asyncio.run({"play": play, "idle": idle, "reconnect": reconnect}[job](*arguments))
