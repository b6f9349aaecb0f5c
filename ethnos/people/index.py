"""The facts of every saved game. Playing a game through is slow, so they are cached until its file changes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path

from ethnos.people.cache import load_cache, save_cache
from ethnos.people.facts import Game, game_facts
from ethnos.people.renaming import Renaming, load_renamings
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.library import game_files
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError, Message

_CACHE = "games"
_BATCH = 200
"""How many files a process reads at a time. That takes longer than starting the process, so it is worth starting."""

Stamps = dict[str, list[float]]
"""The times and size of files, by their names."""
Entries = dict[str, tuple[list[float], Game | None]]

Group = Mapping[str, Sequence[str]]
"""The games of a lobby's group by their ids, each with the present names of its seats. "" keeps a name."""


class Index:
    """The library as it is now. `unread` files are not yet among its games."""

    def __init__(self, group: Group | None = None) -> None:
        """With a `group`, it knows only that group's games, and nothing of the host's own names and troubles."""
        self._group = group
        cached = load_cache(_CACHE)
        self.trouble: Message | None = None
        """Why the library, or the list of who is who, cannot be read."""
        self.renamings: list[Renaming] = []
        files = []
        try:
            files = sorted(game_files(), key=lambda file: (file[1].st_mtime, file[0]), reverse=True)
            self.renamings = load_renamings() if group is None else []
        except EthnosError as error:
            self.trouble = error.reason if group is None else None
        self._stamps = {name: [stat.st_mtime, stat.st_ctime, stat.st_size] for name, stat in files}
        """Each file's times and size, the newest first. A file whose stamp differs from the cache's has changed."""
        self._entries = {name: entry for name, entry in cached.items() if entry[0] == self._stamps.get(name)}
        """A stamp and a game's facts for each file, or a stamp and None for one that is damaged."""

    @property
    def size(self) -> int:
        return len(self._stamps)

    @property
    def unread(self) -> list[str]:
        """The names of the files that are not indexed yet, the newest first."""
        return [name for name in self._stamps if name not in self._entries]

    @property
    def damaged(self) -> int:
        return sum(facts is None for _, facts in self._entries.values()) if self._group is None else 0

    def games(self) -> list[Game]:
        """The indexed games, in the order in which they ended."""
        games = (Game.from_row(facts) for _, facts in self._entries.values() if facts)
        if (group := self._group) is not None:
            games = (_under(game, group[game.id]) for game in games if game.id and game.id in group)
        return sorted(games, key=lambda game: (game.time, game.file))

    def read(self, most: int) -> None:
        """Takes in that many of the unread files, the newest first."""
        if names := self.unread[:most]:
            self._entries |= _entries({name: self._stamps[name] for name in names})
            save_cache(_CACHE, self._entries)

    def read_in_batches(self, run: Callable[[Callable[[int], Entries], int], Iterable[Entries]]) -> Iterator[float]:
        """Takes in all the unread files, and yields the share that is done so far. What is read is kept if it stops.

        `run(job, count)` gives the results of `job(0)` to `job(count - 1)`, and may use other processes to get them.
        """
        unread = self.unread
        batches = [
            {name: self._stamps[name] for name in unread[start : start + _BATCH]}
            for start in range(0, len(unread), _BATCH)
        ]
        try:
            for done, entries in enumerate(run(partial(_nth_entries, batches), len(batches)), 1):
                self._entries |= entries
                yield done / len(batches)
        finally:
            if batches:
                save_cache(_CACHE, self._entries)

    def finished_ids(self) -> set[str]:
        """The ids of the finished games. An unfinished file with one of them is only a leftover copy."""
        games = (Game._make(facts) for _, facts in self._entries.values() if facts)
        return {game.id for game in games if game.finished and game.id}

    def latest_unfinished(self, skipped: Collection[str] = ()) -> Path | None:
        """The game that Continue opens, once every file in which it might have been finished has been read.

        It is none of the games whose ids are `skipped`.
        """
        passed_over, unread = {*self.finished_ids(), *skipped}, self.unread
        for name in takewhile(self._entries.__contains__, self._stamps):
            facts = self._entries[name][1]
            if facts and not (game := Game._make(facts)).finished and game.id not in passed_over:
                return None if unread and self._stamps[unread[0]][0] > game.began else games_folder() / name
        return None


def _under(game: Game, names: Sequence[str]) -> Game:
    scores = tuple(score._replace(name=name or score.name) for score, name in zip(game.scores, names, strict=False))
    return game._replace(scores=scores, checksum=game.checksum + repr(names))


def _nth_entries(batches: list[Stamps], number: int) -> Entries:
    return _entries(batches[number])


def _entries(stamps: Stamps) -> Entries:
    return {name: (stamp, _facts(name, modified=stamp[0])) for name, stamp in stamps.items()}


def _facts(name: str, modified: float) -> Game | None:
    try:
        played = replay(read_record(games_folder() / name))
        return None if played.error else game_facts(played, name, modified)
    except Exception:  # one file that crashes the engine must not shut the player out of the statistics
        return None
