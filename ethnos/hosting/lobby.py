"""Who is let into which seat, and who is there now."""

from collections.abc import Iterator

from attrs import frozen

from ethnos.hosting import limits
from ethnos.hosting.connection import Connection
from ethnos.hosting.frames import Frame
from ethnos.hosting.links import Link, Links, same_secret
from ethnos.hosting.messages import Hello, Request, Viewport
from ethnos.hosting.server import Server
from ethnos.language import tr


@frozen
class Arrived:
    viewport: Viewport


@frozen
class Left:
    pass


class _RefusedError(Exception):
    """Holds the reason, in a player's words."""


class Lobby:
    """For the game's own thread. A seat has one connection at a time: its device's newest."""

    def __init__(self, server: Server, links: Links) -> None:
        self.server, self.links = server, links
        self._connections: dict[int, Connection] = {}
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES_AT_ONCE, limits.WRONG_CODES_PER_SECOND)

    def is_connected(self, seat: int) -> bool:
        return seat in self._connections

    def news(self) -> Iterator[tuple[int, Arrived | Left | Request]]:
        """What seated phones have done since the last call. Nobody else is heard."""
        for connection, received in self.server.received():
            seat = next((seat for seat, seated in self._connections.items() if seated is connection), None)
            if isinstance(received, Hello):
                if (seat := self._admit(connection, received)) is not None:
                    yield seat, Arrived(received.viewport)
            elif seat is not None and received is None:
                del self._connections[seat]
                yield seat, Left()
            elif seat is not None and received is not None:
                yield seat, received

    def show(self, seat: int, frame: Frame) -> None:
        self._connections[seat].show(frame)

    def free(self, seat: int) -> None:
        """Turns the seat's phone away, and gives the seat a new link."""
        self.links.seats[seat] = Link()
        self._dismiss(seat, "refused", tr("The table has freed your seat."))

    def _admit(self, connection: Connection, hello: Hello) -> int | None:
        try:
            seat = self._seat_for(hello)
        except _RefusedError as refusal:
            connection.tell("refused", text=str(refusal))
            connection.close()
            return None
        link = self.links.of(seat)
        link.device = hello.device
        self._dismiss(seat, "replaced", tr("Your seat is open in another tab."))
        self._connections[seat] = connection
        connection.tell("seated", link=link.token)
        return seat

    def _seat_for(self, hello: Hello) -> int:
        seat: int | None
        if hello.code:
            seat = self._seat_with_code(hello.code)
        elif hello.link:
            seat = self.links.seat_with_token(hello.link)
        elif (seat := self.links.seat_of_device(hello.device)) is None:
            raise _RefusedError(tr("Type the code that the table shows under your name."))
        if seat is None:
            raise _RefusedError(tr("This link is not for the game at the table. Scan or type your code."))
        if (device := self.links.of(seat).device) and not same_secret(device, hello.device):
            raise _RefusedError(tr("Another device has this seat. The table can free it."))
        return seat

    def _seat_with_code(self, code: str) -> int:
        """Wrong codes are counted for everyone together, since a guesser can change address."""
        if self._wrong_codes.is_spent():
            raise _RefusedError(tr("Too many wrong codes. Wait ten seconds, or scan your QR code."))
        if (seat := self.links.seat_with_code(code)) is None:
            self._wrong_codes.spend()
            raise _RefusedError(tr("No seat has that code."))
        return seat

    def _dismiss(self, seat: int, kind: str, text: str) -> None:
        if connection := self._connections.pop(seat, None):
            connection.tell(kind, text=text)
            connection.close()
