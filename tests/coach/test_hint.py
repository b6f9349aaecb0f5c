import pytest
from attrs import evolve

from ethnos import Band, Draw, IllegalMoveError, replay, view
from ethnos.coach.hint import hint, hint_lines, told_apart
from ethnos.match.match import Match
from ethnos.match.seat import SeatSession
from ethnos.match.worker import Worker
from ethnos.state.odds import chance_age_ends
from tests.bots.games import case, positions_of_every_question
from tests.bots.test_choices import table
from tests.builders import move
from tests.coach.games import short_game


def test_a_hint_is_a_legal_move_for_every_question():
    for state in positions_of_every_question():
        seen = view(state, state.turn)
        assert hint(seen).move in seen.legal_moves


def test_where_a_draw_must_end_the_age_no_reason_speaks_of_its_cards():
    states = [*case("hint-last-draw").states, *case("draws-a-loss").states[:-1]]
    last_draws = [state for state in states if chance_age_ends(view(state, state.turn)) == 1]
    draws = [given for state in last_draws if (given := hint(view(state, state.turn))).move == Draw()]
    assert draws
    for given in draws:
        assert any(words in str(given.reason) for words in ("ends the Age", "end the game", "only move"))


@pytest.mark.parametrize(
    ("state", "best", "reason"),
    [
        (
            table("dwarf:rhea*2 dwarf:duris", display="troll:ithys dwarf:althea", rhea=(3,), duris=(3,), althea=(4,)),
            "take dwarf:althea",
            "With this card you hold a band of 4.",
        ),
        (
            table("halfling:rhea*4", deck_size=1),
            "band halfling:rhea*4",
            "The Age may end before your next turn: make sure of 6 Glory.",
        ),
        (
            table("centaur:rhea wizard:duris*6"),
            "band centaur:rhea",
            "In the same turn you can add a band of 6 led by Duris Wizard.",
        ),
    ],
)
def test_the_reason_is_what_weighs_most(state, best, reason):
    given = hint(view(state, 0))
    assert (given.move, str(given.reason)) == (move(best), reason)


def test_it_shows_the_best_three_moves_with_their_worth_and_the_reason():
    state = table("dwarf:rhea*2 dwarf:duris", display="troll:ithys dwarf:althea", rhea=(3,), duris=(3,), althea=(4,))
    given = hint(view(state, 0))
    first, why, second, third = map(str, hint_lines(given))
    costs = [choice.cost for choice in given.choices]
    assert 0 == costs[0] < costs[1] <= costs[2]
    assert (first, why) == (f"Hint: take Althea Dwarf (best by {costs[1]} Glory)", str(given.reason))
    assert (second[:3], third[:3]) == ("2. ", "3. ")
    assert third.endswith(f"(-{costs[2]})")


def test_a_senseless_move_can_be_asked_about():
    state = table("dwarf:rhea*4 troll:duris", display="troll:ithys")
    given = hint(view(state, 0), move("band troll:duris"))
    assert given.asked.cost > given.choices[1].cost
    assert given.move == hint(view(state, 0)).move
    assert f"Your pick: a band of 1 led by Duris Troll (-{given.asked.cost})" in map(str, hint_lines(given))


def test_bands_that_differ_only_in_an_idle_leader_are_one_choice():
    state = table("halfling:rhea halfling:duris halfling:ithys halfling:althea", deck_size=1)
    assert [getattr(choice.move, "size", 0) for choice in hint(view(state, 0)).choices].count(4) == 1


def test_bands_that_would_sound_alike_are_named_card_by_card():
    words = told_apart([move("band elf:rhea elf:duris"), move("band elf:rhea orc:rhea"), Draw()])
    assert list(map(str, words)) == [
        "a band of Rhea Elf, Duris Elf",
        "a band of Rhea Elf, Rhea Orc",
        "draw from the deck",
    ]


def test_a_seat_asks_about_its_picked_cards_and_then_for_the_best_move():
    game = short_game("wanderer", moves=999)
    position = next(n for n, state in enumerate(game.states) if len(state.hand) > 3 and state.turn == 0)
    session = SeatSession(Match(replay(evolve(game.record, moves=game.record.moves[:position]))), 0, Worker())
    band = next(each for each in session.view.legal_moves if isinstance(each, Band) and each.size == 1)
    session.selection.choose(band.cards)
    session.ask_for_hint()
    assert session.take_hint()
    assert session.hint.asked.move == band == session.picked_move != session.hint.move
    session.ask_for_hint()
    assert session.take_hint()
    assert session.hint.asked is None
    with pytest.raises(IllegalMoveError):
        session.ask_for_hint(move("pillage"))
