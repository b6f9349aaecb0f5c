"""One page's WebSocket."""

import asyncio
from collections import deque

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from ethnos.hosting import limits
from ethnos.hosting.frames import Showing
from ethnos.hosting.writer import FrameWriter


class Connection:
    """Any thread may send, and none ever waits. A page that falls behind is sent only the newest few frames."""

    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._newest: deque[Showing] = deque(maxlen=4)
        self.writer = FrameWriter()
        self._has_news = asyncio.Event()

    def show(self, showing: Showing) -> None:
        self._newest.append(showing)
        self._socket.loop.call_soon_threadsafe(self._has_news.set)

    async def keep_sending(self) -> None:
        try:
            while await self._has_news.wait():
                self._has_news.clear()
                while self._newest:
                    if text := self.writer.text(self._newest.popleft()):
                        await self.send(text)
        except ConnectionClosed:
            pass

    async def send(self, text: str) -> None:
        """Drops a page that has stopped reading, which pings would not notice: they queue behind what it is sent."""
        try:
            async with asyncio.timeout(limits.SECONDS_TO_READ):
                await self._socket.send(text)
        except TimeoutError:
            self._socket.transport.abort()
