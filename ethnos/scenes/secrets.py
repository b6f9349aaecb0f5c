"""Asking before the hands or the deck of an unfinished game are given away, and before a player gets help."""

from ethnos.language import say, tr
from ethnos.match.driver import hand_to_bot
from ethnos.match.match import Match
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


def behind_handover_cost(app: App, match: Match, seat: int) -> None:
    """Hands a seat to a bot, once whoever asks has agreed to what it costs that seat's person."""
    cost = match.handover_cost(seat)

    def agreed() -> None:
        if match.handover_cost(seat) == cost:
            hand_to_bot(match, seat)
        else:  # play went on behind the question, and another rule applies now
            behind_handover_cost(app, match, seat)

    if cost:
        app.push(Confirm(app, tr("Hand a seat to a bot"), say(cost), tr("Hand to a bot"), agreed, is_risky=True))
    else:
        hand_to_bot(match, seat)


def opened_sign(record: Record) -> list[Button]:
    tip = tr("The secrets of this game were opened before it was over.")
    return [Button("opened", "", None, "ui/opened", tip=tip)] if record.secrets_opened else []
