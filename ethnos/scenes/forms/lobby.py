"""The lobby's page: a name, a new table, the group's tables and its results."""

from contextlib import suppress
from functools import partial

from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.host import Host
from ethnos.hosting.links import Pace
from ethnos.hosting.lobby import Lobby, Result
from ethnos.hosting.plan import USUAL_BOT, Chair, Plan
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr, trn
from ethnos.narration.ages import age_numeral
from ethnos.records.record import person_key
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.waiting_room import PACES, bot_choices, name_field, rules_name, typed_name
from ethnos.state.messages import EthnosError

_RESULTS_SHOWN = 20
_QUICK_RIVALS = 3


class LobbyPage:
    def __init__(self, host: Host, lobby: Lobby, visitor: Visitor) -> None:
        self.host, self.lobby, self.visitor = host, lobby, visitor
        self.name = lobby.group.members.get(visitor.device, "")

    def frame(self) -> Frame:
        lobby, visitor = self.lobby, self.visitor
        is_awaited = any(map(self._waits_for_me, lobby.in_play))
        body = [
            html.alert(visitor.notice),
            html.alert(lobby.save_warning, "unsaved"),
            *self._ways_to_begin(),
            *self._tables(),
            *self._section(tr("Results"), [self._result(each) for each in lobby.group.results[:_RESULTS_SHOWN]]),
            self._group_link(),
            *html.language_buttons(visitor),
        ]
        title = tr("Your turn, {name}!", name=self.name) if is_awaited and self.name else "Ethnos"
        return Frame(title, your_turn=is_awaited, sheet=html.sheet("lobby", tr("Lobby"), body, ()))

    def _ways_to_begin(self) -> list[Element]:
        level = html.choice("level", tr("Bots' level"), bot_choices(), USUAL_BOT)
        quick = html.button("quick game", tr("Play 3 bots"), self._play_bots, "narrow")
        return [
            name_field(self.name),
            html.button("new table", tr("New table"), self._new_table, "primary"),
            html.box("row", quick, level, name="quick"),
        ]

    def _new_table(self) -> None:
        self.host.lead(self.visitor, self._plan().invite)

    def _play_bots(self) -> None:
        level = self.visitor.fields.get("level", "")
        plan = self._plan()
        plan.chairs += [Chair(bot=level if level in bot_choices() else USUAL_BOT) for _ in range(_QUICK_RIVALS)]
        self.lobby.start(plan)
        self.host.lead(self.visitor, plan.invite)

    def _go(self, link: str) -> None:
        """A name that was typed here need not be typed again."""
        with suppress(EthnosError):
            self.lobby.enrol(self.visitor.device, typed_name(self.visitor))
        self.host.lead(self.visitor, link)

    def _plan(self) -> Plan:
        name = typed_name(self.visitor)
        self.lobby.enrol(self.visitor.device, name)
        return self.lobby.plan(Chair(name, self.visitor.device))

    # Lists

    def _waits_for_me(self, table: HostedTable) -> bool:
        mover = table.match.to_move
        return mover in table.links.seats_of(self.visitor.device) and mover in table.match.people

    def _is_mine(self, table: HostedTable) -> bool:
        """By this device or, for someone whose seat is on another, by name."""
        names = (person_key(table.match.record.names[seat]) for seat in table.links.seats)
        return bool(table.links.seats_of(self.visitor.device)) or person_key(self.name) in names

    def _tables(self) -> list[Part]:
        tables, plans = self.lobby.in_play, self.lobby.group.plans
        my_tables = sorted(filter(self._is_mine, tables), key=lambda table: not self._waits_for_me(table))
        my_plans = [plan for plan in plans if plan.chair_of(self.visitor.device)]
        free = [plan for plan in plans if plan not in my_plans and not plan.is_full]
        others = [self._table(table) for table in tables if table not in my_tables]
        others += [self._plan_row(plan) for plan in plans if plan not in my_plans and plan.is_full]
        others += [html.text(self._why_unopened(file), "quiet") for file in self.lobby.unopened]
        return [
            *self._section(tr("Your tables"), [*map(self._table, my_tables), *map(self._plan_row, my_plans)]),
            *self._section(tr("Tables with a free seat"), [*map(self._plan_row, free)]),
            *self._section(tr("Other tables"), others),
        ]

    def _why_unopened(self, file: str) -> str:
        return tr("A table is closed for now. {reason}", reason=self.lobby.unopened[file])

    def _section(self, title: str, rows: list[Element]) -> list[Part]:
        return [html.box("column", html.heading(title), *rows, name=title)] if rows else []

    def _row(self, link: str, icon: str, title: str, detail: str, look: str = "") -> Element:
        label = [html.picture(icon), html.box("column", html.text(title), html.text(detail, "quiet"))]
        return html.button(f"to {link}", label, partial(self._go, link), look)

    def _table(self, table: HostedTable) -> Element:
        view, names = table.match.view(None), table.match.record.names
        is_awaited = self._waits_for_me(table)
        turn = tr("Your turn") if is_awaited else tr("{name} to move", name=names[view.turn])
        facts = [turn, tr("Age {age}", age=age_numeral(view.age))]
        facts += [say(PACES[Pace.DAYS])] if table.links.pace is Pace.DAYS else []
        icon = "ui/play" if is_awaited else "ui/hourglass" if self._is_mine(table) else "ui/eye"
        return self._row(table.links.invite, icon, ", ".join(names), " · ".join(facts), "urgent" * is_awaited)

    def _plan_row(self, plan: Plan) -> Element:
        facts = [tr("Not begun"), rules_name(plan.rules), say(PACES[plan.pace])]
        return self._row(plan.invite, "ui/human", ", ".join(seat.name for seat in plan.players), " · ".join(facts))

    def _result(self, result: Result) -> Element:
        winners = tuple(name for name, _ in result.scores[: result.winners])
        title = trn("{names} won", "{names} shared the win", len(winners), names=winners)
        scores = ", ".join(f"{name}: {glory}" for name, glory in result.scores)
        return self._row(result.invite, "ui/score", f"{title} · {result.day}", scores)

    # The group's link

    def _group_link(self) -> Element:
        warning = tr("The old link and every invitation stop working. Players keep their seats.")
        replace = html.button(f"replace {self.lobby.group.link}", tr("Replace it now"), self._replace_link)
        return html.folded(
            tr("The group's link"),
            html.text(tr("Whoever has it sees this lobby, and can make tables.")),
            html.shared_link(tr("The group's link"), self.host.server.url(self.lobby.group.link)),
            html.box("column", html.folded(tr("Replace the link"), html.text(warning), replace), name=replace.name),
        )

    def _replace_link(self) -> None:
        self.host.replace_group_link(self.lobby, self.visitor)
