"""A person's home page: their tables and results and, for a member of the group, everyone else's too."""

from collections.abc import Sequence
from functools import partial

from ethnos.hosting import links
from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.group import Listing, Person, Reach, Stage
from ethnos.hosting.host import Host
from ethnos.hosting.links import HOST, WATCH
from ethnos.hosting.rooms import USUAL_BOT, is_full
from ethnos.hosting.visitor import Visitor
from ethnos.language import tr
from ethnos.people.names import against, default_portrait
from ethnos.records.record import Record, Seat
from ethnos.scenes.forms import html
from ethnos.scenes.forms.door import void_link
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.notifications import notify_parts
from ethnos.scenes.forms.questions import (
    asking,
    device_button,
    name_field,
    named_person,
    played_before,
    renamed_person,
    to_confirm,
    to_read,
)
from ethnos.scenes.forms.rows import is_awaited, row_words
from ethnos.scenes.forms.waiting_room import bot_choices

_RESULTS_A_PAGE = 15
_QUICK_RIVALS = 3


class LobbyPage:
    def __init__(self, host: Host, visitor: Visitor, person: Person) -> None:
        self.host, self.lobby, self.visitor, self.person = host, host.lobby, visitor, person
        self.is_member = person.is_member and host.lobby.is_group

    def frame(self, pastimes: Sequence[Element] = ()) -> Frame:
        lobby, visitor, person = self.lobby, self.visitor, self.person
        body = [
            html.alert(visitor.notice),
            html.alert(lobby.store.failure, "unsaved"),
            None if self.is_member else void_link(self.host, visitor),
            *self._name(),
            *(self._ways_to_begin() if self.is_member else []),
            *self._tables(),
            *_section(tr("On your own"), [*pastimes] if self.is_member else []),
            *_section(tr("Results"), self._results(0)),
            *self._this_device(),
            self._group_link() if self.is_member else self._how_to_join(),
            *html.language_buttons(visitor),
        ]
        has_turn = bool(visitor.turns)
        title = tr("Your turn, {name}!", name=lobby.name_of(person)) if has_turn else "Ethnos"
        sheet = html.sheet("lobby", tr("Lobby") if self.is_member else tr("My tables"), body, ())
        return Frame(title, your_turn=has_turn, sheet=sheet, lists_turns=True)

    def _name(self) -> list[Part]:
        if not self.lobby.is_group or not (self.is_member or self.person.name):
            return []
        save = html.button("save name", tr("Save"), partial(renamed_person, self.host, self.visitor), "narrow submit")
        return [html.box("row form", name_field(self.person.name), save, name="name row")]

    def _ways_to_begin(self) -> list[Element]:
        level = html.choice("level", tr("Bots' level"), bot_choices(), USUAL_BOT)
        quick = html.button("quick game", tr("Play 3 bots"), self._play_bots, "narrow")
        return [
            html.button("new table", tr("New table"), self._new_table, "primary"),
            html.box("row", quick, level, name="quick"),
        ]

    def _new_table(self) -> None:
        self.host.lead(self.visitor, self.host.rooms.make(named_person(self.host, self.visitor)).invite)

    def _play_bots(self) -> None:
        person, level = named_person(self.host, self.visitor), self.visitor.fields.get("level", "")
        bots = [level if level in bot_choices() else USUAL_BOT] * _QUICK_RIVALS
        record = Record(links.long_seed(), against(Seat(person.name, portrait=default_portrait(person.name)), bots))
        self.host.lead(self.visitor, self.host.rooms.play_alone(person, record).listing.invite)

    # Lists

    def _is_mine(self, listing: Listing) -> bool:
        return any(not chair.has_left for chair in listing.chairs_of(self.person))

    def _in_sight(self, *stages: Stage) -> list[Listing]:
        listings = self.lobby.at_stage(*stages)
        return [each for each in listings if self._is_mine(each) or (self.is_member and each.reach is Reach.GROUP)]

    def _tables(self) -> list[Part]:
        tables = self._in_sight(Stage.WAITING, Stage.PLAYING)
        mine = [listing for listing in tables if self._is_mine(listing)]
        mine.sort(key=lambda listing: (not is_awaited(self.lobby, listing, self.person), listing.reach is Reach.ALONE))
        free = [each for each in tables if each not in mine and each.stage is Stage.WAITING and not is_full(each)]
        others = [self._row(listing) for listing in tables if listing not in (*mine, *free)]
        if self.is_member and self.lobby.store.unreadable:
            others.append(
                html.text(tr("Part of the lobby's file cannot be read, so a table may be closed for now."), "bad")
            )
        none = (
            []
            if mine or self.is_member
            else [html.text(tr("You have no table in play. Ask a friend for an invitation."))]
        )
        return [
            *none,
            *_section(tr("Your tables"), [*map(self._row, mine)]),
            *_section(tr("Tables with a free seat"), [*map(self._row, free)]),
            *_section(tr("Other tables"), others),
        ]

    def _results(self, page: int) -> list[Element]:
        """The latest first."""
        older = sorted(self._in_sight(Stage.FINISHED), key=lambda each: -each.ended_at)[page * _RESULTS_A_PAGE :]
        rows = [self._row(listing) for listing in older[:_RESULTS_A_PAGE]]
        if len(older) > _RESULTS_A_PAGE:
            rows.append(html.button("older", tr("Older results"), asking(self.visitor, partial(self._older, page + 1))))
        return rows

    def _older(self, page: int) -> Element:
        return to_read(self.visitor, f"results {page}", tr("Results"), self._results(page))

    def _row(self, listing: Listing) -> Element:
        title, details = row_words(self.lobby, listing, self.person)
        has_turn = is_awaited(self.lobby, listing, self.person)
        icon = {Stage.WAITING: "ui/human", Stage.FINISHED: "ui/score"}.get(listing.stage)
        icon = icon or ("ui/play" if has_turn else "ui/hourglass" if self._is_mine(listing) else "ui/eye")
        label = [html.picture(icon), html.box("column", html.text(title), html.text(details, "quiet"))]
        return html.button(f"to table {listing.number}", label, partial(self._go, listing), "urgent" * has_turn)

    def _go(self, listing: Listing) -> None:
        """A name that was typed here need not be typed again."""
        if not self.person.name and self.visitor.fields.get("name", "").strip():
            named_person(self.host, self.visitor)
        has_free_seat = any(chair.is_free for chair in listing.chairs)
        only_watches = listing.stage is Stage.PLAYING and not self._is_mine(listing) and not has_free_seat
        self.host.lead(self.visitor, listing.invite + WATCH * only_watches)

    # Devices and links

    def _this_device(self) -> list[Part]:
        host, visitor = self.host, self.visitor
        is_host = self.lobby.is_group and visitor.device in self.lobby.group.host_devices
        is_known = bool(self.lobby.name_of(self.person))
        return [
            device_button(host, visitor, self.person) if is_known else None,
            notify_parts(host, visitor) if is_known else None,
            html.button("desk", tr("The host's page"), partial(host.lead, visitor, HOST)) if is_host else None,
            played_before(host, visitor),
        ]

    def _how_to_join(self) -> Part:
        words = tr("To make tables of your own, ask a friend for the group's link.")
        return html.text(words, "quiet") if self.lobby.is_group else None

    def _group_link(self) -> Element:
        return html.folded(
            tr("The group's link"),
            html.text(tr("Whoever has it sees this lobby, and can make tables.")),
            html.shared_link(tr("The group's link"), self.host.server.url(self.lobby.group.link)),
            html.button("replace link", tr("Replace the link"), self._ask_to_replace),
        )

    def _ask_to_replace(self) -> None:
        """It takes a name, since everyone is told who did it."""
        named_person(self.host, self.visitor)
        self.visitor.asking = self._replacing

    def _replacing(self) -> Element:
        def replace() -> None:
            self.host.seats.replace_link(self.person)
            self.host.lead(self.visitor, "")

        cost = tr("The old link and every invitation stop working. Players keep their seats, and are told who did it.")
        return to_confirm(self.visitor, "replace", tr("Replace the link"), cost, replace)


def _section(title: str, rows: list[Element]) -> list[Part]:
    return [html.box("column", html.heading(title), *rows, name=title)] if rows else []
