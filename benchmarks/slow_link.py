"""A relay on loopback that counts the bytes between a browser and a host, and can make the link slow or late."""

import asyncio
import threading
from contextlib import suppress
from time import monotonic

LOOPBACK = "127.0.0.1"
_PACKET = 1400


class SlowLink:
    def __init__(self, host_port: int, bits_a_second: float = float("inf"), delay: float = 0.0) -> None:
        """All of a browser's connections share the rate, each way. `delay` is that of a round trip."""
        self._host_port, self.bits_a_second, self.delay = host_port, bits_a_second, delay
        self.bytes = 0
        """Both ways, without the headers of TCP and IP."""
        self._free_at = {"up": 0.0, "down": 0.0}
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._relay, LOOPBACK, 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._server.close)

    async def _relay(self, from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_host, to_host = await asyncio.open_connection(LOOPBACK, self._host_port)
            await asyncio.gather(self._carry("up", from_page, to_host), self._carry("down", from_host, to_page))

    async def _carry(self, way: str, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while packet := await source.read(_PACKET):
                self.bytes += len(packet)
                self._free_at[way] = max(self._free_at[way], monotonic()) + 8 * len(packet) / self.bits_a_second
                await asyncio.sleep(self._free_at[way] - monotonic())
                self._loop.call_later(self.delay / 2, lambda packet=packet: sink.is_closing() or sink.write(packet))
        self._loop.call_later(self.delay / 2, sink.close)
