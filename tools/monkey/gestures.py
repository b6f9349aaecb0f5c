"""The monkey's hands: input of every kind, aimed or not."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random

from ethnos.scenes.app import App
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.learn.tutorial.guide import Guide
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table.names import HandCard, Twin
from ethnos.state.moves import DRAW, Move, Take
from ethnos.ui.geometry import Point, fit_canvas
from ethnos.ui.spots import MAIN_KEY, Spot, spot_at, spot_for_key, spot_named

KEYS = (
    *"abcdefgijklmnopqrstuvwxyz0123456789-=/",
    *("left", "right", "up", "down", "tab", "shift+tab", "enter", "shift+enter", "space", "escape") * 4,
    *("home", "end", "pageup", "pagedown", "backspace", "delete", "f1", "f2", "f11", "h"),
    *("ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "ctrl+z"),
)
PEEK_KEYS = "123456d"
TEXTS = ("a", "Zé", " ", "%s", "{x}", "[bold]", "../", "\x00\x1b[2J", "e\u0301\u0301", "龍🐉", "\u202e", "W" * 300)
WINDOWS = ((1280, 720), (1366, 688), (1920, 1080), (2560, 1440), (640, 340), (1, 1))
_TURN_STEPS = ("by tribe", "by kingdom", "keep", "cancel")

Gesture = Callable[[], object]


class Gestures:
    """Each method is one input. A double click, or a drag from press to release, counts as one."""

    def __init__(self, app: App, dice: Random, files: Sequence[Path]) -> None:
        self.app, self.dice, self.files = app, dice, files

    def wild(self) -> tuple[str, Gesture]:
        weights: dict[Gesture, float] = {
            self.click: 34,
            self.key: 28,
            self.double_click: 8,
            self.right_click: 6,
            self.drag: 6,
            self.scroll: 6,
            self.hover: 6,
            self.text: 4,
            self.peek: 5,
            self.let_go: 4,
            self.lose_focus: 1,
            self.resize: 1,
            self.drop: 0.4,
        }
        [gesture] = self.dice.choices(list(weights), list(weights.values()))
        return gesture.__name__.replace("_", " "), gesture

    def earnest(self) -> tuple[str, Gesture]:
        """A click or key that leads into a game, or on through it."""
        spots = self.app.canvas.spots
        spot = spot_for_key(spots, MAIN_KEY)
        if isinstance(coach := getattr(self.app.top, "coach", None), Guide):
            asked = coach.click
            spot = spot_named(spots, asked.spot) if asked else spot
        elif isinstance(self.app.top, PlayScene):
            was_refused = self.app.notice is not None
            is_sure = spot and spot.name != "open" and not was_refused
            spot = spot if is_sure else self._turn_step(spots, was_refused)
        elif isinstance(self.app.top, ViewerScene) or self.dice.random() < 0.3:
            spot = None
        if spot and (at := self._place_of(spot)):
            return "click", partial(self.click, at)
        return "key", partial(self.key, MAIN_KEY if isinstance(self.app.top, PlayScene) else "escape")

    def _turn_step(self, spots: Sequence[Spot], was_refused: bool) -> Spot | None:
        """It likes to draw, which brings an Age to its end. Once refused, it tries something else."""

        def weight(spot: Spot) -> float:
            if spot.name == DRAW or isinstance(spot.name, Take | Twin):
                return 0.05 if was_refused else 12 if spot.name == DRAW else 0.5
            if spot.name in _TURN_STEPS or isinstance(spot.name, Move) or MAIN_KEY in spot.keys:
                return 2
            return 0.2 * isinstance(spot.name, HandCard)

        steps = [spot for spot in spots if spot.action and weight(spot)]
        return self.dice.choices(steps, [weight(spot) for spot in steps])[0] if steps else None

    def click(self, at: Point | None = None, other_button: bool = False) -> None:
        self.app.click(at or self._somewhere(), other_button)
        self.app.release()

    def double_click(self) -> None:
        at = self._somewhere()
        self.click(at)
        self.app.update(0.1)
        self.click(at)

    def right_click(self) -> None:
        self.click(other_button=True)

    def drag(self) -> None:
        """Now and then the button stays down, as when it is let go outside the window."""
        self.app.click(self._somewhere())
        for _ in range(2):
            self.app.drag((self.dice.randint(-500, 1500), self.dice.randint(-100, 800)))
        if self.dice.random() < 0.9:
            self.app.release()

    def hover(self) -> None:
        self.app.point(self._somewhere())
        self.app.update(0.5)

    def scroll(self) -> None:
        self.app.scroll(self.dice.choice((-1, 1, -3, 3, -1000, 1000)))

    def key(self, key: str | None = None) -> None:
        key = key or self.dice.choice(KEYS)
        self.app.press(key)
        if len(key) == 1:
            self.app.type_text(key)
        self.app.release_key(key)

    def peek(self) -> None:
        """A number key or D goes down, and stays down through the inputs that follow."""
        self.app.press(self.dice.choice(PEEK_KEYS))

    def let_go(self) -> None:
        for key in self.dice.sample(PEEK_KEYS, 6):
            self.app.release_key(key)

    def lose_focus(self) -> None:
        self.app.lose_focus()

    def text(self) -> None:
        if self.dice.random() < 0.3:
            self.app.platform.copy(self.dice.choice(TEXTS))
            self.app.press("ctrl+v")
        else:
            self.app.type_text(self.dice.choice(TEXTS))

    def resize(self) -> None:
        odd = (self.dice.randint(1, 3000), self.dice.randint(1, 1600))
        self.app.resize(fit_canvas(odd if self.dice.random() < 0.2 else self.dice.choice(WINDOWS))[0])

    def drop(self) -> None:
        self.app.drop(self.dice.choice(self.files))

    def go_back(self) -> None:
        """One step towards the title, as a lost player would take it."""
        way_out = spot_named(self.app.canvas.spots, "title") or spot_named(self.app.canvas.spots, "lobby")
        if isinstance(self.app.top, Confirm):  # such as whether to leave unsaved changes
            way_out = spot_named(self.app.canvas.spots, "yes")
        if way_out and (at := self._place_of(way_out)):
            self.click(at)
        else:
            self.app.press("escape")

    def _somewhere(self) -> Point:
        """Mostly on a spot."""
        spots = self.app.canvas.spots
        if spots and self.dice.random() < 0.85 and (at := self._place_of(self.dice.choice(spots))):
            return at
        return self.dice.randint(-5, self.app.size[0] + 5), self.dice.randint(-5, self.app.size[1] + 5)

    def _place_of(self, spot: Spot) -> Point | None:
        x, y, w, h = spot.rect
        points = ((x + self.dice.randrange(max(1, w)), y + self.dice.randrange(max(1, h))) for _ in range(12))
        return next((point for point in points if spot_at(self.app.canvas.spots, point) is spot), None)
