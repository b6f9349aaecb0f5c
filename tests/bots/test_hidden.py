from ethnos import new_game, view
from ethnos.bots.hidden import imagine, unseen_cards
from ethnos.state.cards import DRAGONS, in_order
from ethnos.state.invariants import check_position
from tests.bots.games import positions_of_every_question


def test_the_unseen_cards_are_the_deck_and_the_rivals_secrets():
    state = new_game(2, "unseen")
    hidden = [card for card in (*state.deck, *state.hands[1]) if card not in DRAGONS]
    assert unseen_cards(view(state, 0)) == in_order(hidden)


def test_an_imagined_game_looks_like_the_real_one_and_has_every_card():
    for state in positions_of_every_question():
        imagined = imagine(view(state, 1), "guess")
        assert view(imagined, 1) == view(state, 1)
        check_position(imagined)


def test_each_guess_deals_another_deck_with_no_dragon_in_its_top_half():
    seen = view(new_game(4, "top"), 0)
    decks = {imagine(seen, str(guess)).deck for guess in range(20)}
    assert len(decks) == 20
    assert not {card for deck in decks for card in deck[: (len(deck) - 3) // 2]} & set(DRAGONS)
