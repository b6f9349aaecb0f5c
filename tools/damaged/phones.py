"""What a phone sends, and the file that keeps its link. No socket is opened."""

import json
import random
from functools import cache
from pathlib import Path

import cattrs
from attrs import evolve

from benchmarks.scratch import scratch_home
from ethnos.hosting.frames import FrameWriter
from ethnos.hosting.links import Link, Links, links_path, load_links, save_links
from ethnos.hosting.messages import Hello, MalformedError, Play, Tap, Viewport, read_message
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.records.disk import write_atomically
from ethnos.records.reader import parse_record
from ethnos.records.replay import Replay, replay
from ethnos.scenes.phone.screen import PhoneScreen
from ethnos.scenes.phone.seat import PhoneSeat
from ethnos.state.messages import EthnosError, message
from tools.damaged.files import damaged_move, sample_records
from tools.damaged.text import encoded, with_a_wrong_value, with_typos

UPRIGHT = Viewport(390, 844, 3)
SIDES = [0, 1, 7, 99, 240, 320, 390, 568, 844, 1024, 1366, 4000, 20_000]
DENSITIES = [0.1, 0.5, 1, 1.33, 2.625, 3, 20]
LINKS = Links({0: Link("t" * 22, "BCDFG", "0" * 32), 2: Link("u" * 22, "HJKLM")}, [0], "127.0.0.1", 8000)


@cache
def game_under_way() -> Replay:
    record = parse_record(sample_records()[0])
    players = tuple(evolve(seat, bot=None) for seat in record.players)
    return replay(evolve(record, players=players, moves=record.moves[:40]))


def seated_phone() -> PhoneSeat:
    game = game_under_way()
    phone = PhoneSeat(Match(game), game.final.turn, Worker())
    phone.take_seat()
    return phone


@cache
def first_screen() -> PhoneScreen:
    return PhoneScreen(seated_phone(), UPRIGHT)


def damaged_message(chance: random.Random) -> bytes:
    screen = first_screen()
    room = {"width": chance.choice(SIDES), "height": chance.choice(SIDES), "density": chance.choice(DENSITIES)}
    position = {"position": screen.frame.position}
    sent = chance.choice(
        [
            {"type": "hello", "device": "0" * 32, "link": "t" * 22, "code": "bcd fg", **room},
            {"type": "viewport", **room},
            {"type": "tap", "name": chance.choice(list(screen.actions)), **position},
            {"type": "play", "move": damaged_move(chance).decode(), **position},
        ]
    )
    whole = json.dumps(sent)
    return chance.choice([whole, json.dumps(with_a_wrong_value(sent, chance)), with_typos(whole, chance)]).encode()


def use_message(path: Path) -> None:
    """A message that is understood is acted on, and the phone's next screen is painted."""
    phone, viewport = seated_phone(), UPRIGHT
    try:
        sent = read_message(path.read_bytes())
    except MalformedError:
        raise EthnosError(message("Not a message of the page.")) from None
    match sent:
        case Hello():
            viewport = sent.viewport
            assert {LINKS.seat_with_token(sent.link), LINKS.seat_with_code(sent.code)} <= {0, None}
        case Viewport():
            viewport = sent
        case Tap(name):
            if action := PhoneScreen(phone, viewport).actions.get(name):
                action()
        case Play(move, position):
            phone.play(move, position)
    FrameWriter().text(PhoneScreen(phone, viewport).frame)


def damaged_links(chance: random.Random) -> bytes:
    whole = json.dumps(cattrs.unstructure(LINKS))
    damaged = (
        with_typos(whole, chance)
        if chance.random() < 0.5
        else json.dumps(with_a_wrong_value(json.loads(whole), chance))
    )
    return encoded(damaged, chance)


def use_links(path: Path) -> None:
    with scratch_home():
        write_atomically(links_path("game"), path.read_bytes())
        links = load_links("game")
        assert links.seat_with_token("wrong") is links.seat_with_code("wrong") is links.seat_of_device("f" * 32) is None
        save_links("game", links)
        assert load_links("game") == links
    if links == Links():
        raise EthnosError(message("The phones get new links."))
