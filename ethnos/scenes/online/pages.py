"""Which page a visitor is shown."""

from ethnos.hosting.frames import Frame
from ethnos.hosting.host import Host
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.plan import Plan
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.scenes.compact.screen import PhoneScreen
from ethnos.scenes.forms.door import front_door, table_door
from ethnos.scenes.forms.lobby import LobbyPage
from ethnos.scenes.forms.waiting_room import WaitingRoom


def paint_page(host: Host, visitor: Visitor) -> Frame:
    match visitor.place:
        case Lobby() as lobby:
            return LobbyPage(host, lobby, visitor).frame()
        case Plan() as plan if host.lobby:
            return WaitingRoom(host, host.lobby, plan, visitor).frame()
        case HostedTable() as table if visitor.only_watches or table.is_over or table.seat_of(visitor) is not None:
            return PhoneScreen(host, table, visitor).frame
        case HostedTable() as table:
            return table_door(host, table, visitor)
    return front_door(host, visitor)
