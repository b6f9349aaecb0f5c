"""The host's own page: new links for people, removing a person, closing a table, and games from the library."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.games import unfinished_games
from ethnos.hosting.group import Listing, Person, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr, trn
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.questions import asking, ticket_sheet, to_confirm, to_read
from ethnos.scenes.forms.rows import row_words
from ethnos.scenes.forms.table_menu import home_button

_GAMES_A_PAGE = 12


class HostsDesk:
    def __init__(self, host: Host, visitor: Visitor) -> None:
        self.host, self.lobby, self.visitor = host, host.lobby, visitor

    def frame(self) -> Frame:
        people = [person for person in self.lobby.people.everyone if person.name]
        tables = self.lobby.at_stage(Stage.WAITING, Stage.PLAYING)
        body = [
            html.alert(self.visitor.notice),
            html.alert(self.lobby.store.failure, "unsaved"),
            html.heading(tr("People")),
            html.text(tr("Someone who has lost every device needs a new link."), "quiet"),
            *map(self._person, sorted(people, key=lambda person: (person.is_removed, person.name.casefold()))),
            html.heading(tr("Tables")),
            *map(self._table, tables),
            html.button("library", tr("Add a game from the library"), asking(self.visitor, partial(self._library, 0))),
        ]
        foot = [home_button(self.host, self.visitor), *html.language_buttons(self.visitor)]
        return Frame(tr("The host's page"), sheet=html.sheet("desk", tr("The host's page"), body, foot))

    def _confirming(
        self, deed: str, cost: Callable[[], str | None], action: Callable[[], object]
    ) -> Callable[[], object]:
        """`cost` gives None once the deed no longer makes sense."""
        return asking(
            self.visitor, lambda: to_confirm(self.visitor, "desk", deed, words, action) if (words := cost()) else None
        )

    def _person(self, person: Person) -> Element:
        def new_link() -> None:
            ticket = self.lobby.people.issue(person, host_device=self.visitor.device)
            self.visitor.asking = partial(ticket_sheet, self.host, self.visitor, ticket)

        def cost() -> str | None:
            words = tr(
                "{name} leaves the group and every table, and bots play on in their seats. "
                "To keep them from coming back as someone new, also replace the group's link.",
                name=person.name,
            )
            return None if person.is_removed else words

        name, key = person.name, f"person {person.id}"
        devices = trn("{n} device", "{n} devices", len(person.devices))
        state = tr("Removed") if person.is_removed else tr("Here") if person.id in self.host.people_here else tr("Away")
        words = html.box("column", html.text(name), html.text(f"{state} · {devices}", "quiet"))
        link = html.button(
            f"link {key}", tr("New link"), new_link, "narrow", label=tr("New link for {name}", name=name)
        )
        removing = self._confirming(tr("Remove {name}", name=name), cost, partial(self.host.seats.remove, person))
        remove = html.button(f"remove {key}", tr("Remove"), removing, "narrow", label=tr("Remove {name}", name=name))
        return html.box(
            "row", words, link, None if person.is_removed or person is self.visitor.person else remove, name=key
        )

    def _table(self, listing: Listing) -> Element:
        def cost() -> str | None:
            names = self.lobby.names_at(listing)
            table = self.lobby.open.get(listing.id)
            here = tuple(names[seat] for seat in sorted(table.match.connected)) if table else ()
            words = tr("Its people are told, and its game stays in the library.")
            words = f"{tr('At the table now: {names}.', names=here)} {words}" if here else words
            return words if listing.stage in (Stage.WAITING, Stage.PLAYING) else None

        key, (title, details) = f"table {listing.number}", row_words(self.lobby, listing, None)
        trouble = html.alert(self.lobby.troubles.get(listing.id), f"trouble {key}")
        deed = tr("Close table {number}", number=listing.number)
        close = html.button(
            f"close {key}",
            tr("Close"),
            self._confirming(deed, cost, partial(self.host.seats.close, listing)),
            "narrow",
            label=deed,
        )
        words = html.box("column", html.text(title), html.text(details, "quiet"))
        return html.box("column", html.box("row", words, close), trouble, *self._free_seats(listing), name=key)

    def _free_seats(self, listing: Listing) -> list[Part]:
        seats = zip(self.lobby.names_at(listing), listing.chairs, strict=True)
        return [
            html.folded(
                label := tr("Link to the free seat of {name}", name=name),
                html.text(
                    tr(
                        "Whoever first opens it, or types the code {code}, gets the seat. Send it to {name} alone.",
                        code=chair.code,
                        name=name,
                    )
                ),
                html.shared_link(label, self.host.server.url(chair.token)),
            )
            for name, chair in seats
            if chair.is_free and listing.stage is Stage.PLAYING
        ]

    def _library(self, page: int) -> Element:
        listed = {listing.game for listing in self.lobby.at_stage(Stage.PLAYING)}
        games = (each for each in unfinished_games() if each[1].id not in listed)
        shown = list(islice(games, page * _GAMES_A_PAGE, (page + 1) * _GAMES_A_PAGE + 1))
        rows: list[Part] = [html.alert(self.visitor.notice)]
        for path, record in shown[:_GAMES_A_PAGE]:
            details = " · ".join(
                filter(None, [trn("{n} move", "{n} moves", len(record.moves)), (record.played or "")[:10]])
            )
            label = html.box("column", html.text(record.title or ", ".join(record.names)), html.text(details, "quiet"))
            rows.append(html.button(f"add {path.name}", [label], partial(self._take_in, path)))
        if len(shown) > _GAMES_A_PAGE:
            rows.append(html.button("older", tr("Older games"), asking(self.visitor, partial(self._library, page + 1))))
        rows += [] if shown else [html.text(tr("The library has no other unfinished game."))]
        return to_read(self.visitor, f"library {page}", tr("Add a game from the library"), rows)

    def _take_in(self, path: Path) -> None:
        self.host.rooms.take_in(path)
        self.visitor.asking = None
