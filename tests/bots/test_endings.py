"""The end of the game, against a search of every legal move."""

import pytest
from attrs import evolve

from ethnos import Draw, legal_moves, play, view
from ethnos.bots import make_bot
from ethnos.bots.endings import Fate, fates
from ethnos.bots.hidden import unseen_cards
from ethnos.bots.levels import BOT_NAMES
from ethnos.bots.master import ranked_options
from ethnos.state.cards import DRAGONS
from ethnos.state.phases import Question
from tests.bots.games import ASKING_TRIBES, FAIRY_TRIBES, bot_game, case
from tests.builders import after, move, position

FROM_CHASER_UP = BOT_NAMES[BOT_NAMES.index("chaser") :]


def at_the_last_draw(state):
    """Nothing but the last Dragon is left in the deck."""
    allies = tuple(card for card in state.deck if card not in DRAGONS)
    return evolve(state, deck=DRAGONS[2:], dragons=DRAGONS[:2], discards=allies)


def close_endings():
    """Real positions from the last Age, with the scores moved so that the mover is just behind or just ahead."""
    for tribes in (ASKING_TRIBES[:5], FAIRY_TRIBES[:5]):
        turns, _ = bot_game("wanderer", "wanderer", "wanderer", tribes=tribes)
        late = [state for state, _ in turns if state.is_last_age and state.question is Question.ACTION]
        for index, state in enumerate(map(at_the_last_draw, late[::2])):
            if Draw() in legal_moves(state):
                final = play(state, Draw())[0].glory
                shift = (
                    max(final[: state.turn] + final[state.turn + 1 :]) - final[state.turn] + (-3, -1, 0, 1)[index % 4]
                )
                players = [
                    evolve(p, glory=p.glory + 99 + shift * (seat == state.turn)) for seat, p in enumerate(state.players)
                ]
                yield evolve(state, players=tuple(players))


def ends_of_turn(state, seat):
    for answer in legal_moves(state):
        later = play(state, answer)[0]
        yield from ends_of_turn(later, seat) if later.to_move == seat else [later]


def is_lost(state, seat):
    """Already, or as soon as the next player draws."""
    if state.is_over:
        return seat not in state.winners
    return Draw() in legal_moves(state) and play(state, Draw())[0].winners == (state.turn,)


@pytest.mark.parametrize("name", FROM_CHASER_UP)
def test_a_bot_takes_a_certain_win_and_never_a_loss_that_it_could_avoid(name):
    bot, wins, escapes = make_bot(name, 1), 0, 0
    for state in close_endings():
        seat, ends = state.turn, list(ends_of_turn(state, state.turn))
        while state.to_move == seat:
            state, _ = play(state, bot.choose(view(state, seat)))
        if any(end.winners == (seat,) for end in ends):
            wins += 1
            assert state.winners == (seat,)
        elif not all(is_lost(end, seat) for end in ends):
            escapes += 1
            assert not is_lost(state, seat)
    assert min(wins, escapes) >= 10


def test_a_move_is_valued_by_a_turn_that_has_its_fate():
    longer_turns = 0
    for state in close_endings():
        for option in ranked_options(view(state, state.turn), "1"):
            end = state
            for step in option.turn.moves:
                end, _ = play(end, step)
            assert (end.is_over and state.turn not in end.winners) == (option.fate is Fate.LOST)
            assert (end.winners == (state.turn,)) == (option.fate is Fate.WON)
            longer_turns += len(option.turn.moves) > 1
    assert longer_turns >= 10


@pytest.mark.parametrize("name", FROM_CHASER_UP)
def test_a_bot_plays_its_giants_rather_than_lose_on_the_tie_break(name):
    state = [state for state in case("draws-a-loss").states if state.to_move == 0][-1]
    assert play(state, Draw())[0].winners == (1,)
    assert make_bot(name, 1).choose(view(state, 0)).leader.tribe == "giant"


def test_a_wizard_can_end_the_game_while_cards_are_left():
    state = position("wizard:rhea*3", deck="elf:rhea*2 storm", dragons="ash fury", age=2, glory=(0, 2, 1))
    state = evolve(state, discards=unseen_cards(view(state, 0))[2:])
    band = move("band wizard:rhea*3")
    assert fates(view(state, 0), [band, Draw()]) == {band: Fate.WON, Draw(): Fate.OPEN}
    assert after(state, str(band), "draw").winners == (0,)
