"""The table's menu: leaving, one's seat, links, the language and the keys."""

from ethnos.language import say, tr
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.forms import html
from ethnos.scenes.forms.html import Part
from ethnos.scenes.forms.table_menu import menu_parts
from ethnos.state.messages import Message, message

_KEYS: tuple[tuple[Message | str, Message], ...] = (
    ("D", message("Draw from the deck")),
    ("A", message("Focus the display, or the choices")),
    (message("Arrows"), message("Move the focus")),
    ("Enter", message("Use what has the focus")),
    ("1–9, 0", message("Pick a card, a kingdom or a token")),
    ("T, K", message("Largest band by tribe or kingdom")),
    ("C", message("Change the leader")),
    (message("Space"), message("The bright button")),
    ("P", message("Pass")),
    ("S, U, H", message("Sort, undo, hint")),
    ("M, R, G, L", message("Map, rivals, Glory, log")),
    ("I, N", message("The tribes; the cards not yet seen")),
    ("?, F1", message("Ask about things; the rules")),
    ("Esc", message("Cancel, go back, or menu")),
)


def phone_menu(picture: PhonePicture) -> list[Part]:
    keys = [html.text(f"{say(key)}: {say(meaning)}") for key, meaning in _KEYS]
    hosted = menu_parts(picture.host, picture.hosted, picture.visitor, picture.phone.put_sheet_away)
    return [*hosted, html.folded(tr("Keys"), *keys)]
