"""The ways in which a turn finds its player: a notification, or a nudge from whoever is waiting."""

from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.host import Host
from ethnos.hosting.push import subscription_in
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.match.match import Control
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.questions import asking, to_read
from ethnos.ui.widgets import Button


def notify_parts(host: Host, visitor: Visitor) -> Part:
    """The page asks the browser for a subscription, and presses the button only once it has one."""
    person, notifier = visitor.person, host.notifier
    if not (person and notifier.is_possible):
        return None
    if notifier.subscription_of(person, visitor.device):
        return html.button("stop notifying", tr("Stop notifying me"), partial(person.subscriptions.pop, visitor.device))

    def subscribe() -> None:
        person.subscriptions[visitor.device] = subscription_in(visitor.fields, host.lobby.address, visitor.language)

    words = {
        "data-refused": tr("Your browser blocks notifications. Allow them in its settings for this site."),
        "data-failed": tr("Your browser could not reach its push service. Try again later."),
        "data-unable": tr(
            "This browser cannot be notified. On an iPhone, use Share and Add to Home Screen, open Ethnos from there, "
            "and sign in with the code from Use another device."
        ),
    }
    button = Element(
        "button",
        tr("Notify me"),
        {"data-does": "notify", "data-key": notifier.public_key, **words},
        "notify",
        subscribe,
    )
    return html.box("column", button, Element("span", "", {"class": "bad", "aria-live": "polite"}), name="notifying")


def _nudge_line(host: Host, table: HostedTable, visitor: Visitor) -> str | None:
    """For a player who waits for another person."""
    match, seat = table.match, table.seat_of(visitor)
    if seat is None or match.to_move in (seat, None) or match.control_to_move is not Control.PHONE:
        return None
    name = match.record.names[match.view(None).turn]
    return tr("{name}, it is your turn in Ethnos: {url}", name=name, url=host.server.url(table.listing.invite))


def nudge_parts(host: Host, table: HostedTable, visitor: Visitor) -> Part:
    """The page shares the line where it can, and else copies it."""
    if not (line := _nudge_line(host, table, visitor)):
        return None
    field = Element("input", "", {"readonly": "", "value": line, "aria-label": tr("A line for the group's chat")})
    button = Element("button", tr("Nudge"), {"data-does": "share", "data-done": tr("Copied"), "class": "narrow"})
    return html.box("row", field, button, name=f"nudge {line}")


def nudge_button(host: Host, table: HostedTable, visitor: Visitor) -> Button | None:
    """It is on the table itself while the player to move is away."""

    def question() -> Element | None:
        line = nudge_parts(host, table, visitor)
        how = html.text(tr("Send this line to the group's chat."))
        return to_read(visitor, "nudge", tr("Nudge"), [how, line]) if line else None

    is_away = table.match.to_move in table.match.away
    return (
        Button("nudge", tr("Nudge"), asking(visitor, question))
        if is_away and _nudge_line(host, table, visitor)
        else None
    )
