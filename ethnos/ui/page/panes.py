"""The parts of a page's picture: panes with real buttons over them, and films of what moves."""

from typing import NamedTuple

from attrs import frozen
from PIL import Image

from ethnos.ui.geometry import Rect, Size
from ethnos.ui.page.canvas import Drawn, Passage
from ethnos.ui.spots import Action

SHOTS_A_SECOND = 30


class PageButton(NamedTuple):
    name: str
    label: str
    """Its accessible name."""
    rect: Rect
    action: Action | None
    pressed: bool | None = None
    move: str | None = None
    card: str | None = None
    commits: bool = False
    """Whether it changes the game, and so answers only the position on show."""
    data: tuple[tuple[str, str], ...] = ()
    """Its other `data-` attributes."""
    gestures: tuple[str, ...] = ()
    """Which of `point`, `other` and `drag` it answers."""
    cargo: Image.Image | None = None
    """What follows the pointer when it is dragged."""


@frozen
class Pane:
    """A part of the screen. It is scaled to the width of its place, and scrolls if it is then too tall."""

    name: str
    """A pane keeps its scrolling for as long as it keeps its name. Its first word says which pane it is."""
    place: Rect
    size: Size
    drawn: tuple[Drawn, ...]
    buttons: tuple[PageButton, ...] = ()
    outline: tuple[Passage, ...] = ()
    tip: tuple[Drawn, ...] = ()
    """The page takes it away as soon as the pointer leaves."""
    starts_at_end: bool = False


class Sound(NamedTuple):
    name: str
    volume: float


class Shot(NamedTuple):
    still: tuple[Drawn, ...]
    moving: tuple[Drawn, ...]
    sounds: tuple[Sound, ...]


@frozen
class Film:
    """A motion, sampled once. The page plays it over the panes by its own clock, and any input skips it."""

    place: Rect
    size: Size
    shots: tuple[Shot, ...]
    is_inset: bool = False
    """Whether it is a picture of its own, through which the buttons beneath cannot be reached."""
    comes_first: bool = False
    """Whether its frame would give away the ending, and so waits until it is over."""
