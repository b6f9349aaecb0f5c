from ethnos import view
from ethnos.bots.candidates import candidates
from tests.bots.games import positions_of_every_question
from tests.builders import move, position


def test_every_candidate_is_legal():
    for state in positions_of_every_question():
        seen = view(state, state.turn)
        assert set() < set(candidates(seen)) <= set(seen.legal_moves)


def test_a_band_leaves_out_no_matching_card():
    assert candidates(view(position("orc:rhea*2 skeleton"), 0)) == [move("draw"), move("band orc:rhea*2 skeleton")]


def test_a_centaur_may_save_cards_for_the_next_band():
    assert move("band centaur:rhea elf:rhea") in candidates(view(position("centaur:rhea elf:rhea*2", rhea=(1,)), 0))
