"""The window's own picture in a large browser: one pane, with a named button over each spot."""

from functools import lru_cache

from ethnos.hosting.messages import Tap
from ethnos.language import current_language, say, tr
from ethnos.match.selection import Slot
from ethnos.narration.moves import describe_move
from ethnos.scenes.guest.app import GuestApp
from ethnos.scenes.guest.outline import spoken
from ethnos.scenes.guest.result import GAME_LINK, HostedResult
from ethnos.scenes.play.answers import WIZARD_DRAW
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.names import Crown, HandCard, Twin
from ethnos.scenes.table.prompt import NOTES
from ethnos.scenes.table.scene import TableScene
from ethnos.state.legal import refusal
from ethnos.state.moves import DRAW, Move, Take, TakeTroll
from ethnos.ui.page.panes import PageButton, Pane
from ethnos.ui.page.stage import Gesture
from ethnos.ui.spots import MAIN_KEY, Spot, SpotName, spot_for_key

_REVIEWED = ("show", "lapse", "luck")
"""How the name of a spot that opens a move of a review begins."""


@lru_cache(maxsize=1024, typed=True)
def _written(name: SpotName) -> str:
    return " ".join(map(str, name)) if isinstance(name, tuple) else str(name)


class LargePage:
    def __init__(self, app: GuestApp) -> None:
        self._app = app
        self._spots: dict[str, Spot] = {}
        self._titles: dict[object, str] = {}
        """Those of the tips on show, which are slow to work out."""

    def pane(self) -> Pane:
        """Controls lie over the spots that only explain. A table's own words are too scattered to be read out."""
        app, still, titles = self._app, self._app.still, self._titles
        self._spots, self._titles = {}, {}
        for spot in sorted(still.spots, key=lambda spot: spot.is_control):
            if spot.action or spot.tip or spot.label or spot.drag:
                name = _written(spot.name)
                while name in self._spots:
                    name += "'"
                self._spots[name] = spot
        buttons = tuple(self._button(name, spot, titles) for name, spot in self._spots.items())
        notes = [spot.rect for spot in still.spots if spot.name == NOTES]
        within = [*app.top.instructions(), *notes] if isinstance(app.top, TableScene) else [still.rect]
        outline = still.outline(within, [button.rect for button in buttons if button.action])
        drawn = (*still.drawn, *app.moving().drawn)
        return Pane("stage", still.rect, app.size, drawn, buttons, outline, tuple(app.tip().drawn))

    @property
    def keys(self) -> dict[str, str]:
        """The page itself puts the focus on what A names, lest an Enter that follows at once press something else."""
        keys = {key: name for name, spot in self._spots.items() for key in spot.keys}
        choices = (name for name, spot in self._spots.items() if self._move_of(spot) not in (None, DRAW))
        return keys | ({"a": first} if (first := next(choices, None) or keys.get(MAIN_KEY)) else {})

    @property
    def waits(self) -> dict[str, float]:
        return {name: wait for name, spot in self._spots.items() if spot.action and (wait := self._app.wait_for(spot))}

    def name_of(self, name: SpotName) -> str | None:
        return next((written for written, spot in self._spots.items() if spot.name == name), None)

    def _button(self, name: str, spot: Spot, titles: dict[object, str]) -> PageButton:
        top, move = self._app.top, self._move_of(spot)
        card = None
        pressed: bool | None = spot.is_chosen or None
        gestures = {Gesture.POINT: spot.tip, Gesture.OTHER: spot.other_action, Gesture.DRAG: spot.drag}
        if isinstance(spot.name, HandCard):
            card = str(spot.name.card)
            pressed = isinstance(top, PlayScene) and Slot(spot.name.card, spot.name.copy) in top.selection.picked
        return PageButton(
            name,
            self._label(spot, move, titles),
            spot.rect,
            spot.action,
            pressed,
            str(move) if move else None,
            card,
            self._commits(spot),
            self._data(spot),
            tuple(gesture for gesture, answer in gestures.items() if answer),
            spot.cargo.picture if spot.cargo else None,
        )

    def _data(self, spot: Spot) -> tuple[tuple[str, str], ...]:
        match spot.name, self._app.top:
            case (str(kind), int(number)), _ if kind in _REVIEWED:
                return (("review-move", str(number)),)
            case name, HostedResult() as result if name == GAME_LINK:
                return (("game-link", result.link),)
        return ()

    def _label(self, spot: Spot, move: Move | None, titles: dict[object, str]) -> str:
        name = spot.name
        if move and (not spot.label or isinstance(move, TakeTroll)):
            return tr("Draw from the deck") if move == DRAW else say(describe_move(move))
        if name == DRAW:
            return tr("Deck")
        if isinstance(name, HandCard | Take | Twin):
            return say(name.card.label)
        if isinstance(name, Crown):
            return tr("Make the {card} lead", card=name.card)
        if spot.label or not spot.tip:
            return spoken(spot, self._app.still)
        key = self._app.top, name, spot.rect, current_language()
        if (title := titles.get(key)) is None or isinstance(name, str):  # such as the deck's, which has a count
            tip = spot.tip()
            title = tip.title or (spot.action and self._app.still.words_in(spot.rect)) or tip.lines[0].text
        self._titles[key] = title
        return title

    def _commits(self, spot: Spot) -> bool:
        plays = isinstance(spot.name, Move | Twin) or spot.name in ("play band", "keep", "undo", "order", WIZARD_DRAW)
        return plays and isinstance(self._app.top, PlayScene)

    def _move_of(self, spot: Spot) -> Move | None:
        """The move that a tap on it would make now."""
        top, name = self._app.top, spot.name
        if not (spot.action and isinstance(top, PlayScene) and top.screen.mover is not None and top.hand.session):
            return None
        made = {"play band": top.hand.session.picked_move, "keep": top.hand.session.picked_move, WIZARD_DRAW: DRAW}
        move = name if isinstance(name, Move) else Take(name.card) if isinstance(name, Twin) else made.get(str(name))
        return move if move and not refusal(top.view, top.view.hand, move) else None

    def hear(self, tap: Tap) -> None:
        """What would change the game does so only if the page had the present position on show."""
        app, top = self._app, self._app.top
        spot = spot_for_key(app.canvas.spots, tap.name) if tap.gesture is Gesture.KEY else self._spots.get(tap.name)
        is_late = isinstance(top, PlayScene) and tap.position != top.match.version
        if tap.gesture in (Gesture.POINT, Gesture.FOCUS):
            app.rest_on(spot, by_keyboard=tap.gesture is Gesture.FOCUS)
        elif tap.gesture is Gesture.WHEEL:
            app.scroll(1 if tap.at[1] > 0 else -1)
        elif is_late and spot and (self._commits(spot) or tap.gesture is Gesture.DROP):
            return
        elif tap.gesture is Gesture.KEY:
            app.press(tap.name)
            app.release_key(tap.name)
        elif spot:
            app.use(spot, tap.gesture, tap.at)
