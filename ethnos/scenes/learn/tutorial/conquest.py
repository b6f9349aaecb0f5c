"""Chapter 2: what Conquest changes, in two turns of a second Age."""

from functools import partial

from ethnos.records.position import LEARNER, Position
from ethnos.scenes.learn.tutorial.chapter import Chapter, LessonStep, laid_out_game
from ethnos.scenes.table.names import Banner, Panel, RoomLeft
from ethnos.state.cards import Dragon, Kingdom
from ethnos.state.messages import message
from ethnos.state.moves import Place
from ethnos.state.rules import CONQUEST

_POSITION = Position(
    age=2,
    markers={Kingdom.RHEA: (2, 2), Kingdom.DURIS: (0, 1)},
    hand="centaur:ithys centaur:pelagon centaur:straton dwarf:althea dwarf:duris dwarf:pelagon dwarf:rhea "
    "minotaur:ithys wingfolk:straton wizard:rhea",
    rival_hand="minotaur:althea minotaur:duris minotaur:pelagon minotaur:rhea minotaur:straton "
    "centaur:duris dwarf:ithys wingfolk:althea wingfolk:rhea wizard:straton",
    display="wizard:althea wingfolk:ithys centaur:rhea wizard:duris",
    deck="ash wizard:pelagon",
)

_STEPS = (
    LessonStep(
        message("We join a game of Conquest in Age II. Hands start full, so your first move is always a band."),
        shows=(Panel(LEARNER),),
    ),
    LessonStep(
        message(
            "Borders matter. A marker must go where you have one already, or across a bridge from there. "
            "From Rhea you reach Straton and Duris."
        ),
        shows=(Place(Kingdom.RHEA), Place(Kingdom.STRATON), Place(Kingdom.DURIS)),
    ),
    LessonStep(
        message("Each kingdom also has a smallest band, which it shows as you pick cards. Straton takes 3 or more."),
        shows=(Place(Kingdom.STRATON),),
    ),
    LessonStep(
        message("In Conquest a band must be of one tribe: a colour is not enough. Your three Centaurs will do."),
        ("band centaur:straton centaur:ithys centaur:pelagon",),
        shows=(Place(Kingdom.STRATON),),
        once_picked=message("Ithys and Pelagon are locked, out of your reach. The Straton Centaur must lead."),
    ),
    LessonStep(
        message(
            "Kingdoms have limited room, shown under their coins, and Rhea has none left. "
            "But a band larger than your rival's stack there ousts one marker."
        ),
        shows=(RoomLeft(Kingdom.RHEA), Place(Kingdom.RHEA)),
    ),
    LessonStep(
        message("Your Centaur lets you play a second band. Four Dwarves are more than Fox's two markers in Rhea."),
        ("band dwarf:rhea dwarf:althea dwarf:duris dwarf:pelagon",),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "Rhea is yours! The display holds only 2 cards for each player, so your leftovers pushed "
            "the oldest off, onto the discard pile."
        ),
        ("band minotaur:duris minotaur:althea minotaur:pelagon minotaur:rhea minotaur:straton",),
        shows=("discards",),
    ),
    LessonStep(
        message(
            "Two Dragons may be anywhere in the deck. The third sleeps in the discards, which become the next deck."
        ),
        ("draw",),
        shows=("discards",),
    ),
    LessonStep(
        message(
            "The first two Dragons raise a banner until the Age ends. Ash has scorched the busiest kingdom: "
            "Rhea takes no more markers, so your lead is safe."
        ),
        shows=(Banner(Dragon.ASH), Place(Kingdom.RHEA)),
    ),
    LessonStep(
        message(
            "Fury's banner makes every band 1 stronger, and Storm's makes the deck give 2 cards at a time. "
            "All else is as in Classic. Go and conquer!"
        ),
        shows=("dragons",),
    ),
)

CONQUEST_CHAPTER = Chapter(
    name="conquest",
    title=message("2. Conquest"),
    summary=message("Borders, ousting and Dragon banners. About two minutes."),
    portrait="portrait/minotaur",
    record=partial(laid_out_game, _POSITION, CONQUEST),
    steps=_STEPS,
)
