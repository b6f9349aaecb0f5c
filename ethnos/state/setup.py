"""Starting a game."""

from collections.abc import Iterable

from ethnos.state.cards import KINGDOMS, TRIBES, Tribe, parse_tribe
from ethnos.state.chance import normalise_seed, shuffled
from ethnos.state.deck import deal
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.phases import Question
from ethnos.state.rules import PLAYER_COUNTS, Numbers, Rules, rules_named
from ethnos.state.table import Player
from ethnos.state.validation import check_game


def new_game(
    players: int, seed: str | int, rules: str | Rules = "classic", tribes: Iterable[str] | None = None
) -> State:
    """The first position of a game. Without `tribes`, the seed draws them. A bad argument raises `ValueError`."""
    if not isinstance(players, int) or players not in PLAYER_COUNTS:
        raise EthnosError(message("A game has 2 to 6 players, not {players}.", players=excerpt(players)))
    seed = normalise_seed(seed)
    rules = rules if isinstance(rules, Rules) else rules_named(rules)
    count = rules.tribe_count_for(players)
    playing = shuffled(TRIBES, seed, "tribes")[:count] if tribes is None else _chosen(tribes, count, players)
    playing = tuple(sorted(playing))
    check_game(rules, players, playing)
    cards = deal(rules, playing, players, seed, age=1)
    return State(
        rules=rules,
        tribes=playing,
        tokens=_deal_tokens(rules, players, seed),
        players=(Player(),) * players,
        age=1,
        turn=shuffled(range(players), seed, "first")[0],
        question=Question.ACTION,
        display=cards.display,
        discards=(),
        dragons=(),
        scorched=None,
        giant_holder=None,
        bonus_markers=0,
        age_ender=None,
        history=(),
        winners=(),
        seed=seed,
        hands=cards.hands,
        deck=cards.deck,
        sleeper=cards.sleeper,
    )


def _chosen(names: Iterable[str], count: int, players: int) -> tuple[Tribe, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise EthnosError(message("Tribes are a list of names, not {tribes}.", tribes=excerpt(names)))
    tribes = tuple(map(parse_tribe, names))
    for tribe in tribes:
        if tribes.count(tribe) > 1:
            raise EthnosError(message("The tribe {tribe} is chosen twice.", tribe=excerpt(str(tribe))))
    if len(tribes) != count:
        raise EthnosError(
            message(
                "{players} players need {count} tribes, not {chosen}.", players=players, count=count, chosen=len(tribes)
            )
        )
    return tribes


def _deal_tokens(rules: Rules, players: int, seed: str) -> tuple[Numbers, ...]:
    tokens, each = shuffled(rules.glory_tokens_for(players), seed, "glory"), rules.ages_for(players)
    return tuple(tuple(sorted(tokens[k * each : (k + 1) * each])) for k in KINGDOMS)
