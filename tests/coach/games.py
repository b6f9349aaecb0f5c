from functools import cache

from attrs import evolve

from ethnos import play, replay, view
from ethnos.bots import make_bot
from ethnos.coach.notebook import Study, study
from tests.scenes.driver import record_of


@cache
def short_game(bot, moves):
    """Seat 0 is played by that bot, against a chaser."""
    record, bots = record_of(2, "coach"), [make_bot(bot, 1), make_bot("chaser", 1)]
    state, made = record.start(), []
    while len(made) < moves and not state.is_over:
        made.append(bots[state.turn].choose(view(state, state.turn)))
        state, _ = play(state, made[-1])
    return replay(evolve(record, moves=tuple(map(str, made))))


def story_in(game, seat=0):
    progress = Study({})
    while progress.story is None:
        progress = study(game.record, seat, progress.verdicts)
    return progress.story
