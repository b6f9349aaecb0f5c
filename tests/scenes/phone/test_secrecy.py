"""Nothing that a seat may not know can be in what its phone is sent."""

import random
from contextlib import closing

import pytest
from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.replay import replay
from ethnos.scenes.phone.seat import Tab
from ethnos.state.invariants import redealt
from ethnos.state.moves import Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import played, record_of
from tests.scenes.phone.games import every_question
from tests.scenes.phone.table import Page, host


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
    with closing(host(Match(game))) as hosting:
        page = Page(hosting, seat)
        for name in (*map(str, Tab), "by tribe", "cancel", str(Tab.RIVALS), *(f"player {n}" for n in range(3))):
            page.tap(name)
        page.tap("hint")
        page.send("viewport", width=1280, height=720, density=1)
        page.next_frame()
        return page.frames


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
    ],
)
def test_redealing_the_other_hands_and_the_deck_changes_nothing_that_a_seat_is_sent(position, seats_after_mover):
    game = replay(position())
    seat = (game.final.turn + seats_after_mover) % len(game.final.players)
    twin = twin_of(game, seat)
    assert twin.final.deck != game.final.deck
    assert all_that_is_sent(twin, seat) == all_that_is_sent(game, seat)


def test_the_comparison_notices_a_change_in_the_seats_own_hand():
    game = replay(evolve(every_question(), moves=()))
    assert all_that_is_sent(twin_of(game, 0), 1) != all_that_is_sent(game, 1)
