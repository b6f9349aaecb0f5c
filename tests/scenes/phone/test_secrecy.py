"""Nothing that a seat may not know can be in what its phone is sent."""

import random
from contextlib import closing

import pytest
from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.replay import replay
from ethnos.scenes.phone.seat import Tab
from ethnos.state.cards import Card, in_order, without
from ethnos.state.moves import Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import played, record_of
from tests.scenes.phone.games import every_question
from tests.scenes.phone.table import Page, host


def redealt(state, seat, dice):
    """The same to this seat, with every card that it has not seen somewhere else."""
    secret = [without(hand, player.known) for hand, player in zip(state.hands, state.players, strict=True)]
    rivals = [other for other in state.seats if other != seat]
    pool = [card for other in rivals for card in secret[other]] + [c for c in state.deck if isinstance(c, Card)]
    dice.shuffle(pool)
    hands = list(state.hands)
    for other in rivals:
        hands[other] = in_order([*state.players[other].known, *(pool.pop() for _ in secret[other])])
    deck = pool + [dragon for dragon in state.deck if not isinstance(dragon, Card)]
    dice.shuffle(deck)
    return evolve(state, hands=tuple(hands), deck=tuple(deck), seed="another")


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


def positions():
    short = replay(every_question())
    for question in (Question.KEEP, Question.SWAP, Question.PILLAGE):
        moves = next(number for number, state in enumerate(short.states) if state.question is question)
        yield evolve(short.record, moves=short.record.moves[: moves + (question is Question.KEEP)])
    for rules in (CLASSIC, CONQUEST):
        yield played(record_of(3, "secrets", rules), lambda state: state.age == 2 and state.dragons, "chaser")


@pytest.mark.parametrize("index", range(5))
def test_redealing_the_other_hands_and_the_deck_changes_nothing_that_a_seat_is_sent(index):
    game = replay(list(positions())[index])
    seat = (game.final.turn + index) % len(game.final.players)
    twin = twin_of(game, seat)
    assert twin.final.deck != game.final.deck
    assert all_that_is_sent(twin, seat) == all_that_is_sent(game, seat)


def test_the_comparison_notices_a_change_in_the_seats_own_hand():
    game = replay(evolve(every_question(), moves=()))
    assert all_that_is_sent(twin_of(game, 0), 1) != all_that_is_sent(game, 1)
