"""The game for someone who has read nothing: a short introduction, and the rules in force."""

from collections import Counter

from ethnos.bots.hidden import unseen_cards
from ethnos.hosting.frames import Element
from ethnos.language import say, tr, trn
from ethnos.narration.tribes import power_text
from ethnos.scenes.forms import html
from ethnos.scenes.learn.codex.topics import TOPICS
from ethnos.scenes.table.pieces import band_face
from ethnos.state.cards import KINGDOMS, Card, Tribe, parse_card
from ethnos.state.messages import Message, message
from ethnos.state.view import View
from ethnos.ui.palette import WOOD
from ethnos.ui.spots import Line, Tip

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


def phone_keys() -> Element:
    return html.folded(tr("Keys"), html.listed(Line(f"{say(key)}: {say(meaning)}") for key, meaning in _KEYS))


def introduction_parts(view: View, on_phone: bool) -> list[Element]:
    rules = view.rules
    goal = trn("Have the most Glory after {n} Age.", "Have the most Glory after {n} Ages.", view.last_age)
    turn = tr("On your turn, do one thing: take a face-up card, draw from the deck, or play a band from your hand.")
    band = tr("A band is cards of one tribe (same face).")
    if rules.kingdom_bands:
        band = tr("A band is cards of one tribe (same face) or of one kingdom (same colour).")
    pays = tr(
        "Bands of 1, 2, 3… cards pay {glory} Glory. The rest of your hand goes face up, for anyone to take.",
        glory="/".join(map(str, rules.band_glory)),
    )
    leader = tr(
        "The first card leads: you use its power and, if the band is large enough, put a marker in its kingdom."
    )
    ending = trn(
        "An Age ends when {n} Dragon is drawn from the deck. Bands pay, and kingdoms pay for the most markers.",
        "An Age ends when {n} Dragons have been drawn from the deck. Bands pay, and kingdoms pay for the most markers.",
        rules.dragons_to_end_age,
    )
    more = tr("Point at anything to learn about it. The book has all the rules.")
    if on_phone:
        more = tr("Tap ? to ask about anything, and Rules for the rest.")
    return [
        *html.lines([Line(goal, "ui/glory"), Line(turn, "ui/deck"), Line(band, "ui/band")]),
        html.box("row examples", *map(html.picture, map(band_face, _example_bands(view)))),
        *html.lines([Line(pays, "ui/falling"), Line(leader, "ui/crown"), Line(ending, "ui/flame")]),
        *html.lines([Line(more, "ui/book", WOOD)]),
        _tribes(view),
    ]


def _example_bands(view: View) -> list[tuple[Card, ...]]:
    tribes = [tribe for tribe in view.tribes if tribe is not Tribe.SKELETON][:3]
    of_a_tribe = tuple(parse_card(f"{tribes[0]}:{kingdom!s}") for kingdom in KINGDOMS[:3])
    of_a_kingdom = tuple(parse_card(f"{tribe}:{KINGDOMS[-2]!s}") for tribe in tribes)
    return [of_a_tribe, of_a_kingdom] if view.rules.kingdom_bands else [of_a_tribe]


def rules_parts(view: View) -> list[Element]:
    topics = [
        html.folded(say(topic.title), *html.lines(topic.lines(view.rules, len(view.players))), is_open=not index)
        for index, topic in enumerate(TOPICS)
    ]
    return [*topics, _tribes(view), html.folded(tr("Cards not yet seen"), *html.lines(unseen_tip(view).lines))]


def _tribes(view: View) -> Element:
    rows = [
        html.box(
            "line",
            html.picture(f"portrait/{tribe}"),
            html.text(f"{say(tribe.label)}: {say(power_text(tribe, view.rules, len(view.players)))}"),
        )
        for tribe in view.tribes
    ]
    return html.folded(tr("The tribes and their powers"), *rows)


def unseen_tip(view: View) -> Tip:
    unseen = unseen_cards(view)
    tribes, kingdoms = Counter(card.tribe for card in unseen), Counter(card.kingdom for card in unseen)
    by_tribe = ", ".join(f"{say(tribe.label)} {tribes[tribe]}" for tribe in view.tribes)
    by_kingdom = ", ".join(f"{kingdom.label} {kingdoms[kingdom]}" for kingdom in KINGDOMS)
    where = Line(tr("Not yet seen: in the deck or in hidden hands"), colour=WOOD)
    return Tip(tr("Cards not yet seen"), [where, Line(by_tribe, "ui/human"), Line(by_kingdom, "ui/marker")])
