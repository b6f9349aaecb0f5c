import pytest
from attrs import evolve

from ethnos.lab.balance import Balance, observe
from ethnos.lab.pairings import Effect, Pairings
from ethnos.lab.tournament import Tournament
from ethnos.state.cards import Tribe
from ethnos.state.rules import CONQUEST

ELF, ORC, TROLL = Tribe.ELF, Tribe.ORC, Tribe.TROLL


@pytest.fixture(scope="module")
def games():
    rules = evolve(CONQUEST, fairies=True)
    return [observe(Tournament(("wanderer",) * 4, "balance", rules), deal) for deal in range(5, 9)]


def test_all_of_a_games_glory_is_credited_to_leaders(games):
    assert any(game.bands_led[Tribe.FAIRY] for game in games)
    for game in games:
        assert sum(game.glory_earned.values()) == pytest.approx(sum(game.final.glory))


def test_glory_by_source_and_by_turn_order_add_up_alike(games):
    balance = Balance(4)
    for game in games:
        balance.add(game)
    by_source = sum(tally.mean for tally in balance.by_source.values())
    assert by_source == pytest.approx(sum(place.glory.mean for place in balance.by_turn_order) / 4)
    assert balance.by_turn_order[0].glory.total == sum(game.final.glory[game.first] for game in games)
    assert sum(tally.total for tally in balance.turns_by_age.values()) == balance.turns.total


@pytest.mark.parametrize(("games", "is_clear"), [(10, True), (3, False)])
def test_an_effect_compares_games_with_and_without_the_other_tribe(games, is_clear):
    pairings = Pairings()
    for _ in range(games):
        pairings.add((ELF, ORC), {ELF: 6})
        pairings.add((ELF, TROLL), {ELF: 4})
    assert pairings.effect(ELF, ORC) == Effect(50, is_clear)
    assert pairings.effect(ORC, TROLL) is None
