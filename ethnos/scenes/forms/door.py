"""The ways in: for a page whose link leads nowhere, and for one at a table where it has no seat."""

from functools import partial

from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH
from ethnos.hosting.table import SECONDS_TO_OBJECT, HostedTable, describe_note
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr
from ethnos.match.match import Control
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part

_NOTES_SHOWN = 3


def lobby_button(host: Host, visitor: Visitor) -> Part:
    """Only for those who have had the group's link."""
    link = host.lobby and host.lobby.home_link(visitor.device)
    return html.button("lobby", tr("Lobby"), partial(host.lead, visitor, link)) if link else None


def front_door(host: Host, visitor: Visitor) -> Frame:
    """It names nobody, except at tables where this device has a seat."""
    body: list[Part] = [html.alert(visitor.notice)]
    if visitor.link and not visitor.notice:
        body.append(html.text(tr("This link leads to no table here. It may have been cut short, or replaced.")))
    foot = [lobby_button(host, visitor), *html.language_buttons(visitor)]
    if host.lobby:
        body.append(html.text(tr("Ask a friend for the link to the lobby, or for an invitation to a table.")))
    else:
        sit_down = partial(_use_code, host, visitor)
        body.append(html.text(tr("Scan your QR code, or type the code that the table shows under your name.")))
        body.append(html.field("code", tr("Your code"), autocomplete="off", autocapitalize="characters"))
        foot.append(html.button("sit down", tr("Sit down"), sit_down, "primary"))
    if own := _own_tables(host, visitor):
        body += [html.heading(tr("Your tables")), *own]
    return Frame("Ethnos", sheet=html.sheet("door", tr("Welcome"), body, foot))


def _use_code(host: Host, visitor: Visitor) -> None:
    host.lead(visitor, host.tables.link_for_code(visitor.fields.get("code", "")))


def _own_tables(host: Host, visitor: Visitor) -> list[Element]:
    found = [
        (table.match.record.names, table.links.of(seat).token)
        for table in host.tables.open
        for seat in table.links.seats_of(visitor.device)[:1]
    ]
    plans = [plan for plan in host.lobby.group.plans if plan.chair_of(visitor.device)] if host.lobby else []
    found += [(tuple(seat.name for seat in plan.players), plan.invite) for plan in plans]
    return [html.button(f"to {link}", ", ".join(names), partial(host.lead, visitor, link)) for names, link in found]


def table_door(host: Host, table: HostedTable, visitor: Visitor) -> Frame:
    names, links = table.match.record.names, table.links
    notes = [say(describe_note(note, names[note.seat])) for note in links.notes[-_NOTES_SHOWN:]]
    body = [html.alert(visitor.notice), *_seat_offers(host, table, visitor)]
    body += [html.text(note, "quiet") for note in notes]
    watch = html.button("watch", tr("Watch"), partial(host.lead, visitor, links.invite + WATCH))
    foot = [lobby_button(host, visitor), *html.language_buttons(visitor), watch]
    name = f"table door {_has_asked(table, visitor)}"  # another sheet, as its buttons move
    return Frame("Ethnos", sheet=html.sheet(name, tr("A game in progress"), body, foot))


def _has_asked(table: HostedTable, visitor: Visitor) -> bool:
    return any(claim.device == visitor.device for claim in table.claims.values())


def _seat_offers(host: Host, table: HostedTable, visitor: Visitor) -> list[Element]:
    names, links, device = table.match.record.names, table.links, visitor.device
    if _has_asked(table, visitor):
        words = tr(
            "The table is being asked. Unless somebody objects, the seat is yours within {seconds} seconds.",
            seconds=SECONDS_TO_OBJECT,
        )
        return [html.text(words)]
    named, own = links.seat_with_token(visitor.link), links.seats_of(device)
    if named is not None and own:
        mine, other = names[own[0]], names[named]
        back = partial(host.lead, visitor, links.of(own[0]).token)
        return [
            html.text(tr("This browser already plays {mine}, and this link is {other}'s.", mine=mine, other=other)),
            html.button("back", tr("Go on as {name}", name=mine), back, "primary"),
            html.text(tr("You can play both seats here. The table will be told.")),
            html.button("claim", tr("Take {name}'s seat too", name=other), partial(table.claim, named, device)),
        ]
    if named is not None:
        seats, how = [named], tr("Another device has this seat.")
    else:
        seats = [seat for seat in links.seats if table.match.controls[seat] is not Control.SCREEN]
        how = tr("{names} are playing, and this browser has no seat.", names=names)
    return [
        html.text(how),
        html.text(tr("Changed device, or has your browser forgotten you? Move your seat here. The table is told.")),
        *(
            html.button(f"claim {seat}", tr("I am {name}", name=names[seat]), partial(table.claim, seat, device))
            for seat in seats
        ),
    ]
