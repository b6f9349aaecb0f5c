"""People, their names and their devices. No name, silence or vote gives a seat."""

import json

import pytest

from benchmarks.venue import Handset
from ethnos.cli import main
from ethnos.hosting.links import HOST, WATCH
from ethnos.hosting.lobby import LINGER_SECONDS
from ethnos.hosting.names import look_alike
from ethnos.hosting.people import TICKET_SECONDS
from ethnos.language import say
from ethnos.match.match import Control
from ethnos.match.starting import new_match
from ethnos.records.files import read_record
from ethnos.records.library import saved_games
from tests.scenes.driver import record_of
from tests.scenes.phone.tables import play_on, second_device


def picked(page):
    return [control.card for control in page.controls if control.card and control.pressed]


def test_nothing_that_a_stranger_can_press_gives_the_hand_of_someone_who_is_away(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    links = [
        ana.showing.link,
        ana.showing.link + WATCH,
        ana.showing.link + ".0",
        friends.tables[0].listing.chairs[0].token,
    ]
    for page in (ana, bruno):
        page.close()
    for link in links:
        for name in [control.name for control in Handset(friends, link).controls if control.enabled]:
            thief = Handset(friends, link)
            thief.tap(name, name="Ana")
            friends.pause(3600)
            assert (thief.hand, thief.moves) == ([], [])
            thief.close()


def test_another_device_brings_the_name_tables_and_results_and_both_go_on_working(friends):
    ana, _ = friends.start("Ana", "Bruno")
    play_on(friends.tables[0])
    ana.open("")
    ana.tap("Play 3 bots")
    ana.read_on().tap("Menu")
    laptop = second_device(ana)
    assert (" won" in laptop.text or "shared" in laptop.text, "New table" in laptop.labels) == (True, True)
    laptop.tap("to table 2")
    assert laptop.hand == ana.hand != []


def test_the_short_code_does_what_the_link_does(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.tap("Menu", "Use another device")
    code = next(each.content for each in ana.elements if each.attributes.get("class") == "code")
    laptop = Handset(friends)
    laptop.tap("Use the code", code=code.lower())
    laptop.tap("Continue as Ana", "to table 1")
    assert laptop.hand == ana.hand != []


@pytest.mark.parametrize("spoiled_by", ["use", "time"])
def test_a_device_link_is_good_once_and_for_ten_minutes(friends, spoiled_by):
    ana, _ = friends.start("Ana", "Bruno")
    ana.tap("Menu", "Use another device")
    link = ana.link_in("data-device-link")
    early = Handset(friends, link)
    assert link not in early.showing.link
    if spoiled_by == "use":
        Handset(friends, link).tap("Continue as Ana")
    else:
        friends.pause(TICKET_SECONDS)
    for page in (early, Handset(friends, link)):
        friends.pause(1)
        page.send("continue")
        assert ("Ana" in page.text, "leads nowhere" in page.text) == (False, True)
    assert "has been used, or has run out" in ana.text


def test_what_the_address_bar_holds_is_of_no_use_on_another_device(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.tap("Menu", "Use another device")
    for page in (Handset(friends, ana.link_in("data-device-link")), friends.desk()):
        assert "Ana" in page.text
        assert "Ana" not in Handset(friends, page.showing.link).text


def test_a_browser_that_changes_person_is_warned_and_loses_the_first_ones_hand(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    ana.tap("Menu", "Use another device")
    tab = Handset(friends, ana.link_in("data-device-link"), bruno.device)
    assert "stop being Bruno's" in tab.text
    tab.tap("Continue as Ana")
    assert bruno.hand == ana.hand


def test_a_new_link_from_the_host_shuts_out_the_old_devices_and_tells_the_table(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    hand = ana.hand
    ana.tap(hand[0], "Menu", "Use another device")
    spare_link, desk = ana.link_in("data-device-link"), friends.desk()
    desk.tap("New link for Ana")
    new = Handset(friends, desk.link_in("data-device-link"))
    assert ana.hand == hand
    new.tap("Continue as Ana", "to table 1")
    assert (new.read_on().hand, picked(new), ana.hand) == (hand, [], [])
    assert "The host gave Ana a new link" in bruno.text
    assert "Ana" not in Handset(friends, spare_link).text


def test_a_seats_new_device_does_not_inherit_picked_cards(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.tap(ana.hand[0])
    assert picked(ana)
    ana.tap("Menu")
    laptop = second_device(ana)
    laptop.tap("to table 1")
    assert (len(laptop.read_on().hand), picked(laptop)) == (1, [])


def test_a_removed_person_is_told_loses_their_seats_and_can_be_let_back_in(friends):
    _, bruno = friends.start("Ana", "Bruno")
    desk = friends.desk()
    desk.tap("Remove Bruno", "confirm")
    for link in (bruno.showing.link, friends.lobby.group.link, ""):
        bruno.open(link)
        assert ("has removed you" in bruno.text, bruno.hand) == (True, [])
    assert friends.tables[0].match.controls[1] is Control.BOT
    desk.tap("New link for Bruno")
    bruno.open(desk.link_in("data-device-link"))
    bruno.tap("Continue as Bruno", "to table 1")
    assert "The host has removed Bruno" in bruno.text
    bruno.read_on().tap("Take it back")
    assert friends.tables[0].match.controls[1] is Control.PHONE


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "Type your name"),
        ("KIM LEE", "The name Kim Lee is taken. If it is yours, press Use another device"),
        ("Kim  Lee", "is taken"),
        ("Kim\u00a0Lee", "is taken"),
        ("\u041aim L\u0435e", "is taken"),
        ("Kim 1ee", "is taken"),
        ("\u3164", "U+3164"),
        ("\u2800", "U+2800"),
        ("Kim\u200b Lee", "U+200B"),
        ("x" * 40, "16"),
        ("Ana 🐉", "lettering lacks"),
    ],
)
def test_a_bad_name_is_refused_with_a_reason_that_can_be_read(friends, name, reason):
    (kim,) = friends.plan("Kim Lee")
    guest, member = Handset(friends, kim.invitation), friends.visit()
    guest.tap("Sit down", name=name)
    member.tap("New table", name=name)
    assert (reason in guest.alert, reason in member.alert) == (True, True)
    assert [len(listing.chairs) for listing in friends.lobby.listings] == [1]


@pytest.mark.parametrize("names", [("Ana", "Anna"), ("João", "Joao"), ("Ian", "Lan"), ("Аня", "Оля")])
def test_names_that_can_be_told_apart_are_not_alike(names):
    assert not look_alike(*names)


def test_a_corrected_name_takes_its_history_along_and_leaves_the_hosts_own_games_alone(friends, capsys):
    (private := new_match(record_of(names=("Anna", "Davi")))).close()
    before = private.path.read_bytes()
    ana, bruno = friends.start("Anna", "Bruno")
    play_on(friends.tables[0])
    for page in (ana, bruno):
        page.tap("Play again")
    ana.read_on().tap("Menu", "Change my name")
    ana.tap("Save", name="Ana")
    assert [table.match.record.names for table in friends.tables] == [("Ana", "Bruno")] * 2
    friends.pause(1)
    assert "Anna" not in friends.again().visit().text
    assert main(["stats", "--json"]) == 0
    assert sorted(person["name"] for person in json.loads(capsys.readouterr().out)["people"]) == ["Ana", "Bruno"]
    assert private.path.read_bytes() == before


def test_a_new_name_reaches_every_record_though_the_host_is_killed_halfway(friends):
    ana = friends.visit()
    for _ in range(3):
        ana.tap("Play 3 bots", name="Anna")
        play_on(friends.tables[-1])
        ana.open("")
    friends.pause(LINGER_SECONDS)
    ana.tap("Save", name="Ana")
    assert "Anna" in [read_record(game.path).names[0] for game in saved_games()]
    friends = friends.again()
    for _ in range(3):
        friends.pause(1)
    assert [read_record(game.path).names[0] for game in saved_games()] == ["Ana"] * 3


def test_a_friend_who_types_their_name_in_anothers_browser_renames_nobody(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.open("")
    ana.tap("New table", name="Zoe")
    assert ("This browser is Ana's." in ana.alert, friends.tables[0].match.record.names) == (True, ("Ana", "Bruno"))


def test_a_bot_gives_way_to_someone_who_takes_its_name(friends):
    ana = friends.visit()
    ana.tap("Play 3 bots", name="Ana")
    ana.open("")
    ana.tap("Save", name="Squirrel")
    assert sorted(friends.tables[0].match.record.names) == ["Squirrel", "Squirrel 2", "Squirrel 3", "Squirrel 4"]


@pytest.mark.parametrize("deed", ["New link for Hal", "Remove Hal"])
def test_a_device_that_is_shut_out_loses_the_hosts_page_and_its_link(friends, deed):
    old_link, phone, laptop = friends.lobby.group.host_link, friends.desk(), friends.desk()
    phone.tap("Lobby", "Save", name="Hal")
    laptop.tap(deed)
    if deed == "Remove Hal":
        laptop.tap("confirm")
    else:
        Handset(friends, laptop.link_in("data-device-link")).tap("continue")
    assert friends.lobby.group.host_link in say(friends.lobby.warnings[-1])
    friends = friends.again(phone, laptop)
    for link in (friends.lobby.group.link, HOST, old_link):
        phone.open(link)
        assert "The host's page" not in [*phone.labels, phone.frame.title]
    assert laptop.frame.title == friends.desk().frame.title == "The host's page"


def test_the_hosts_new_link_for_themselves_spares_the_device_that_made_it(friends):
    laptop = friends.desk()
    laptop.tap("Lobby", "Save", name="Hal")
    lost = second_device(laptop)
    laptop.tap("The host's page", "New link for Hal")
    (new := Handset(friends, laptop.link_in("data-device-link"))).tap("continue")
    assert [friends.lobby.people.of(page.device) is not None for page in (laptop, lost, new)] == [True, False, True]


def test_a_newcomer_cannot_have_the_name_and_so_the_results_of_someone_who_was_removed(friends):
    friends.start("Ana", "Sam")
    friends.desk().tap("Remove Sam", "confirm")
    (newcomer := friends.visit()).tap("Save", name="Sam")
    assert "The name Sam is taken" in newcomer.alert


def test_an_invited_person_who_opened_the_groups_link_on_a_new_device_is_a_member(friends):
    _, bruno = friends.start("Ana", "Bruno")
    bruno.tap("Menu", "Use another device")
    (new := friends.visit()).open(bruno.link_in("data-device-link"))
    new.tap("continue")
    assert "New table" in new.labels


def test_a_result_that_is_on_show_follows_a_new_name(friends):
    ana, bruno = friends.start("Anna", "Bruno")
    play_on(friends.tables[0])
    ana.tap("Menu", "Change my name")
    ana.tap("Save", name="Zoe")
    friends.settle()
    assert all("Zoe" in page.text and "Anna" not in page.text for page in (ana, bruno))


def test_borrowing_a_members_device_makes_nobody_a_member(friends):
    ana, eve = friends.start("Ana", "Eve")
    eve.tap("Menu", "Use another device")
    ana.open(eve.link_in("data-device-link"))
    ana.tap("continue")
    assert not friends.lobby.people.of(eve.device).is_member
