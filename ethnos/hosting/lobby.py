"""One group of friends: their link, their tables and their results. It all outlasts the host."""

import time
from collections.abc import Hashable
from contextlib import suppress
from datetime import date
from pathlib import Path

from attrs import Factory, define, field, validators

from ethnos.hosting import limits
from ethnos.hosting.links import (
    IS_TOKEN,
    WATCH,
    Link,
    game_key,
    load_links,
    new_token,
    read_secrets,
    same_secret,
    secrets_folder,
    write_secrets,
)
from ethnos.hosting.plan import Chair, Plan
from ethnos.hosting.table import HostedTable
from ethnos.hosting.tables import Tables
from ethnos.hosting.visitor import Room
from ethnos.match.match import Match
from ethnos.match.starting import new_match, open_match
from ethnos.match.worker import Worker
from ethnos.records.disk import shown, trouble
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.scoring import ranking

_DAY_SECONDS = 24 * 3600


@define
class Result:
    file: str
    day: str
    scores: list[tuple[str, int]]
    """Names and Glory, the winners first."""
    winners: int
    invite: str = field(repr=False, validator=IS_TOKEN)


@define
class Group:
    """The lobby as it is stored. Games are named by their files in the library."""

    link: str = field(factory=new_token, repr=False, validator=IS_TOKEN)
    address: str = ""
    port: int = field(default=0, validator=validators.in_(range(65536)))
    members: dict[str, str] = field(factory=dict, repr=False)
    """The name last given by each device that has opened the link."""
    plans: list[Plan] = Factory(list)
    games: list[str] = Factory(list)
    results: list[Result] = Factory(list)
    """The latest first."""


def group_path() -> Path:
    return secrets_folder() / "lobby.json"


def load_group() -> Group:
    """Raises `EthnosError` for a damaged file, which would otherwise lose the group its tables without a word."""
    try:
        return read_secrets(group_path(), Group) if group_path().exists() else Group()
    except (EthnosError, OSError) as error:
        reason = error.reason if isinstance(error, EthnosError) else trouble(error)
        raise EthnosError(
            message(
                "The lobby cannot be read from {path}. {reason} Delete that file to open a new lobby: "
                "the games stay in the library.",
                path=shown(group_path()),
                reason=reason,
            )
        ) from None


class Lobby(Tables):
    def __init__(self, group: Group, worker: Worker, address: str = "", clock: limits.Clock = time.monotonic) -> None:
        super().__init__(worker, address, clock)
        self.group = group
        self.unopened: dict[str, Message | None] = dict.fromkeys(group.games)
        """The games that could not be opened, and why."""
        self.save_warning: Message | None = None
        self._changes = 0
        self._new_tables = limits.Allowance(*limits.NEW_TABLES, clock)
        self._listed: dict[HostedTable, Result] = {}
        """The finished tables that are open."""
        self._open_games()
        self.save()

    @property
    def stamp(self) -> Hashable:
        return id(self), self._changes, *((table.match.to_move, table.changes) for table in self.open)

    @property
    def in_play(self) -> list[HostedTable]:
        return [table for table in self.open if table not in self._listed]

    def save(self) -> None:
        self._changes += 1
        self.group.games = self._games()
        try:
            write_secrets(group_path(), self.group)
            self.save_warning = None
        except OSError as error:
            warning = message("The lobby is not being saved: {trouble}.", trouble=trouble(error))
            self.warnings += [] if warning == self.save_warning else [warning]
            self.save_warning = warning

    def _games(self) -> list[str]:
        return [*(table.match.path.name for table in self.in_play if table.match.path), *self.unopened]

    def _open_games(self) -> None:
        """One that the window holds is tried again whenever somebody comes. One that has been deleted is forgotten."""
        for file in list(self.unopened):
            try:
                match = open_match(games_folder() / file)
            except EthnosError as error:
                self.unopened[file] = error.reason
                with suppress(OSError):
                    if not (games_folder() / file).exists():
                        del self.unopened[file]
            else:
                del self.unopened[file]
                self.hold(match, load_links(game_key(match.record, match.path)))

    def remove(self, table: HostedTable) -> None:
        super().remove(table)
        self._listed.pop(table, None)

    def close(self) -> None:
        self.tidy()
        self.save()
        super().close()

    def tidy(self) -> None:
        """Lists the games that have ended, and lets go of those that nobody is looking at."""
        for table in self.in_play:
            if table.is_over:
                self._listed[table] = result = _result_of(table)
                self.group.results = [result, *self.group.results][: limits.MOST_RESULTS]
                table.match.close()
        for table in [table for table in self._listed if not table.visitors]:
            self.remove(table)
        if self.group.games != self._games():
            self.save()

    # Finding a table

    def find(self, link: str) -> Room | None:
        if self.unopened:
            self._open_games()
        if same_secret(self.group.link, link):
            return self
        invite = link.removesuffix(WATCH)
        plan = next((plan for plan in self.group.plans if same_secret(plan.invite, invite)), None)
        result = next((result for result in self.group.results if same_secret(result.invite, invite)), None)
        return plan or super().find(link) or (self._look_back(result) if result else None)

    def _look_back(self, result: Result) -> HostedTable:
        path = games_folder() / result.file
        try:
            game = replay(read_record(path))
        except EthnosError:
            game = None
        if not (game and game.ended):
            raise EthnosError(message("That game is no longer in the host's library."))
        links = load_links(game_key(game.record, path))
        links.invite = result.invite
        table = self.hold(Match(game), links)
        self._listed[table] = result
        return table

    def home_link(self, device: str) -> str:
        return self.group.link if device in self.group.members else ""

    # Members

    def enrol(self, device: str, name: str | None = None) -> None:
        members = self.group.members
        if device not in members or name not in (None, members[device]):
            members[device] = name or ""
            self.group.members = dict(list(members.items())[-limits.MOST_MEMBERS :])
            self.save()

    def replace_link(self, device: str) -> None:
        """Voids the group's link and every invitation. Devices keep their seats."""
        group = self.group
        group.link, group.members = new_token(), {device: group.members.get(device, "")}
        for plan in group.plans:
            plan.invite = new_token()
        for result in group.results:
            result.invite = new_token()
        for table in self.open:
            table.links.invite = self._listed[table].invite if table in self._listed else new_token()
            table.links.seats = {seat: Link(device=link.device) for seat, link in table.links.seats.items()}
            table.save()
        self.save()

    # Tables

    def plan(self, maker: Chair) -> Plan:
        self._make_room()
        plan = Plan(made_at=time.time())
        plan.add(maker)
        self.group.plans.append(plan)
        self.save()
        return plan

    def changed(self, plan: Plan) -> None:
        """A table goes when its last person does."""
        plan.changes += 1
        if not plan.maker:
            self.group.plans.remove(plan)
        self.save()

    def start(self, plan: Plan) -> None:
        self.hold(new_match(plan.record()), plan.links())
        self.group.plans.remove(plan)
        self.save()

    def play_again(self, table: HostedTable) -> None:
        self.tidy()
        if not table.rematch:
            self._make_room()
            super().play_again(table)
            self._listed[table].invite = table.links.invite
            self.save()

    def _make_room(self) -> None:
        if self._new_tables.is_spent():
            raise EthnosError(message("Many tables have just been made. Try again in ten seconds."))
        if self._is_full:
            stale = limits.DAYS_UNTIL_STALE * _DAY_SECONDS
            self.group.plans = [plan for plan in self.group.plans if time.time() - plan.made_at < stale]
            for table in self.in_play:
                if table.idle_seconds > stale and not table.visitors:
                    self.remove(table)
        if self._is_full:
            raise EthnosError(
                message("The lobby holds {most} tables, and is full. Finish or close one.", most=limits.MOST_TABLES)
            )
        self._new_tables.spend()

    @property
    def _is_full(self) -> bool:
        return len(self.group.plans) + len(self.in_play) >= limits.MOST_TABLES


def _result_of(table: HostedTable) -> Result:
    view, names = table.match.view(None), table.match.record.names
    scores = [(names[seat], view.glory[seat]) for seat in ranking(view)]
    file = table.match.path.name if table.match.path else ""
    return Result(file, date.today().isoformat(), scores, len(view.winners), table.links.invite)
