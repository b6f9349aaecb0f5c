"""The menu that Escape opens during a game."""

from functools import partial

from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.state.messages import Message, message
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button


def game_menu(app: App, seed: str, save_warning: Message | None, over_a_review: bool) -> Menu:
    def back_to_review() -> None:
        app.pop()
        app.pop()

    def buttons() -> list[Button]:
        saving = say(save_warning) if save_warning else tr("The game is saved after every move.")
        return [
            Button("resume", tr("Back to the game"), app.pop, keys=(MAIN_KEY,)),
            *([Button("review", tr("Back to the review"), back_to_review, "ui/hint")] if over_a_review else []),
            Button("settings", tr("Settings"), app.go.settings, "ui/gear"),
            Button("keys", tr("Keys"), app.go.keys, "ui/keys"),
            Button("copy seed", tr("Copy the seed"), partial(app.copy_seed, seed), "ui/copy"),
            Button("title", tr("Leave for the title"), app.go.title, tip=saving),
            Button("quit", tr("Quit"), app.host.close, tip=saving),
        ]

    return Menu(app, message("Paused"), buttons)
