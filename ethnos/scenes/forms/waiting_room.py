"""The page of a table that has not started: who has sat down, the invitation, and its maker's choices."""

from collections.abc import Callable
from functools import partial

from ethnos.bots.levels import LEVELS
from ethnos.hosting.frames import Element, Frame
from ethnos.hosting.host import Host
from ethnos.hosting.links import WATCH, Pace, SeatChange, SeatNote
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.plan import RULE_CHOICES, USUAL_BOT, Chair, Plan
from ethnos.hosting.table import describe_note
from ethnos.hosting.visitor import Visitor
from ethnos.language import say, tr
from ethnos.people.names import default_portrait
from ethnos.records.house_rules import PRESETS
from ethnos.records.record import checked_names, plain
from ethnos.scenes.forms import html
from ethnos.scenes.forms.door import lobby_button
from ethnos.scenes.forms.html import Part
from ethnos.scenes.setup.presets import RULE_SET_NAMES
from ethnos.state.cards import TRIBES
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import PLAYER_COUNTS
from ethnos.ui.font import undrawable
from ethnos.ui.spots import Action

PACES = {Pace.LIVE: message("Live"), Pace.DAYS: message("Over days")}


def rules_name(rules: str) -> str:
    return say((RULE_SET_NAMES | PRESETS)[rules])


def bot_choices() -> dict[str, str]:
    return {bot: f"{say(level.name)}: {say(level.difficulty)}" for bot, level in LEVELS.items()}


def name_field(name: str) -> Element:
    return html.field("name", tr("Your name"), name, autocomplete="nickname")


def typed_name(visitor: Visitor) -> str:
    """Raises `EthnosError`."""
    name = plain(visitor.fields.get("name", ""))
    if not name:
        raise EthnosError(message("Type your name first."))
    if signs := undrawable(name):
        raise EthnosError(message("The game's lettering lacks {signs}. Spell your name without.", signs=signs))
    return checked_names([name])[0]


class WaitingRoom:
    def __init__(self, host: Host, lobby: Lobby, plan: Plan, visitor: Visitor) -> None:
        self.host, self.lobby, self.plan, self.visitor = host, lobby, plan, visitor
        self.chair = None if visitor.only_watches else plan.chair_of(visitor.device)
        self.is_maker = self.chair is not None and self.chair is plan.maker
        self.is_guest = self.chair is None and not visitor.only_watches
        self.maker_name = plan.maker.name if plan.maker else ""

    def frame(self) -> Frame:
        players = html.box("column", *self._players())
        choices = html.box("column", *self._choices(), *html.language_buttons(self.visitor))
        columns = html.box("columns", players, self._invitation(), choices, name="columns")
        body = [html.alert(self.visitor.notice), *self._greeting(), columns]
        title = tr("{name}'s table", name=self.maker_name)
        return Frame(title, sheet=html.sheet(f"room {self.is_guest}", title, body, self._foot()))

    def _changing(self, change: Callable[..., object], *values: object) -> Action:
        def act() -> None:
            change(*values)
            self.lobby.changed(self.plan)
            if not self.plan.maker:
                self.host.lead_on(self.plan, "")

        return act

    def _greeting(self) -> list[Part]:
        if self.is_maker:
            words = tr("Send friends the invitation, or add bots. Start when everyone is here.")
        elif not self.is_guest:
            words = tr("The game begins when {name} starts it. Keep this page open.", name=self.maker_name)
        elif self.plan.is_full:
            words = tr("This table is full. You can watch, or make another.")
        else:
            invited = tr("{name} invites you to a game of Ethnos. No need to know the rules.", name=self.maker_name)
            return [html.text(invited), name_field(self.lobby.group.members.get(self.visitor.device, ""))]
        return [html.text(words)]

    def _invitation(self) -> Part:
        url = self.host.server.url(self.plan.invite)
        shared = html.shared_link(tr("Invitation"), url, **{"data-invite": url})
        return html.box("column", html.heading(tr("Invitation")), shared, name="invitation")

    def _foot(self) -> list[Part]:
        plan, visitor = self.plan, self.visitor
        foot = [lobby_button(self.host, visitor)]
        if self.is_maker:
            level = next((chair.bot for chair in reversed(plan.chairs) if chair.bot), USUAL_BOT)
            add_bot = None if plan.is_full else self._changing(plan.add, Chair(bot=level))
            foot.append(html.button("add bot", tr("Add a bot"), add_bot))
            foot.append(html.button("start", tr("Start"), self._start, "primary"))
        elif self.is_guest:
            foot.append(html.button("watch", tr("Watch"), partial(self.host.lead, visitor, plan.invite + WATCH)))
            sit_down = html.button("sit down", tr("Sit down"), self._changing(self._sit_down), "primary")
            foot.append(None if plan.is_full else sit_down)
        elif visitor.only_watches:
            foot.append(html.button("join", tr("Join in"), partial(self.host.lead, visitor, plan.invite)))
        return foot

    def _sit_down(self) -> None:
        name, device = typed_name(self.visitor), self.visitor.device
        self.plan.add(Chair(name, device))
        if device in self.lobby.group.members:
            self.lobby.enrol(device, name)

    def _start(self) -> None:
        self.lobby.start(self.plan)
        self.host.lead_on(self.plan)

    # Players

    def _players(self) -> list[Part]:
        plan = self.plan
        title = tr("Players: {count} of up to {most}", count=len(plan.chairs), most=PLAYER_COUNTS[-1])
        rows = [self._player(chair, seat.name) for chair, seat in zip(plan.chairs, plan.players, strict=True)]
        moved = [describe_note(SeatNote(0, 0, SeatChange.MOVED), each.name) for each in plan.chairs if each.has_moved]
        return [html.heading(title), *rows, *(html.text(say(note), "quiet") for note in moved)]

    def _player(self, chair: Chair, name: str) -> Element:
        key, words, change = f"chair {id(chair)}", html.text(name), None
        leave = self._changing(self.plan.chairs.remove, chair)
        if chair.bot and self.is_maker:
            level = self._changing(self._choose, chair, "bot", f"level {key}", tuple(LEVELS))
            words = html.choice(f"level {key}", tr("Level of {name}", name=name), bot_choices(), chair.bot, level)
        elif chair.bot:
            words = html.text(tr("{name} (bot, {level})", name=name, level=LEVELS[chair.bot].difficulty))
        if chair is self.chair:
            change = html.button(f"leave {key}", tr("Leave"), leave, "narrow")
        elif self.is_maker:
            change = html.button(f"remove {key}", tr("Remove"), leave, "narrow", label=tr("Remove {name}", name=name))
        elif self.is_guest and chair.device:
            mine = self._changing(self._move_here, chair)
            change = html.button(f"mine {key}", tr("That is me"), mine, "narrow", label=tr("I am {name}", name=name))
        icon = LEVELS[chair.bot].icon if chair.bot else f"icon/{default_portrait(chair.name)}"
        return html.box("row", html.picture(icon), words, change, name=key)

    def _move_here(self, chair: Chair) -> None:
        chair.device, chair.has_moved = self.visitor.device, True

    # The maker's choices

    def _choose(self, target: Plan | Chair, attribute: str, field: str, options: tuple[str, ...]) -> None:
        for option in options:
            if option == self.visitor.fields.get(field):
                setattr(target, attribute, option)

    def _choices(self) -> list[Part]:
        plan = self.plan
        pinned = tuple(tribe.label for tribe in plan.pinned)
        tribes = tr("Tribes: {tribes}", tribes=pinned) if pinned else tr("Tribes: by chance")
        wait = tr("After two minutes, others may call a bot for whoever has not moved.")
        if plan.pace is Pace.DAYS:
            wait = tr("Move when you like. After two days, others may call a bot for you.")
        if not self.is_maker:
            facts = f"{rules_name(plan.rules)} · {say(PACES[plan.pace])}"
            return [html.heading(facts), html.text(tribes), html.text(wait, "quiet")]
        rules = {each: rules_name(each) for each in RULE_CHOICES}
        paces = {str(pace): say(words) for pace, words in PACES.items()}
        set_rules = self._changing(self._choose, plan, "rules", "rules", RULE_CHOICES)
        set_pace = self._changing(self._choose, plan, "pace", "pace", tuple(Pace))
        settings = html.box(
            "row",
            html.labelled(tr("Rules"), html.choice("rules", tr("Rules"), rules, plan.rules, set_rules)),
            html.labelled(tr("Pace"), html.choice("pace", tr("Pace"), paces, plan.pace, set_pace)),
            name="settings",
        )
        return [settings, html.text(wait, "quiet"), html.text(tribes), self._tribes()]

    def _tribes(self) -> Element:
        plan = self.plan
        count = plan.rules_in_force.tribe_count_for(max(PLAYER_COUNTS[0], len(plan.chairs)))
        tiles = [
            html.button(
                f"tribe {tribe}",
                [html.picture(f"icon/{tribe}"), html.text(say(tribe.label))],
                self._changing(setattr, plan, "tribes", sorted({*plan.tribes} ^ {str(tribe)})),
                pressed=str(tribe in plan.pinned).lower(),
            )
            for tribe in TRIBES
        ]
        how = html.text(tr("Choose up to {count}. The rest are drawn by chance.", count=count))
        return html.folded(tr("Choose tribes"), how, html.box("tiles", *tiles))
