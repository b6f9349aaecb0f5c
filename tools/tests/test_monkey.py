"""A short run of the monkey, and a planted fault of each kind that it is there to find."""

from contextlib import nullcontext
from random import Random

import pytest

from ethnos.language import say
from ethnos.match.match import Match
from ethnos.match.shared_screen import SharedScreen
from ethnos.records.record import Record, Seat
from ethnos.scenes.table import tips
from ethnos.state.moves import DRAW
from ethnos.ui.spots import Line, Tip
from tools.monkey.__main__ import PATIENCE, Monkey, run
from tools.monkey.onlooker import sparing_pixels, taking_notes


@pytest.fixture(params=[nullcontext, sparing_pixels])
def monkey(request):
    """At a table for two, with both hands face down."""
    with taking_notes(), request.param():
        monkey = Monkey(Random(1), files=[])
        monkey.app.go.game(Record("1", (Seat("Ana"), Seat("Bruno"))))
        while len(monkey.app.screens) > 1:
            monkey.app.pop()
        yield monkey


def look(monkey):
    monkey.referee.check(monkey.app, monkey.app.frame())


def secret_card(monkey):
    table = monkey.app.top.match
    return next(card for seat in (0, 1) for card in table.view(seat).hand if card not in table.view(None).display)


def test_wild_input_breaks_nothing():
    tally = run("tests", inputs=400)
    assert tally["Moves made", "by people and bots"]
    assert tally["Inputs sent", "during an animation"]


def test_the_monkey_notices_a_hand_that_is_face_up_unasked(monkey, monkeypatch):
    look(monkey)
    monkeypatch.setattr(SharedScreen, "viewer", 0)
    monkey.app.repaint()
    with pytest.raises(AssertionError, match="no secret card is drawn"):
        look(monkey)


def test_the_monkey_notices_a_drawn_card_that_flies_face_up(monkey, monkeypatch):
    look(monkey)
    monkeypatch.setattr("ethnos.state.events.Drew.seen_by", lambda event, seat: event)
    monkey.app.top.attempt(DRAW)
    with pytest.raises(AssertionError, match="no secret card is drawn"):
        look(monkey)


def test_the_monkey_allows_a_peek_and_notices_one_that_outlasts_its_key(monkey, monkeypatch):
    monkey.app.press("1")
    look(monkey)
    assert monkey.app.top.screen.peeking == 0
    monkeypatch.setattr(SharedScreen, "end_peek", lambda screen, seat, was_a_tap: None)
    monkey.app.update(1)
    monkey.app.release_key("1")
    with pytest.raises(AssertionError, match="no secret card is drawn"):
        look(monkey)


def test_the_monkey_notices_a_card_that_shows_after_a_mere_tap_on_the_deck(monkey, monkeypatch):
    monkeypatch.setattr(SharedScreen, "end_peek", SharedScreen.peek)
    monkey.hands.key("d")
    with pytest.raises(AssertionError, match="no secret card is drawn"):
        look(monkey)


def test_the_monkey_notices_a_secret_card_in_a_notice(monkey):
    monkey.app.notify(say(secret_card(monkey).label))
    with pytest.raises(AssertionError, match="no secret card is named"):
        look(monkey)


def test_the_monkey_notices_a_secret_card_in_a_tooltip(monkey, monkeypatch):
    monkeypatch.setattr(tips, "player_tip", lambda *_: Tip("", [Line(say(secret_card(monkey).label))]))
    monkey.app.point(monkey.app.top.layout.players[0].centre)
    look(monkey)
    monkey.app.update(1)
    with pytest.raises(AssertionError, match="no secret card is named"):
        look(monkey)


def test_the_monkey_notices_a_game_that_cannot_go_on(monkey, monkeypatch):
    monkeypatch.setattr(Match, "play", lambda match, seat, move: None)
    with pytest.raises(AssertionError, match="a game can always be played on"):
        monkey.play_on(PATIENCE)


def test_the_monkey_notices_a_move_that_is_not_saved(monkey, monkeypatch):
    monkeypatch.setattr(Match, "save", lambda match: None)
    with pytest.raises(AssertionError, match="the game is on disk"):
        monkey.play_on(PATIENCE)
