"""What the table says about a match: the prompt, the players' badges, and its warning signs."""

from functools import partial

from ethnos.language import say, tr
from ethnos.match.match import Control, Match
from ethnos.match.viewpoint import Viewpoint
from ethnos.scenes.app import App
from ethnos.scenes.play.prompts import phone_prompt, question_prompt
from ethnos.scenes.secrets import behind_handover_cost, opened_sign
from ethnos.scenes.table.prompt import Prompt
from ethnos.ui.palette import AQUA
from ethnos.ui.widgets import Button


def turn_prompt(match: Match, screen: Viewpoint) -> Prompt:
    seat = match.to_move
    if screen.peek_stays:
        return Prompt(seat, tr("The corner stays open until you move, or press X."), AQUA)
    if screen.peeking is not None:
        return Prompt(seat, tr("{name} is peeking.", name=match.record.names[screen.peeking]), AQUA)
    if match.control_to_move in (Control.BOT, Control.SCRIPT):
        return Prompt(seat, tr("Thinking…"))
    if match.control_to_move is Control.PHONE and screen.runs_the_bots:
        return Prompt(seat, phone_prompt(match.view(None), seat in match.away))
    if seat is not None and screen.mover is None:
        name = match.record.names[seat]
        away = tr("It is {name}'s turn, and they are away.", name=name)
        return Prompt(seat, away if seat in match.away else tr("It is {name}'s turn.", name=name))
    return Prompt(seat, question_prompt(match.view(None)))


def badges(match: Match, looking: int | None) -> tuple[tuple[int, str], ...]:
    """An eye for the seat whose hand is on show, who has taken hints, and whether each phone is in touch."""
    phones = [(seat, "phone/gone" if seat in match.away else "phone/icon") for seat in match.seats_of(Control.PHONE)]
    hints = [(seat, "ui/hint") for seat in match.record.hinted]
    return (*hints, *phones) if looking is None else (*hints, *phones, (looking, "ui/eye"))


def signs(app: App, match: Match) -> list[Button]:
    buttons = opened_sign(match.record)
    if (seat := match.to_move) is not None and seat in match.away:
        buttons += [
            Button("play here", tr("Play here"), partial(match.hand_over, seat, Control.SCREEN), "ui/human"),
            Button("stand in", tr("Hand to a bot"), partial(behind_handover_cost, app, match, seat), "ui/bot"),
        ]
    if warning := match.save_warning:
        buttons.append(Button("save", "", match.save, "ui/warning", tip=say(warning), chosen=True))
    return buttons
