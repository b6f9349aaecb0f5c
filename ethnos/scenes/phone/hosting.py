"""A match, served to phones. It needs no window."""

from time import perf_counter

from ethnos.hosting.addresses import with_port
from ethnos.hosting.links import Links, forget_links, game_key, save_links
from ethnos.hosting.lobby import Arrived, Left, Lobby
from ethnos.hosting.messages import Play, Request, Tap, Viewport
from ethnos.hosting.server import Server
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Moved
from ethnos.scenes.phone.screen import PhoneScreen
from ethnos.scenes.phone.seat import PhoneSeat


class Hosting:
    def __init__(self, driver: MatchDriver, server: Server, links: Links) -> None:
        self.server, self.links, self.lobby = server, links, Lobby(server, links)
        links.port = server.port
        if links.address not in server.addresses:
            links.address = server.addresses[0]
        self._viewports: dict[int, Viewport] = {}
        """Of the phones that are connected."""
        self._screens: dict[int, PhoneScreen] = {}
        self._stale: dict[int, None] = {}
        """The seats to paint, in that order."""
        self._begin(driver)

    def _begin(self, driver: MatchDriver) -> None:
        self.driver, match, self._news = driver, driver.match, driver.news
        self.match, self.key = match, game_key(match.record, match.path)
        self._phones = [PhoneSeat(session) for session in driver.seats]
        self._put_down: set[int] = set()
        """Seats taken from a phone that was there. Only that phone's own button takes them back."""
        for seat in match.people:
            if seat in self.links.on_phones:
                match.hand_over(seat, Control.PHONE)
        match.connected = self._viewports.keys()
        match.watchers.append(self._follow)
        self._follow(None)

    def carry_over(self, driver: MatchDriver) -> None:
        """The same phones go on to another game at the same table."""
        self.match.watchers.remove(self._follow)
        forget_links(self.key)
        self._screens = {}
        self._begin(driver)

    def close(self) -> None:
        self.match.watchers.remove(self._follow)
        self._viewports.clear()
        self.server.close()

    # For the table

    @property
    def address(self) -> str:
        return with_port(self.links.address, self.server.port)

    def url(self, seat: int) -> str:
        """The secret comes after the #, which a browser keeps out of its requests."""
        return f"http://{self.address}/#{self.links.of(seat).token}"

    def next_address(self) -> None:
        addresses = self.server.addresses
        self.links.address = addresses[(addresses.index(self.links.address) + 1) % len(addresses)]
        self.save()

    def free(self, seat: int) -> None:
        self.lobby.free(seat)
        self._put_down.discard(seat)
        self._part_with(seat)
        self.save()

    def save(self) -> None:
        save_links(self.key, self.links)

    # The loop

    def update(self, budget: float = float("inf")) -> bool:
        """Answers the phones, and says whether one came or went. What `budget` seconds do not cover waits."""
        deadline, came_or_went = perf_counter() + budget, False
        for seat, news in self.lobby.news():
            match news:
                case Arrived(viewport):
                    self._welcome(seat, viewport)
                case Left():
                    self._part_with(seat)
                case _:
                    self._answer(seat, news)
            came_or_went |= isinstance(news, Arrived | Left)
            if perf_counter() > deadline:
                break
        if self._news != self.driver.news:
            self._news = self.driver.news
            self._repaint_all()
        while self._stale:
            self._paint(next(iter(self._stale)))
            if perf_counter() > deadline:
                break
        return came_or_went

    def _welcome(self, seat: int, viewport: Viewport) -> None:
        self._viewports[seat] = viewport
        if seat not in self._put_down:
            self._phones[seat].take_seat()
        self._repaint_all(first=seat)
        self.save()

    def _part_with(self, seat: int) -> None:
        self._viewports.pop(seat, None)
        self._screens.pop(seat, None)
        self._repaint_all()

    def _answer(self, seat: int, request: Request) -> None:
        phone = self._phones[seat]
        match request:
            case Viewport():
                self._viewports[seat] = request
            case Play(move, position):
                phone.play(move, position)
            case Tap(name, position):
                if seat in self._stale:  # the buttons must be those of the position as it is
                    self._paint(seat)
                phone.notice = None
                action = self._screens[seat].actions.get(name)
                if action and (name != "undo" or position == self.match.version):
                    action()
        self._stale = {seat: None} | self._stale

    def _follow(self, moved: Moved | None) -> None:
        for phone in self._phones:
            phone.follow(moved)
        self._repaint_all(first=self.match.to_move)
        if moved is None:
            on_phones = list(self.match.seats_of(Control.PHONE))
            self._put_down = (self._put_down | set(self._viewports)) - set(on_phones)
            self.links.on_phones = on_phones
            for seat in self.match.people:
                self.links.of(seat)
            self.save()

    def _repaint_all(self, first: int | None = None) -> None:
        self._stale |= dict.fromkeys(sorted(self._viewports, key=lambda seat: seat != first))

    def _paint(self, seat: int) -> None:
        del self._stale[seat]
        if seat in self._viewports:
            self._screens[seat] = screen = PhoneScreen(self._phones[seat], self._viewports[seat])
            self.lobby.show(seat, screen.frame)
