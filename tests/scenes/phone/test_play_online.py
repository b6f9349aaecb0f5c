"""Play online: the window opens the group's lobby, and its owner plays there."""

import os
import socket
import threading

import pytest
import zxingcpp

from benchmarks.venue import Handset
from ethnos.hosting import server
from ethnos.hosting.stored_tables import stored_tables
from ethnos.language import LANGUAGES, set_language
from ethnos.match.starting import new_match
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.launch.window import picture
from ethnos.scenes.menus.title import TitleScene
from ethnos.scenes.online.lobby_scene import LobbyScene
from ethnos.state.moves import DRAW
from tests.scenes.driver import Driver, record_of
from tests.scenes.faults import faults_on
from tests.scenes.phone.tables import Friends, play_on


class OnlineWindow(Driver):
    """Its friends' pages reach the server's queue without a socket."""

    now = 0.0

    def go_online(self):
        self.app.go.title()
        self.click("online")
        self.app.host.lobby.clock = lambda: self.now

    def post(self, handset, sent):
        self.app.go.server._post(handset, sent)
        self.pause(0)

    def pause(self, seconds):
        self.app.host.update()
        self.now += seconds
        self.wait(0)

    def fill(self, name, text):
        self.click(name)
        self.app.type_text(text)

    @property
    def scanned(self):
        (code,) = zxingcpp.read_barcodes(picture(self.app, (1280, 720)))
        return code.text

    def friend(self, name):
        page = Handset(self, self.scanned.partition("#")[2])
        page.tap("Sit down", name=name)
        return page

    def start_game(self):
        self.fill("name", "Ana")
        self.click("new table")
        bruno = self.friend("Bruno")
        self.click("start")
        self.wait(0)
        self.wait(0)
        self.click("got it")
        self.wait(0)
        return bruno.read_on(), self.scene.hosted


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    window = OnlineWindow()
    window.go_online()
    yield window
    window.app.go.close()


def test_it_shows_the_groups_link_who_can_reach_it_and_who_is_there(window):
    assert ("only on this computer" in window.text, "Nobody else is here yet." in window.text) == (True, True)
    Handset(window, window.scanned.partition("#")[2]).tap("Save", name="Bruno")
    window.click("copy link")
    assert ("Here now: Bruno" in window.text, window.app.platform.paste()) == (True, window.scanned)


def test_the_owner_plays_in_the_window_with_a_friend_and_accepts_a_rematch(window):
    bruno, table = window.start_game()
    for _ in range(2):
        window.click(DRAW) if table.match.to_move == 0 else bruno.make(DRAW)
        window.wait(0)
    assert (table.match.record.moves, window.scene.view.hand) == (("draw", "draw"), table.match.view(0).hand)
    play_on(table)
    for _ in range(6):
        window.wait(0)
        if window.spot("go on"):
            window.click("go on")
    assert isinstance(window.scene, HostedResult)
    bruno.read_on().tap("Play again")
    window.click("play again")
    window.wait(0)
    assert (type(window.app.screens[0]), window.app.screens[0].match.moves) == (HostedScene, [])


def test_a_taken_name_is_refused_in_the_window_too(window):
    Handset(window, window.scanned.partition("#")[2]).tap("Save", name="Ana")
    window.fill("name", "ana")
    window.click("new table")
    assert "The name Ana is taken." in window.text


def test_closing_asks_while_friends_are_there_and_continue_opens_the_table_online_again(window):
    bruno, table = window.start_game()
    port = window.app.go.server.port
    window.click("menu")
    window.wait(0)
    window.click("lobby")
    window.wait(0)
    window.click("close lobby", "yes")
    assert isinstance(window.scene, TitleScene)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    window.click("continue")
    assert (window.app.screens[0].seat, window.app.go.server.port) == (0, port)
    assert Handset(window, bruno.showing.link, bruno.device).hand == list(map(str, table.match.view(1).hand))


def test_a_tunnels_address_is_used_and_remembered_and_a_bad_one_is_refused(window):
    window.click("far away")
    assert f"tailscale funnel --bg {window.app.go.server.port}" in window.text
    window.fill("address", "not an address")
    window.click("yes")
    assert "is not a URL" in window.app.notice
    window.fill("address", "attic.example")
    window.click("yes", "close lobby")
    window.go_online()
    assert (window.scanned.partition("#")[0], "your tunnel" in window.text) == ("https://attic.example/", True)


def test_a_lobby_that_is_open_elsewhere_is_named(window):
    window.click("close lobby")
    elsewhere = Friends()
    window.click("online")
    assert (type(window.scene), "open already" in window.app.notice) == (TitleScene, True)
    elsewhere.lobby.close()


@pytest.mark.parametrize("serves", ["lobby", "phones"])
def test_however_the_window_ends_no_thread_is_left_to_keep_it_alive(window, serves):
    if serves == "phones":
        window.click("close lobby")
        window.app.go.game(record_of(), phones=True)
    assert any(thread.name == "hosting" for thread in threading.enumerate())
    window.app.go.close()
    assert [thread for thread in threading.enumerate() if not thread.daemon or thread.name == "hosting"] == [
        threading.main_thread()
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fits(window, language):
    def stages():
        yield "lobby"
        window.click("far away")
        yield "far away"
        window.click("no")
        window.fill("name", "WWWWWWWWWWWWWWWW")
        window.click("new table", "add bot")
        window.wait(0)
        assert isinstance(window.scene, LobbyScene)
        yield "waiting room"
        window.click("start")
        window.wait(0)
        window.wait(0)
        yield "how to play"
        window.click("got it")
        window.wait(0)
        window.click("menu")
        window.wait(0)
        yield "menu"

    set_language(language)
    assert faults_on(window, stages()) == []


def test_news_that_was_read_in_the_window_does_not_come_back(window):
    window.fill("name", "Ana")
    window.click("save name")
    (bruno := Handset(window, window.app.host.lobby.group.link)).tap("replace link", name="Bruno")
    bruno.tap("confirm")
    window.wait(0)
    assert window.app.visitor.person.tidings
    window.click("got it")
    window.app.go.close()
    window.go_online()
    assert window.app.visitor.person.tidings == []


def test_a_new_link_for_the_windows_own_person_leaves_the_window_its_seat(window):
    window.start_game()
    lobby = window.app.host.lobby
    (desk := Handset(window, lobby.group.host_link)).tap("New link for Ana")
    Handset(window, desk.link_in("data-device-link")).tap("continue")
    window.wait(0)
    assert (window.app.visitor.person.name, window.app.screens[0].seat) == ("Ana", 0)


@pytest.mark.parametrize("is_large", [False, True])
def test_continue_passes_over_the_games_of_friends(monkeypatch, is_large):
    monkeypatch.setattr("ethnos.scenes.menus.title.is_large", lambda: is_large)
    (own := new_match(record_of())).close()
    friends = Friends()
    friends.visit().tap("Play 3 bots", name="Bruno")
    friends.lobby.close()
    os.utime(own.path, (0, 0))
    window = Driver()
    window.click("continue")
    for _ in range(4):
        window.wait(0)
    assert window.app.screens[0].match.path == own.path


def test_a_game_whose_online_table_was_closed_goes_on_in_the_window(window):
    bruno, table = window.start_game()
    window.app.host.seats.close(table.listing)
    bruno.close()
    window.app.go.close()
    window.app.go.resume(table.match.path)
    assert window.app.screens[0].match.record.id == table.match.record.id


def test_continue_offers_the_hosts_own_game_from_the_lobby_and_not_a_table_that_they_left(window):
    (own := new_match(record_of())).close()
    host = window.app.host
    host.seats.close(host.rooms.take_in(own.path).listing)
    _, table = window.start_game()
    host.seats.leave(table.listing, window.app.visitor.person)
    window.pause(1)
    assert stored_tables() == ({}, {table.match.record.id})


def test_the_library_marks_a_friends_game_and_neither_takes_it_nor_deletes_it_by_one_key():
    friends = Friends()
    friends.visit().tap("Play 3 bots", name="Bruno")
    path = friends.tables[0].match.path
    friends.lobby.close()
    window = Driver()
    window.click("load")
    assert ("Played online" in window.text, "Continue" in window.text) == (True, False)
    window.click("delete")
    assert "your friends would lose it" in window.text
    window.press("enter")
    assert path.exists()


def test_a_damaged_file_that_is_dropped_on_the_lobby_is_refused(window, tmp_path):
    (path := tmp_path / "damaged.json").write_text("{")
    window.app.drop(path)
    assert (window.app.notice, type(window.scene)) == ("That game cannot be read just now.", LobbyScene)
