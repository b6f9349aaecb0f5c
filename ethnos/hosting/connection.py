"""One page's WebSocket."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from ethnos.hosting.frames import Frame, FrameWriter


class Connection:
    """Any thread may send, and none ever waits. A page that falls behind is sent only the newest frame."""

    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._notes: deque[str | None] = deque(maxlen=8)
        """None closes the connection."""
        self._frames: deque[Frame] = deque(maxlen=1)
        self._has_news = asyncio.Event()

    def show(self, frame: Frame) -> None:
        self._frames.append(frame)
        self._wake()

    def tell(self, kind: str, **values: str) -> None:
        self._notes.append(json.dumps({"type": kind, **values}))
        self._wake()

    def close(self) -> None:
        self._notes.append(None)
        self._wake()

    def _wake(self) -> None:
        self._socket.loop.call_soon_threadsafe(self._has_news.set)

    async def keep_sending(self) -> None:
        writer = FrameWriter()
        with suppress(ConnectionClosed):
            while await self._has_news.wait():
                self._has_news.clear()
                while self._notes:
                    note = self._notes.popleft()
                    await (self._socket.close() if note is None else self._socket.send(note))
                if self._frames:
                    await self._socket.send(writer.text(self._frames.pop()))
