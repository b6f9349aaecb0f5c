"""Chapter 1: a real game of Classic for three. Its first eight turns are guided, and the rest has tips."""

from collections.abc import Callable
from functools import partial

from ethnos.records.position import LEARNER
from ethnos.scenes.learn.tutorial.chapter import Chapter, FirstTimeTip, LessonStep, easy_game
from ethnos.scenes.table.names import HandCard, Panel
from ethnos.state.cards import Kingdom, Tribe, parse_card
from ethnos.state.events import BandPlayed, Discarded, Event, Events, MarkerPlaced
from ethnos.state.messages import message
from ethnos.state.moves import Place
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC
from ethnos.state.view import View

_SEED = "lesson 745549"
"""It deals the cards that the steps speak of."""

_STEPS = (
    LessonStep(
        message(
            "Welcome to Ethnos! You are Hero, and the most Glory wins. It comes from holding kingdoms, "
            "and from playing bands of cards."
        ),
        shows=(Panel(LEARNER),),
    ),
    LessonStep(
        message(
            "There are two rounds, or Ages. As each ends, the most markers in a kingdom win its gold coin: "
            "8 in Rhea. Grey coins pay later."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "A card has a tribe, its picture, and a kingdom, its colour. You hold a Dwarf. "
            "Each turn you recruit a card or play a band: recruit a second Dwarf."
        ),
        ("take dwarf:straton", "take wingfolk:rhea", "take skeleton"),
        shows=(HandCard(parse_card("dwarf:rhea")),),
    ),
    LessonStep(
        message("The display is not refilled, and has no more Dwarves. You can also recruit from the deck."),
        ("draw", "draw", "draw"),
    ),
    LessonStep(
        message("A third Dwarf! Cards of one tribe make a band, whatever their colours."),
        ("band dwarf:rhea dwarf:pelagon dwarf:straton",),
        once_picked=message(
            "The card with the crown leads. Your marker goes to the leader's kingdom, and we want Rhea."
        ),
    ),
    LessonStep(
        message(
            "Your marker stands in Rhea. Bands pay too as the Age ends: 0, 1, 3, 6, 10 or 15 by size. "
            "Dwarves count as one more, so yours will pay 6."
        ),
        ("draw", "draw"),
        shows=("band glory", Place(Kingdom.RHEA)),
    ),
    LessonStep(
        message("Cards of one kingdom make a band too, whatever their tribes. Collect the two green cards."),
        (
            *("take wingfolk:althea", "draw", "draw"),
            *("take wizard:althea", "band minotaur:rhea minotaur:althea skeleton", "draw"),
        ),
    ),
    LessonStep(
        message(
            "Hare has tied with you in Rhea! To add a marker, your band must be larger than your stack there. "
            "Take the two red cards that Hare left."
        ),
        ("take wingfolk:rhea", "draw", "draw", "take wizard:rhea", "draw", "draw"),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "Now the hard choice. You hold two bands, but only one can be played: the rest of your hand is given away. "
            "Play red, to win Rhea back."
        ),
        ("band wizard:rhea wingfolk:rhea",),
        once_picked=message(
            "Your green band will go to the display. In return you get Rhea, and the power of your leader, a Wizard."
        ),
    ),
    LessonStep(
        message(
            "You lead in Rhea again, but anyone may take your greens. "
            "Only a leader's power counts: your Wizard draws a card for each in the band."
        ),
        ("draw", "draw", "take wingfolk:althea"),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "Squirrel has snapped up your green Wingfolk! Before each band, "
            "think what you would give away, and to whom."
        ),
        shows=(Panel(2),),
    ),
    LessonStep(
        message(
            "Try Sums: it shows what everyone would be paid if the Age ended now. "
            "An Age ends when a third Dragon is drawn. Every choice is now yours!"
        ),
        shows=("sums", "dragons"),
    ),
)


def _holds(count: int, tribe: Tribe) -> Callable[[View, Events], bool]:
    return lambda view, _: sum(card.tribe is tribe for card in view.hand) >= count


def _did(events: Events, kind: type[Event]) -> bool:
    return any(isinstance(event, kind) and getattr(event, "seat", None) == LEARNER for event in events)


def _placed_no_marker(view: View, events: Events) -> bool:
    return _did(events, BandPlayed) and not _did(events, MarkerPlaced) and view.question is not Question.FLIGHT


def _was_overtaken(view: View, events: Events) -> bool:
    placed = (event for event in events if isinstance(event, MarkerPlaced))
    counts = ((view.markers_in(event.kingdom), event.seat) for event in placed)
    return any(markers[seat] - 1 == markers[LEARNER] > 0 for markers, seat in counts)


def _is_tied_for_first(view: View, _: Events) -> bool:
    counts = (view.markers_in(kingdom) for kingdom in Kingdom)
    return any(markers[LEARNER] == max(markers) > 0 and markers.count(max(markers)) > 1 for markers in counts)


_TIPS = (
    FirstTimeTip(
        message("Your Wingfolk leader flies: its marker may go to any kingdom for which the band is large enough."),
        lambda view, _: view.question is Question.FLIGHT,
        portrait="portrait/wingfolk",
    ),
    FirstTimeTip(
        message("Your hand is full: with 10 cards you may not recruit, and must play a band."),
        lambda view, _: len(view.hand) >= view.rules.hand_limit,
    ),
    FirstTimeTip(
        message(
            "A new Age! Markers stay, but bands are gone. A kingdom now pays its higher prize for first place, "
            "and its lower for second."
        ),
        lambda view, _: view.age > 1,
        shows=(Place(Kingdom.RHEA),),
    ),
    FirstTimeTip(
        message("A Dragon! Whoever meets one draws again. The third ends the Age, and cards in hand score nothing."),
        lambda view, _: len(view.dragons) > 0,
        shows=("dragons",),
    ),
    FirstTimeTip(
        message("Two Dragons are awake, so any draw may end the Age. This is the chance. Do not wait too long!"),
        lambda view, _: len(view.dragons) > 1,
        shows=("risk",),
    ),
    FirstTimeTip(
        message("That band placed no marker. It needs a leader, and more cards than you have markers in that kingdom."),
        _placed_no_marker,
    ),
    FirstTimeTip(
        message("The cards that you did not play went to the display, where your rivals may take them."),
        lambda _, events: _did(events, Discarded),
    ),
    FirstTimeTip(
        message("A rival has overtaken you in a kingdom. Fight back, or go where a marker costs fewer cards."),
        _was_overtaken,
    ),
    FirstTimeTip(
        message("You are tied for first in a kingdom. Tied players share the prize, so one more marker is worth much."),
        _is_tied_for_first,
    ),
    FirstTimeTip(
        message("A Skeleton fits any band and helps to place its marker, but it cannot lead and does not score."),
        _holds(1, Tribe.SKELETON),
        portrait="portrait/skeleton",
    ),
    FirstTimeTip(
        message("A band led by a Minotaur counts as one card larger for placing its marker."),
        _holds(1, Tribe.MINOTAUR),
        portrait="portrait/minotaur",
    ),
    FirstTimeTip(
        message("A band led by a Dwarf scores as if it had one more card."),
        _holds(1, Tribe.DWARF),
        portrait="portrait/dwarf",
    ),
    FirstTimeTip(
        message("The display is empty. It fills again only when someone plays a band and has cards left over."),
        lambda view, _: not view.display,
    ),
)

BASICS = Chapter(
    name="basics",
    title=message("1. Your first game"),
    summary=message("Twelve guided steps, then free play against two easy bots."),
    portrait="portrait/wizard",
    record=partial(easy_game, _SEED, CLASSIC),
    steps=_STEPS,
    tips=_TIPS,
)
