"""Chapter 1: the first Age of a two-player game of Classic."""

from ethnos.records.position import LEARNER, RIVAL, Position
from ethnos.scenes.learn.tutorial.script import Chapter, LessonStep
from ethnos.scenes.table.names import HandCard, Panel
from ethnos.state.cards import Kingdom, parse_card
from ethnos.state.messages import message
from ethnos.state.moves import Place, Take
from ethnos.state.rules import CLASSIC

_POSITION = Position(
    hand="dwarf:rhea",
    rival_hand="minotaur:straton",
    display="dwarf:duris minotaur:rhea wingfolk:pelagon wizard:ithys",
    deck="dwarf:althea wingfolk:rhea minotaur:straton dwarf:straton wizard:straton wizard:rhea wingfolk:duris "
    "skeleton dwarf:ithys minotaur:althea minotaur:duris wingfolk:althea minotaur:ithys dwarf:pelagon dwarf:duris "
    "wingfolk:ithys wizard:duris dwarf:pelagon minotaur:pelagon wizard:althea dwarf:ithys dwarf:rhea "
    "wingfolk:straton wingfolk:pelagon wizard:pelagon wizard:ithys minotaur:duris minotaur:rhea "
    "ash skeleton fury wizard:althea storm",
)

_STEPS = (
    LessonStep(
        message("Welcome to Ethnos! You are Hero, and your rival is Fox. Whoever ends with the most Glory wins."),
        shows=(Panel(LEARNER),),
    ),
    LessonStep(
        message(
            "The game lasts a few rounds, called Ages. As each ends, the player with the most markers in a kingdom "
            "wins the Glory on its gold token. Rhea pays 6."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "You place markers by playing cards. Each card has a tribe, shown by its picture, and a kingdom, "
            "shown by its colour. Yours is a Rhea Dwarf."
        ),
        shows=(HandCard(parse_card("dwarf:rhea")),),
    ),
    LessonStep(
        message("Each turn, recruit a card or play a band of matching cards. Recruit a Dwarf from the display."),
        ("take dwarf:duris", "take minotaur:rhea"),
    ),
    LessonStep(
        message("The display is not refilled, and has no more Dwarves. You can also recruit from the deck."),
        ("draw", "draw"),
    ),
    LessonStep(
        message("A third Dwarf! Cards of one tribe make a band, whatever their colours."),
        ("band dwarf:rhea dwarf:althea dwarf:duris",),
        once_picked=message(
            "The card with the crown leads. Your marker goes to the leader's kingdom, and we want Rhea."
        ),
    ),
    LessonStep(
        message("Your first marker stands in Rhea. The band stays beside your name, and earns Glory of its own later."),
        ("band minotaur:rhea minotaur:straton",),
        shows=(Place(Kingdom.RHEA), Panel(LEARNER)),
    ),
    LessonStep(
        message("Fox has tied with you in Rhea, but left a red card in the display. Take it, and fight back."),
        ("take wingfolk:rhea", "draw"),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "In a game for two, a band places a marker only if it has more cards than the kingdom has markers. "
            "Rhea has 2, so you need 3 cards."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(message("One red card is not enough, then. Look for more."), ("draw", "draw")),
    LessonStep(message("A blue Dwarf is no help in Rhea. Try once more."), ("draw", "draw")),
    LessonStep(
        message("Two red cards! That is the other kind of band: cards of one kingdom, whatever their tribes."),
        ("draw", "draw"),
    ),
    LessonStep(
        message("A Skeleton cannot lead or score, but it fits any band. With it you have your three cards."),
        ("band wizard:rhea wingfolk:rhea skeleton",),
        once_picked=message("Each tribe has a power, but only the leader's counts. A Wizard draws you new cards."),
    ),
    LessonStep(
        message("You lead in Rhea again. Now use the Wizard's power: a new card for each card in the band."),
        ("draw",),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "A band has a price: the cards left in your hand go face up to the display, for anyone to take. "
            "There lies your blue Dwarf. Watch Fox…"
        ),
        ("take dwarf:straton",),
        shows=(Take(parse_card("dwarf:straton")),),
    ),
    LessonStep(
        message("Just what Fox wanted! Cards taken from the display show beside their owner's name. Draw on."),
        ("draw", "band wizard:straton dwarf:straton minotaur:straton", "draw"),
        shows=(Panel(RIVAL),),
    ),
    LessonStep(
        message("A large band takes patience. Watch a few turns go by, as you and Fox both draw."),
        ("draw",) * 12,
        plays_itself=True,
    ),
    LessonStep(
        message("Your hand is full: with 10 cards you may not recruit, and must play a band. You hold five Minotaurs."),
        ("band minotaur:althea minotaur:duris minotaur:duris minotaur:ithys minotaur:pelagon",),
        once_picked=message("Nobody holds Althea, and it pays 4. The note above your hand shows what a band will do."),
    ),
    LessonStep(
        message("Half the deck is gone, and three Dragons hide in its bottom half. Watch Fox draw…"),
        ("draw",),
        shows=("dragons",),
    ),
    LessonStep(
        message(
            "Fox met a Dragon, and drew again. The third Dragon ends the Age at once, "
            "and cards still in hand then score nothing."
        ),
        ("draw", "band dwarf:pelagon dwarf:duris dwarf:pelagon dwarf:rhea"),
        shows=("dragons",),
    ),
    LessonStep(
        message(
            "The second Dragon! Bands score too, by size: 1 Glory for 2 cards, 3 for 3, 6 for 4, up to 15. "
            "A Dwarf leader counts as an extra card."
        ),
        shows=(Panel(LEARNER),),
    ),
    LessonStep(
        message(
            "Risk is the chance that the next draw ends the Age. Your Rhea and Althea pay more than "
            "Fox's kingdoms, so look for the last Dragon!"
        ),
        ("draw",),
        shows=("risk",),
    ),
    LessonStep(
        message(
            "You are ahead! Markers stay, and the prizes grow: in Age II, first place wins a kingdom's "
            "higher token, or both if the rival has no marker there."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "With three or more players, two rules change. A band need only outnumber your own markers, "
            "and from Age II second place wins Glory too."
        ),
    ),
    LessonStep(
        message(
            "With friends at one screen, hands lie face down. Recruit without looking, hold your number key "
            "to peek, and open your hand only to play a band."
        ),
    ),
    LessonStep(
        message(
            "That is all you need. Point at anything to have it explained, press H for a hint, "
            "and F1 for the codex of rules and tribes."
        ),
        shows=("codex", "hint"),
    ),
)

BASICS = Chapter(
    name="basics",
    title=message("1. The basics"),
    summary=message("Recruit, play bands and win kingdoms. About five minutes."),
    portrait="portrait/wizard",
    rules=CLASSIC,
    position=_POSITION,
    steps=_STEPS,
)
