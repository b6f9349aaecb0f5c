"""The table's menu: leaving, one's seat, links, the language and the keys."""

from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.links import WATCH
from ethnos.language import say, tr
from ethnos.scenes.compact.seat import Sheet
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.forms import html
from ethnos.scenes.forms.door import lobby_button
from ethnos.scenes.forms.html import Part
from ethnos.state.messages import Message, message
from ethnos.ui.spots import Action

_KEYS: tuple[tuple[Message | str, Message], ...] = (
    ("D", message("Draw from the deck")),
    ("A", message("Focus the display, or the choices")),
    (message("Arrows"), message("Move the focus")),
    ("Enter", message("Use what has the focus")),
    ("1–9, 0", message("Pick a card, a kingdom or a token")),
    ("T, K", message("Largest band by tribe or kingdom")),
    ("C", message("Change the leader")),
    (message("Space"), message("The bright button")),
    ("P", message("Pass")),
    ("S, U, H", message("Sort, undo, hint")),
    ("M, R, G, L", message("Map, rivals, Glory, log")),
    ("I, N", message("The tribes; the cards not yet seen")),
    ("?, F1", message("Ask about things; the rules")),
    ("Esc", message("Cancel, go back, or menu")),
)


def menu_parts(picture: PhonePicture) -> list[Part]:
    host, visitor = picture.host, picture.visitor
    watching = html.folded(
        tr("A link for watchers, or a TV"),
        html.shared_link(tr("A link for watchers, or a TV"), host.server.url(picture.hosted.links.invite + WATCH)),
    )
    keys = [html.text(f"{say(key)}: {say(meaning)}") for key, meaning in _KEYS]
    return [
        html.box("row", lobby_button(host, visitor), *html.language_buttons(visitor)),
        *([] if picture.view.is_over else _seat_parts(picture)),
        watching,
        html.folded(tr("Keys"), *keys),
    ]


def _seat_parts(picture: PhonePicture) -> list[Part]:
    host, visitor, hosted, seat = picture.host, picture.visitor, picture.hosted, picture.seat
    links, names = hosted.links, picture.seating.names
    if seat is None:
        return [_leaving_button(picture, "sit", tr("I am a player"), partial(host.lead, visitor, links.invite))]
    parts: list[Part] = [html.notify_button()]
    others = [other for other in links.seats_of(visitor.device) if other != seat]
    for other in others:
        switch = partial(host.lead, visitor, links.of(other).token)
        parts.append(_leaving_button(picture, f"switch {other}", tr("Go on as {name}", name=names[other]), switch))
    if others or not host.lobby:
        label = tr("I am not {name}: give the seat back", name=names[seat])
        parts.append(_leaving_button(picture, "give back", label, partial(_give_back, picture, seat)))
    if picture.phone.is_playing:
        parts.append(_leaving_button(picture, "leave", tr("Let a bot play for me"), Sheet.LEAVE))
    if host.lobby and set(picture.match.people) <= {seat, *others}:
        parts.append(_leaving_button(picture, "close table", tr("Close the table"), Sheet.CLOSE_TABLE))
    how = html.text(tr("Open this link there, and say who you are."))
    link = html.shared_link(tr("Your link"), host.server.url(links.of(seat).token))
    return [*parts, html.folded(tr("Move to another device"), how, link)]


def _leaving_button(picture: PhonePicture, name: str, label: str, then: Action | Sheet) -> Element:
    """It puts the menu away."""

    def act() -> None:
        picture.phone.put_sheet_away()
        if isinstance(then, Sheet):
            picture.phone.show(then)
        else:
            then()

    return html.button(name, label, act)


def _give_back(picture: PhonePicture, seat: int) -> None:
    """This device's pages leave the seat's link, or a reload would take the seat again."""
    host, hosted, device = picture.host, picture.hosted, picture.visitor.device
    hosted.give_back(seat)
    for visitor in [each for each in hosted.visitors if each.device == device]:
        host.lead(visitor, hosted.links.invite)
