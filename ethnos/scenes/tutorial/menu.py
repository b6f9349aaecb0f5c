"""The way into the tutorial."""

from ethnos.language import tr
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.state.messages import message
from ethnos.ui.widgets import Button


def open_tutorial(app: App) -> None:
    def buttons() -> list[Button]:
        return [Button("codex", tr("Codex"), app.open_codex, "ui/book"), Button("close", tr("Close"), app.pop)]

    app.push(Menu(app, message("Learn to play"), buttons))
