"""Faults that the monkey and the benchmarks found."""

from ethnos.records.replay import replay
from ethnos.state.cards import Dragon
from ethnos.state.legal import legal_moves
from ethnos.state.moves import DRAW
from tests.scenes.driver import Driver, played, record_of


def only_a_dragon_is_left(state):
    return len(state.deck) == 1 and isinstance(state.deck[0], Dragon) and DRAW in legal_moves(state)


def test_a_dragon_that_is_the_last_card_of_the_deck_flies_like_any_other():
    games = (played(record_of(seed=str(seed)), only_a_dragon_is_left) for seed in range(200))
    record = next(game for game in games if not replay(game).ended)
    driver = Driver(animation="normal")
    driver.start(record)
    driver.make(DRAW)
    assert "Dragon" in driver.text
