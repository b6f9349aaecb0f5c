"""Rematches, leaving, closing, waiting, and replacing the group's link."""

import pytest

from benchmarks.venue import Handset
from ethnos.hosting.group import Pace, Stage
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import RETRY_SECONDS, WAIT_NOTED_SECONDS
from ethnos.hosting.table import GRACE_SECONDS, PATIENCE_SECONDS
from ethnos.match.match import Control
from ethnos.match.starting import new_match, open_match
from ethnos.records.library import saved_games
from tests.scenes.driver import record_of
from tests.scenes.phone.tables import Friends, Game, play_on


def finished(friends, *names):
    pages = friends.start(*names)
    play_on(friends.tables[-1])
    return pages


def test_a_rematch_is_one_offer_which_throws_nobody_out_of_their_result(friends):
    ana, bruno = finished(friends, "Ana", "Bruno")
    link, tab = ana.showing.link, Handset(friends, ana.showing.link, ana.device)
    assert "space" not in ana.frame.keys or ana.frame.keys["space"] != "play again"
    for page in (ana, tab):
        page.tap("Play again")
    assert ("Ready for a rematch: Ana." in bruno.text, len(friends.lobby.listings), len(saved_games())) == (True, 2, 1)
    bruno.tap("Play again")
    assert (len(saved_games()), bool(ana.hand and bruno.hand), ana.showing.link == link) == (2, True, False)
    late = [Handset(friends, link), Handset(friends, link + WATCH)]
    friends.plan("Clara")
    assert all("win" in page.frame.status for page in late)


@pytest.mark.parametrize("declines", [False, True])
def test_nobody_who_has_not_accepted_is_entered(friends, declines):
    ana, bruno, clara = finished(friends, "Ana", "Bruno", "Clara")
    for page in (ana, bruno):
        page.tap("Play again")
    assert clara.labels.index("No, thanks") < clara.labels.index("Play again")
    if declines:
        clara.tap("No, thanks")
    assert ("Clara (has not accepted)" in ana.text, len(saved_games())) == (not declines, 1)
    ana.tap("Start")
    assert friends.tables[-1].match.record.names == ("Ana", "Bruno")
    assert ("The others have begun a new game." in clara.text, "Play again" in clara.labels) == (True, False)


def test_a_rematch_is_played_on_the_terms_of_the_last_game(friends):
    ana, bruno = friends.plan("Ana", "Bruno")
    ana.tap("Add a bot", "Start")
    bruno.read_on()
    play_on(friends.tables[0])
    bruno.tap("Play again")
    assert not {"rules", "save seed"} & {control.name for control in bruno.controls}
    assert [label for label in bruno.labels if label.startswith(("Add", "Remove"))] == ["Remove Ana"]
    bruno.tap("Start", rules="conquest", seed="mine")
    again = friends.tables[-1]
    assert (again.match.record.rules.base, again.match.record.seed == "mine", again.is_over) == (
        "classic",
        False,
        False,
    )


def test_a_rematch_for_fewer_players_keeps_as_many_of_the_chosen_tribes_as_it_can(friends):
    pages = friends.plan("Ana", "Bruno", "Clara", "Davi")
    pages[0].tap(*[control.name for control in pages[0].controls if control.name.startswith("tribe ")][:6], "Start")
    play_on(first := friends.tables[0])
    for page in pages[:2]:
        page.read_on().tap("Play again")
    pages[0].tap("Start")
    assert set(friends.tables[-1].match.record.tribes) < set(first.match.record.tribes)


def test_play_again_with_no_rival_left_opens_a_waiting_room(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    bruno.tap("Menu", "Leave for good", "confirm")
    play_on(friends.tables[0])
    ana.read_on().tap("Play again")
    assert (ana.alert, "Add a bot" in ana.labels) == ("", True)


def test_a_daily_deal_that_was_left_can_be_continued(friends):
    ana = friends.visit()
    ana.tap("Daily deal", name="Ana")
    ana.tap("Play")
    hand = ana.read_on().hand
    ana.tap("Menu", "Leave for good", "confirm")
    assert friends.tables == []
    ana.tap("Daily deal", "Continue")
    friends.settle()
    assert (ana.read_on().hand, bool(ana.moves), friends.tables[0].match.record.handovers) == (hand, True, ())


def test_an_offer_outlasts_a_restart_and_is_in_the_list_of_whoever_was_away(friends):
    ana, bruno = finished(friends, "Ana", "Bruno")
    bruno.close()
    ana.tap("Play again")
    bruno.venue = again = friends.again()
    bruno.open("")
    bruno.tap("Ana, Bruno Rematch on offer · Classic · Table 2", "Sit down")
    assert (again.tables[-1].match.record.names, len(bruno.hand)) == (("Ana", "Bruno"), 1)


def test_an_offer_that_was_withdrawn_can_be_made_again(friends):
    ana, bruno = finished(friends, "Ana", "Bruno")
    ana.tap("Play again", "Leave")
    assert "rematch" not in bruno.text
    bruno.tap("Play again")
    assert "Ana (has not accepted)" in bruno.text


def test_a_finished_games_link_opens_nothing_else_and_nothing_before_the_end(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    listing = friends.tables[0].listing
    assert "Ana" not in Handset(friends, listing.game_link).text
    play_on(friends.tables[0])
    reader = Handset(friends, listing.game_link)
    for page in (ana, bruno):
        page.tap("Play again")
    reader.tap("Menu")
    assert ("win" in reader.frame.status, listing.invite in repr(reader.frame.sheet)) == (True, False)
    assert reader.showing.link == listing.game_link


def test_a_table_closes_when_all_have_left_and_never_on_someone_who_may_return(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    link, (table,) = ana.showing.link, friends.tables
    bruno.tap("Menu", "Let a bot play for me", "Hand to a bot")
    bruno.close()
    ana.tap("Menu", "Leave for good", "confirm")
    assert ("Your tables" in ana.text, table.listing.stage, table.match.controls[0]) == (
        False,
        Stage.PLAYING,
        Control.BOT,
    )
    ana.open(link)
    assert (ana.hand, "You have left this table for good" in ana.text) == ([], True)
    bruno.reload()
    assert "Ana has left for good" in bruno.text
    bruno.read_on().tap("Menu", "Leave for good", "confirm")
    assert ("has been closed" in ana.text, friends.tables, len(saved_games())) == (True, [], 1)
    friends.desk().tap("Add a game from the library", f"add {table.match.path.name}")
    assert (bool(ana.hand), len(friends.lobby.people.everyone)) == (True, 3)


def test_leaving_a_lost_game_does_not_keep_it_from_being_rated(friends):
    ana = friends.visit()
    ana.tap("Play 3 bots", name="Ana", level="wanderer")
    (table,) = friends.tables
    play_on(table, 200)
    ana.read_on().tap("Menu", "Leave for good", "confirm")
    again = friends.again()
    again.settle()
    assert [listing.stage for listing in again.lobby.listings] == [Stage.FINISHED]


def test_bots_play_on_for_someone_who_has_left_though_the_other_seat_has_a_stand_in(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    play_on(table := friends.tables[0], 80)
    ana.read_on().tap("Menu", "Let a bot play for me", "confirm")
    ana.close()
    bruno.read_on().tap("Menu", "Leave for good", "confirm")
    friends.settle()
    assert table.is_over


def test_a_daily_deal_cannot_be_rehearsed_from_its_seed(friends):
    (ana,) = friends.plan("Ana")
    ana.tap("Add a bot")
    ana.tap("Start", seed=" Daily 2027-01-02")
    assert ("kept for the daily deal" in ana.alert, friends.tables) == (True, [])


def test_the_host_closes_a_table_and_its_people_are_told(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    clara, _ = friends.start("Clara", "Davi")
    bruno.close()
    friends.desk().tap("Close table 1", "confirm")
    bruno.open("")
    assert all("The host has closed table 1 (Ana, Bruno)." in page.text for page in (ana, bruno))
    assert (bool(clara.hand), len(friends.tables), len(saved_games())) == (True, 1, 2)


def test_a_question_whose_facts_have_changed_must_be_seen_again(friends):
    ana, _ = friends.start("Ana", "Bruno")
    ana.close()
    desk = friends.desk()
    desk.tap("Close table 1")
    friends.pause(5)
    ana.reload()
    desk.send("confirm")
    assert ("At the table now: Ana, Bruno." in desk.text, bool(ana.hand)) == (True, True)


def test_the_host_puts_a_game_of_the_library_into_the_lobby(friends):
    (match := new_match(record_of(names=("Eva", "Davi"), moves=("draw",)))).close()
    desk = friends.desk()
    desk.tap("Add a game from the library", f"add {match.path.name}")
    links = [each.attributes["value"].partition("#")[2] for each in desk.elements if each.tag == "input"]
    assert [Handset(friends, link).hand for link in links] == [list(map(str, match.view(n).hand)) for n in (0, 1)]
    assert "Eva, Davi" in friends.again().visit().text


def waiting_pair(friends, pace):
    pages = friends.plan("Ana", "Bruno")
    pages[0].tap("pace", pace=pace)
    pages[0].tap("Start")
    return pages[1 - friends.tables[0].match.to_move].read_on()


def test_the_wait_goes_on_from_where_it_was_when_the_host_stopped(friends):
    waiting, day = waiting_pair(friends, "days"), PATIENCE_SECONDS[Pace.DAYS] / 2
    friends.pause(day)
    again = friends.again(waiting)
    again.pause(day - 2 * WAIT_NOTED_SECONDS)
    assert "Call a bot" not in waiting.read_on().labels
    again.pause(2 * WAIT_NOTED_SECONDS)
    assert "Call a bot" in waiting.labels


def test_after_a_restart_whoever_was_overdue_has_time_to_come_back(friends):
    waiting = waiting_pair(friends, "live")
    friends.pause(3600)
    assert "Call a bot" in waiting.labels
    again = friends.again(waiting)
    again.pause(GRACE_SECONDS - 10)
    assert "Call a bot" not in waiting.read_on().labels
    again.pause(10)
    assert "Call a bot" in waiting.labels


def test_replacing_the_groups_link_voids_every_invitation_and_strands_nobody(friends):
    ana, bruno = friends.start("Ana", "Bruno")
    clara, _ = finished(friends, "Clara", "Davi")
    (elisa,) = friends.plan("Elisa")
    old = [friends.lobby.group.link, *(page.showing.link for page in (ana, clara, elisa))]
    tv, stranger, asker = Handset(friends, old[1] + WATCH), friends.visit(), friends.visit()
    bruno.close()
    asker.tap("Replace the link", "confirm", name="Gil")
    assert ("New table" in asker.labels, bool(ana.hand), "Start" in elisa.labels) == (True, True, False)
    assert "Gil has replaced the group's link." in elisa.text
    assert ("Start" in elisa.read_on().labels, friends.lobby.group.link in str(friends.lobby.warnings[0])) == (
        True,
        True,
    )
    again = friends.again(bruno, stranger)
    for page in (stranger, tv, *(Handset(again, link) for link in old)):
        assert not any(name in page.text for name in ("Ana", "Clara", "Elisa"))
    assert bruno.hand


def test_replacing_the_link_reaches_a_game_that_another_host_holds(friends):
    ana, _ = friends.start("Ana", "Bruno")
    hand, old, path = ana.hand, ana.showing.link, friends.tables[0].match.path
    friends.lobby.close()
    elsewhere = Game(open_match(path))
    seated, tv = Handset(elsewhere, old, ana.device), Handset(elsewhere, old + WATCH)
    lobby = Friends()
    asker = lobby.visit()
    assert ("Closed for now" in asker.text, "Ana" in tv.text) == (True, True)
    asker.tap("Replace the link", "confirm", name="Gil")
    elsewhere.pause(RETRY_SECONDS)
    assert ("Ana" in tv.text, bool(seated.hand)) == (False, True)
    elsewhere.lobby.close()
    assert "Ana" not in Handset(lobby, old + WATCH).text
    assert Handset(lobby, seated.showing.link, ana.device).hand == hand


def test_a_private_game_runs_beside_the_lobby_and_stays_out_of_it(friends):
    private = Game(new_match(record_of(names=("Eva", "Davi"))))
    eva = private.join(0)
    pages = [friends.visit(), friends.desk(), Handset(friends, eva.showing.link, eva.device)]
    assert not any("Eva" in page.text for page in pages)
    assert "Start" in friends.plan("Eva")[0].labels
