"""What must hold after every input: a way on, a legal game that is safe on disk, and no secret card in the frame."""

from collections import Counter
from weakref import WeakKeyDictionary

from PIL import Image

from ethnos.records.library import saved_games
from ethnos.records.replay import Replay, replay
from ethnos.records.writer import record_text
from ethnos.scenes.app import App
from ethnos.scenes.guest.table import HostedScene
from ethnos.scenes.learn.codex.scene import CodexScene
from ethnos.scenes.online.lobby_scene import FormSheet
from ethnos.scenes.people.rename import RenameSheet
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.review import ReviewScene
from ethnos.scenes.replay.timeline import Mark
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.state.invariants import check_position
from ethnos.state.moves import Band
from ethnos.ui.screen import Screen
from ethnos.ui.spots import SpotName
from tools.monkey.onlooker import cards_drawn, cards_named
from tools.monkey.secrecy import SeatSecrecy, Secrecy

Table = PlayScene | ViewerScene

_SHOW_OTHER_CARDS = (CodexScene, HotSeatCard, ReviewScene)
"""The first two have examples, and the last the decisions of a player who was asked for by name."""


class Referee:
    def __init__(self) -> None:
        self.moves = 0
        self.finished: list[Replay] = []
        """The games that were played to their ends."""
        self._games: WeakKeyDictionary[Screen, Replay] = WeakKeyDictionary()
        self._secrecy: WeakKeyDictionary[Screen, Secrecy] = WeakKeyDictionary()

    def pressed(self, app: App, button: SpotName) -> None:
        """Called before the button acts."""
        if table := _table_in_sight(app):
            game = self._follow(table)
            self._secrecy[table].pressed(button, game.final, app.settings.peek_toggles)

    def let_go(self, seat: int, was_a_tap: bool = False) -> None:
        for table, secrecy in self._secrecy.items():
            secrecy.let_go(seat, stays=was_a_tap and self._games[table].final.to_move == seat)

    def lose_focus(self) -> None:
        for secrecy in self._secrecy.values():
            secrecy.lose_focus()

    def check(self, app: App, frame: Image.Image) -> None:
        is_busy = isinstance(app.top, RenameSheet)  # it shows only its progress, and then closes itself
        assert is_busy or any(spot.is_control for spot in app.canvas.spots), "every screen has something to press"
        if table := _table_in_sight(app):
            game = self._follow(table)
            if app.top is not table and isinstance(table, PlayScene) and table.screen.looking is None:
                self._secrecy[table].lose_focus()  # a dialog has put the hand down, so it must be asked for again
            has_examples = isinstance(app.top, FormSheet) and app.top.situation() == "INTRODUCTION"
            if not (has_examples or isinstance(app.top, _SHOW_OTHER_CARDS)):
                self._check_secrets(table, game, frame, app.canvas.pointed)
            if isinstance(table, PlayScene):
                on_show = table.view.mover.known if table.view.seat is None else table.view.hand
                assert not Counter(table.selection.cards) - Counter(on_show), "picked cards are on show"

    def _follow(self, table: Table) -> Replay:
        known = self._games.get(table)
        if isinstance(table, ViewerScene):
            game = table.game
        elif known and known.record == table.match.record:
            return known
        else:
            game = replay(table.match.record, known)
            _check_game(table, game)
            self.moves += known is not None and known.moves != game.moves
            self.finished += [game] * game.ended
        if known is None and isinstance(table, HostedScene):
            self._secrecy[table] = SeatSecrecy(game, set(table.hosted.listing.seats_of(table.app.visitor.person)))
        elif known is None:
            self._secrecy[table] = Secrecy(game, isinstance(table, ViewerScene))
        self._games[table] = game
        self._secrecy[table].follow(game)
        return game

    def _check_secrets(self, table: Table, game: Replay, frame: Image.Image, pointed: SpotName) -> None:
        secrecy = self._secrecy[table]
        position = table.playback.position if isinstance(table, ViewerScene) else len(game.moves)
        drawn = cards_drawn(frame) - secrecy.may_be_drawn(game, position, table.animator.beat is not None)
        if isinstance(pointed, Mark) and isinstance(band := game.moves[pointed.move - 1], Band):
            drawn -= set(band.cards)  # a replay's timeline shows any band that was played
        assert not drawn, f"no secret card is drawn, but {set(drawn)} is"
        named = cards_named(frame) - secrecy.may_be_named(game, position)
        assert not named, f"no secret card is named, but {set(named)} is"


def _table_in_sight(app: App) -> Table | None:
    """Lessons do not count: they are not saved, and their coach names cards."""
    solid = next(screen for screen in reversed(app.screens) if not screen.is_overlay)
    return solid if isinstance(solid, Table) and not getattr(solid, "coach", None) else None


def _check_game(table: PlayScene, game: Replay) -> None:
    state = game.final
    assert game.error is None, "every move made is legal"
    assert table.match.as_replay().final == state, "the table is what its record plays to"
    check_position(state)
    text = record_text(game.record, ended=game.ended).encode()
    assert any(saved.path.read_bytes() == text for saved in saved_games()), "the game is on disk"
