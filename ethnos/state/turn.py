"""Playing a move: the stages of a turn, from its first question to the next player's."""

from collections.abc import Callable

from ethnos.state.ages import end_age
from ethnos.state.decision import TurnStage
from ethnos.state.display import discard_hand
from ethnos.state.errors import IllegalMoveError
from ethnos.state.game import State, Step, ask
from ethnos.state.legal import refusal
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.powers import power_of
from ethnos.state.questions import DECISIONS
from ethnos.state.regions import place_marker


def play(state: State, move: Move) -> Step:
    """The next state, and the events that led to it. Raises `IllegalMoveError`, saying why."""
    if reason := refusal(state, state.hand, move):
        raise IllegalMoveError(reason)
    (state, events), stage = DECISIONS[state.question].answer(state, move)
    state, more = _STAGES[stage](state)
    return state, events + more


def _then(step: Step, carry_on: Callable[[State], Step]) -> Step:
    state, events = carry_on(step[0])
    return state, step[1] + events


def _send_marker(state: State) -> Step:
    band = state.band
    power = power_of(band)
    targets = power.targets(state, state.turn, band)
    if not targets:
        return _use_power(state, placed_marker=False)
    if power.flies:
        return ask(state, Question.FLIGHT, state.turn), ()
    return _then(place_marker(state, targets[0]), _use_power)


def _use_power(state: State, placed_marker: bool = True) -> Step:
    return _then(power_of(state.band).use(state), lambda state: _ask_or_discard(state, placed_marker))


def _ask_or_discard(state: State, placed_marker: bool = True) -> Step:
    if question := power_of(state.band).question(state, state.hand, placed_marker):
        return ask(state, question, state.turn), ()
    return _discard(state)


def _discard(state: State) -> Step:
    state, events = discard_hand(state)
    if question := power_of(state.band).question_after_discard:
        return ask(state, question, state.turn), events
    return _then((state, events), _end_turn)


def _end_turn(state: State) -> Step:
    if state.age_ender is not None:
        return end_age(state)
    return ask(state, Question.ACTION, (state.turn + 1) % len(state.players)), ()


_STAGES: dict[TurnStage, Callable[[State], Step]] = {
    TurnStage.SEND_MARKER: _send_marker,
    TurnStage.USE_POWER: _use_power,
    TurnStage.ASK_OR_DISCARD: _ask_or_discard,
    TurnStage.DISCARD: _discard,
    TurnStage.END_TURN: _end_turn,
    TurnStage.END_AGE: end_age,
}
