"""Nothing that a seat may not know can be in what its browser is sent, and the same goes for a watcher."""

import random

import pytest
from attrs import evolve

from benchmarks.venue import Handset
from ethnos.hosting.frames import FrameWriter
from ethnos.hosting.links import WATCH
from ethnos.hosting.messages import Viewport
from ethnos.match.match import Match
from ethnos.records.replay import replay
from ethnos.scenes.compact.seat import Sheet, Tab
from ethnos.state.invariants import redealt
from ethnos.state.moves import Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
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


def all_that_is_sent(game, seat):
    """On every tab and sheet, and about everything that can be asked about."""
    sent, writer, venue = [], FrameWriter(), Game(Match(game))
    venue.table.listing.invite, venue.table.listing.chairs[seat or 0].token = "i" * 32, "t" * 32
    venue.table.listing.game_link = "g" * 32
    page = Handset(venue, "i" * 32 + WATCH if seat is None else "t" * 32)

    def tap_all(*names):
        for name in names:
            sent.append(writer.text(page.showing))
            if any(control.name == name and control.enabled for control in page.read_on().controls):
                page.tap(name)
                venue.settle()

    tap_all("find", "cancel", "hint", "menu", "close", str(Sheet.RULES), "ask")
    for tab in Tab:
        tap_all(str(tab))
        tap_all(*(control.name for control in page.controls if control.name.startswith(("about", "player", "drag"))))
    page.read_on().resize(Viewport(1280, 720))
    return [*sent, writer.text(page.showing)]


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


def test_the_comparison_notices_a_change_in_the_seats_own_hand():
    game = replay(evolve(every_question(), moves=()))
    assert all_that_is_sent(twin_of(game, 0), 1) != all_that_is_sent(game, 1)
