"""Which saved games count, and who had met their deals before."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter

from ethnos.people.facts import Game
from ethnos.records.record import person_key
from ethnos.state.messages import Message, message

SECOND_TRY = message("Only the first try at a daily deal counts.")
_BRANCH = message("A branch of another game does not count in the hall of fame.")
_OPENED = message("Its secrets were opened, so this game does not count in the hall of fame.")
_COPY = message("This game had already been finished in another file, and only that result counts.")


def left_out(games: Sequence[Game]) -> dict[str, Message]:
    """The reason why each finished game does not count, by its file. `games` are all that are saved, oldest first.

    It goes by the names in the records, so renaming people changes none of it.
    """
    lines = {game.file for game in _one_line_each(games)}
    tries = {game.file for game in first_tries(games)}
    reasons: dict[str, Message] = {}
    ids: dict[str, str | None] = {}
    for game in filter(attrgetter("finished"), games):
        # Records of the first release have no id, so their copies are known by their contents.
        has_twin = game.fingerprint in ids and None in (game.id, ids[game.fingerprint])
        if reason := own_flaw(game):
            reasons[game.file] = reason
        elif has_twin or game.file not in lines:
            reasons[game.file] = _COPY
        elif game.is_daily and game.file not in tries:
            reasons[game.file] = SECOND_TRY
        else:
            ids[game.fingerprint] = game.id
    return reasons


def with_known_deals(games: Sequence[Game], reasons: Mapping[str, Message]) -> Iterator[Game]:
    """The games, oldest first, with a mark on the score of each person who had finished that deal before.

    A game that does not count still teaches its deal, unless `reasons` says that it is only a copy of another.
    A trial is never marked, since it is meant to be tried again.
    """
    learnt_at: dict[tuple[str, str], float] = {}
    for game in games:
        if not game.finished or reasons.get(game.file) == _COPY:
            yield game
            continue
        deals = {seat: (person_key(score.name), game.deal) for seat, score in enumerate(game.scores) if not score.bot}
        known = {seat: learnt_at[deal] > game.began for seat, deal in deals.items() if deal in learnt_at}
        for deal in deals.values():
            learnt_at.setdefault(deal, game.time)
        yield _marked(game, known) if known and not game.is_trial else game


def _marked(game: Game, is_late: dict[int, bool]) -> Game:
    """`is_late` has the seats that knew the deal, and for each whether it learnt that only during this game."""
    scores = (
        score._replace(knew_the_deal=True, learnt_it_late=is_late[seat]) if seat in is_late else score
        for seat, score in enumerate(game.scores)
    )
    return game._replace(scores=tuple(scores), checksum=f"{game.checksum} known to {is_late}")


def own_flaw(game: Game) -> Message | None:
    """Why this game does not count, whatever else is in the library, or None if it has no such flaw."""
    if game.branch:
        return SECOND_TRY if game.is_daily else _BRANCH
    return _OPENED if game.secrets_opened else None


def first_tries(games: Sequence[Game]) -> list[Game]:
    """The first daily deal that was begun under each name on each day, the earliest first."""
    tries: dict[tuple[str | None, str], Game] = {}
    dailies = [game for game in games if game.is_daily and not game.branch]
    for game in sorted(_one_line_each(dailies), key=attrgetter("began", "file")):
        tries.setdefault((game.challenge, game.challenger), game)
    return list(tries.values())


def _one_line_each(games: Sequence[Game]) -> list[Game]:
    """Of the files that hold one game, the first that was finished, or else the last that was played in."""
    lines: dict[object, Game] = {}
    for game in sorted(
        games, key=lambda game: (0, game.ended, game.modified) if game.finished else (1, -game.modified)
    ):
        lines.setdefault(game.id or (game.file,), game)
    return list(lines.values())
