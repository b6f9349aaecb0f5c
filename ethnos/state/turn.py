"""Playing a move: the course of a turn, from its first question to the next player's."""

from collections.abc import Callable

from ethnos.state.ages import end_age
from ethnos.state.bands import marker_targets
from ethnos.state.cards import Cards, Kingdom, without
from ethnos.state.deck import draw
from ethnos.state.display import discard_hand, take
from ethnos.state.dragons import recruit_count
from ethnos.state.errors import IllegalMoveError
from ethnos.state.events import BandPlayed, Declined, Kept
from ethnos.state.game import State, Step, ask
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.powers import Orc, Troll, power_of
from ethnos.state.refusals import refusal
from ethnos.state.regions import place_marker
from ethnos.state.table import changed, replaced


def play(state: State, move: Move) -> Step:
    """The next state, and the events that led to it. Raises `IllegalMoveError`, saying why."""
    if reason := refusal(state, state.hand, move):
        raise IllegalMoveError(reason)
    match move:
        case Take():
            return _then(take(state, move.card), _end_turn)
        case Draw() if state.question is Question.WIZARD_DRAW:
            return _then(draw(state, state.band.size), _end_turn)
        case Draw():
            return _then(draw(state, recruit_count(state, len(state.hand))), _end_turn)
        case Band():
            return _then(_lay_down(state, move), _send_marker)
        case Place(kingdom):
            return _place(state, kingdom)
        case Keep(cards):
            return _then((state, (Kept(state.turn, len(cards), cards),)), lambda state: _discard(state, cards))
        case TakeTroll(value):
            return _then(Troll.take_token(state, value), _discard)
        case Pillage():
            return _then(Orc.pillage(state, state.turn), end_age)
        case Pass():
            carry_on = _discard if state.question is Question.NEXT_BAND else _end_turn
            return _then((state, (Declined(state.turn, state.question),)), carry_on)


def _then(step: Step, carry_on: Callable[[State], Step]) -> Step:
    state, events = carry_on(step[0])
    return state, step[1] + events


def _lay_down(state: State, band: Band) -> Step:
    seat, player = state.turn, state.mover
    player = changed(player, bands=(*player.bands, band), known=without(player.known, band.cards))
    hands = replaced(state.hands, seat, without(state.hand, band.cards))
    return changed(state, hands=hands, players=replaced(state.players, seat, player)), (BandPlayed(seat, band),)


def _send_marker(state: State) -> Step:
    targets = marker_targets(state, state.turn, state.band)
    if not targets:
        return _use_power(state, placed_marker=False)
    if power_of(state.band).flies:
        return ask(state, Question.FLIGHT, state.turn), ()
    return _then(place_marker(state, targets[0]), _use_power)


def _place(state: State, kingdom: Kingdom) -> Step:
    if state.question is Question.FLIGHT:
        return _then(place_marker(state, kingdom), _use_power)
    return _then(place_marker(changed(state, bonus_markers=state.bonus_markers - 1), kingdom), _ask_or_discard)


def _use_power(state: State, placed_marker: bool = True) -> Step:
    band = state.band
    return _then(power_of(band).use(state, band), lambda state: _ask_or_discard(state, placed_marker))


def _ask_or_discard(state: State, placed_marker: bool = True) -> Step:
    band = state.band
    if question := power_of(band).question(state, band, placed_marker):
        return ask(state, question, state.turn), ()
    if state.bonus_markers:  # those with nowhere to go are lost
        state = changed(state, bonus_markers=0)
    return _discard(state)


def _discard(state: State, kept: Cards = ()) -> Step:
    state, events = discard_hand(state, kept)
    if question := power_of(state.band).question_after_discard:
        return ask(state, question, state.turn), events
    return _then((state, events), _end_turn)


def _end_turn(state: State) -> Step:
    if state.age_ender is not None:
        return end_age(state)
    return ask(state, Question.ACTION, (state.turn + 1) % len(state.players)), ()
