"""People, devices and strangers use a lobby at random, through failed writes, missing files and kills.

The test keeps its own account of whose each device and seat is, from what was typed and which links were used.
"""

import os
from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest

from benchmarks.venue import Handset
from ethnos.hosting import limits
from ethnos.hosting.group import Stage
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import RETRY_SECONDS
from ethnos.hosting.table import HostedTable
from ethnos.records.folders import data_folder, games_folder
from tests.hosting.disks import full_disk
from tests.scenes.phone.tables import Friends, play_on

NAMES = ("Ana", "Bruno", "Clara", "Davi", "Elisa", "Fabio", "Gil")
OUTSIDERS_OWN = ("replace link", "another device", "same deal", "ui/")
"""Buttons that would give an outsider who has the group's link a game of their own, which is no fault."""
SEEDS = int(os.environ.get("ETHNOS_LOBBY_SEEDS", "3"))


class Human:
    def __init__(self, name):
        self.name, self.pages = name, []


class Group:
    def __init__(self, seed):
        self.dice, self.friends, self.tally, self.disk = Random(seed), Friends(), Counter(), ExitStack()
        self.humans, self.outsiders = [Human(name) for name in NAMES[:4]], [Handset(self.friends) for _ in range(2)]
        self.desk, self.links = self.friends.desk(), [""]
        self.sitters, self.stages, self.may_close = {}, {}, set()
        for human in self.humans:
            human.pages.append(page := self.friends.visit())
            page.tap("Save", name=human.name)

    @property
    def pages(self):
        return [*(page for human in self.humans for page in human.pages), *self.outsiders]

    def press(self, page, *names, **fields):
        """Says whether they were all on offer."""
        for name in names:
            if not any(name in (each.name, each.label) and each.enabled for each in page.read_on().controls):
                return False
            page.tap(name, **fields)
        return True

    def home(self, human):
        (page := self.dice.choice(human.pages)).open(self.friends.lobby.group.link)
        return page.read_on()

    def visit(self, human, *stages, is_own=True):
        person = self.friends.lobby.people.of(human.pages[0].device)
        found = [each for each in self.friends.lobby.at_stage(*stages) if bool(each.seats_of(person)) is is_own]
        page, listing = self.dice.choice(human.pages), self.dice.choice(found or [None])
        page.open(listing.invite if listing else "")
        return page, listing

    # What people do

    def make(self, human):
        if self.press(page := self.home(human), "New table"):
            page.tap("rules", rules="short-game")

    def join(self, human):
        self.press(self.visit(human, Stage.WAITING, is_own=False)[0], "Sit down")

    def start(self, human):
        self.press(self.visit(human, Stage.WAITING)[0], "Start")

    def play(self, human):
        page, listing = self.visit(human, Stage.PLAYING)
        if listing and (table := self.friends.lobby.open.get(listing.id)):
            self.press(page, "find")
            play_on(table, self.dice.choice((3, 20, 1000)))

    def rematch(self, human):
        self.tally["rematches"] += self.press(self.visit(human, Stage.FINISHED)[0], "Play again")

    def leave(self, human):
        page, listing = self.visit(human, Stage.WAITING, Stage.PLAYING)
        if listing and len(listing.people) == 1:
            self.may_close.add(listing.id)
        self.tally["leavings"] += self.press(page, "Leave") or self.press(page, "Menu", "Leave for good", "confirm")

    def rename(self, human):
        name, page = self.dice.choice(NAMES), self.home(human)
        page.tap("Save", name=name)
        is_taken = any(other.name == name for other in self.humans if other is not human)
        assert ("is taken" in page.alert) == is_taken
        human.name = human.name if is_taken else name

    def add_device(self, human):
        (page := self.home(human)).tap("Use another device")
        self.use(human, page.link_in("data-device-link"))

    def lose_devices(self, human):
        self.desk.reload()
        self.desk.tap(f"New link for {human.name}")
        self.outsiders, human.pages = [*self.outsiders, *human.pages][-4:], []
        self.use(human, self.desk.link_in("data-device-link"))

    def use(self, human, link):
        human.pages = [*human.pages[-1:], page := Handset(self.friends, link)]
        page.tap(f"Continue as {human.name}")
        self.links.append(link)

    def close_table(self, _):
        for listing in self.friends.lobby.at_stage(Stage.WAITING, Stage.PLAYING)[:1]:
            self.may_close.add(listing.id)
            self.desk.reload()
            self.desk.tap(f"Close table {listing.number}", "confirm")

    def replace_link(self, human):
        self.home(human).tap("Replace the link", "confirm")

    def pry(self, human):
        """An outsider opens any link that was ever in an address bar, and presses anything, under a player's name."""
        page, link = self.dice.choice(self.outsiders), self.dice.choice(self.links)
        page.open(link + self.dice.choice(("", "", WATCH, ".0", ".1")))
        for _ in range(3):
            names = [each.name for each in page.controls if each.enabled and "language" not in each.name]
            if names := [name for name in names if not name.startswith(OUTSIDERS_OWN)]:
                page.tap(self.dice.choice(names), name=human.name, code="BCDFG")

    # What befalls the host

    def fill_disk(self, _):
        self.disk.close()
        self.disk.enter_context(full_disk())

    def free_disk(self, _=None):
        self.disk.close()
        self.friends.pause(RETRY_SECONDS)

    def kill(self, _):
        self.free_disk()
        self.friends = self.friends.again(self.desk, *self.pages)

    def kill_on_a_full_disk(self, _):
        self.free_disk()
        with full_disk():
            for table in self.friends.tables:
                play_on(table, 2)
            self.friends.pause(0)
        self.friends = self.friends.again(self.desk, *self.pages)

    def lose_files(self, _):
        self.free_disk()
        self.friends.kill()
        games_folder().mkdir(exist_ok=True)
        away = games_folder().rename(data_folder() / "away")
        self.kill_again()
        self.check()
        for number, path in enumerate(sorted(away.iterdir())):
            path.rename(away / f"{self.tally.total()} {number}.json")
        away.rename(games_folder())
        self.kill_again()

    def kill_again(self):
        self.friends = self.friends.again(self.desk, *self.pages)

    # What must hold

    def check(self):
        lobby, by_name = self.friends.lobby, {human.name: human for human in self.humans}
        for key, table in lobby.open.items():
            if key not in self.sitters:
                self.sitters[key] = [by_name.get(name) for name in table.match.record.names]
        for page in self.pages:
            self.links += [page.showing.link] * (page.showing.link not in self.links)
            if hand := page.hand:
                table = self.friends.host.visitors[page].place
                own = [n for n, human in enumerate(self.sitters[table.listing.id]) if human and page in human.pages]
                assert [sorted(hand)] == [sorted(map(str, table.match.view(n).hand)) for n in own], (
                    "a hand is its owner's"
                )
                self.tally["hands"] += 1
        now = {listing.id: listing.stage for listing in lobby.listings}
        for key, stage in self.stages.items():
            assert key in now and list(Stage).index(now[key]) >= list(Stage).index(stage), "no table disappears"
            assert now[key] is not Stage.CLOSED or key in self.may_close, "only people close a table"
        self.stages = now

    def check_that_everything_opens(self):
        self.kill(None)
        for listing in self.friends.lobby.at_stage(Stage.PLAYING, Stage.FINISHED):
            page = Handset(self.friends, listing.invite + WATCH)
            assert self.friends.host.visitors[page].place.is_over == (listing.stage is Stage.FINISHED), (
                "no result is lost"
            )
            self.tally[str(listing.stage)] += 1

    def run(self, steps):
        """It goes on until there has been a rematch, so that no seed is an idle one."""
        weights = {
            self.make: 3, self.join: 8, self.start: 5, self.play: 8, self.rematch: 4, self.leave: 2, self.rename: 2,
            self.add_device: 2, self.lose_devices: 1, self.close_table: 0.5, self.replace_link: 0.5, self.pry: 6,
            self.fill_disk: 1, self.free_disk: 2, self.kill: 1, self.kill_on_a_full_disk: 0.5, self.lose_files: 1,
        }  # fmt: skip
        with self.disk:
            while steps > 0 or not self.tally["rematches"]:
                (step,), steps = self.dice.choices(list(weights), list(weights.values())), steps - 1
                self.tally[step.__name__] += 1
                step(self.dice.choice(self.humans))
                self.check()
            self.check_that_everything_opens()
        return self.tally


@pytest.fixture(autouse=True)
def no_limit_on_new_tables(monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", (1000, 1))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_device_gets_anothers_hand_and_no_table_or_result_is_lost(seed):
    tally = Group(seed).run(200)
    assert tally["hands"] and tally["finished"]


def test_it_notices_a_hand_that_goes_to_the_wrong_device(monkeypatch):
    monkeypatch.setattr(
        HostedTable, "seat_of", lambda table, page: 0 if page.link.endswith(table.listing.invite) else None
    )
    with pytest.raises(AssertionError, match="a hand is its owner's"):
        Group(0).run(200)
