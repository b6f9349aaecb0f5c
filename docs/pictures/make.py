"""Makes the README's pictures with the game's own scenes: `uv run python docs/pictures/make.py`."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve
from PIL import Image, ImageDraw

import ethnos
from benchmarks.venue import Handset, Venue, pixels
from ethnos.bots import make_bot
from ethnos.match.match import Match
from ethnos.match.selection import slots
from ethnos.people.names import KNIGHTS
from ethnos.records.folders import HOME_VARIABLE
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import Settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.launch.window import picture
from ethnos.scenes.play.scene import shared_table
from ethnos.state.bands import marker_targets
from ethnos.state.cards import Dragon, Tribe
from ethnos.state.moves import DRAW, Band
from ethnos.state.prizes import marker_change
from ethnos.ui.palette import INK, SLATE
from ethnos.ui.platform import Platform

FOLDER = Path(__file__).parent
SIZE = (1280, 720)
FRAME_MILLISECONDS = 60
PLAYERS = tuple(
    Seat(name, portrait=face) for name, face in zip(("Ana", "Bruno", "Clara", "Davi"), KNIGHTS, strict=False)
)
TRIBES = (Tribe.DWARF, Tribe.GIANT, Tribe.MERFOLK, Tribe.MINOTAUR, Tribe.ORC, Tribe.TROLL)


def is_worth_showing(state: ethnos.State, move: ethnos.Move) -> bool:
    """A large band whose marker gains Glory and that gives cards away, on a busy table, just before a Dragon."""
    if not isinstance(move, Band) or not marker_targets(state, state.turn, move):
        return False
    if marker_change(state, state.turn, marker_targets(state, state.turn, move)[0]).glory <= 0:
        return False
    plain_leader = move.leader.tribe is not Tribe.MERFOLK
    busy = state.is_last_age and len(state.display) >= 4 and len(state.hand) >= move.size + 2 >= 6
    return plain_leader and busy and len(state.dragons) < 2 and isinstance(state.deck[0], Dragon)


def find_moment() -> tuple[Record, Band]:
    bot = make_bot("wanderer", "pictures")
    for seed in count():
        record = Record(str(seed), PLAYERS, tribes=TRIBES, open_hands=True)
        state, moves = record.start(), []
        while not state.is_over:
            move = bot.choose(ethnos.view(state, state.turn))
            if isinstance(move, Band) and is_worth_showing(state, move):
                return evolve(record, moves=tuple(moves)), move
            state, _ = ethnos.play(state, move)
            moves.append(str(move))
    raise AssertionError


def film(app: App, frames: list[Image.Image], until: Callable[[int], bool]) -> None:
    for frame in count():
        if until(frame):
            return
        frames.append(picture(app, SIZE))
        app.update(FRAME_MILLISECONDS / 1000)


def table_and_phone(app: App, record: Record, band: Band) -> Image.Image:
    """Everyone plays from a phone, and the mover's has the band picked."""
    match, venue = Match(replay(evolve(record, open_hands=False))), Venue()
    table = venue.hold(match)
    phone = [Handset(venue, table.listing.chairs[seat].token) for seat in match.people][match.view(None).turn]
    phone.read_on().tap(*map(str, band.cards))
    app.show(shared_table(app, match))
    screen = Image.new("RGB", (292, 498), INK)
    for pane in phone.frame.panes:
        shown = pixels(pane.drawn, pane.size)
        screen.paste(shown.resize((pane.place.w, shown.height * pane.place.w // shown.width)), pane.place.corner)

    image = Image.new("RGBA", (984, 530))
    for shown, (x, y), bezel in ((picture(app, (640, 360)), (6, 85), (6, 6)), (screen, (684, 16), (8, 16))):
        case = (x - bezel[0], y - bezel[1], x + shown.width + bezel[0] - 1, y + shown.height + bezel[1] - 1)
        ImageDraw.Draw(image).rounded_rectangle(case, bezel[1], INK, SLATE, width=2)
        image.paste(shown, (x, y))
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


def main() -> None:
    app = App(Platform(), Settings(), Navigator)
    record, band = find_moment()
    table = shared_table(app, Match(replay(record)))
    app.show(table)
    for name, sums in (("sums", True), ("table", False)):
        app.change_settings(show_standings=sums)
        picture(app, SIZE).save(FOLDER / f"{name}.png", optimize=True)
    frames: list[Image.Image] = []
    film(app, frames, lambda frame: frame == 10)
    for slot in slots(band.cards):
        table.selection.toggle(slot)
        app.repaint()
        film(app, frames, lambda frame: frame == 6)
    for move in (band, DRAW):
        film(app, frames, lambda frame: frame == 14)
        table.attempt(move)
        film(app, frames, lambda _: table.animator.beat is None)
    film(app, frames, lambda frame: frame == 14)
    frames[0].save(FOLDER / "turn.gif", save_all=True, append_images=frames[1:], duration=FRAME_MILLISECONDS, loop=0)
    table_and_phone(app, record, band).save(FOLDER / "phones.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = home
        main()
