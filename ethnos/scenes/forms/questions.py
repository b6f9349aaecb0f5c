"""The sheets that can open over any page: confirmations, a person's name and devices, and what they must be told."""

from collections.abc import Callable, Iterable
from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.group import Listing, Mishap, Person, Stage, Tiding
from ethnos.hosting.host import Host
from ethnos.hosting.names import look_alike
from ethnos.hosting.people import Ticket
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.state.messages import EthnosError, message
from ethnos.ui.spots import Action

Question = Callable[[], Element | None]
"""Paints a sheet as things are now, or gives None if there is nothing left to ask."""


def asking(visitor: Visitor, question: Question | None) -> Action:
    """An action that opens the question, or with None puts it away."""
    return partial(setattr, visitor, "asking", question)


def open_question(host: Host, visitor: Visitor) -> Element | None:
    sheet = visitor.asking() if visitor.asking else None
    if sheet is None:
        visitor.asking = None
    if sheet is None and visitor.person and visitor.person.tidings and not visitor.only_watches:
        return _tidings(host, visitor, visitor.person)
    return sheet


def to_read(visitor: Visitor, name: str, title: str, body: Iterable[Part]) -> Element:
    return html.to_read(name, title, body, asking(visitor, None))


def to_confirm(visitor: Visitor, name: str, deed: str, cost: str, action: Action) -> Element:
    """The cost is part of the sheet's name, so a sheet that comes to mean something else is guarded as a new one."""

    def confirm() -> None:
        visitor.asking = None
        action()

    foot = [
        html.button("cancel", tr("Cancel"), asking(visitor, None), "way-out"),
        html.button("confirm", deed, confirm),
    ]
    return html.sheet(f"{name} {cost}", f"{deed}?", [html.text(cost)], foot)


def _tidings(host: Host, visitor: Visitor, person: Person) -> Element:
    def read() -> None:
        person.tidings = []
        host.lobby.store.put(person)
        if isinstance(visitor.place, Listing) and visitor.place.stage is Stage.CLOSED:
            host.lead(visitor, "")

    body = [html.text(_tell(tiding)) for tiding in person.tidings]
    return html.to_read(f"tidings {len(body)}", tr("Your tables"), body, read)


def _tell(tiding: Tiding) -> str:
    if tiding.mishap is Mishap.LINK_REPLACED:
        return tr(
            "{name} has replaced the group's link. You keep your seats. "
            "To see the whole lobby, ask them or the host for the new link.",
            name=tiding.names[0],
        )
    if tiding.mishap is Mishap.REMOVED:
        return tr("You were removed from table {number} ({names}).", number=tiding.table, names=tiding.names)
    return tr("The host has closed table {number} ({names}).", number=tiding.table, names=tiding.names)


# A person's name


def name_field(name: str) -> Element:
    return html.field("name", tr("Your name"), name, autocomplete="nickname")


def named_person(host: Host, visitor: Visitor) -> Person:
    """The visitor's person, under the name in the page's field if there is one. Raises `EthnosError`.

    A friend who borrows a browser and types their own name must not rename its owner.
    """
    person, typed = visitor.person, visitor.fields.get("name")
    has_played = any(listing.seats_of(person) for listing in host.lobby.listings)
    if person and person.name and typed and has_played and not look_alike(typed, person.name):
        raise EthnosError(
            message(
                "This browser is {name}'s. To correct that name, press Save. Anyone else needs a browser of their own.",
                name=person.name,
            )
        )
    return renamed_person(host, visitor)


def renamed_person(host: Host, visitor: Visitor) -> Person:
    known = visitor.person.name if visitor.person else ""
    visitor.person = host.seats.name(visitor.device, visitor.fields.get("name", known))
    return visitor.person


def name_sheet(host: Host, visitor: Visitor, person: Person) -> Element:
    def save() -> None:
        renamed_person(host, visitor)
        visitor.asking = None

    body = [html.alert(visitor.notice), name_field(person.name), html.text(tr("Your past games follow."), "quiet")]
    foot = [
        html.button("cancel", tr("Cancel"), asking(visitor, None), "way-out"),
        html.button("save", tr("Save"), save, "primary"),
    ]
    return html.sheet("name", tr("Change my name"), body, foot)


# A person's devices


def device_button(host: Host, visitor: Visitor, person: Person, first: Action = lambda: None) -> Element:
    def show() -> None:
        first()
        visitor.asking = partial(ticket_sheet, host, visitor, host.lobby.people.issue(person))

    return html.button("another device", tr("Use another device"), show)


def ticket_sheet(host: Host, visitor: Visitor, ticket: Ticket) -> Element:
    name, url = host.lobby.name_of(ticket.person), host.server.url(ticket.token)
    title = tr("New link for {name}", name=name) if ticket.is_from_host else tr("Use another device")
    if ticket not in host.lobby.people.tickets:
        return to_read(visitor, "used ticket", title, [html.text(tr("This link has been used, or has run out."))])
    warning = tr("Whoever uses it plays as you, so send it to nobody else.")
    if ticket.is_from_host:
        warning = tr("Send it to {name} alone. Using it shuts out their other devices.", name=name)
    code = f"{ticket.code[:4]} {ticket.code[4:]}"
    body = [
        html.text(tr("Open this link on the other device. It works once, and for ten minutes.")),
        html.shared_link(tr("Link for the other device"), url, **{"data-device-link": url}),
        html.text(tr("Or open {address} there, and type this code:", address=host.server.url())),
        html.text(code, "code"),
        html.text(warning, "quiet"),
    ]
    return to_read(visitor, "ticket", title, body)


def code_parts(host: Host, visitor: Visitor) -> Element:
    """A field for the code of a seat or of another device."""

    def use() -> None:
        host.lead(visitor, host.entrance.link_for_code(visitor.fields.get("code", "")))

    field = html.field("code", tr("Your code"), autocomplete="off", autocapitalize="characters")
    label = tr("Use the code") if host.lobby.is_group else tr("Sit down")
    return html.box("row form", field, html.button("use code", label, use, "narrow submit"), name="code row")


def way_back_in(host: Host, visitor: Visitor) -> list[Part]:
    """What someone must do who is known on another device."""
    how = tr("Press Use another device on a device that knows you, then open its link here or type its code.")
    lost = tr("If you have no such device, ask the host for a new link.")
    return [html.text(f"{how} {lost}"), code_parts(host, visitor)]


def played_before(host: Host, visitor: Visitor) -> Element:
    """It unfolds by itself for a stranger whose name or code has just been refused."""
    has_typed = any(visitor.fields.get(field, "").strip() for field in ("name", "code"))
    is_refused = bool(visitor.notice and has_typed and not (visitor.person and visitor.person.name))
    return html.folded(tr("Played here before?"), *way_back_in(host, visitor), is_open=is_refused)
