"""Asking before the hands or the deck of an unfinished game are given away, or a hint is."""

from ethnos.language import say, tr
from ethnos.match.seat import SeatSession
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Confirm
from ethnos.ui.spots import Action
from ethnos.ui.widgets import Button


def behind_secrets(app: App, are_kept: bool, open_them: Action, then: Action) -> None:
    """Does `then`, which gives secrets away. If they `are_kept`, it first asks, and has them marked as opened."""

    def agreed() -> None:
        open_them()
        then()

    if not are_kept:
        then()
        return
    text = tr(
        "This game is not over, and this gives away its hands or its deck. "
        "The game will show for good that it was opened, and will not count in the statistics."
    )
    app.push(Confirm(app, tr("Open its secrets?"), text, tr("Open them"), agreed, is_risky=True))


def behind_hint_cost(app: App, session: SeatSession) -> None:
    """Asks for a hint, once the player has agreed to whatever it costs."""
    if cost := session.match.hint_cost(session.seat):
        app.push(Confirm(app, tr("Take a hint?"), say(cost), tr("Take it"), session.ask_for_hint, is_risky=True))
    else:
        session.ask_for_hint()


def opened_sign(record: Record) -> list[Button]:
    tip = tr("The secrets of this game were opened before it was over.")
    return [Button("opened", "", None, "ui/opened", tip=tip)] if record.secrets_opened else []
