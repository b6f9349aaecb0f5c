"""From the last Dragon of one Age to the first turn of the next, or to the game's end."""

from collections.abc import Iterable
from itertools import product

from ethnos.state.deck import deal
from ethnos.state.events import (
    AgeBegan,
    AgeEnded,
    Events,
    GameEnded,
    Scoring,
)
from ethnos.state.game import State, Step, ask
from ethnos.state.phases import Phase, Question
from ethnos.state.powers import powers_in
from ethnos.state.results import AgeResult
from ethnos.state.scoring import age_scoring, verdict
from ethnos.state.table import AnyTable, Player, changed


def end_age(state: State) -> Step:
    """Asks the next player for whom a tribe has a question. When all have answered, scores and moves on."""
    assert state.age_ender is not None
    waiting, powers = state.clockwise_from(state.age_ender), powers_in(state)
    if state.phase is Phase.AGE_END:
        waiting = waiting[waiting.index(state.turn) + 1 :]
    for seat, power in product(waiting, powers):
        if question := power.question_at_age_end(state, seat):
            return ask(state, question, seat), ()

    state, scored = _score(state)
    state, moved_on = _end_game(state) if state.is_last_age else _begin_next_age(state)
    return state, scored + moved_on


def if_age_ended(table: AnyTable) -> AnyTable:
    """The table with this Age scored as things stand, and those who would then win. Only a last Age pillages."""
    if table.is_over:
        return table
    scored, _ = _score(changed(table, age_ender=table.turn))
    return changed(scored, winners=verdict(scored)[0])


def as_scored(table: AnyTable, result: AgeResult) -> AnyTable:
    """The table with the pieces that an Age was scored by, to show why it paid what it did."""
    pieces = zip(result.glory, result.markers, result.track, result.trolls, strict=True)
    players = tuple(Player(glory, markers, track=track, trolls=trolls) for glory, markers, track, trolls in pieces)
    return changed(table, age=result.age, players=players)


def _score(table: AnyTable) -> tuple[AnyTable, Events]:
    events: Events = ()
    for power in powers_in(table):
        table, happened = power.before_scoring(table)
        events += happened
    steps = age_scoring(table)
    players = tuple(paid(player, seat, steps) for seat, player in enumerate(table.players))
    result = AgeResult(
        age=table.age,
        markers=tuple([player.markers for player in players]),
        track=tuple([player.track for player in players]),
        trolls=tuple([player.trolls for player in players]),
        earnings=tuple([player.earnings for player in players]),
        glory=tuple([player.glory for player in players]),
    )
    return changed(table, players=players, history=(*table.history, result)), (*events, *steps, AgeEnded(result))


def paid(player: Player, seat: int, steps: Iterable[Scoring]) -> Player:
    """The player in this seat, with the Glory of these steps."""
    glory, earnings = player.glory, player.earnings
    for step in steps:
        if gain := step.glory[seat]:
            glory, earnings = glory + gain, step.credit(earnings, gain)
    return changed(player, glory=glory, earnings=earnings)


def _end_game(state: State) -> Step:
    """The last Age's bands stay on the table, where they may break a tie."""
    winners, decider = verdict(state)
    return ask(changed(state, winners=winners), Question.NOTHING, state.turn), (GameEnded(winners, decider),)


def _begin_next_age(state: State) -> Step:
    assert state.age_ender is not None
    age = state.age + 1
    first = min(state.clockwise_from(state.age_ender), key=state.glory.__getitem__)
    cards = deal(state.rules, state.tribes, len(state.players), state.seed, age)
    state = changed(
        state,
        age=age,
        players=tuple(Player(p.glory, p.markers, p.horde, p.track) for p in state.players),
        hands=cards.hands,
        display=cards.display,
        deck=cards.deck,
        sleeper=cards.sleeper,
        discards=(),
        dragons=(),
        scorched=None,
        giant_holder=None,
        giant_band=None,
        age_ender=None,
    )
    return ask(state, Question.ACTION, first), (AgeBegan(age, first),)
