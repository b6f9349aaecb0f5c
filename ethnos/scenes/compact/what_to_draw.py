"""All that goes into one picture of a phone's screen. It is taken from the scene that a large screen would paint."""

from collections.abc import Callable, Sequence
from functools import partial

from attrs import evolve

from ethnos.hosting.frames import Element
from ethnos.language import tr
from ethnos.scenes.compact.blocks import PaneCanvas
from ethnos.scenes.compact.phone import Phone, Tab
from ethnos.scenes.forms import html
from ethnos.scenes.guest.app import GuestApp
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.learn.tutorial.guide import Guide
from ethnos.scenes.play.answers import WIZARD_DRAW
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table.layout import table_layout
from ethnos.scenes.table.log import LogEntry, whole_journal
from ethnos.scenes.table.marks import mark_hint
from ethnos.scenes.table.names import Crown
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.legal import refusal
from ethnos.state.moves import DRAW, Move, Place
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD
from ethnos.ui.spots import Action, SpotName, Tip, spot_named

PhoneScene = PlayScene | ViewerScene | FindingScene | HostedResult


class PhonePicture:
    """The modules that paint take no card from anywhere else."""

    def __init__(self, app: GuestApp, scene: PhoneScene, phone: Phone, touch: int) -> None:
        self.app, self.scene, self.phone, self.touch = app, scene, phone, touch
        self.table, self.journal, self.moves_made = _table_of(app, scene)
        self.view, self.seating = self.table.view, self.table.seating
        self.seat = scene.seat if isinstance(scene, HostedResult) else self.view.seat
        self.play = play = scene if isinstance(scene, PlayScene) else None
        self.hosted = scene if isinstance(scene, HostedScene) else None
        self.guide = play.coach if play and isinstance(play.coach, Guide) else None
        self.session = session = play.hand.session if play else None
        self.is_to_move = play is not None and play.screen.mover is not None
        self.last_own_move = play.last_seen() if play else self.moves_made - 1
        self.preview, self.hint = (session.preview, session.hint) if session else (None, None)
        answers = self.view.legal_moves if self.is_to_move else ()
        self.places = [move.kingdom for move in answers if isinstance(move, Place)]

    def action(self, move: Move) -> Action | None:
        """None unless the phone may make this move now."""
        may_move = self.is_to_move and not self.phone.is_asking
        return partial(self._make, move) if may_move and not refusal(self.view, self.view.hand, move) else None

    def _make(self, move: Move) -> None:
        if self.play:
            self.play.attempt(move)
            if self.play.screen.mover is not None:  # with a question to answer
                self.phone.tab = Tab.TURN

    def reading(self, name: str, title: str, parts: Callable[[], Sequence[Element]]) -> Action:
        """An action that opens a sheet to read."""
        return partial(self.app.sheets.append, lambda: html.to_read(name, title, parts(), self.app.close_sheet))

    def explaining(self, tip: Callable[[], Tip]) -> Action:
        def explain() -> None:
            told = tip()
            parts = html.box("column", html.picture(told.picture) if told.picture else None, html.listed(told.lines))
            self.reading("answer", told.title or tr("About"), lambda: [parts])()

        return explain

    def thing(
        self,
        canvas: PaneCanvas,
        name: SpotName,
        label: str,
        rect: Rect,
        action: Action | None,
        tip: Callable[[], Tip],
        keys: Sequence[str] = (),
        pressed: bool | None = None,
    ) -> None:
        """Something that a tap plays or picks. While the player is asking, or only looking, a tap explains it."""
        if self.phone.is_asking or self.seat is None or not self.play:
            canvas.control(f"about {name}", label, rect, self.explaining(tip), keys=keys)
        else:
            canvas.control(name, label, rect, action, pressed, keys)

    def is_hinted(self, move: Move) -> bool:
        return self.hint is not None and self.hint.move == move

    def mark(self, canvas: PaneCanvas) -> None:
        """Points out, on a pane that has been painted, whatever a hint, a review or a lesson speaks of."""
        if self.hint:
            mark_hint(canvas, self.view, self.hint)
        if isinstance(self.scene, FindingScene):
            self.scene.mark(canvas, self.view)
        if not self.guide:
            return
        for name in self.guide.shown():
            if (spot := spot_named(canvas.spots, name)) and not spot.shape:
                canvas.frame(spot.rect, GOLD)
        target = click.spot if (click := self.guide.click) else None
        target = "leader" if isinstance(target, Crown) else DRAW if target == WIZARD_DRAW else target
        if spot := spot_named(canvas.spots, target):
            canvas.frame(spot.rect, GOLD)
            canvas.paste_centred("ui/pointer_down", (spot.rect.centre[0], max(6, spot.rect.y)))


def _table_of(app: GuestApp, scene: PhoneScene) -> tuple[TablePicture, list[LogEntry], int]:
    """With its whole log, and the number of moves that have been made on it."""
    if isinstance(scene, HostedResult):
        game, layout = scene.game, table_layout(app.size, len(scene.seating.names))
        table = TablePicture(scene.view, scene.seating, layout, sums=app.settings.show_standings)
        return table, whole_journal(game.record, game.states[0], game.events), len(game.moves)
    table = evolve(scene.picture(), attempt=None, swaps=())
    if isinstance(scene, PlayScene):
        return table, scene.journal, len(scene.match.moves)
    return table, scene.journal, scene.playback.position if isinstance(scene, ViewerScene) else scene.number - 1
