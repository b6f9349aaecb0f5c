"""Where a page's scenes can go. No way leads to a game that is not the group's, or to anything else of the host's."""

from pathlib import Path

from attrs import evolve

from ethnos.hosting.group import Listing, Stage
from ethnos.hosting.table import HostedTable
from ethnos.language import tr
from ethnos.match.match import Match
from ethnos.match.starting import USUAL_RIVAL, own_seat
from ethnos.people.names import bot_name
from ethnos.records.files import read_record
from ethnos.records.record import Record, Seat, person_key
from ethnos.records.replay import Replay, replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.common_routes import CommonRoutes
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.table import HostedScene, SecondTry
from ethnos.scenes.learn.tutorial.lesson import coach_for
from ethnos.scenes.replay.review import ReviewScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.state.messages import EthnosError, Message, message
from ethnos.ui.canvas import Canvas
from ethnos.ui.screen import Screen


class Forms(Scene):
    """Stands for the lobby and every other page that is a form."""

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")


class GuestRoutes(CommonRoutes):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._at: object = None

    @property
    def _table(self) -> HostedTable | None:
        """The one that the visitor is at, unless they still stand at its door."""
        visitor, table = self.app.visitor, self.app.visitor.place
        if not isinstance(table, HostedTable):
            return None
        return table if visitor.only_watches or table.is_over or table.seat_of(visitor) is not None else None

    @property
    def _seat(self) -> int | None:
        return self._table.seat_of(self.app.visitor) if self._table else None

    def follow_place(self) -> None:
        """Whoever is led elsewhere, or loses their seat, loses every screen that they had open."""
        app, table, seat = self.app, self._table, self._seat
        if (at := (app.visitor.place, table, seat, app.visitor.person, app.is_member)) != self._at:
            self._at, app.sheets, app.notice = at, [], None
            if not table:
                app.show(self._forms())
            elif table.is_over:
                app.show(HostedResult(app, table, seat))
            else:
                app.show(HostedScene(app, table, seat, None if seat is None else coach_for(table.match.record)))

    def _forms(self) -> Screen:
        return Forms(self.app)

    def title(self) -> None:
        self._at = None
        self.follow_place()

    def result(self, game: Replay) -> None:
        """A second try has none, and ends where it came from."""
        if isinstance(self.app.top, SecondTry):
            self.app.pop()
        else:
            self.title()

    def review(self, game: Replay) -> None:
        is_own = self._table and self._table.match.record.id == game.record.id
        self.app.push(ReviewScene(self.app, game, self._seat if is_own else None))

    # Games

    def game(self, record: Record, phones: bool = False) -> None:
        """As a game of the person's own, against bots. A trial or a daily deal that they have begun goes on."""
        host, visitor, person = self.app.host, self.app.visitor, self.app.visitor.person
        if not (person and self.app.is_member):
            raise EthnosError(message("Only the group's members can start a game here."))
        begun = host.rooms.under_way(person, record)
        host.lead(visitor, (begun or host.rooms.play_alone(person, self._alone(record, person.name)).listing).invite)

    def _alone(self, record: Record, name: str) -> Record:
        """Bots take the other people's seats."""
        own = own_seat(record, name)
        seats: list[Seat] = []
        for seat, player in enumerate(record.players):
            bot = None if seat == own else player.bot or USUAL_RIVAL
            if bot is None:
                player = evolve(player, name=name or tr("Hero"))
            elif not player.bot or person_key(player.name) == person_key(name):
                player = evolve(player, name=bot_name(bot, (name, *record.names, *(each.name for each in seats))))
            seats.append(evolve(player, bot=bot))
        return evolve(record, players=tuple(seats))

    def second_try(self, record: Record) -> None:
        self.app.push(SecondTry(self.app, Match(replay(record))))

    def watch(self, game: Replay, move: int = 0, path: Path | None = None) -> None:
        if game.ended:
            self.app.push(ViewerScene(self.app, game, move, lambda: None))

    def watch_file(self, path: Path) -> None:
        if (found := self._in_group(path)) and found[0].stage is Stage.FINISHED:
            self.watch(replay(found[1]))

    def resume(self, path: Path) -> None:
        """For a daily deal, which has only one try. So it goes on even if its table was left."""
        if (found := self._in_group(path)) and (person := self.app.visitor.person):
            self.app.host.rooms.reopen(found[0], person)
            self.app.host.lead(self.app.visitor, found[0].invite)

    def _in_group(self, path: Path) -> tuple[Listing, Record] | None:
        try:
            record = read_record(path)
        except EthnosError:  # whose reason would name the file
            self.app.refuse(tr("That game cannot be read just now."))
            return None
        listing = self.app.host.lobby.games().get(record.game_id or "") if self.app.is_member else None
        return (listing, record) if listing else None

    # The window's own

    def _nowhere(self) -> None:
        pass

    setup = library = phones = online = quit = _nowhere

    def crash(self, error: Exception) -> None:
        raise error

    def close(self) -> list[Message]:
        return []

    def update(self, seconds: float) -> None:
        pass
