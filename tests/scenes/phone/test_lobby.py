"""A group's lobby: making tables, finding them again, and its limits."""

import pytest

from benchmarks.venue import Handset
from ethnos.bots.chaser import quick_move
from ethnos.hosting import limits
from ethnos.hosting.links import WATCH, Pace
from ethnos.hosting.lobby import group_path
from ethnos.match.starting import new_match
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.state.cards import Tribe
from ethnos.state.messages import EthnosError
from ethnos.state.moves import DRAW
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import record_of
from tests.scenes.phone.tables import Friends


@pytest.fixture
def friends():
    return Friends()


def restarted(friends):
    """As after a kill: nothing more is written, and the locks are freed."""
    for table in friends.tables.open:
        table.match.autosave.close()
    return Friends()


def play_out(table):
    while not table.is_over:
        table.match.play(table.match.to_move, quick_move(table.match.view(table.match.to_move)))


def test_friends_sit_down_by_invitation_and_play_an_ordinary_game_of_the_library(friends):
    ana, bruno = friends.plan("Ana", "Bruno")
    assert "Start" not in bruno.labels
    ana.tap("Add a bot", "Start")
    (path,) = games_folder().glob("*.json")
    record = read_record(path)
    assert (record.names[:2], record.bots, record.rules) == (("Ana", "Bruno"), (None, None, "hoarder"), CLASSIC)
    assert [page.hand for page in (ana, bruno)] == [list(map(str, hand)) for hand in record.start().hands[:2]]
    assert "Have the most Glory" in bruno.text


def test_a_name_typed_in_the_lobby_is_offered_at_the_table(friends):
    friends.plan("Ana")
    bruno = friends.visit()
    bruno.tap("Ana Not begun · Classic · Live", name="Bruno")
    assert next(each.attributes["value"] for each in bruno.elements if each.tag == "input") == "Bruno"


def test_the_maker_chooses_rules_tribes_bots_and_pace(friends):
    (ana,) = friends.plan("Ana")
    ana.tap("Add a bot", "Troll", "Wizard")
    ana.tap("rules", rules="conquest")
    ana.tap("pace", pace="days")
    level = next(control.name for control in ana.controls if control.label.startswith("Level of"))
    ana.tap(level, **{level: "master"})
    ana.tap("Start")
    (table,) = friends.tables.open
    assert (table.match.record.rules, table.match.record.bots, table.links.pace) == (
        CONQUEST,
        (None, "master"),
        Pace.DAYS,
    )
    assert {Tribe.TROLL, Tribe.WIZARD} <= set(table.match.view(None).tribes)


def test_one_person_against_bots_is_one_tap_away(friends):
    ana = friends.visit()
    ana.tap("Play 3 bots", name="Ana", level="settler")
    friends.settle()
    assert ana.read_on().frame.your_turn
    assert friends.tables.open[0].match.record.bots == (None, *["settler"] * 3)


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "Type your name"), ("ANA", "Ana"), ("x" * 40, "16"), ("Ana 🐉", "lettering lacks")]
)
def test_a_bad_name_is_refused_with_its_reason(friends, name, reason):
    (ana,) = friends.plan("Ana")
    guest = Handset(friends, ana.invitation)
    guest.tap("Sit down", name=name)
    (alert,) = (each.content for each in guest.elements if each.attributes.get("role") == "alert")
    assert reason.lower() in alert.lower()
    assert len(friends.tables.group.plans[0].chairs) == 1


def test_a_table_needs_two_and_holds_six(friends):
    (ana,) = friends.plan("Ana")
    ana.tap("Start")
    assert "needs two players" in ana.text
    ana.tap(*["Add a bot"] * 5)
    assert {"Add a bot", "Sit down"}.isdisjoint(ana.labels + Handset(friends, ana.invitation).labels)


def test_a_table_passes_to_the_next_person_and_goes_with_the_last(friends):
    ana, bruno = friends.plan("Ana", "Bruno")
    ana.tap("Leave")
    assert "Start" in bruno.labels
    bruno.tap("Leave")
    assert (friends.tables.group.plans, ana.frame.sheet.name) == ([], "lobby")


def test_a_watcher_needs_no_name_follows_into_the_game_and_has_no_hand_or_move(friends):
    ana, _ = friends.plan("Ana", "Bruno")
    tv = Handset(friends, ana.invitation)
    tv.tap("Watch")
    ana.tap("Start")
    assert (tv.frame.title, tv.frame.sheet, tv.hand, tv.moves) == ("Watching · Ethnos", None, [], [])


def test_the_lobby_lists_tables_that_wait_for_you_first_and_nothing_else_of_the_library(friends):
    new_match(record_of(names=("Private", "Matter"))).close()
    ana = friends.visit()
    for rival in ("Bruno", "Clara"):
        ana.tap("New table", name="Ana")
        Handset(friends, ana.invitation).tap("Sit down", name=rival)
        ana.tap("Start")
        ana.read_on().tap("Menu", "Lobby")
    friends.plan("Davi")
    for table, mover in zip(friends.tables.open, (1, 0), strict=True):
        if table.match.to_move != mover:
            table.match.play(1 - mover, DRAW)
    rows = [control.label for control in ana.controls if control.name.startswith("to ")]
    assert rows == [
        "Ana, Clara Your turn · Age I",
        "Ana, Bruno Bruno to move · Age I",
        "Davi Not begun · Classic · Live",
    ]
    assert (ana.frame.title, "Private" in ana.text) == ("Your turn, Ana!", False)


def test_without_the_link_there_is_no_name_and_no_way_to_make_a_table(friends):
    friends.start("Ana", "Bruno")
    for link in ("", "wrong", friends.tables.group.link + WATCH):
        stranger = Handset(friends, link)
        friends.pause(1)
        stranger.send("new table", {"name": "Eve"})
        assert ("Ana" in stranger.text, stranger.labels, friends.tables.group.plans) == (False, ["Português"], [])


def test_an_invitation_opens_only_its_own_table(friends):
    _, bruno = friends.start("Ana", "Bruno")
    bruno.tap("Menu")
    assert "Lobby" not in bruno.labels


def test_tables_seats_and_results_come_back_after_a_kill(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    (elisa,) = friends.plan("Elisa")
    play_out(friends.tables.open[1])
    before = [ana.hand, bruno.hand, clara.frame.status, elisa.text]
    again = restarted(friends)
    ana, bruno, clara, elisa = (Handset(again, page.showing.link, page.device) for page in (ana, bruno, clara, elisa))
    assert [ana.hand, bruno.hand, clara.frame.status, elisa.text] == before
    assert again.tables.group.link == friends.tables.group.link
    assert "Results" in again.visit().text


def test_a_result_tells_its_story_and_play_again_makes_one_new_table(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    play_out(friends.tables.open[0])
    friends.pause(0)
    friends.settle()
    assert "accuracy" in ana.text.partition("Your story")[2].lower()
    for page in (ana, bruno):
        page.tap("Play again")
    (table,) = friends.tables.open
    assert (table.match.moves, set(table.match.connected), len(friends.tables.group.results)) == ([], {0, 1}, 1)


def test_replacing_the_groups_link_shuts_out_strangers_and_keeps_seats(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    old_links, stranger, asker = [friends.tables.group.link, ana.showing.link], friends.visit(), friends.visit()
    asker.tap("Replace it now")
    assert ("New table" in asker.labels, "Ana" in stranger.text, bool(ana.hand and bruno.hand)) == (True, False, True)
    stranger.open("")
    assert not any("Ana" in page.text for page in (stranger, *(Handset(friends, link) for link in old_links)))
    bruno.open(old_links[1])
    bruno.tap("Ana, Bruno")
    assert bruno.hand


def test_each_page_has_its_own_language_and_a_switch(friends):
    english, portuguese = friends.visit(), friends.visit(language="fr,pt-PT,en")
    assert ("New table" in english.labels, "Nova mesa" in portuguese.labels) == (True, True)
    portuguese.tap("Nova mesa", name="")
    assert "Digite" in portuguese.text
    english.tap("Português")
    assert (english.showing.language, "Nova mesa" in english.labels) == ("pt-BR", True)


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [("MOST_TABLES", 2, "holds 2 tables"), ("NEW_TABLES", (2, 0.01), "Try again in ten seconds")],
)
def test_tables_past_a_limit_are_refused(monkeypatch, limit, value, reason):
    monkeypatch.setattr(limits, limit, value)
    friends = Friends()
    pages = [friends.plan(name)[0] for name in ("Ana", "Bruno", "Clara")]
    assert (reason in pages[2].text, len(friends.tables.group.plans)) == (True, 2)


@pytest.mark.parametrize(("limit", "value"), [("MOST_WATCHERS", 2), ("MOST_VISITORS", 4)])
def test_pages_past_a_limit_are_refused(friends, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    friends.start("Ana", "Bruno")
    watchers = [Handset(friends, friends.tables.open[0].links.invite + WATCH) for _ in range(3)]
    assert [bool(page.frame.panes) for page in watchers] == [True, True, False]
    assert f"has {value} " in watchers[2].text


def test_a_table_that_is_left_to_bots_waits_until_somebody_looks(friends):
    ana = friends.visit()
    ana.tap("Play 3 bots", name="Ana")
    ana.read_on().tap("Menu", "Let a bot play for me", "Hand to a bot")
    ana.close()
    assert not friends.think()
    ana.reload()
    assert friends.think()


def test_closing_a_table_keeps_its_game_and_leaves_the_others_open(friends):
    bruno, _ = friends.start("Bruno", "Clara")
    ana = friends.visit()
    ana.tap("Play 3 bots", name="Ana")
    ana.read_on().tap("Menu", "Close the table", "Close the table")
    assert ("New table" in ana.labels, bool(bruno.hand), len(friends.tables.open)) == (True, True, 1)
    assert len(list(games_folder().glob("*.json"))) == 2


def test_a_table_whose_game_is_open_elsewhere_comes_back_when_that_lets_go(friends):
    ana, _ = friends.start("Ana", "Bruno")
    again = Friends()
    assert "A table is closed for now." in again.visit().text
    friends.tables.open[0].match.close()
    assert Handset(again, ana.showing.link, ana.device).hand == ana.hand


def test_a_damaged_lobby_is_named_and_left_alone(friends):
    group_path().write_text('{"plans": 4}')
    with pytest.raises(EthnosError, match=r"lobby\.json"):
        Friends()
    assert group_path().read_text() == '{"plans": 4}'
