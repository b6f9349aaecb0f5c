"""Tables to test at: a game that a host holds, a lobby's, and the window's."""

from attrs import evolve

from benchmarks.venue import Handset, Venue
from ethnos.bots.chaser import quick_move
from ethnos.match.match import Match
from ethnos.records.replay import replay
from tests.scenes.driver import Driver


def match_of(record, moves=None):
    return Match(replay(evolve(record, moves=record.moves[:moves])))


def play_on(table, moves=10_000):
    """For whoever is to move, until the game ends or that many moves have been made."""
    match = table.match
    for _ in range(moves):
        if not table.is_over:
            match.play(match.to_move, quick_move(match.view(match.to_move)))


def second_device(page):
    page.tap("Use another device")
    other = Handset(page.venue, page.link_in("data-device-link"))
    page.tap("Got it")
    other.tap("continue")
    return other


class Game(Venue):
    """One hosted game, as `ethnos host FILE` serves it."""

    def __init__(self, match):
        super().__init__()
        self.match, self.table = match, self.hold(match)

    def arrive(self, seat, **options):
        return Handset(self, self.table.listing.chairs[seat].token, **options)

    def join(self, seat=None, **options):
        """By default, the seat to move. Whatever it is first given to read is put away."""
        return self.arrive(self.match.view(None).turn if seat is None else seat, **options).read_on()


class Friends(Venue):
    def __init__(self, **options):
        super().__init__(has_lobby=True, **options)

    def visit(self, **options):
        return Handset(self, self.lobby.group.link, **options)

    def plan(self, maker, *guests, **options):
        """Gives each one's page, at a table that has not started."""
        pages = [self.visit(**options)]
        pages[0].tap("new table", name=maker)
        for name in guests:
            pages.append(Handset(self, pages[0].invitation, **options))
            pages[-1].tap("sit down", name=name)
        return pages

    def desk(self):
        return Handset(self, self.lobby.group.host_link)

    def again(self, *pages):
        """A new host on the same files, after a kill. The pages come back to it."""
        self.kill()
        friends = Friends()
        for page in pages:
            page.venue = friends
            page.reload()
        return friends

    def start(self, *names):
        pages = self.plan(*names)
        pages[0].tap("Start")
        return [page.read_on() for page in pages]


class PhoneTable(Driver):
    """The game's real scenes, with pages that reach their server's queue without a socket."""

    now = 0.0

    @property
    def phones(self):
        return self.app.go._phones

    @property
    def hosting(self):
        return self.phones.hosting

    def open_sheet(self, record):
        self.app.go.game(record, phones=True)
        return self.app.screens[0].match

    def post(self, handset, sent):
        self.hosting.lobby.clock = lambda: self.now
        self.hosting.server._post(handset, sent)
        self.pause(0)

    def pause(self, seconds):
        """No time passes in the window."""
        self.hosting.host.update()
        self.now += seconds
        self.wait(0)

    def join(self, seat):
        return Handset(self, self.hosting.table.listing.chairs[seat].token, f"{seat:032x}").read_on()
