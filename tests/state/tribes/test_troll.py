from tests.builders import after, age_ended, options, position


def test_any_free_token_up_to_the_bands_size_must_be_taken():
    state = after(position("troll:rhea*3", trolls=((), (2,))), "band troll:rhea*3")
    assert options(state) == {"troll 1", "troll 3"}


def test_no_token_is_worth_more_than_six():
    assert max(options(after(position("troll:rhea skeleton*7"), "band troll:rhea skeleton*7"))) == "troll 6"


def test_a_lone_choice_is_still_asked():
    assert options(after(position("troll:rhea"), "band troll:rhea")) == {"troll 1"}


def test_nothing_is_asked_when_no_token_is_small_enough():
    assert after(position("troll:rhea", trolls=((), (1,))), "band troll:rhea").to_move == 1


def test_a_player_may_hold_several():
    state = after(position("troll:rhea*2", trolls=((5,),)), "band troll:rhea*2", "troll 2")
    assert state.players[0].trolls == (2, 5)


def test_a_token_breaks_a_tie_but_never_beats_a_marker():
    assert age_ended(position(tokens=(4, 8), rhea=(2, 2), trolls=((), (1,)))).glory == (0, 4, 0)
    assert age_ended(position(tokens=(4, 8), rhea=(3, 2), trolls=((), (6,)))).glory == (4, 0, 0)


def test_tokens_go_back_between_ages():
    assert age_ended(position(trolls=((3, 4),))).players[0].trolls == ()
