"""What a hosted table adds to a game, on every layout: its menu, its questions and the offer of a rematch."""

from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.group import Listing, Person, Reach, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH
from ethnos.hosting.seats import is_played_out
from ethnos.hosting.table import HostedTable, Wait
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr
from ethnos.match.driver import hand_to_bot
from ethnos.match.match import Control
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.notifications import notify_parts, nudge_parts
from ethnos.scenes.forms.orders import order_sheet
from ethnos.scenes.forms.questions import Question, asking, device_button, name_sheet, to_confirm
from ethnos.ui.spots import Action
from ethnos.ui.widgets import Button


def way_home(host: Host, visitor: Visitor) -> Button | None:
    """To the lobby or, for someone who came by invitation alone, to the list of their own tables."""
    person = visitor.person
    if not (person and host.lobby.is_group) or person.is_removed:
        return None
    label = tr("Lobby") if person.is_member else tr("My tables")
    return Button("lobby", label, partial(host.lead, visitor, ""), "ui/left")


def home_button(host: Host, visitor: Visitor) -> Part:
    home = way_home(host, visitor)
    return html.button("lobby", home.label, home.action) if home else None


def menu_parts(host: Host, table: HostedTable, visitor: Visitor, close: Action) -> list[Part]:
    """`close` puts the menu away. A page that came by a finished game's link is offered no other link."""
    listing, seat, person = table.listing, table.seat_of(visitor), visitor.person

    def button(name: str, label: str, action: Action) -> Element:
        return html.button(name, label, lambda: (close(), action()))

    parts: list[Part] = [html.box("row", home_button(host, visitor), *html.language_buttons(visitor))]
    if visitor.link.startswith(listing.game_link):
        return parts
    if seat is not None and person:
        parts += [
            nudge_parts(host, table, visitor),
            notify_parts(host, visitor),
            device_button(host, visitor, person, close),
        ]
        if listing.reach is not Reach.PRIVATE:
            parts.append(
                button("rename", tr("Change my name"), asking(visitor, partial(name_sheet, host, visitor, person)))
            )
        if not table.is_over:
            parts += [button(*each) for each in _seat_choices(host, table, visitor, seat)]
            parts.append(leave_button(host, listing, visitor, close) if host.lobby.is_group else None)
    elif not table.is_over:
        parts.append(button("sit", tr("I am a player"), partial(host.lead, visitor, listing.invite)))
    label = tr("A link for watchers, or a TV")
    return [*parts, html.folded(label, html.shared_link(label, host.server.url(listing.invite + WATCH)))]


def _seat_choices(host: Host, table: HostedTable, visitor: Visitor, seat: int) -> list[tuple[str, str, Action]]:
    listing, names = table.listing, table.match.record.names
    choices: list[tuple[str, str, Action]] = [
        (
            f"switch {other}",
            tr("Go on as {name}", name=names[other]),
            partial(host.lead, visitor, f"{listing.invite}.{other}"),
        )
        for other in listing.seats_of(visitor.person)
        if other != seat
    ]
    if listing.reach is Reach.PRIVATE:
        label = tr("I am not {name}: give the seat back", name=names[seat])
        choices.append(("give back", label, partial(host.seats.give_back, table, seat)))
    if (session := table.driver.seats[seat]).order:
        choices.append(("stop drawing", tr("Stop drawing"), session.cancel_order))
    elif session.can_draw_ahead:
        choices.append(("keep drawing", tr("Keep drawing…"), asking(visitor, partial(order_sheet, visitor, session))))
    if table.match.controls[seat] is Control.PHONE:
        choices.append(
            ("leave", tr("Let a bot play for me"), asking(visitor, partial(_let_a_bot_play, table, visitor, seat)))
        )
    return choices


def _with_cost(words: str, table: HostedTable | None, seat: int) -> str:
    """Adds what the hand-over means for the seat's rating."""
    cost = table.match.handover_cost(seat) if table else None
    return f"{words} {say(cost)}" if cost else words


def _let_a_bot_play(table: HostedTable, visitor: Visitor, seat: int) -> Element | None:
    if table.is_over or table.match.controls[seat] is not Control.PHONE:
        return None
    cost = _with_cost(tr("A bot will play for you until you take the seat back."), table, seat)
    return to_confirm(visitor, "leave", tr("Hand to a bot"), cost, partial(hand_to_bot, table.match, seat))


def call_bot_button(table: HostedTable, visitor: Visitor) -> Button | None:
    """For a player who has waited too long for another."""
    seat, late = table.seat_of(visitor), table.match.to_move
    if table.wait is not Wait.OVERDUE or seat is None or late in (seat, None):
        return None

    def question() -> Element | None:
        if table.wait is not Wait.OVERDUE or late is None or table.match.to_move != late:
            return None
        cost = tr("A bot will play for {name} until they take the seat back.", name=table.match.record.names[late])
        return to_confirm(
            visitor, "call bot", tr("Hand to a bot"), _with_cost(cost, table, late), partial(table.call_bot_for, late)
        )

    return Button("call bot", tr("Call a bot"), asking(visitor, question), "ui/bot")


def leave_button(host: Host, listing: Listing, visitor: Visitor, first: Action = lambda: None) -> Part:
    if not (visitor.person and listing.stage is Stage.PLAYING and listing.seats_of(visitor.person)):
        return None
    ask = asking(visitor, _leaving(host, listing, visitor, visitor.person))
    return html.button("leave for good", tr("Leave for good"), lambda: (first(), ask()))


def _leaving(host: Host, listing: Listing, visitor: Visitor, person: Person) -> Question:
    def leave() -> None:
        host.seats.leave(listing, person)
        host.lead(visitor, "")

    def question() -> Element | None:
        if listing.stage is not Stage.PLAYING or not listing.seats_of(person):
            return None
        table = host.lobby.open.get(listing.id)
        cost = tr("The table leaves your list, and you cannot come back. A bot plays on in your seat.")
        cost = _with_cost(cost, table, listing.seats_of(person)[0])
        is_last = all(chair.bot or chair.has_left or chair.person == person.id for chair in listing.chairs)
        if is_last and not (table and is_played_out(table)):
            cost = tr("Nobody else is left, so the table closes. The game stays in the host's library.")
        return to_confirm(visitor, "leave for good", tr("Leave for good"), cost, leave)

    return question


# After the game


def rematch_line(host: Host, table: HostedTable, visitor: Visitor) -> str | None:
    """What a player who is reading the result should know of a rematch."""
    rematch = host.lobby.rematch_of(table.listing)
    if not rematch or table.seat_of(visitor) is None:
        return None
    if rematch.stage is not Stage.WAITING:
        is_in = rematch.seats_of(visitor.person)
        return tr("A new game has begun. Play again joins it.") if is_in else tr("The others have begun a new game.")
    names = host.lobby.names_at(rematch)
    return tr(
        "Ready for a rematch: {names}.",
        names=tuple(n for n, chair in zip(names, rematch.chairs, strict=True) if chair.sitter),
    )


def rematch_buttons(host: Host, table: HostedTable, visitor: Visitor) -> list[Button]:
    """Play again offers a rematch or accepts one. It has no key, so that no stray Space can press it."""
    person, rematch = visitor.person, host.lobby.rematch_of(table.listing)
    if not person or table.seat_of(visitor) is None:
        return []
    if rematch and rematch.stage is not Stage.WAITING and not rematch.seats_of(person):
        return [Button("watch rematch", tr("Watch"), partial(host.lead, visitor, rematch.invite + WATCH), "ui/eye")]

    def play_again() -> None:
        host.lead(visitor, host.rooms.play_again(table, person).invite)

    buttons = [Button("play again", tr("Play again"), play_again, "ui/play")]
    if rematch and any(chair.is_invited for chair in rematch.chairs_of(person)):
        buttons.insert(
            0, Button("no rematch", tr("No, thanks"), partial(host.seats.leave, rematch, person), "ui/close")
        )
    return buttons
