"""From the last Dragon of one Age to the first turn of the next, or to the game's end."""

from attrs import evolve

from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.deck import deal
from ethnos.state.events import (
    AgeBegan,
    AgeEnded,
    BandsScored,
    Events,
    GameEnded,
    GiantScored,
    KingdomScored,
    TrackScored,
)
from ethnos.state.game import State, Step, ask
from ethnos.state.phases import Question
from ethnos.state.powers import Orc
from ethnos.state.results import AgeResult, Earnings
from ethnos.state.scoring import age_end_earnings, verdict
from ethnos.state.table import Player


def end_age(state: State) -> Step:
    """Asks the next player with a horde whether to pillage. When all have answered, scores and moves on."""
    assert state.age_ender is not None
    waiting = state.clockwise_from(state.age_ender)
    if state.question is Question.PILLAGE:
        waiting = waiting[waiting.index(state.turn) + 1 :]
    hordes = [seat for seat in waiting if state.players[seat].horde]
    is_last = state.age == state.last_age
    if hordes and not is_last:
        return ask(state, Question.PILLAGE, hordes[0]), ()

    events: Events = ()
    for seat in hordes:
        state, pillaged = Orc.pillage(state, seat)
        events += pillaged
    state, scored = _score(state)
    state, moved_on = _end_game(state) if is_last else _begin_next_age(state)
    return state, events + scored + moved_on


def _score(state: State) -> Step:
    gains = age_end_earnings(state)
    players = tuple(_paid(player, gain) for player, gain in zip(state.players, gains, strict=True))
    result = AgeResult(
        age=state.age,
        markers=tuple(player.markers for player in players),
        earnings=tuple(player.earnings for player in players),
        glory=tuple(player.glory for player in players),
    )
    events: Events = tuple(KingdomScored(tuple(gain.kingdoms[k] for gain in gains), k) for k in KINGDOMS)
    if Tribe.MERFOLK in state.tribes:
        events += (TrackScored(tuple(gain.merfolk for gain in gains)),)
    if state.giant_holder is not None:
        events += (GiantScored(tuple(gain.giant for gain in gains)),)
    events += (BandsScored(tuple(gain.bands for gain in gains)), AgeEnded(result))
    return evolve(state, players=players, history=(*state.history, result)), events


def _paid(player: Player, gain: Earnings) -> Player:
    earlier = player.earnings
    earnings = evolve(gain, giant=gain.giant + earlier.giant, horde=earlier.horde)
    return evolve(player, glory=player.glory + gain.total, earnings=earnings)


def _end_game(state: State) -> Step:
    """The last Age's bands stay on the table, where they may break a tie."""
    winners, decider = verdict(state)
    return ask(evolve(state, winners=winners), Question.NOTHING, state.turn), (GameEnded(winners, decider),)


def _begin_next_age(state: State) -> Step:
    assert state.age_ender is not None
    age = state.age + 1
    first = min(state.clockwise_from(state.age_ender), key=state.glory.__getitem__)
    cards = deal(state.rules, state.tribes, len(state.players), state.seed, age)
    state = evolve(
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
        age_ender=None,
    )
    return ask(state, Question.ACTION, first), (AgeBegan(age, first),)
