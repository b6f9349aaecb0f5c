"""What a page is sent: sprites with buttons laid over them, and a sheet of plain HTML."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from attrs import Factory, field, frozen
from PIL import Image

from ethnos.hosting.messages import Tap
from ethnos.ui.geometry import Rect
from ethnos.ui.page.canvas import Passage
from ethnos.ui.page.panes import Film, Pane, Sound
from ethnos.ui.spots import Action


@frozen
class Element:
    """A piece of HTML. Its text is only ever text."""

    tag: str
    content: "str | Image.Image | tuple[Element, ...]" = ""
    attributes: Mapping[str, str] = Factory(dict)
    name: str = ""
    """An element keeps its focus, and what was typed in it, for as long as it keeps its name."""
    action: Action | None = None

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.content if isinstance(self.content, tuple) else ():
            yield from child.walk()


class Offer(NamedTuple):
    """A control that is on show."""

    meaning: Hashable
    """With another meaning or place, it is a new control. So is a switch that has just been turned."""
    action: Action | None
    commits: bool = False


@frozen
class Frame:
    title: str
    status: str = ""
    """The line that a screen reader speaks when it changes."""
    your_turn: bool = False
    position: int = 0
    """Stands for the position on show. The page names it in its taps."""
    advice: Hashable = None
    """A hint, or the next step of a lesson, changes what the buttons would do, without changing the position."""
    scale: float = 1.0
    """CSS pixels to a pixel of the panes' places."""
    panes: tuple[Pane, ...] = ()
    keys: Mapping[str, str] = Factory(dict)
    """The name of the button that each key presses, or else of one of the `shortcuts`."""
    shortcuts: Mapping[str, Action] = Factory(dict)
    sheet: Element | None = None
    """It covers the panes, whose buttons then do nothing."""
    sheet_place: Rect | None = None
    """None for a page that is only a sheet."""
    outline: tuple[Passage, ...] = ()
    films: tuple[Film, ...] = ()
    """What has moved since the last frame."""
    sounds: tuple[Sound, ...] = ()
    """They follow the films."""
    volume: float = 0
    """For the click that the page makes by itself."""
    music: Sound | None = None
    errands: tuple[tuple[str, ...], ...] = ()
    go_back: Action | None = None
    """What the browser's Back does, if not leave the place."""
    listener: Callable[[Tap], object] | None = None
    """If the panes are a stage's, it takes their input and keeps its own guard, whose `waits` these are."""
    waits: Mapping[str, float] = Factory(dict)
    focus: str | None = None
    """A button to move the keyboard's focus to."""
    lists_turns: bool = False
    """Whether it shows every table that waits for its person, so that the page need not."""

    @property
    def can_go_back(self) -> bool:
        return self.go_back is not None

    def offers(self) -> dict[str, Offer]:
        if self.sheet:
            controls = ((place, each) for place, each in enumerate(self.sheet.walk()) if each.action)
            return {
                each.name: Offer((self.sheet.name, each.name, each.tag == "select" or place), each.action)
                for place, each in controls
            }
        offers = {name: Offer(name, action) for name, action in self.shortcuts.items()}
        for pane in () if self.listener else self.panes:
            for button in pane.buttons:
                place = button.rect.moved(*pane.place.corner)
                meaning = (button.name, place, button.pressed, button.commits and (self.position, self.advice))
                offers[button.name] = Offer(meaning, button.action, button.commits)
        return offers


class Turn(NamedTuple):
    """A table that waits for the page's person."""

    link: str
    is_here: bool
    words: str
    """Empty if the page shows that turn already."""


@frozen
class Showing:
    """A frame, as one page is to show it."""

    frame: Frame
    link: str = field(repr=False)
    """For the address bar."""
    language: str
    words: Mapping[str, str]
    """What the page says by itself."""
    waits: Mapping[str, float]
    """For each control that has only just appeared, the seconds until it takes input."""
    is_answer: bool = False
    """Whether it follows a tap. The page waits for that frame, even if nothing has changed."""
    turns: tuple[Turn, ...] = ()
