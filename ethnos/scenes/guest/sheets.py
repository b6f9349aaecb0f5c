"""The sheets of HTML that lie over a hosted table, on either layout."""

from collections.abc import Iterable
from functools import partial

from ethnos.hosting.frames import Element
from ethnos.hosting.table import HostedTable
from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.forms import html
from ethnos.scenes.forms.table_menu import menu_parts
from ethnos.scenes.guest.teaching import introduction_parts, phone_keys
from ethnos.scenes.people.trials import goal_lines
from ethnos.scenes.table.log import LogEntry
from ethnos.state.view import View
from ethnos.ui.spots import Action, Line


def told(app: App, name: str, title: str, journal: Iterable[LogEntry]) -> Element:
    return html.to_read(
        name, title, [html.listed(Line(say(entry.text), entry.icon) for entry in journal)], app.close_sheet
    )


def how_to_play(app: App, view: View) -> Element:
    def done() -> None:
        app.close_sheet()
        app.change_settings(how_to_play_read=True)

    return html.to_read("INTRODUCTION", tr("How to play"), introduction_parts(view, on_phone=app.is_phone), done)


def menu(app: App, table: HostedTable) -> Element:
    def leading(name: str, label: str, go: Action) -> Element:
        def act() -> None:
            app.close_sheet()
            go()

        return html.button(name, label, act)

    is_on = not app.settings.muted
    turn = partial(app.change_settings, muted=is_on)
    face = [html.picture("ui/switch_on" if is_on else "ui/switch_off"), html.text(tr("Sound"))]
    own = [
        html.button("sound", face, turn, "switch", pressed=str(is_on).lower()),
        leading("settings", tr("Settings"), app.go.settings),
        None if app.is_phone else leading("keys", tr("Keys"), app.go.keys),
    ]
    body = [
        *html.lines(goal_lines(table.match.record.challenge)),
        html.box("row", *own),
        *menu_parts(app.host, table, app.visitor, app.close_sheet),
        phone_keys() if app.is_phone else None,
    ]
    close = html.button("close", tr("Back to the game"), app.close_sheet, "primary way-out")
    return html.sheet("MENU", tr("Menu"), body, [close])
