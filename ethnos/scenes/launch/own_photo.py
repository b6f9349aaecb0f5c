"""A player's own photo as the backdrop. A copy is kept, so the original may move."""

from pathlib import Path

from PIL import Image

from ethnos.language import tr
from ethnos.records.disk import FileError, write_picture
from ethnos.records.folders import data_folder
from ethnos.scenes.app import App
from ethnos.state.messages import EthnosError
from ethnos.ui.backdrop import Backdrops
from ethnos.ui.photo import open_photo


def use_photo(app: App, photo: Image.Image | None) -> None:
    """Shows and remembers a new photo, or else shows the remembered one, if there is one."""
    if photo:
        _remember(app, photo)
    elif app.settings.backdrop:
        try:
            photo = open_photo(Path(app.settings.backdrop))
        except EthnosError:
            app.notify(tr("Your backdrop photo can no longer be read. Settings can remove it."), is_trouble=True)
    app.backdrops = Backdrops(photo)


def _remember(app: App, photo: Image.Image) -> None:
    copy = data_folder() / "backdrop.jpg"
    try:
        write_picture(copy, photo, "JPEG")
    except FileError:
        app.notify(tr("The backdrop could not be remembered."), is_trouble=True)
    else:
        app.change_settings(backdrop=str(copy))
