"""A tap answers what was on show, and makes no move that nobody chose."""

import pytest

from benchmarks.venue import Handset
from ethnos.hosting.messages import Tap
from ethnos.hosting.table import PATIENCE_SECONDS
from ethnos.match.starting import new_match
from ethnos.records.replay import replay
from ethnos.state.moves import DRAW
from ethnos.state.phases import Question
from tests.scenes.driver import record_of
from tests.scenes.phone.games import every_question
from tests.scenes.phone.tables import Game, match_of


@pytest.fixture
def game():
    return Game(match_of(record_of(3, first=0)))


def place_of(page, label):
    found = ((pane, button) for pane in page.frame.panes for button in pane.buttons if button.label == label)
    return next(button.rect.moved(*pane.place.corner) for pane, button in found)


def test_a_control_that_has_just_appeared_takes_no_tap(game):
    ana = game.arrive(0)
    ana.tap("Got it")
    game.pause(0.4)
    ana.send("draw")
    assert game.match.moves == []
    game.pause(0.11)
    ana.send("draw")
    assert game.match.moves == [DRAW]


def test_a_double_tap_moves_once_even_when_the_turn_comes_straight_back(game):
    ana = game.join(0)
    ana.make(DRAW)
    for seat in (1, 2):
        game.match.play(seat, DRAW)
    assert "draw" in ana.moves
    ana.send("draw")
    assert len(game.match.moves) == 3


def test_a_tap_that_was_delayed_past_its_position_does_nothing(game):
    ana = game.join(0)
    late = Tap("draw", ana.frame.position)
    for seat in range(3):
        game.match.play(seat, DRAW)
    game.pause(5)
    game.post(ana, late)
    assert len(game.match.moves) == 3


@pytest.mark.parametrize("name", ["draw", "hint", "take seat", "call bot", "confirm", "pillage", "<script>", "\ud800"])
def test_a_control_that_is_not_on_offer_does_nothing(game, name):
    bruno = game.join(1)
    game.pause(1)
    before = bruno.text, game.match.version
    bruno.send(name)
    assert (bruno.text, game.match.version) == before


def test_a_sheet_keeps_taps_from_what_it_covers(game):
    ana = game.arrive(0)
    game.pause(1)
    ana.send("draw")
    assert game.match.moves == []


def test_a_double_tap_does_not_confirm_a_bot(game):
    bruno = game.join(1)
    game.pause(max(PATIENCE_SECONDS.values()))
    bruno.tap("Call a bot")
    game.pause(0.25)
    bruno.send("confirm")
    assert game.match.record.handovers == ()


@pytest.mark.parametrize("name", ["ask", "order", "card"])
def test_a_double_tap_turns_a_switch_once(game, name):
    bruno = game.join(1)
    name = next(control.name for control in bruno.controls if control.card) if name == "card" else name
    bruno.tap(name)
    game.pause(0.25)
    bruno.send(name)
    assert next(control.pressed for control in bruno.controls if control.name == name)


def test_a_double_tap_on_a_seat_presses_nothing_that_comes_in_its_place(game):
    page = Handset(game)
    page.tap("Sit down", code="wrong")
    page.send("language 0")
    assert page.showing.language == "en"


def test_hint_keeps_its_place_shows_that_it_thinks_and_its_heading_goes_with_other_cards():
    game = Game(match_of(every_question(), 0))
    page = game.join()
    place = place_of(page, "Hint")
    page.tap("Hint")
    assert (place_of(page, "Hint"), "Thinking" in page.text) == (place, True)
    game.settle()
    assert (place_of(page, "Hint"), "Hint: " in page.text) == (place, True)
    page.tap(next(control.name for control in page.controls if control.card and not control.pressed))
    page.tap(next(control.name for control in page.controls if control.card and control.pressed))
    assert "Hint: " not in page.text


def test_a_hint_picks_its_cards():
    states = replay(every_question()).states
    game = Game(
        match_of(every_question(), next(n for n, state in enumerate(states) if state.question is Question.KEEP))
    )
    page = game.join()
    page.tap("Hint")
    game.settle()
    assert "Hint: keep" in page.text
    assert str(game.table.driver.seats[game.match.to_move].hint.move) in page.moves


def test_a_hint_does_not_outlive_its_position(game):
    ana = game.join(0)
    ana.tap("Hint")
    game.settle()
    assert "Hint: " in ana.text
    for seat in range(3):
        game.match.play(seat, DRAW)
    assert (ana.frame.your_turn, "Hint: " in ana.text) == (True, False)


def test_the_first_hint_of_a_game_that_counts_says_what_it_costs():
    game = Game(new_match(record_of(first=0)))
    ana = game.join(0)
    ana.tap("Hint")
    game.settle()
    assert ("counts for you only as a game played" in ana.text, game.match.record.hinted) == (True, ())
    ana.tap("Take it")
    game.settle()
    assert game.match.record.hinted == (0,)


def test_the_turns_arrival_leaves_the_tab_alone(game):
    bruno = game.join(1)
    bruno.tap("Map")
    game.match.play(0, DRAW)
    assert (bruno.frame.your_turn, bruno.moves) == (True, [])


def test_anything_can_be_asked_about_in_ones_own_turn_without_a_move(game):
    ana = game.join(0)
    ana.tap("Ask about things")
    things = [control.name for control in ana.controls if control.name.startswith("about ")]
    assert ana.moves == []
    assert {"about draw", "about rhea", *(f"about take {card}" for card in game.match.view(0).display)} < set(things)
    for name in things:
        ana.tap(name)
        assert ana.labels == ["Got it"]
        ana.read_on()
    assert game.match.moves == []


def test_a_page_undoes_only_its_own_move(game):
    ana, bruno = game.join(0), game.join(1)
    ana.tap(take := next(move for move in ana.moves if move.startswith("take ")))
    bruno.tap("Undo")
    assert ("nothing to undo" in bruno.frame.status, game.match.record.moves) == (True, (take,))
    ana.tap("Undo")
    assert game.match.moves == []
