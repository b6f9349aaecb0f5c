"""What a visitor is shown: a form, the window's own scenes or, in a small browser, the phone's picture of them."""

from collections.abc import Sequence

from attrs import evolve

from ethnos.hosting.entrance import Desk, RoomDoor
from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.group import Listing, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.people import Ticket
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.scenes.forms import door
from ethnos.scenes.forms.desk import HostsDesk
from ethnos.scenes.forms.lobby import LobbyPage
from ethnos.scenes.forms.questions import open_question
from ethnos.scenes.forms.waiting_room import WaitingRoom
from ethnos.scenes.guest.pastimes import pastimes
from ethnos.scenes.online.visit import Visit


def paint_page(host: Host, visitor: Visitor) -> Frame:
    if not isinstance(visit := visitor.page, Visit):
        visitor.page = visit = Visit(host, visitor)
    return visit.frame(visitor, lambda app: form_page(host, visitor, pastimes(app)))


def form_page(host: Host, visitor: Visitor, pastimes: Sequence[Element] = ()) -> Frame:
    """The page of every place but a table in play. A question that is open takes the place of its sheet."""
    frame, question = _form(host, visitor, pastimes), open_question(host, visitor)
    return evolve(frame, sheet=question) if question else frame


def _form(host: Host, visitor: Visitor, pastimes: Sequence[Element]) -> Frame:
    match visitor.place:
        case Lobby() if visitor.person:
            return LobbyPage(host, visitor, visitor.person).frame(pastimes)
        case Listing(stage=Stage.WAITING) as listing:
            return WaitingRoom(host, listing, visitor).frame()
        case Listing() as listing:
            return door.closed_door(host, listing, visitor)
        case HostedTable() as table:
            return door.table_door(host, table, visitor)
        case Ticket() as ticket:
            return door.device_door(host, ticket, visitor)
        case RoomDoor(table):
            return door.room_door(host, table, visitor)
        case Desk():
            return HostsDesk(host, visitor).frame()
    return door.front_door(host, visitor)
