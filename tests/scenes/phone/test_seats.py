"""Who has a seat as browsers come and go, and what the others can do about someone who does not move."""

import pytest
from attrs import evolve

from benchmarks.venue import Handset
from ethnos.hosting import limits
from ethnos.hosting.group import Pace
from ethnos.hosting.links import WATCH
from ethnos.hosting.table import PATIENCE_SECONDS
from ethnos.language import say
from ethnos.match.match import Control
from ethnos.match.starting import new_match
from ethnos.records.crash import write_report
from ethnos.state.cards import Dragon, Tribe
from ethnos.state.legal import legal_moves
from ethnos.state.moves import DRAW, Band, Take
from tests.scenes.driver import played, record_of
from tests.scenes.phone.games import every_question
from tests.scenes.phone.tables import Game, match_of


@pytest.fixture
def game():
    game = Game(new_match(record_of(3, first=0)))
    yield game
    game.lobby.close()


def test_a_seat_goes_to_the_first_device_and_another_sees_no_hand(game):
    ana, other = game.join(0), game.arrive(0)
    assert (ana.hand, other.hand) == (list(map(str, game.match.view(0).hand)), [])
    assert ("this browser has no seat" in other.text, "Use another device" in other.text) == (True, True)
    assert {ana.showing.link, other.showing.link} == {game.table.listing.invite}


def test_a_device_needs_no_link_for_its_own_seat_and_a_stranger_sees_no_name(game):
    ana = game.join(0)
    assert Handset(game, device=ana.device).hand == ana.hand
    for link in ("", "wrong", "wrong" + WATCH, game.table.listing.chairs[0].token + WATCH):
        assert not any(name in Handset(game, link).text for name in game.match.record.names)


def test_after_five_wrong_codes_even_the_right_one_waits(game):
    page, code = Handset(game), game.table.listing.chairs[1].code
    for _ in range(limits.WRONG_CODES[0]):
        page.tap("Sit down", code="ÂÂÂÂÂ")
        assert "That code is wrong" in page.text
    page.tap("Sit down", code=code)
    assert "Too many wrong codes" in page.text
    game.pause(10)
    page.tap("Sit down", code=f" {code.lower()} ")
    assert page.frame.title == "Bruno · Ethnos"


def test_a_browser_takes_no_second_seat_and_can_give_a_wrong_one_back(game):
    page, clara = game.join(0), game.join(2)
    page.open(game.table.listing.chairs[1].token)
    assert (page.frame.status, game.table.listing.chairs[1].is_free) == (
        "That link is for Bruno's seat, and you play Ana.",
        True,
    )
    page.read_on().tap(page.hand[0], "Menu", "I am not Ana: give the seat back")
    page.reload()
    assert (page.hand, "Ana's seat was given back." in clara.text) == ([], True)
    ana = game.join(0)
    assert (ana.hand, any(control.pressed for control in ana.controls if control.card)) == (
        list(map(str, game.match.view(0).hand)),
        False,
    )


def test_another_seats_hand_over_does_not_restart_the_wait(game):
    _, bruno, clara = (game.join(seat) for seat in range(3))
    game.pause(PATIENCE_SECONDS[Pace.LIVE] - 10)
    clara.tap("Menu", "Let a bot play for me", "Hand to a bot")
    game.pause(10)
    assert "Call a bot" in bruno.labels


def test_since_your_last_turn_covers_the_turns_of_a_stand_in(game):
    ana = game.join(0)
    ana.make(DRAW)
    ana.tap("Menu", "Let a bot play for me", "Hand to a bot")
    ana.close()
    game.match.play(1, next(move for move in game.match.view(1).legal_moves if isinstance(move, Take)))
    game.match.play(2, DRAW)
    game.settle()
    game.pause(60)
    ana.reload()
    assert game.match.mover_of(4) == 0
    assert "Bruno takes" in ana.text.partition("Since your last turn")[2]


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("is_gone", [False, True])
def test_a_bot_can_be_called_only_after_the_paces_wait_and_leaves_only_when_asked(game, pace, is_gone):
    game.table.listing.pace = pace
    ana, bruno = game.join(0), game.join(1)
    if is_gone:
        ana.close()
    game.pause(PATIENCE_SECONDS[pace] - 10)
    assert "Call a bot" not in bruno.labels
    assert "you can call a bot for" in bruno.text
    game.pause(10)
    bruno.tap("Call a bot")
    assert game.match.controls[0] is Control.PHONE
    bruno.tap("Hand to a bot")
    game.settle()
    ana.reload()
    assert (game.match.to_move, ana.frame.status) == (1, "A bot is playing for you.")
    bruno.tap("Log")
    assert "A bot stands in for Ana" in bruno.text
    ana.read_on().tap("Take it back")
    assert game.match.record.bots == (None, None, None)


def test_a_bot_is_not_called_for_someone_who_moves_while_the_question_is_open(game):
    ana, _, clara = (game.join(seat) for seat in range(3))
    game.pause(PATIENCE_SECONDS[Pace.LIVE])
    clara.tap("Call a bot")
    ana.make(DRAW)
    assert "Hand to a bot" not in clara.labels
    assert game.match.record.handovers == ()


def test_the_result_names_the_stand_in_of_a_player_who_left():
    record = every_question()
    game = Game(new_match(evolve(record, moves=record.moves[:-2])))
    pages = [game.join(seat) for seat in (0, 1)]
    for page in pages:
        page.tap("Menu", "Let a bot play for me", "Hand to a bot")
    game.settle()
    assert game.table.is_over
    assert "A bot stood in for Ana" in pages[1].text


def test_on_return_a_player_is_told_what_happened_since_their_turn(game):
    ana, bruno = game.join(0), game.join(1)
    ana.make(DRAW)
    ana.close()
    bruno.tap(take := next(move for move in bruno.moves if move.startswith("take")))
    game.pause(60)
    ana.reload()
    told = ana.text.partition("Since your last turn")[2]
    assert ("Bruno takes" in told, "Ana draws" in told, game.match.record.moves) == (True, False, ("draw", take))


def test_a_picked_band_outlasts_a_reload_and_others_moves(game):
    bruno = game.join(1)
    bruno.tap(card := bruno.hand[0])
    assert bruno.moves == []
    game.match.play(0, DRAW)
    bruno.reload()
    assert f"band {card}" in bruno.moves


def test_an_ordered_draw_is_made_when_its_turn_comes_and_only_once(game):
    bruno = game.join(1)
    bruno.tap("Draw on my next turn")
    for seat in (0, 2, 0):
        game.match.play(seat, DRAW)
        game.settle()
    assert (game.match.record.moves, game.match.to_move) == (("draw",) * 4, 1)


def test_an_ordered_draw_lapses_if_the_display_gains_a_card():
    tribes = (Tribe.DWARF, Tribe.GIANT, Tribe.HALFLING, Tribe.MINOTAUR, Tribe.ORC)
    game = Game(match_of(record_of(tribes=tribes, first=0, moves=("draw", "draw"))))
    bruno = game.join(1)
    bruno.tap("Draw on my next turn")
    game.match.play(0, Band(game.match.view(0).hand[:1]))
    game.settle()
    assert (bruno.frame.your_turn, say(bruno.venue.table.driver.seats[1].order_stop.words) in bruno.text) == (
        True,
        True,
    )


def test_an_ordered_draw_lapses_if_a_dragon_wakes():
    def is_before_a_dragon(state):
        is_free = DRAW in legal_moves(state) and all(len(hand) < 10 for hand in state.hands)
        return is_free and not state.dragons and state.deck[0] in set(Dragon) and state.deck[1] not in set(Dragon)

    records = (played(record_of(2, str(seed)), is_before_a_dragon) for seed in range(20))
    game = Game(next(match for match in map(match_of, records) if match.to_move is not None))
    mover = game.match.to_move
    waiting = game.join(1 - mover)
    waiting.tap("Draw on my next turn")
    game.match.play(mover, DRAW)
    game.settle()
    assert (game.match.to_move, len(game.match.view(None).dragons)) == (1 - mover, 1)


def test_every_page_is_told_when_the_game_is_not_being_saved(game, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    pages = [game.join(0), game.join(1), Handset(game, game.table.listing.invite + WATCH)]
    monkeypatch.setattr("os.replace", refuse)
    pages[0].make(DRAW)
    assert game.match.save_warning
    assert all("not being saved" in page.text for page in pages)


def test_play_again_seats_the_same_people_and_the_tv_goes_along():
    game = Game(match_of(every_question()))
    ana, bruno, tv = game.join(0), game.join(1), Handset(game, game.table.listing.invite + WATCH)
    ana.tap("Play again")
    assert ("Ready for a rematch: Ana." in bruno.text, "wins" in tv.frame.status) == (True, True)
    bruno.tap("Play again")
    assert "wins" not in tv.frame.status
    table = game.tables[-1]
    assert (table.match.record.names, table.match.moves) == (("Ana", "Bruno"), [])
    assert [sorted(page.hand) for page in (ana, bruno)] == [sorted(map(str, table.match.view(n).hand)) for n in (0, 1)]


def test_no_file_but_their_own_holds_the_secrets_of_links(game, home):
    game.join(0).make(DRAW)
    listing, (person,) = game.table.listing, game.lobby.people.everyone
    write_report(ValueError(repr((listing, person, game.lobby.group))), game.match.rescue())
    secrets = [
        each.encode() for each in (listing.chairs[0].token, listing.chairs[0].code, *person.devices, listing.invite)
    ]
    files = [path for path in home.rglob("*") if path.is_file()]
    assert {path.parent.name for path in files} >= {"games", "reports", "phones"}
    assert [path.parent.name for path in files if any(each in path.read_bytes() for each in secrets)] == ["phones"]
