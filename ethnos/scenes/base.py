"""What every scene has in common."""

from ethnos.scenes.app import App
from ethnos.state.rules import CLASSIC, Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.screen import Screen


class Scene(Screen):
    def __init__(self, app: App) -> None:
        self.app = app

    def back(self) -> None:
        if len(self.app.screens) > 1:
            self.app.pop()
        else:
            self.app.go.title()

    def paint_backdrop(self, canvas: Canvas, name: str = "table") -> None:
        canvas.paste_centred(self.app.backdrops.get(name, canvas.rect.size), canvas.rect.centre)

    def rules_in_force(self) -> tuple[Rules, int] | None:
        """The rules and the number of players, if this scene is about one game."""
        return None


def rules_on_show(app: App) -> tuple[Rules, int]:
    """Those of the nearest scene that has any, or else four-player Classic."""
    found = (screen.rules_in_force() for screen in reversed(app.screens) if isinstance(screen, Scene))
    return next(filter(None, found), (CLASSIC, 4))
