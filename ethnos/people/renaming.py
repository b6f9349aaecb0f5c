"""Who is who: a list of renamings, applied whenever the games are read. Taking another's name merges two people."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ethnos.people.facts import Game
from ethnos.records.disk import blaming, read_text, write_atomically, writing
from ethnos.records.edited import Entries, expect, parse_json
from ethnos.records.folders import data_folder
from ethnos.records.lock import library_lock
from ethnos.records.record import MOST_BYTES, checked_names, person_key
from ethnos.state.messages import EthnosError, message


class Renaming(NamedTuple):
    old: str
    new: str


def name_now(name: str, renamings: Sequence[Renaming]) -> str:
    for old, new in renamings:
        if person_key(name) == person_key(old):
            name = new
    return name


def under_names_now(games: Sequence[Game], renamings: Sequence[Renaming]) -> list[Game]:
    names = {person_key(old): name_now(old, renamings) for old, _ in renamings}

    def renamed(game: Game) -> Game:
        scores = tuple(
            score._replace(name=new) if not score.bot and (new := names.get(person_key(score.name))) else score
            for score in game.scores
        )
        if scores == game.scores:
            return game
        return game._replace(scores=scores, checksum=game.checksum + repr([score.name for score in scores]))

    return list(map(renamed, games) if names else games)


def checked_renaming(games: Sequence[Game], renamings: Sequence[Renaming], old: str, typed: str) -> Renaming:
    """Raises `EthnosError` if this person cannot take that name. The games are under the names of now."""
    (new,) = checked_names([typed])
    both = {person_key(old), person_key(new)}
    if person_key(holder := name_now(new, renamings)) not in both:
        raise EthnosError(message("{old} is an earlier name of {new}.", old=new, new=holder))
    if len(both) > 1 and any(both <= {person_key(each.name) for each in game.scores if not each.bot} for game in games):
        raise EthnosError(
            message("{one} and {other} sat at one table, so they cannot be one person.", one=old, other=new)
        )
    return Renaming(old, new)


def load_renamings() -> list[Renaming]:
    """Oldest first. Raises `EthnosError` if there is a file and it cannot be read."""
    if not os.path.exists(_path()):  # noqa: PTH110  (never raises)
        return []
    text = read_text(_path(), MOST_BYTES)
    with blaming(_path()):
        return [_renaming(Entries(expect(dict, "renaming", each))) for each in expect(list, "people", parse_json(text))]


def rename(renaming: Renaming) -> None:
    """Raises `EthnosError`."""
    with library_lock():
        _save([*load_renamings(), renaming])


def undo(renaming: Renaming) -> None:
    """Raises `EthnosError`."""
    with library_lock():
        latest_first = load_renamings()[::-1]
        if renaming in latest_first:
            latest_first.remove(renaming)
            _save(latest_first[::-1])


def _path() -> Path:
    return data_folder() / "people.json"


def _renaming(entries: Entries) -> Renaming:
    return Renaming(*(checked_names([entries.required(key, str, str)])[0] for key in Renaming._fields))


def _save(renamings: Sequence[Renaming]) -> None:
    with writing(_path()):
        write_atomically(
            _path(), json.dumps([each._asdict() for each in renamings], indent=2, ensure_ascii=False) + "\n"
        )
