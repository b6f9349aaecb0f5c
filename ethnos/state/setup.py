"""Starting a game: its tribes, a seed that fits the rules, and the first position."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Self

from attrs import frozen

from ethnos.state.cards import BASE_TRIBES, KINGDOMS, Tribe, parse_tribe
from ethnos.state.chance import normalise_seed, shuffled
from ethnos.state.deck import deal
from ethnos.state.errors import RulesError
from ethnos.state.game import State
from ethnos.state.messages import EthnosError, excerpt, message
from ethnos.state.phases import Question
from ethnos.state.rules import PLAYER_COUNTS, Numbers, Rules, rules_named
from ethnos.state.table import Player, checked_seat
from ethnos.state.validation import check_game, check_table, misfit


def new_game(
    players: int,
    seed: str | int,
    rules: str | Rules = "classic",
    tribes: Iterable[str] | None = None,
    *,
    first: int | None = None,
) -> State:
    """The first position of a game. A bad argument raises `ValueError`.

    The seed draws the `tribes`, and the seat that goes `first`, unless they are given.
    """
    _check_players(players)
    seed = normalise_seed(seed)
    rules = rules if isinstance(rules, Rules) else rules_named(rules)
    if tribes is None:
        playing = draw_tribes(players, seed, rules)
    else:
        playing = _chosen(tribes, rules.tribe_count_for(players), players)
        check_game(rules, players, playing)
    cards = deal(rules, playing, players, seed, age=1)
    return State(
        rules=rules,
        tribes=playing,
        tokens=_deal_tokens(rules, players, seed),
        players=(Player(),) * players,
        age=1,
        turn=shuffled(range(players), seed, "first")[0] if first is None else checked_seat(first, players),
        question=Question.ACTION,
        display=cards.display,
        discards=(),
        dragons=(),
        scorched=None,
        giant_holder=None,
        giant_band=None,
        bonus_markers=0,
        age_ender=None,
        history=(),
        winners=(),
        seed=seed,
        hands=cards.hands,
        deck=cards.deck,
        sleeper=cards.sleeper,
    )


def draw_tribes(
    players: int, seed: str, rules: Rules, pinned: Iterable[Tribe] = (), banned: Iterable[Tribe] = ()
) -> tuple[Tribe, ...]:
    """The pinned tribes, and as many more as the game needs from those that the seed draws and are not banned.

    Raises `EthnosError`, saying whether another seed would do, if the rules cannot be played with them.
    """
    draw = _Draw.of(players, rules, pinned, banned)
    tribes = draw.by_seed(seed)
    if cause := misfit(rules, players, tribes):
        draw.check_that_some_fit()
        raise RulesError(
            message(
                "The seed {seed} draws tribes that do not fit these rules: try another. {cause}",
                seed=excerpt(seed),
                cause=cause,
            )
        )
    return tribes


def fitting_seed(
    fresh_seed: Callable[[], str],
    players: int,
    rules: Rules,
    pinned: Iterable[Tribe] = (),
    banned: Iterable[Tribe] = (),
) -> str:
    """The first fresh seed whose tribes fit the rules. Raises `EthnosError` at once, by cause, if none can."""
    draw = _Draw.of(players, rules, pinned, banned)
    draw.check_that_some_fit()
    while True:
        seed = fresh_seed()
        if not misfit(rules, players, draw.by_seed(seed)):
            return seed


def check_that_some_draw_fits(players: int, rules: Rules) -> None:
    """Raises `EthnosError`, by cause, if this many players cannot play these rules with any seed."""
    _Draw.of(players, rules, (), ()).check_that_some_fit()


def tribes_by_chance(rules: Rules) -> tuple[Tribe, ...]:
    """Those that a seed may draw. Stored games depend on these lists, so a further tribe needs a switch of its own."""
    return tuple(sorted((*BASE_TRIBES, Tribe.FAIRY))) if rules.fairies else BASE_TRIBES


@frozen
class _Draw:
    """Everything that decides which tribes play, except the seed."""

    players: int
    rules: Rules
    pinned: tuple[Tribe, ...]
    left_to_chance: tuple[Tribe, ...]

    @classmethod
    def of(cls, players: int, rules: Rules, pinned: Iterable[Tribe], banned: Iterable[Tribe]) -> Self:
        _check_players(players)
        check_table(rules, players)
        pinned, banned = tuple(dict.fromkeys(pinned)), tuple(banned)
        left = tuple(tribe for tribe in tribes_by_chance(rules) if tribe not in pinned + banned)
        count = rules.tribe_count_for(players)
        if both := tuple(tribe for tribe in pinned if tribe in banned):
            raise EthnosError(message("A tribe cannot be both pinned and banned: {tribes}.", tribes=both))
        if len(pinned) > count:
            raise _wrong_count(players, count, len(pinned))
        if len(pinned + left) < count:
            raise EthnosError(
                message("{players} players need {count} tribes: ban fewer.", players=players, count=count)
            )
        return cls(players, rules, pinned, left)

    @property
    def wanted(self) -> int:
        return self.rules.tribe_count_for(self.players) - len(self.pinned)

    def by_seed(self, seed: str) -> tuple[Tribe, ...]:
        order = shuffled(tribes_by_chance(self.rules), normalise_seed(seed), "tribes")
        drawn = [tribe for tribe in order if tribe in self.left_to_chance]
        return tuple(sorted([*self.pinned, *drawn[: self.wanted]]))

    def check_that_some_fit(self) -> None:
        for drawn in combinations(self.left_to_chance, self.wanted):
            cause = misfit(self.rules, self.players, self.pinned + drawn)
            if cause is None:
                return
        raise RulesError(message("No draw of tribes fits these rules. {cause}", cause=cause))


def _check_players(players: object) -> None:
    if not isinstance(players, int) or players not in PLAYER_COUNTS:
        raise EthnosError(message("A game has 2 to 6 players, not {players}.", players=excerpt(players)))


def _wrong_count(players: int, count: int, chosen: int) -> EthnosError:
    return EthnosError(
        message("{players} players need {count} tribes, not {chosen}.", players=players, count=count, chosen=chosen)
    )


def _chosen(names: Iterable[str], count: int, players: int) -> tuple[Tribe, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise EthnosError(message("Tribes are a list of names, not {tribes}.", tribes=excerpt(names)))
    tribes = tuple(map(parse_tribe, names))
    for tribe in tribes:
        if tribes.count(tribe) > 1:
            raise EthnosError(message("The tribe {tribe} is chosen twice.", tribe=excerpt(str(tribe))))
    if len(tribes) != count:
        raise _wrong_count(players, count, len(tribes))
    return tuple(sorted(tribes))


def _deal_tokens(rules: Rules, players: int, seed: str) -> tuple[Numbers, ...]:
    tokens, each = shuffled(rules.glory_tokens_for(players), seed, "glory"), rules.ages_for(players)
    return tuple(tuple(sorted(tokens[k * each : (k + 1) * each])) for k in KINGDOMS)
