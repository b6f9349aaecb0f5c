from itertools import chain

import pytest
from attrs import evolve

from ethnos import new_game
from ethnos.state.cards import BASE_TRIBES, CARDS, DRAGONS, Tribe
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.rules import CLASSIC
from ethnos.state.setup import draw_tribes, fitting_seed

FIVE = ["centaur", "dwarf", "elf", "orc", "wizard"]
SMALL_TOKENS = [0, 2, 2, 4, 4, 6, 6, 6, 8, 8, 8, 10]


@pytest.mark.parametrize(("players", "tribes", "tokens"), [(2, 5, 2), (3, 5, 2), (4, 6, 3), (5, 6, 3), (6, 6, 3)])
def test_the_number_of_players_sets_the_tribes_and_tokens(players, tribes, tokens):
    state = new_game(players, "set-up")
    assert len(set(state.tribes)) == tribes
    assert [len(kingdom) for kingdom in state.tokens] == [tokens] * 6
    assert all(list(kingdom) == sorted(kingdom) for kingdom in state.tokens)
    assert sorted(chain(*state.tokens)) == sorted(SMALL_TOKENS + ([0, 4, 4, 6, 6, 10] if players >= 4 else []))


def test_card_order_is_alphabetical_by_text():
    assert [str(card) for card in CARDS] == sorted(map(str, CARDS))


def test_the_seed_draws_the_tribes_the_tokens_and_the_first_player():
    state = new_game(3, "42")
    assert set(state.tribes) == set(shuffled(BASE_TRIBES, "42", "tribes")[:5])
    assert sorted(state.tokens[1]) == sorted(shuffled(SMALL_TOKENS, "42", "glory")[2:4])
    assert state.to_move == shuffled([0, 1, 2], "42", "first")[0]


def test_one_card_goes_to_each_seat_two_a_seat_to_the_display_and_the_dragons_to_the_bottom_half():
    state = new_game(3, "42", tribes=FIVE)
    pack = shuffled(allies(state.rules, state.tribes), "42", "age1/allies")
    assert len(pack) == 60
    assert (state.hands, state.display) == (((pack[0],), (pack[1],), (pack[2],)), pack[3:9])
    assert state.deck == pack[9:34] + shuffled(pack[34:] + DRAGONS, "42", "age1/dragons")


def test_chosen_tribes_may_come_in_any_order_and_letter_case():
    assert new_game(2, "42", tribes=[" Wizard", "ORC", "elf", "dwarf", "centaur"]) == new_game(2, "42", tribes=FIVE)


def test_choosing_the_tribes_that_the_seed_would_draw_gives_the_same_game():
    state = new_game(4, "42")
    assert new_game(4, "42", tribes=state.tribes) == state


def test_a_rule_set_may_be_named_in_any_letter_case():
    assert new_game(2, "42", " Conquest ") == new_game(2, "42", "conquest")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"players": 1}, "2 to 6 players, not 1"),
        ({"players": 7}, "2 to 6 players, not 7"),
        ({"players": "2"}, "2 to 6 players, not '2'"),
        ({"players": 2.0}, "2 to 6 players, not 2.0"),
        ({"rules": "modern"}, "'modern' is not a rule set: use classic, conquest"),
        ({"rules": None}, "None is not a rule set"),
        ({"tribes": FIVE[:4]}, "2 players need 5 tribes, not 4"),
        ({"tribes": [*FIVE, "troll"]}, "2 players need 5 tribes, not 6"),
        ({"tribes": []}, "2 players need 5 tribes, not 0"),
        ({"tribes": [*FIVE[:4], "Elf"]}, "'elf' is chosen twice"),
        ({"tribes": [*FIVE[:4], "elves"]}, "'elves' is not a tribe"),
        ({"tribes": "elf"}, "a list of names, not 'elf'"),
        ({"tribes": 5}, "a list of names, not 5"),
    ],
)
def test_a_bad_argument_is_refused_by_its_value(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        new_game(**{"players": 2, "seed": "42"} | arguments)


def test_the_first_player_may_be_chosen_without_changing_the_deal():
    drawn = new_game(4, "42")
    assert [new_game(4, "42", first=seat) for seat in range(4)] == [evolve(drawn, turn=seat) for seat in range(4)]


@pytest.mark.parametrize("first", [-1, 2, True, "0", 1.0])
def test_the_first_player_must_be_a_seat(first):
    with pytest.raises(ValueError, match="A seat is a number from 0 to 1"):
        new_game(2, "42", first=first)


def test_pinned_tribes_play_banned_ones_do_not_and_the_seed_draws_the_rest_in_its_order():
    order = shuffled(BASE_TRIBES, "42", "tribes")
    tribes = draw_tribes(2, "42", CLASSIC, pinned=[order[11], order[1]], banned=[order[0], order[3]])
    assert tribes == tuple(sorted(order[index] for index in (11, 1, 2, 4, 5)))


@pytest.mark.parametrize(
    ("pinned", "banned", "complaint"),
    [
        (BASE_TRIBES[:6], (), "2 players need 5 tribes, not 6"),
        ((), BASE_TRIBES[:8], "2 players need 5 tribes: ban fewer"),
        ([Tribe.ELF], [Tribe.ELF], "both pinned and banned: Elf"),
    ],
)
def test_pins_and_bans_that_make_no_game_are_refused(pinned, banned, complaint):
    with pytest.raises(ValueError, match=complaint):
        draw_tribes(2, "42", CLASSIC, pinned, banned)


WIDE = evolve(CLASSIC, opening_hand=10, display_per_player=3)  # six players need the Halflings' extra cards


def test_a_fresh_deal_takes_the_first_seed_that_fits():
    seeds = [str(number) for number in range(40)]
    fitting = [seed for seed in seeds if Tribe.HALFLING in new_game(6, seed).tribes]
    source = iter(seeds).__next__
    assert [fitting_seed(source, 6, WIDE) for _ in fitting] == fitting != seeds[: len(fitting)]


def test_a_given_seed_that_does_not_fit_is_refused_by_cause():
    seed = next(seed for seed in "abcdefgh" if Tribe.HALFLING not in new_game(6, seed).tribes)
    with pytest.raises(ValueError, match=f"The seed '{seed}' draws .* try another. 6 players are dealt 78 cards"):
        new_game(6, seed, WIDE)


def test_rules_that_no_draw_fits_are_refused_before_any_seed_is_tried():
    with pytest.raises(ValueError, match=r"No draw of tribes fits these rules\. 6 players are dealt 78 cards"):
        fitting_seed(iter(()).__next__, 6, WIDE, banned=[Tribe.HALFLING])
