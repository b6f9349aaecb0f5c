"""Chapter 1: one Age of Classic, with a deck short enough to meet its Dragons."""

from attrs import evolve

from ethnos.records.position import LEARNER, Position
from ethnos.scenes.table.names import HandCard, Panel
from ethnos.scenes.tutorial.lesson_match import TEACHING_RULES
from ethnos.scenes.tutorial.script import Chapter, LessonStep
from ethnos.state.cards import Kingdom, parse_card
from ethnos.state.messages import message
from ethnos.state.moves import Place, Take
from ethnos.state.rules import CLASSIC

_POSITION = Position(
    hand="dwarf:rhea",
    rival_hand="minotaur:straton",
    display="dwarf:duris minotaur:rhea wingfolk:pelagon wizard:ithys",
    deck="dwarf:althea wingfolk:rhea dwarf:pelagon dwarf:straton dwarf:ithys wizard:rhea wingfolk:duris "
    "minotaur:althea minotaur:duris ash minotaur:ithys fury wizard:duris storm",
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
            "A band places a marker only if it has more cards than you have markers in that kingdom. "
            "Your second takes 2 cards, your third 3."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message("One red card is not enough, then. Look for another. A hand holds up to 10 cards."),
        ("draw", "draw"),
    ),
    LessonStep(message("A blue Dwarf is no help in Rhea. Try once more."), ("draw", "draw")),
    LessonStep(
        message("Two red cards! That is the other kind of band: cards of one kingdom, whatever their tribes."),
        ("band wizard:rhea wingfolk:rhea",),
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
        message("Just what Fox wanted! Draw on, but beware: three Dragons hide in the deck's bottom half."),
        ("draw", "band dwarf:straton dwarf:ithys dwarf:pelagon"),
        shows=("dragons",),
    ),
    LessonStep(
        message(
            "You met a Dragon, and drew again. The third Dragon will end the Age at once. "
            "Risk is the chance that the next draw does so."
        ),
        shows=("dragons",),
    ),
    LessonStep(
        message("Cards still in hand then score nothing, so play your three Minotaurs while there is time."),
        ("band minotaur:althea minotaur:duris minotaur:ithys", "draw"),
        once_picked=message("Nobody holds Althea, and it pays 4. The note on the right shows what a band will do."),
    ),
    LessonStep(
        message(
            "The second Dragon! Bands score too, by size: 1 Glory for 2 cards, 3 for 3, 6 for 4, up to 15. "
            "A Dwarf leader counts as an extra card."
        ),
        shows=(Panel(LEARNER),),
    ),
    LessonStep(
        message("You lead in Rhea and Althea, and Fox only in Straton. A good time to look for the last Dragon!"),
        ("draw",),
        shows=(Place(Kingdom.RHEA), Place(Kingdom.ALTHEA), Place(Kingdom.STRATON)),
    ),
    LessonStep(
        message(
            "You are ahead! Markers stay, and the prizes grow: in Age II, first place wins a kingdom's "
            "second token, and second place its first."
        ),
        shows=(Place(Kingdom.RHEA),),
    ),
    LessonStep(
        message(
            "These are the rules for three or more. In a real game for two, a band must outnumber both players' "
            "markers, and second place wins nothing."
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
    rules=evolve(TEACHING_RULES, tribe_count=(4, 4, 4, 4, 4), copies=1),
    position=_POSITION,
    steps=_STEPS,
    leads_to=CLASSIC,
)
