"""The pages for someone who is not in yet. Each says what to do."""

from functools import partial

from ethnos.hosting.frames import Frame
from ethnos.hosting.group import Listing, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.links import CONTINUE, WATCH
from ethnos.hosting.people import Ticket
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.questions import code_parts, way_back_in
from ethnos.scenes.forms.table_menu import home_button, leave_button


def _door(host: Host, visitor: Visitor, name: str, title: str, body: list[Part], *buttons: Part) -> Frame:
    foot = [home_button(host, visitor) if visitor.place else None, *html.language_buttons(visitor), *buttons]
    return Frame("Ethnos", sheet=html.sheet(name, title, [html.alert(visitor.notice), *body], foot))


def void_link(host: Host, visitor: Visitor) -> Part:
    if visitor.notice or not host.entrance.is_void(visitor.link):
        return None
    words = tr("This link leads nowhere here. It may have been cut short, replaced, or used already.")
    return html.text(words, "bad")


def front_door(host: Host, visitor: Visitor) -> Frame:
    """It names nobody."""
    if visitor.person and visitor.person.is_removed:
        body: list[Part] = [
            html.text(tr("The host has removed you from this group. Only the host can let you back in."))
        ]
    elif host.lobby.is_group:
        ask = html.text(tr("Ask a friend for the link to the lobby, or for an invitation to a table."))
        body = [void_link(host, visitor), ask, html.heading(tr("Played here before?")), *way_back_in(host, visitor)]
    else:
        scan = html.text(tr("Scan your QR code, or type the code that the table shows beside your name."))
        body = [void_link(host, visitor), scan, code_parts(host, visitor)]
    return _door(host, visitor, "door", tr("Welcome"), body)


def table_door(host: Host, table: HostedTable, visitor: Visitor) -> Frame:
    """For a browser that has no seat at a game in play."""
    playing = html.text(tr("{names} are playing, and this browser has no seat.", names=table.match.record.names))
    body = [playing, html.heading(tr("Is one of them you?")), *way_back_in(host, visitor)]
    if table.listing.chairs_of(visitor.person):
        body = [html.text(tr("You have left this table for good, and a bot plays in your seat. You can still watch."))]
    watch = html.button("watch", tr("Watch"), partial(host.lead, visitor, table.listing.invite + WATCH))
    return _door(host, visitor, "table door", tr("A game in progress"), body, watch)


def closed_door(host: Host, listing: Listing, visitor: Visitor) -> Frame:
    if listing.stage is Stage.CLOSED:
        words = tr("This table has been closed. Any game that was begun at it stays in the host's library.")
        return _door(
            host,
            visitor,
            "closed",
            tr("A closed table"),
            [html.text(words), html.text(tr("For another game, ask a friend for an invitation."))],
        )
    reason = host.lobby.troubles.get(listing.id, "")
    body = [
        html.text(tr("This table is closed for now. {reason}", reason=reason)),
        html.text(tr("Its seats are kept. Tell the host, and try again later.")),
        leave_button(host, listing, visitor),
    ]
    again = html.button("again", tr("Try again"), partial(host.lead, visitor, visitor.link), "primary")
    return _door(host, visitor, "closed for now", tr("A closed table"), body, again)


def device_door(host: Host, ticket: Ticket, visitor: Visitor) -> Frame:
    """Nothing happens until the button is pressed, since chat apps open links to make their previews."""

    def go_on() -> None:
        host.seats.add_device(ticket, visitor.device)
        host.lead(visitor, "")

    name, before = host.lobby.name_of(ticket.person), visitor.person
    body: list[Part] = [html.text(tr("This link brings {name}'s tables and results to this device.", name=name))]
    if before and before is not ticket.person and (other := host.lobby.name_of(before)):
        words = tr(
            "This browser will stop being {name}'s. Without another device, they will need a link from the host.",
            name=other,
        )
        body.append(html.text(words, "bad"))
    button = html.button("continue", tr("Continue as {name}", name=name), go_on, "primary")
    return _door(host, visitor, "device door", tr("Welcome"), body, button)


def room_door(host: Host, table: HostedTable, visitor: Visitor) -> Frame:
    """Everyone in the room has scanned the same code, and now says which free seat is theirs."""
    listing, names = table.listing, table.match.record.names
    own = listing.seats_of(visitor.person)
    seats = own or [seat for seat, chair in enumerate(listing.chairs) if chair.is_free]
    choices = [
        html.button(
            f"seat {seat}", tr("Sit down as {name}", name=names[seat]), partial(host.lead, visitor, chair.token)
        )
        for seat, chair in enumerate(listing.chairs)
        if seat in seats
    ]
    none = html.text(tr("Every seat is taken. If one is yours, press Free seat on the big screen."))
    watch = html.button("watch", tr("Watch"), partial(host.lead, visitor, listing.invite + WATCH))
    return _door(host, visitor, CONTINUE, tr("Who are you?"), [*(choices or [none])], watch)
