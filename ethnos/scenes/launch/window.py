"""The ways in from the command line: open a window on a scene, or draw a table without one."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

from attrs import evolve
from PIL import Image

from ethnos.language import say, tr
from ethnos.match.match import Match
from ethnos.match.worker import BackgroundWorker
from ethnos.records.disk import FileError, write_picture
from ethnos.records.folders import data_folder
from ethnos.records.record import Record
from ethnos.records.replay import Replay, replay
from ethnos.records.settings import Settings, damaged_setting, load_settings, set_aside_unreadable_settings
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Dialog
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.launch.opening import open_window
from ethnos.scenes.play.scene import shared_table
from ethnos.state.messages import EthnosError
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.geometry import Size
from ethnos.ui.photo import open_photo
from ethnos.ui.platform import Platform


def open_title(backdrop: Path | None = None) -> int:
    return _run(lambda app: app.go.title(), backdrop)


def open_game(record: Record, backdrop: Path | None = None) -> int:
    return _run(lambda app: app.go.game(record), backdrop)


def open_replay(game: Replay, path: Path) -> int:
    return _run(lambda app: app.go.watch(game, path=path), None)


def screenshot(game: Replay, move: int, size: Size) -> Image.Image:
    """The table after that many moves, as the player to move sees it."""
    record = game.record
    people = tuple(evolve(seat, bot=None) for seat in record.players)
    app = App(Platform(), Settings(), Navigator)
    app.show(
        shared_table(
            app, Match(replay(evolve(record, players=people, handovers=(), moves=record.moves[:move], open_hands=True)))
        )
    )
    return picture(app, size)


def picture(app: App, size: Size) -> Image.Image:
    """What a window of this size would show."""
    canvas, scale = app.fit(size)
    app.resize(canvas)
    return enlarged(app.frame(), scale, size)


def _run(begin: Callable[[App], object], backdrop: Path | None) -> int:
    photo = open_photo(backdrop) if backdrop else None
    window = open_window(load_settings().window)
    unreadable = set_aside_unreadable_settings()
    app = App(window.platform, load_settings(), Navigator, BackgroundWorker())
    try:
        use_photo(app, photo)
        if app.settings.fullscreen:
            app.platform.set_fullscreen(True)
        begin(app)
        if unreadable:
            app.push(Dialog(app, tr("Settings"), say(unreadable)))
        elif damaged := damaged_setting():
            app.notify(say(damaged), is_trouble=True)
        window.run_stage(app, app.fit)
        app.change_settings(window=window.note_place())
    finally:
        for warning in app.go.close():
            print(say(warning), file=sys.stderr)
        app.worker.close()
        window.close()
    return 0


def enlarged(frame: Image.Image, scale: float, window: Size) -> Image.Image:
    """Up to the next whole scale by nearest neighbour, then down smoothly, so that all pixels look the same size."""
    whole = math.ceil(scale)
    large = frame.resize((frame.width * whole, frame.height * whole), Image.Resampling.NEAREST)
    if whole == scale:
        return large.crop((0, 0, *window))
    shrink = whole / scale
    return large.transform(window, Image.Transform.AFFINE, (shrink, 0, 0, 0, shrink, 0), Image.Resampling.BILINEAR)


def use_photo(app: App, photo: Image.Image | None) -> None:
    """Shows a new photo and keeps a copy, since the original may move; or else shows the one that was kept."""
    if photo:
        _remember_photo(app, photo)
    elif app.settings.backdrop:
        try:
            photo = open_photo(Path(app.settings.backdrop))
        except EthnosError:
            app.notify(tr("Your backdrop photo can no longer be read. Settings can remove it."), is_trouble=True)
    app.backdrops = Backdrops(photo)


def _remember_photo(app: App, photo: Image.Image) -> None:
    copy = data_folder() / "backdrop.jpg"
    try:
        write_picture(copy, photo, "JPEG")
    except FileError:
        app.notify(tr("The backdrop could not be remembered."), is_trouble=True)
    else:
        app.change_settings(backdrop=str(copy))
