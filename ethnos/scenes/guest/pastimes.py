"""The lobby's ways into the window's other scenes."""

from ethnos.hosting.frames import Element
from ethnos.language import tr
from ethnos.scenes.forms import html
from ethnos.scenes.forms.questions import named_person
from ethnos.scenes.guest.app import GuestApp
from ethnos.scenes.people.daily import DailyScene
from ethnos.scenes.people.hall import HallScene
from ethnos.scenes.people.trials import TrialsScene
from ethnos.ui.spots import Action


def pastimes(app: GuestApp) -> list[Element]:
    """Those that lead to a game need a name. A phone has no room for the codex's puzzles or the trials' map."""

    def named(go: Action) -> Action:
        def act() -> None:
            named_person(app.host, app.visitor)
            app.follow_settings()
            go()

        return act

    def tutorial() -> None:
        (named(app.go.tutorial) if app.visitor.fields.get("name", "").strip() else app.go.tutorial)()

    ways: list[tuple[str, str, Action]] = [
        (tr("Tutorial"), "ui/hint", tutorial),
        (tr("Daily deal"), "ui/dice", named(lambda: DailyScene(app).open())),
        (tr("Hall of fame"), "ui/score", lambda: app.push(HallScene(app))),
        (tr("Settings"), "ui/gear", app.go.settings),
    ]
    if not app.paint_inset:
        ways[1:1] = [
            (tr("Lessons"), "ui/quill", app.go.lessons),
            (tr("Codex"), "ui/book", app.go.codex),
            (tr("Trials"), "ui/flame", named(lambda: TrialsScene(app).open())),
        ]
    tiles = (html.button(icon, [html.picture(icon), html.text(label)], go) for label, icon, go in ways)
    return [html.box("tiles", *tiles, name="pastimes")]
