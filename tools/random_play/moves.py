"""The listed moves play, and no others do."""

from ethnos import IllegalMoveError, parse_move, play
from ethnos.state.cards import CARDS, KINGDOMS, SKELETON
from ethnos.state.moves import DRAW, PASS, PILLAGE, Band, Keep, Place, Swap, Take, TakeTroll
from ethnos.state.phases import Question


def check_listed_moves(state, moves):
    assert len(set(moves)) == len(set(map(str, moves))) == len(moves), "moves are distinct"
    for move in moves:
        assert parse_move(str(move)) == move, "moves round-trip through text"
        following, events = play(state, move)
        assert following != state, "every listed move plays"
        assert events, "every move says what happened"


def check_unlisted_moves(state, moves, chance):
    for move in sorted(set(plausible_moves(state, chance)) - set(moves), key=str):
        try:
            play(state, move)
        except IllegalMoveError as refusal:
            assert str(refusal).endswith("."), "a refusal is a sentence"
        else:
            raise AssertionError(f"unlisted moves are refused, but {move} was played")


def plausible_moves(state, chance):
    """A move of each kind, and many that are close to being legal."""
    yield from (DRAW, PASS, PILLAGE, Band((SKELETON,) * state.rules.hand_limit))
    yield from map(Place, KINGDOMS)
    yield from map(TakeTroll, range(8))
    for seat, player in enumerate(state.players):
        for band in player.bands if state.question is Question.SWAP else player.bands[:1]:
            yield from (Swap(seat, band), Swap(seat + 1, band))
    yield from map(Take, (*state.display[:2], *state.hand[:2], chance.choice(CARDS)))
    for stranger in (None, None, None, None, chance.choice(CARDS), *state.hand[:1]):
        picked = chance.sample(state.hand, chance.randint(0, min(len(state.hand), chance.choice((3, 10)))))
        picked += [stranger] if stranger else []
        yield Keep(picked)
        if picked:
            yield Band(picked)
