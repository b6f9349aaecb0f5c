"""Nothing that a seat may not know can be in what its browser is sent, and the same goes for a watcher."""

import random

import pytest
from attrs import evolve

from benchmarks.venue import LAPTOP, USUAL, Handset
from ethnos.hosting.links import WATCH
from ethnos.hosting.writer import FrameWriter
from ethnos.match.match import Match, Moved
from ethnos.records.replay import replay
from ethnos.scenes.compact.phone import Tab
from ethnos.state.cards import CARDS
from ethnos.state.events import Drew
from ethnos.state.invariants import redealt
from ethnos.state.moves import Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.page.stage import Gesture
from tests.scenes.driver import played, record_of
from tests.scenes.phone.games import every_question
from tests.scenes.phone.tables import Game


def twin_of(game, seat):
    """With every position redealt, another seed, and no secret card in its moves or events."""
    dice = random.Random(1)
    return evolve(
        game,
        record=evolve(game.record, seed="another"),
        states=tuple(redealt(state, seat, dice) for state in game.states),
        moves=tuple(Keep(()) if isinstance(move, Keep) else move for move in game.moves),
        events=tuple(tuple(event.public() for event in events) for events in game.events),
    )


def arrival(game, seat, viewport):
    """The venue, with links that are always the same, and a page at it."""
    venue = Game(Match(game))
    listing = venue.table.listing
    listing.invite, listing.chairs[seat or 0].token = "i" * 32, "t" * 32
    venue.lobby.store.put(listing)
    page = Handset(venue, "i" * 32 + WATCH if seat is None else "t" * 32, viewport=viewport)
    page.sent = list(page.sent)
    return venue, page


def on_the_wire(page):
    """Every message. A picture is named for its pixels, so these stand for every pixel too."""
    writer = FrameWriter()
    return [writer.text(showing) for showing in page.sent]


def all_that_is_sent(game, seat):
    """On every tab and sheet of both layouts, and about everything that can be asked about or pointed at."""
    venue, page = arrival(game, seat, USUAL)

    def tap_all(*names):
        for name in names:
            if any(control.name == name and control.enabled for control in page.read_on().controls):
                page.tap(name)
                venue.settle()

    tap_all("find", "cancel", "hint", "menu", "close", "rules", "ask")
    for tab in Tab:
        tap_all(str(tab))
        tap_all(*(control.name for control in page.controls if control.name.startswith(("about", "player", "drag"))))
    page.read_on().resize(LAPTOP)
    tap_all("sums", "by tribe")
    for control in page.controls:
        page.do(Gesture.POINT, control.name)
    for name in ("standings", "tally", "log"):
        tap_all(name)
        page.do(Gesture.BACK)
    return on_the_wire(page)


def all_that_moves(game, seat, viewport, redeal):
    """A whole game's films and sounds. With `redeal`, all that the seat may not know is different after each move."""
    hidden = twin_of(game, seat) if redeal else game
    venue, page = arrival(evolve(hidden, states=hidden.states[:1], moves=(), events=()), seat, viewport)
    match, dice = venue.match, random.Random(2)
    for number, (state, move) in enumerate(zip(hidden.states[1:-1], hidden.moves, strict=False)):
        events = game.events[number]
        events = tuple(disguised(event, seat, dice) for event in events) if redeal else events
        match._states.append(state), match.moves.append(move), match.events.append(events)
        match._changed(Moved(game.states[number].turn, events))
        page.read_on()
    assert sum(len(showing.frame.films) for showing in page.sent) > len(game.moves) // 2
    return on_the_wire(page)


def disguised(event, seat, dice):
    """With other cards in place of a rival's secret ones."""
    if event.public() == event or event.seat == seat:
        return event
    if isinstance(event, Drew):
        return evolve(event, card=dice.choice(CARDS))
    return evolve(event, cards=tuple(dice.choice(CARDS) for _ in event.cards))


def asked(question, later=0):
    game = replay(every_question())
    moves = next(number for number, state in enumerate(game.states) if state.question is question)
    return evolve(game.record, moves=game.record.moves[: moves + later])


def second_age(rules):
    return played(record_of(3, "secrets", rules), lambda state: state.age == 2 and state.dragons, "chaser")


@pytest.mark.parametrize(
    ("position", "seats_after_mover"),
    [
        pytest.param(lambda: asked(Question.KEEP, later=1), 0, id="a rival has kept cards"),
        pytest.param(lambda: asked(Question.SWAP), 1, id="a rival may swap"),
        pytest.param(lambda: asked(Question.PILLAGE), 0, id="pillage"),
        pytest.param(lambda: second_age(CLASSIC), 0, id="classic"),
        pytest.param(lambda: second_age(CONQUEST), 1, id="conquest"),
        pytest.param(lambda: asked(Question.KEEP, later=1), None, id="watching after cards were kept"),
        pytest.param(lambda: record_of(3, moves=("draw",) * 7), None, id="watching"),
    ],
)
def test_redealing_the_other_hands_and_the_deck_changes_nothing_that_a_seat_is_sent(position, seats_after_mover):
    game = replay(position())
    seat = None if seats_after_mover is None else (game.final.turn + seats_after_mover) % len(game.final.players)
    twin = twin_of(game, seat)
    assert twin.final.deck != game.final.deck
    assert all_that_is_sent(twin, seat) == all_that_is_sent(game, seat)


@pytest.mark.parametrize("viewport", [USUAL, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("record", [every_question, lambda: second_age(CONQUEST)], ids=["every question", "conquest"])
def test_nor_does_it_change_any_motion_or_sound(record, seat, viewport):
    game = replay(record())
    assert all_that_moves(game, seat, viewport, redeal=True) == all_that_moves(game, seat, viewport, redeal=False)


def test_the_comparison_notices_a_film_that_shows_a_rivals_draw(monkeypatch):
    game = replay(record_of(3, moves=("draw",) * 7))
    monkeypatch.setattr(Drew, "seen_by", lambda event, _: event)
    assert all_that_moves(game, None, USUAL, redeal=True) != all_that_moves(game, None, USUAL, redeal=False)


def test_the_comparison_notices_a_change_in_the_seats_own_hand():
    game = replay(evolve(every_question(), moves=()))
    assert all_that_is_sent(twin_of(game, 0), 1) != all_that_is_sent(game, 1)
