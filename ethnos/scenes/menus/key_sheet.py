"""The key sheet."""

from ethnos.language import say, tr
from ethnos.scenes.base import Scene
from ethnos.state.messages import Message, message
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK, WINE
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

Keys = list[tuple[Message | str, Message]]

_EVERYWHERE: Keys = [
    (message("Arrows"), message("Move the focus, and explain")),
    ("Tab", message("Next control")),
    ("Enter", message("Use what has the focus")),
    (message("Space"), message("The bright button")),
    ("Esc", message("Cancel, go back, or menu")),
    ("F1", message("Codex")),
    ("F2", message("This sheet")),
    ("F11, M", message("Fullscreen; mute")),
]
_IN_A_REPLAY: Keys = [
    (message("Left, Right"), message("Step back or forward")),
    ("Home, End", message("First or last move")),
    ("1–4", message("Jump to an Age")),
    ("W", message("Whose hand to watch")),
    ("B", message("Play from here")),
]
_AT_THE_TABLE: Keys = [
    ("1–6", message("Hold to peek; tap to play there")),
    (message("Space"), message("Open your hand, play the band")),
    ("D", message("Draw; hold to see the card")),
    ("A", message("Focus the display, or the choices")),
    ("1–9, 0", message("Pick a card in an open hand")),
    ("T, K", message("Largest band by tribe or kingdom")),
    ("C", message("Change the leader")),
    ("P", message("Pass")),
    ("X", message("Hide your hand again")),
    ("S", message("Sort the cards")),
    ("U", message("Undo")),
    ("H", message("Hint")),
    ("V", message("The sums, on or off")),
    ("G", message("The score if the Age ended now")),
    ("I, N", message("The tribes; the cards not yet seen")),
    ("L", message("The whole log")),
]
_AT_OWN_SCREEN: dict[Message | str, tuple[Message | str, Message] | None] = {
    "1–6": None,
    message("Space"): (message("Space"), message("Play band")),
    "D": ("D", message("Draw from the deck")),
    "X": None,
}
"""A browser hides no hand, so these rows differ or go."""


class KeySheet(Scene):
    is_overlay = True

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 620, 323, tr("Keys")).cut_bottom(20)
        left, right = body.columns(2, gap=6)
        own_screen = [_AT_OWN_SCREEN.get(row[0], row) for row in _AT_THE_TABLE]
        at_the_table = list(filter(None, own_screen)) if self.app.is_guest else _AT_THE_TABLE
        columns = (
            (left, 104, [(tr("Everywhere"), _EVERYWHERE), (tr("In a replay"), _IN_A_REPLAY)]),
            (right, 58, [(tr("At the table"), at_the_table)]),
        )
        for room, key_width, sections in columns:
            for title, keys in sections:
                row, room = room.cut_top(22)
                canvas.text(title, row, WINE)
                for key, meaning in keys:
                    row, room = room.cut_top(15)
                    cap, text = row.cut_left(key_width)
                    canvas.panel("panel/plaque", cap.cut_right(6)[1])
                    canvas.text(say(key), cap.cut_right(6)[1], align="centre")
                    canvas.text(say(meaning), text, INK)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY, "f2"))], "centre")
