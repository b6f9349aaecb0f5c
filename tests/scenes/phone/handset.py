"""A phone with no browser and no socket: its screens are painted and tapped directly."""

from attrs import evolve

from ethnos.hosting.messages import Viewport
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.match.worker import Worker
from ethnos.records.replay import replay
from ethnos.scenes.phone.screen import PhoneScreen
from ethnos.scenes.phone.seat import PhoneSeat

USUAL = Viewport(390, 664, 3)


def match_on_phones(record, moves=None):
    match = Match(replay(evolve(record, moves=record.moves[:moves])))
    for seat in match.people:
        match.hand_over(seat, Control.PHONE)
    return match


class Handset:
    def __init__(self, match, seat=None, viewport=USUAL):
        """By default, the phone of the seat to move."""
        self.match, self.viewport, match.connected = match, viewport, match.people
        self.phone = PhoneSeat(MatchDriver(match, Worker()).seats[match.view(None).turn if seat is None else seat])
        match.watchers.append(self.phone.follow)

    @property
    def screen(self):
        self.phone.session.take_hint()
        return PhoneScreen(self.phone, self.viewport)

    @property
    def buttons(self):
        return [button for pane in self.screen.frame.panes for button in pane.buttons]

    @property
    def moves(self):
        return [button.move for button in self.buttons if button.move]

    @property
    def text(self):
        return " ".join(pane.text for pane in self.screen.frame.panes)

    def tap(self, *names):
        """By name, label or move; or by card, one that is not picked yet."""
        for name in names:
            found = [b for b in self.buttons if name in (b.name, b.label, b.move) or (name == b.card and not b.pressed)]
            assert found and found[0].enabled, f"no {name!r} among {[button.name for button in self.buttons]}"
            self.phone.notice = None
            if found[0].move:
                self.phone.play(found[0].move, self.match.version)
            else:
                self.screen.actions[found[0].name]()
