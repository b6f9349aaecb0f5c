"""A practice position for each tribe: one turn, and a goal that takes that tribe's power."""

from collections.abc import Callable

from attrs import evolve, field, frozen

from ethnos.records.position import LEARNER, RIVAL, Position, cards
from ethnos.scenes.learn.tutorial.chapter import parse_moves
from ethnos.state.bands import band_glory
from ethnos.state.cards import Dragon, Kingdom, Tribe
from ethnos.state.messages import Message, message
from ethnos.state.moves import DRAW, Band, Move
from ethnos.state.prizes import kingdom_payout
from ethnos.state.rules import CLASSIC, Rules
from ethnos.state.table import Player
from ethnos.state.view import View

Goal = Callable[[View], bool]
"""Asked of the learner's view once the turn is over."""


@frozen(kw_only=True)
class Puzzle:
    task: Message
    rules: Rules = CLASSIC
    position: Position
    reply: Move | None = None
    """The rival's one move, where the power's question comes only after it. The solution includes it."""
    goal: Goal
    solution: tuple[Move, ...] = field(converter=parse_moves)
    clue: Message
    """Told after a miss."""
    moral: Message
    """Told after a success."""


def _markers(kingdom: Kingdom, count: int) -> Goal:
    return lambda view: view.markers_in(kingdom)[LEARNER] == count


def _me(view: View) -> Player:
    return view.players[LEARNER]


PUZZLES = {
    Tribe.CENTAUR: Puzzle(
        task=message("Place two markers in one turn."),
        position=Position(hand="centaur:rhea dwarf:rhea minotaur:duris minotaur:ithys"),
        goal=lambda view: sum(_me(view).markers) == 2,
        solution=("band centaur:rhea dwarf:rhea", "band minotaur:duris minotaur:ithys"),
        clue=message("Let the Centaur lead first, then play a second band instead of passing."),
        moral=message("The Centaur's band placed a marker, so a second band could follow."),
    ),
    Tribe.DWARF: Puzzle(
        task=message("Play a band that is worth 10 Glory."),
        position=Position(hand="dwarf:ithys minotaur:ithys minotaur:ithys minotaur:rhea halfling:ithys"),
        goal=lambda view: any(band_glory(view.rules, band) == 10 for band in _me(view).bands),
        solution=("band dwarf:ithys halfling:ithys minotaur:ithys minotaur:ithys",),
        clue=message("Four cards share a kingdom. Which of them should wear the crown?"),
        moral=message("With a Dwarf leading, four cards score as five."),
    ),
    Tribe.ELF: Puzzle(
        task=message("Play a band, and end your turn with only the two Wizards in hand."),
        position=Position(hand="elf:althea dwarf:althea minotaur:ithys wizard:duris wizard:rhea"),
        goal=lambda view: view.hand == cards("wizard:duris wizard:rhea"),
        solution=("band elf:althea dwarf:althea", "keep wizard:duris wizard:rhea"),
        clue=message("To keep two cards, the Elf must lead a band of two."),
        moral=message("Your next band is already begun, and Fox gets no Wizards."),
    ),
    Tribe.FAIRY: Puzzle(
        task=message("You hold no Duris card. Place a marker in Duris all the same."),
        position=Position(
            hand="dwarf:rhea fairy:rhea minotaur:rhea wizard:althea",
            markers={Kingdom.DURIS: (1, 1), Kingdom.ITHYS: (0, 1)},
            rival=Player(
                bands=(Band(cards("wizard:ithys wizard:rhea")), Band(cards("dwarf:duris dwarf:althea dwarf:ithys")))
            ),
        ),
        goal=_markers(Kingdom.DURIS, 2),
        solution=("band fairy:rhea dwarf:rhea minotaur:rhea", "swap 1 dwarf:duris dwarf:althea dwarf:ithys"),
        clue=message("Fox has a band of three led from Duris. A Fairy's band must be as large to take it."),
        moral=message("Both bands placed a marker for you, and Fox is left with the Fairy's."),
    ),
    Tribe.GIANT: Puzzle(
        task=message("Fox holds the Giant token with a band of 2. Take it away."),
        position=Position(
            hand="dwarf:straton giant:straton giant:rhea minotaur:straton",
            markers={Kingdom.DURIS: (0, 1)},
            rival=Player(glory=2, bands=(Band(cards("giant:duris giant:ithys")),)),
            giant_holder=RIVAL,
        ),
        goal=lambda view: view.giant_holder == LEARNER,
        solution=("band giant:straton dwarf:straton minotaur:straton",),
        clue=message("Matching Fox is not enough. A Giant must lead, but any tribe may follow."),
        moral=message("You gain Glory now, and more if you still hold the token when the Age ends."),
    ),
    Tribe.HALFLING: Puzzle(
        task=message("Place your fourth marker in Duris."),
        position=Position(
            hand="halfling:duris halfling:duris halfling:duris halfling:rhea minotaur:rhea dwarf:duris",
            markers={Kingdom.DURIS: (3, 0)},
        ),
        goal=_markers(Kingdom.DURIS, 4),
        solution=("band dwarf:duris halfling:duris halfling:duris halfling:duris",),
        clue=message("It takes four cards, and a Halfling leader never places a marker."),
        moral=message("Halflings make poor leaders, but plentiful followers."),
    ),
    Tribe.MERFOLK: Puzzle(
        task=message("You hold no Rhea card. Place your fourth marker in Rhea all the same."),
        position=Position(
            hand="dwarf:althea merfolk:althea merfolk:duris merfolk:ithys", markers={Kingdom.RHEA: (3, 3)}
        ),
        goal=_markers(Kingdom.RHEA, 4),
        solution=("band merfolk:althea merfolk:duris merfolk:ithys", "place rhea"),
        clue=message("Swim to space 3 of the track, and put its bonus marker in Rhea."),
        moral=message("A bonus marker goes anywhere, however many markers are there."),
    ),
    Tribe.MINOTAUR: Puzzle(
        task=message("Place your fourth marker in Rhea, with only three Rhea cards."),
        position=Position(hand="dwarf:duris dwarf:rhea halfling:rhea minotaur:rhea", markers={Kingdom.RHEA: (3, 0)}),
        goal=_markers(Kingdom.RHEA, 4),
        solution=("band minotaur:rhea dwarf:rhea halfling:rhea",),
        clue=message("Play all three Rhea cards, and give the Minotaur the crown."),
        moral=message("Behind a Minotaur, three cards push like four."),
    ),
    Tribe.ORC: Puzzle(
        task=message("Your horde holds Duris and Rhea, and Fox is about to end the Age. Pillage for 6 Glory."),
        rules=evolve(CLASSIC, tribe_count=(2, 2, 2, 2, 2), copies=1),
        position=Position(
            hand="orc:duris orc:pelagon orc:rhea",
            rival_hand="dwarf:althea dwarf:duris orc:althea",
            display="dwarf:ithys dwarf:pelagon dwarf:rhea dwarf:straton",
            deck="storm",
            dragons_drawn=(Dragon.ASH, Dragon.FURY),
            learner=Player(horde=(Kingdom.DURIS, Kingdom.RHEA)),
        ),
        reply=DRAW,
        goal=lambda view: view.history[-1].earnings[LEARNER].horde == 6,
        solution=("band orc:pelagon orc:duris orc:rhea", "draw", "pillage"),
        clue=message("The horde takes one marker for each kingdom. Lead with a new colour, then pillage."),
        moral=message("Three horde markers paid 6. Kept for another Age, a horde can grow richer still."),
    ),
    Tribe.SKELETON: Puzzle(
        task=message("Place your third marker in Duris."),
        position=Position(hand="dwarf:duris dwarf:rhea skeleton minotaur:ithys", markers={Kingdom.DURIS: (2, 0)}),
        goal=_markers(Kingdom.DURIS, 3),
        solution=("band dwarf:duris dwarf:rhea skeleton",),
        clue=message("It takes three cards led from Duris. A Skeleton fits any band."),
        moral=message("The Skeleton counted for the marker, though it will not count for Glory."),
    ),
    Tribe.TROLL: Puzzle(
        task=message("Straton is tied, and Fox wins ties with Troll token 2. Take the lead there."),
        position=Position(
            hand="dwarf:althea troll:althea troll:duris troll:ithys",
            markers={Kingdom.STRATON: (2, 2)},
            rival=Player(trolls=(2,), bands=(Band(cards("troll:straton troll:rhea")),)),
        ),
        goal=lambda view: kingdom_payout(view, Kingdom.STRATON)[RIVAL] == 0,
        solution=("band troll:althea troll:duris troll:ithys", "troll 3"),
        clue=message("You need a higher Troll token, and so a band of three led by a Troll."),
        moral=message("The higher Troll token wins every tie until the Age ends."),
    ),
    Tribe.WINGFOLK: Puzzle(
        task=message("You hold no Rhea card. Place your second marker in Rhea all the same."),
        position=Position(hand="dwarf:duris dwarf:ithys wingfolk:ithys", markers={Kingdom.RHEA: (1, 0)}),
        goal=_markers(Kingdom.RHEA, 2),
        solution=("band wingfolk:ithys dwarf:ithys", "place rhea"),
        clue=message("It takes two cards with the Wingfolk leading. Then click Rhea."),
        moral=message("Wingfolk fly to any kingdom for which the band is large enough."),
    ),
    Tribe.WIZARD: Puzzle(
        task=message("Play a band, and still end your turn with three cards in hand."),
        position=Position(hand="dwarf:pelagon minotaur:pelagon wizard:pelagon"),
        goal=lambda view: len(view.hand) == 3,
        solution=("band wizard:pelagon dwarf:pelagon minotaur:pelagon", "draw"),
        clue=message("Let the Wizard lead all three cards, then draw instead of passing."),
        moral=message("Three new cards at once: that would have taken three turns."),
    ),
}
