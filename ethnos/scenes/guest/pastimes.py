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

    def way(label: str, icon: str, go: Action, needs_name: bool = False) -> Element:
        def act() -> None:
            if needs_name or app.visitor.fields.get("name", "").strip():  # so that it need not be typed again
                named_person(app.host, app.visitor)
                app.follow_settings()
            go()

        return html.button(icon, [html.picture(icon), html.text(label)], act)

    large = [
        way(tr("Lessons"), "ui/quill", app.go.lessons),
        way(tr("Codex"), "ui/book", app.go.codex),
        way(tr("Trials"), "ui/flame", lambda: TrialsScene(app).open(), needs_name=True),
    ]
    tiles = [
        way(tr("Tutorial"), "ui/hint", app.go.tutorial),
        *([] if app.paint_inset else large),
        way(tr("Daily deal"), "ui/dice", lambda: DailyScene(app).open(), needs_name=True),
        way(tr("Hall of fame"), "ui/score", lambda: app.push(HallScene(app))),
        way(tr("Settings"), "ui/gear", app.go.settings),
    ]
    elsewhere = html.text(tr("A larger screen also has lessons, the codex and the trials."), "quiet")
    return [html.box("tiles", *tiles, name="pastimes"), *([elsewhere] if app.paint_inset else [])]
