from ethnos import new_game, view
from ethnos.bots.heuristic.clock import read_clock
from tests.builders import position


def test_the_last_dragon_is_expected_halfway_down_the_deck():
    clock = read_clock(view(position(deck="elf:rhea*2 elf:duris*2 storm", dragons="ash fury"), 0))
    assert clock.mean == 2
    assert [round(clock.chance_to_last(draws), 2) for draws in (0, 1, 4, 5)] == [1, 0.8, 0.2, 0]


def test_a_new_age_is_sure_to_last_through_the_top_half_of_the_deck():
    seen = view(new_game(4, "clock"), 0)
    assert read_clock(seen).chance_to_last(seen.deck_size // 2) == 1
