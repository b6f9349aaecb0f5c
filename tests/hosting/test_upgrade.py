"""A lobby as each release stored it opens whole. Never regenerate the samples."""

import json
import shutil

import pytest

from benchmarks.venue import Handset
from ethnos.records.folders import games_folder, hosting_folder
from tests.records.samples import ROOT
from tests.scenes.phone.tables import Friends

GROUP, GAME, RESULT = (
    "47eb49de2ec9b08da03e76bb01731d6e",
    "bae72c2f38bc4534edb9811e6bb19b89",
    "2749f3b943055dd090752cfc705ddf15",
)
GAMES_LINKS = "39afd08e5bbf51690e176766.json"
BRUNOS_HAND = ["elf:ithys", "elf:ithys", "elf:rhea"]


@pytest.fixture
def old_files(home):
    shutil.copytree(ROOT / "tests" / "data" / "lobby1", home)
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def browser(friends, number, link):
    return Handset(friends, link, f"{number:032x}")


def edit(name, change):
    stored = json.loads((path := hosting_folder() / name).read_text())
    change(stored)
    path.write_text(json.dumps(stored))


def check_whole(friends):
    joao = browser(friends, 6, GROUP)
    assert [label for label in joao.labels if "Table" in label] == [
        "João, Squirrel Not begun · Conquest · Table 3",
        "Ana, Bruno Bruno to move · Age I · Classic · Over days · Table 2",
        "Davi won · 2027-01-01 Davi: 64, Clara: 18 · Table 1",
    ]
    joao.open("c900ff722edc431500bbcf5f3d14bab4")
    assert ("Start" in joao.labels, "Tribes: Troll" in joao.text) == (True, True)
    assert browser(friends, 5, RESULT).frame.title == "Davi · Ethnos"
    for link in (GAME, "d8f4750646acb429dce53f995553b40b"):
        assert (browser(friends, 3, link).hand, browser(friends, 2, link).hand) == (BRUNOS_HAND, [])
    assert "Bruno's seat moved to another device." in browser(friends, 3, GAME).text
    assert friends.lobby.group.port == 8420
    assert ["New table" in browser(friends, number, "").labels for number in (1, 3)] == [True, False]


def test_links_tables_seats_and_results_of_2_0_0_are_all_there_and_its_files_are_unchanged(old_files):
    check_whole(friends := Friends())
    check_whole(friends.again())
    assert {path: path.read_bytes() for path in old_files} == old_files


def test_two_browsers_that_gave_one_name_each_keep_exactly_their_own_seats(old_files):
    edit("lobby.json", lambda lobby: lobby["members"].update({f"{4:032x}": "ana", f"{9:032x}": "Bruno"}))
    friends = Friends()
    assert [bool(browser(friends, number, GAME).hand) for number in (1, 3, 4, 9)] == [True, True, False, False]
    assert [friends.lobby.people.of(f"{n:032x}").name for n in (1, 4, 9, 3)] == ["Ana", "ana 2", "Bruno", "Bruno 2"]


def test_a_browser_that_had_two_seats_keeps_both(old_files):
    edit(GAMES_LINKS, lambda links: links["seats"]["1"].update(device=f"{1:032x}"))
    page = browser(Friends(), 1, GAME)
    page.read_on().tap("Menu", "Go on as Bruno")
    page.reload()
    assert page.hand == BRUNOS_HAND


@pytest.mark.parametrize("name", [GAMES_LINKS, "games"])
def test_a_table_whose_files_cannot_be_read_is_closed_until_they_can(old_files, name):
    if name == "games":
        games_folder().rename(away := games_folder().with_name("away"))
    else:
        (hosting_folder() / name).write_text('{"seats": {"0": {"token": "a"')
    friends = Friends()
    assert "Closed for now · Table 2" in friends.visit().text
    friends.lobby.close()
    if name == "games":
        away.rename(games_folder())
    else:
        assert (hosting_folder() / name).read_text().endswith('"a"')
        (hosting_folder() / name).write_bytes(old_files[hosting_folder() / name])
    check_whole(Friends())


def test_a_damaged_lobby_file_is_named_its_games_go_on_and_the_rest_returns_when_it_is_mended(old_files):
    (path := hosting_folder() / "lobby.json").write_text('{"plans": 4}')
    friends = Friends()
    assert "lobby.json cannot be read" in str(friends.lobby.warnings[0])
    assert (browser(friends, 3, GAME).hand, path.read_text()) == (BRUNOS_HAND, '{"plans": 4}')
    path.write_bytes(old_files[path])
    joao = browser(friends.again(), 6, GROUP)
    assert [joao.text.count(words) for words in ("João, Squirrel", "Ana, Bruno", "Davi won")] == [1, 1, 1]


def test_people_tables_orders_and_results_of_3_0_0_are_all_there(home):
    shutil.copytree(ROOT / "tests" / "data" / "lobby2", home)
    friends = Friends()
    assert [label for label in browser(friends, 6, "a1286f7f0a64a4dda77c9798f4fe8236").labels if "Table" in label] == [
        "João, Squirrel Not begun · House rules: Big hands · Table 4",
        "Clara, Davi Rematch on offer · Short game · Table 2",
        "Ana, Bruno Ana to move · Age I · Classic · Over days · Table 3",
        "Clara won · 2027-01-02 Clara: 61, Davi: 48 · Table 1",
    ]
    titles = [browser(friends, number, "b5bb329a263d3eb146064f5ee282573a").frame.title for number in (3, 5, 4, 6)]
    assert titles == ["Your turn, Ana!", "Your turn, Ana!", "Bruno · Ethnos", "Ethnos"]
    (table,), ana = friends.tables, friends.lobby.people.of(f"{3:032x}")
    assert (table.driver.seats[1].order.band, table.idle_seconds) == (6, 505)
    assert (ana.settings["show_standings"], list(ana.subscriptions)) == (True, [f"{3:032x}"])
    assert (friends.lobby.listings[-1].plan.rules.hand_limit, friends.lobby.listings[-1].plan.pinned) == (12, ["troll"])
    assert "Clara wins" in Handset(friends, "b9519209a746411358c9e2693a8c67af").frame.status
    assert "New link for Ana" in Handset(friends, "325b7b1a3dfbc673040bedf4b19b2a3f").labels
