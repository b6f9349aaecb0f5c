"""Takes in the JSON files in which releases 1.0.0 and 2.0.0 kept the lobby and each game's links.

The files are only read. One that cannot be read is tried again later, and its table is closed until then.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from attrs import Factory, define, field, validators

from ethnos.hosting.games import chairs_for, file_of, find_game, game_key
from ethnos.hosting.group import IS_PORT, Chair, Listing, Pace, Reach, SeatNote, Stage
from ethnos.hosting.links import IS_TOKEN, new_token
from ethnos.hosting.people import People
from ethnos.hosting.store import UNREADABLE, Store, converter
from ethnos.match.plan import Plan
from ethnos.records.disk import read_text, shown
from ethnos.records.edited import parse_json
from ethnos.records.folders import hosting_folder
from ethnos.records.house_rules import load_rules, preset_file
from ethnos.records.library import saved_games, summarise
from ethnos.records.lock import file_stem
from ethnos.records.record import MOST_BYTES, Record
from ethnos.state.cards import Tribe
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.rules import RULE_SETS

T = TypeVar("T")


@define
class _Link:
    token: str = field(validator=IS_TOKEN)
    code: str = field(validator=validators.matches_re("[A-Z]{5}"))
    device: str | None = field(default=None, validator=validators.optional(IS_TOKEN))


@define
class _Links:
    seats: dict[int, _Link]
    on_phones: list[int] = Factory(list)
    address: str = ""
    port: int = field(default=0, validator=IS_PORT)
    invite: str = field(factory=new_token, validator=IS_TOKEN)
    pace: Pace = Pace.LIVE
    notes: list[SeatNote] = Factory(list)


@define
class _Chair(Chair):
    device: str | None = None


@define
class _Plan:
    chairs: list[_Chair]
    rules: str
    tribes: list[Tribe]
    pace: Pace
    made_at: float
    invite: str = field(validator=IS_TOKEN)


@define
class _Result:
    file: str
    day: str
    invite: str = field(validator=IS_TOKEN)


@define
class _Lobby:
    members: dict[str, str]
    plans: list[_Plan]
    games: list[str]
    results: list[_Result]
    link: str = field(validator=IS_TOKEN)
    address: str = ""
    port: int = field(default=0, validator=IS_PORT)


def links_path(game: str) -> Path:
    return hosting_folder() / f"{file_stem(game)}.json"


class Upgrade:
    def __init__(self, store: Store, people: People) -> None:
        self._store, self._people, self._group = store, people, store.group

    def lobby(self) -> Message | None:
        """Takes in `lobby.json`. Returns a warning if it is damaged; its games then come back by their own files."""
        path = hosting_folder() / "lobby.json"
        try:
            old = self._read(path, _Lobby)
            listings = self._listings(old) if old else []
        except UNREADABLE:
            self._recover_games()
            return message(
                "{path} cannot be read, so the lobby has a new link. Games in play keep their seats and invitations. "
                "If you mend the file, the next start takes in the rest.",
                path=shown(path),
            )
        known = {listing.file for listing in self._store.tables.values()} - {""}
        for listing in listings:
            if listing.file not in known:
                self._add(listing)
        if old:
            self._group.link = old.link if self._group.is_first_link else self._group.link
            self._group.address, self._group.port = old.address, old.port
            self._done(path)
        return None

    def _listings(self, old: _Lobby) -> list[Listing]:
        for device, name in old.members.items():
            (person := self._people.on(device)).is_member |= self._group.is_first_link
            self._people.suggest_name(person, name)
            self._store.put(person)
        results = [
            Listing(stage=Stage.FINISHED, file=each.file, invite=self._kept(each.invite), made_at=day, ended_at=day + n)
            for n, each in enumerate(reversed(old.results))
            for day in [datetime.fromisoformat(each.day).timestamp()]
        ]
        return [*results, *(Listing(stage=Stage.PLAYING, file=file) for file in old.games), *map(self._room, old.plans)]

    def _room(self, old: _Plan) -> Listing:
        rules = RULE_SETS.get(old.rules) or load_rules(str(preset_file(old.rules)))
        chairs = [Chair(self._person(chair.device, chair.name), chair.bot) for chair in old.chairs]
        plan = Plan(rules, pinned=old.tribes)
        return Listing(made_at=old.made_at, invite=self._kept(old.invite), chairs=chairs, pace=old.pace, plan=plan)

    def _recover_games(self) -> None:
        """Lists every game whose people all played from browsers, and none at the window."""
        known = {listing.game for listing in self._store.tables.values()}
        with suppress(EthnosError):
            for path in (game.path for game in saved_games()):
                if not (record := summarise(path).record) or (key := game_key(record, path)) in known:
                    continue
                with suppress(EthnosError):
                    old = self._read(links_path(key), _Links)
                    if old and not old.port:  # only the window and the host of one game noted their port here
                        self._add(Listing(stage=Stage.PLAYING, file=file_of(path)))

    def _add(self, listing: Listing) -> None:
        self._group.tables_made = listing.number = self._group.tables_made + 1
        self._store.put(self._group, listing)
        with suppress(EthnosError):
            self.finish(listing)

    def finish(self, listing: Listing) -> None:
        """Fills in a table that is known only by its game's file. Raises `EthnosError` if that cannot be done yet."""
        if listing.file and not listing.game:
            path, summary = find_game(listing)
            if summary.record:
                self.seat(listing, summary.record, game_key(summary.record, path))

    def seat(self, listing: Listing, record: Record, game: str) -> None:
        """Gives the table its game, with the seats that were stored for it. Raises `EthnosError`."""
        old = self._read(links_path(game), _Links)
        listing.game, listing.split_from, listing.chairs = game, record.split_from, chairs_for(record)
        if old:
            is_private, is_result = listing.reach is Reach.PRIVATE, listing.stage is Stage.FINISHED
            for seat, chair in enumerate(listing.chairs):
                if link := old.seats.get(seat):
                    chair.person = self._person(link.device, "" if is_private else record.names[seat])
                    chair.bot, chair.in_browser = None, seat in old.on_phones
                    if is_private or self._group.is_first_link:
                        chair.token, chair.code = link.token, link.code
            listing.invite = old.invite if is_private else listing.invite if is_result else self._kept(old.invite)
            listing.notes = [note for note in old.notes if note.seat in range(len(listing.chairs))]
            listing.pace, listing.address, listing.port = old.pace, old.address, old.port
            self._done(links_path(game))
        if old or listing.reach is not Reach.PRIVATE:
            self._store.put(listing)

    def _person(self, device: str | None, name: str) -> str | None:
        """Each browser is a person of its own, whatever name it gave."""
        if device is None:
            return None
        self._people.suggest_name(person := self._people.on(device), name)
        return person.id

    def _kept(self, invite: str) -> str:
        """An old invitation stays good, unless the group's link has been replaced since."""
        return invite if self._group.is_first_link else new_token()

    def _read(self, path: Path, kind: type[T]) -> T | None:
        """None if there is nothing to take in. Raises `EthnosError`."""
        if path.name in self._group.upgraded or not path.exists():
            return None
        try:
            return converter().structure(parse_json(read_text(path, MOST_BYTES)), kind)
        except UNREADABLE:
            raise EthnosError(message("The host's file {file} cannot be read.", file=path.name)) from None

    def _done(self, path: Path) -> None:
        self._group.upgraded.append(path.name)
        self._store.put(self._group)
