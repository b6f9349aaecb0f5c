"""The menu that Escape opens during a game."""

from functools import partial

from ethnos.language import say, tr
from ethnos.match.match import Match
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.people.trials import goal_lines
from ethnos.scenes.play.seats import SeatsScene
from ethnos.scenes.secrets import behind_secrets
from ethnos.state.messages import message
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button


def game_menu(app: App, match: Match, over_a_review: bool) -> Menu:
    def back_to_review() -> None:
        app.pop()
        app.pop()

    def use_phones() -> None:
        app.pop()
        app.go.phones()

    def copy_seed() -> None:
        behind_secrets(app, match.keeps_secrets, match.open_secrets, partial(app.copy_seed, match.record.seed))

    def buttons() -> list[Button]:
        saving = say(match.save_warning) if match.save_warning else tr("The game is saved after every move.")
        return [
            Button("resume", tr("Back to the game"), app.pop, keys=(MAIN_KEY,)),
            Button("review", tr("Back to the review"), back_to_review, "ui/hint")
            if over_a_review
            else Button("phones", tr("Use phones"), use_phones, "phone/icon"),
            Button("seats", tr("Hand a seat to a bot"), lambda: app.push(SeatsScene(app, match)), "ui/bot"),
            Button("settings", tr("Settings"), app.go.settings, "ui/gear"),
            Button("keys", tr("Keys"), app.go.keys, "ui/keys"),
            Button("copy seed", tr("Copy the seed"), copy_seed, "ui/copy"),
            Button("title", tr("Leave for the title"), app.go.title, tip=saving),
            Button("quit", tr("Quit"), app.go.quit, tip=saving),
        ]

    return Menu(app, message("Paused"), buttons, partial(goal_lines, match.record.challenge))
