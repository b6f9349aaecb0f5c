"""A group's lobby: making tables, finding them again, and its limits."""

import pytest

from benchmarks.venue import Handset
from ethnos.hosting import limits
from ethnos.hosting.group import Pace, Stage
from ethnos.hosting.links import WATCH
from ethnos.hosting.rooms import AWAY_SECONDS
from ethnos.match.starting import new_match
from ethnos.records.disk import write_atomically
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder, rules_folder
from ethnos.state.cards import Tribe
from ethnos.state.moves import DRAW
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import record_of
from tests.scenes.phone.tables import Friends, play_on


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
    bruno.tap("Ana Not begun · Classic · Table 1", name="Bruno")
    assert "You will sit down as Bruno." in bruno.text


def test_the_maker_chooses_rules_tribes_bots_and_pace(friends):
    (ana,) = friends.plan("Ana")
    ana.tap("Add a bot", "Troll", "Wizard")
    ana.tap("rules", rules="conquest")
    ana.tap("pace", pace="days")
    level = next(control.name for control in ana.controls if control.label.startswith("Level of"))
    ana.tap(level, **{level: "master"})
    ana.tap("Start")
    (table,) = friends.tables
    assert (table.match.record.rules, table.match.record.bots, table.listing.pace) == (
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
    assert friends.tables[0].match.record.bots == (None, *["settler"] * 3)


def test_the_room_offers_the_hosts_house_rules_and_says_what_they_do(friends):
    write_atomically(rules_folder() / "Big hands.toml", 'base = "classic"\nhand_limit = 12\n')
    write_atomically(rules_folder() / "broken.toml", "hand_limit = ")
    ana, bruno = friends.plan("Ana", "Bruno")
    assert ("House rules: Big hands" in ana.text, "broken" in ana.text) == (True, False)
    assert "The game in the box." in bruno.text
    ana.tap("rules", rules="house Big hands")
    assert ("House rules: Big hands" in bruno.text, "12" in bruno.text) == (True, True)
    again = friends.again(ana)
    ana.tap("Start")
    assert again.tables[0].match.record.rules.hand_limit == 12


def test_a_typed_seed_is_played_and_the_others_are_told_of_it_but_not_given_it(friends):
    ana, bruno = friends.plan("Ana", "Bruno")
    ana.tap("Start", seed="x" * 65)
    assert "64" in ana.alert
    ana.tap("save seed", seed=" Dragon42 ")
    assert "Ana chose the seed" in bruno.text
    assert "ragon42" not in repr(bruno.frame.sheet)
    ana.tap("Start")
    bruno.read_on().tap("Log")
    assert (friends.tables[0].match.record.seed, "Ana chose the seed" in bruno.text) == ("dragon42", True)


def test_what_the_makers_fields_show_is_played_even_if_the_host_missed_their_change(friends):
    ana, _ = friends.plan("Ana", "Bruno")
    ana.tap("Start", rules="conquest", pace="days")
    assert (friends.tables[0].match.record.rules, friends.tables[0].listing.pace) == (CONQUEST, Pace.DAYS)


def test_a_tribe_that_would_not_be_played_is_not_shown_as_chosen(friends):
    (ana,) = friends.plan("Ana")
    ana.tap("Add a bot", "Add a bot", "Add a bot", "Troll", "Wizard", "Elf", "Orc", "Giant", "Dwarf")
    assert "Centaur" not in ana.labels
    ana.tap("Remove Squirrel")
    assert ("Tribes: Elf, Giant, Orc, Troll, Wizard" in ana.text, "Centaur" in ana.labels) == (True, False)


def test_a_double_tap_on_remove_removes_one_player(friends):
    ana, *_ = friends.plan("Ana", "Bruno", "Clara", "Davi")
    ana.tap("Remove Bruno")
    friends.pause(0.2)
    ana.send(next(control.name for control in ana.controls if control.label == "Remove Clara"))
    assert friends.lobby.names_at(friends.lobby.listings[0]) == ["Ana", "Clara", "Davi"]


def test_whoever_is_removed_is_told_even_if_they_were_away(friends):
    ana, bruno = friends.plan("Ana", "Bruno")
    bruno.close()
    ana.tap("Remove Bruno")
    bruno.venue = friends.again()
    bruno.open("")
    assert "You were removed from table 1 (Ana, Bruno)." in bruno.text
    assert "removed" not in bruno.read_on().text


def test_start_passes_on_while_the_maker_is_away_but_her_chair_does_not(friends):
    ana, bruno, clara = friends.plan("Ana", "Bruno", "Clara")
    ana.close()
    friends.pause(AWAY_SECONDS - 2)
    assert "Start" not in bruno.labels
    friends.pause(2)
    assert ("Start" in bruno.labels, "Start" in clara.labels) == (True, False)
    assert not any("Ana" in label for page in (bruno, Handset(friends, bruno.invitation)) for label in page.labels)
    ana.reload()
    assert ("Start" in ana.labels, "Start" in bruno.labels) == (True, False)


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
    assert (friends.lobby.at_stage(Stage.WAITING), ana.frame.sheet.name) == ([], "lobby")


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
    for table, mover in zip(friends.tables, (1, 0), strict=True):
        if table.match.to_move != mover:
            table.match.play(1 - mover, DRAW)
    rows = [control.label for control in ana.controls if control.name.startswith("to ")]
    assert rows == [
        "Ana, Clara Your turn · Age I · Classic · Table 2",
        "Ana, Bruno Bruno to move · Age I · Classic · Table 1",
        "Davi Not begun · Classic · Table 3",
    ]
    assert (ana.frame.title, "Private" in ana.text) == ("Your turn, Ana!", False)


def test_without_the_link_there_is_no_name_and_no_way_to_make_a_table(friends):
    friends.start("Ana", "Bruno")
    for link in ("", "wrong", friends.lobby.group.link + WATCH):
        stranger = Handset(friends, link)
        friends.pause(1)
        stranger.send("new table", {"name": "Eve"})
        assert ("Ana" in stranger.text, stranger.labels, len(friends.lobby.listings)) == (
            False,
            ["Use the code", "Português"],
            1,
        )


def test_someone_who_was_invited_has_a_page_of_their_own_tables_and_sees_no_other(friends):
    _, bruno = friends.start("Ana", "Bruno")
    friends.start("Clara", "Davi")
    bruno.tap("Menu", "My tables")
    turn = "Your turn" if friends.tables[0].match.to_move == 1 else "Ana to move"
    assert f"Ana, Bruno {turn} · Age I · Classic · Table 1" in bruno.labels
    assert not any(word in repr(bruno.frame.sheet) for word in ("Clara", "New table", friends.lobby.group.link))
    assert bruno.showing.link == ""


def test_tables_seats_and_results_come_back_after_a_kill(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    (elisa,) = friends.plan("Elisa")
    play_on(friends.tables[1])
    before = [ana.hand, bruno.hand, clara.frame.status, elisa.text]
    again = friends.again(ana, bruno, clara, elisa)
    assert [ana.hand, bruno.hand, clara.frame.status, elisa.text] == before
    assert again.lobby.group.link == friends.lobby.group.link
    assert "Results" in again.visit().text


def test_a_result_tells_its_story(friends):
    ana, _ = friends.start("Ana", "Bruno")
    play_on(friends.tables[0])
    ana.tap("Review")
    friends.settle()
    assert "accuracy" in ana.text.partition("Review: Ana")[2].lower()


def test_a_result_in_the_lobby_says_when_a_bot_stood_in(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.tap("Menu", "Let a bot play for me", "Hand to a bot")
    play_on(friends.tables[0])
    assert "A bot stood in for Ana" in friends.visit().text


def test_games_played_alone_are_listed_for_their_player_alone_and_fill_no_lobby(friends, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    monkeypatch.setattr(limits, "MOST_GAMES_ALONE", 2)
    ana = friends.visit()
    for _ in range(3):
        ana.open("")
        ana.tap("Play 3 bots", name="Ana")
    assert ("You have 2 games" in ana.alert, sum(label.startswith("Ana, ") for label in ana.labels)) == (True, 2)
    assert "Ana" not in friends.visit().text
    assert "Start" in friends.plan("Bruno")[0].labels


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
    assert (reason in pages[2].text, len(friends.lobby.listings)) == (True, 2)


@pytest.mark.parametrize(("limit", "value"), [("MOST_WATCHERS", 2), ("MOST_VISITORS", 4)])
def test_pages_past_a_limit_are_refused(friends, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    friends.start("Ana", "Bruno")
    watchers = [Handset(friends, friends.tables[0].listing.invite + WATCH) for _ in range(3)]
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


def test_what_happens_elsewhere_in_the_lobby_does_not_repaint_a_table(friends):
    ana, _ = friends.start("Ana", "Bruno")
    before = ana.frame
    friends.start("Clara", "Davi")
    assert ana.frame is before
