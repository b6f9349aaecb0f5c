"""What a page sends, and the file in which earlier releases kept its link. No socket is opened."""

import json
import random
from functools import cache
from pathlib import Path

from attrs import evolve

from benchmarks.scratch import scratch_home
from benchmarks.venue import Handset, Venue
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.messages import Heartbeat, Hello, MalformedError, read_message
from ethnos.hosting.upgrade import links_path
from ethnos.hosting.writer import FrameWriter
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.records.disk import write_atomically
from ethnos.records.reader import parse_record
from ethnos.records.replay import Replay, replay
from ethnos.state.messages import EthnosError, message
from tools.damaged.files import sample_records
from tools.damaged.text import encoded, with_a_wrong_value, with_typos

SIDES = [0, 1, 7, 99, 240, 320, 390, 568, 844, 1024, 1366, 4000, 20_000]
DENSITIES = [0.1, 0.5, 1, 1.33, 2.625, 3, 20]
LINKS = {
    "seats": {"0": {"token": "t" * 22, "code": "BCDFG", "device": "0" * 32}, "2": {"token": "u" * 22, "code": "HJKLM"}},
    "on_phones": [0],
    "address": "127.0.0.1",
    "port": 8000,
}


@cache
def game_under_way() -> Replay:
    record = parse_record(sample_records()[0])
    players = tuple(evolve(seat, bot=None) for seat in record.players)
    return replay(evolve(record, players=players, moves=record.moves[:40]))


def open_pages() -> list[Handset]:
    """In the lobby, at a table that has not started, and in a game."""
    game, venue = game_under_way(), Venue(has_lobby=True)
    planner, link = (
        Handset(venue, venue.lobby.group.link),
        venue.hold(Match(game)).listing.chairs[game.final.turn].token,
    )
    planner.tap("new table", name="Ana")
    pages = [Handset(venue, venue.lobby.group.link), planner, Handset(venue, link).read_on()]
    venue.pause(1)
    return pages


@cache
def names_on_offer() -> list[str]:
    with scratch_home():
        names = [control.name for page in open_pages() for control in page.controls]
    return [name for name in names if not any(map(str.isdigit, name))]  # links and addresses differ from run to run


def damaged_message(chance: random.Random) -> bytes:
    room = {"width": chance.choice(SIDES), "height": chance.choice(SIDES), "density": chance.choice(DENSITIES)}
    fields = {"name": with_typos("Bruno", chance), "rules": "conquest", "pace": "days", "level": "smart"}
    sent = chance.choice(
        [
            {"type": "hello", "device": "0" * 32, "link": "t" * 22, "languages": "pt-BR,en", **room},
            {"type": "viewport", **room},
            *[{"type": "tap", "name": chance.choice(names_on_offer()), "position": 4, "fields": fields}] * 2,
        ]
    )
    whole = json.dumps(sent)
    return chance.choice([whole, json.dumps(with_a_wrong_value(sent, chance)), with_typos(whole, chance)]).encode()


def use_message(path: Path) -> None:
    """A message that is understood is acted on, as if from each kind of page, and the next screen is painted."""
    try:
        sent = read_message(path.read_bytes())
    except MalformedError:
        raise EthnosError(message("Not a message of the page.")) from None
    with scratch_home():
        for page in open_pages():
            if isinstance(sent, Hello):
                page.close()
            if not isinstance(sent, Heartbeat):
                page.venue.post(page, sent)
            FrameWriter().text(page.showing)
        page.venue.lobby.close()


def damaged_links(chance: random.Random) -> bytes:
    whole = json.dumps(LINKS)
    damaged = (
        with_typos(whole, chance)
        if chance.random() < 0.5
        else json.dumps(with_a_wrong_value(json.loads(whole), chance))
    )
    return encoded(damaged, chance)


def use_links(path: Path) -> None:
    with scratch_home():
        write_atomically(links_path("game"), path.read_bytes())
        game, lobby = game_under_way(), Lobby(Worker(), is_group=False)
        listing = lobby.listing_for(Match(evolve(game, record=evolve(game.record, id="game"))))
        assert all(len(chair.token) >= 16 for chair in listing.chairs)
        lobby.close()
        assert links_path("game").read_bytes() == path.read_bytes()
    if lobby.warnings:
        raise EthnosError(lobby.warnings[0])
