import pytest

from ethnos import IllegalMoveError, play
from ethnos.state.bands import marker_obstacle
from ethnos.state.obstacles import explain
from tests.builders import DURIS, RHEA, after, age_ended, band, conquest, position, why_not

TURN = position("elf:rhea elf:duris orc:rhea skeleton", display="troll:ithys")
FULL_HAND = position("elf:rhea skeleton*9", display="troll:ithys")
ELF = after(TURN, "band elf:rhea")
TROLL = after(position("troll:rhea*2", trolls=((), (1,))), "band troll:rhea*2")
FLIGHT = after(
    conquest("wingfolk:rhea*2", duris=(2,), pelagon=(0, 3, 2), scorched=RHEA, dragons="ash"), "band wingfolk:rhea*2"
)
BONUS = after(
    conquest("merfolk:ithys", track=(2,), duris=(0, 3, 2), scorched=RHEA, dragons="ash"), "band merfolk:ithys"
)


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (FULL_HAND, "draw", "Your hand is full at 10 cards: play a band."),
        (FULL_HAND, "take troll:ithys", "Your hand is full at 10 cards: play a band."),
        (TURN, "take elf:rhea", "The display has no Rhea Elf."),
        (TURN, "band troll:ithys", "You do not hold Ithys Troll."),
        (TURN, "band elf:rhea*2", "You do not hold that many of Rhea Elf."),
        (TURN, "band skeleton elf:rhea", "A Skeleton cannot lead a band."),
        (TURN, "band elf:rhea elf:duris orc:rhea", "A band's cards must share a tribe or share a kingdom."),
        (conquest("elf:rhea orc:rhea"), "band elf:rhea orc:rhea", "A band's cards must share a tribe."),
        (ELF, "keep elf:duris orc:rhea", "This Elf keeps at most 1 card."),
        (ELF, "keep elf:rhea", "You do not hold Rhea Elf."),
        (TROLL, "troll 1", "There is no free Troll token of value 1."),
        (TROLL, "troll 7", "There is no free Troll token of value 7."),
        (TROLL, "troll 3", "This band takes a Troll token of at most 2."),
        (FLIGHT, "place althea", "The smallest band for Althea is 3."),
        (FLIGHT, "place duris", "The band must outnumber 2 markers in Duris."),
        (FLIGHT, "place pelagon", "Pelagon is full: ousting takes strength 4."),
        (FLIGHT, "place rhea", "Rhea is scorched."),
        (BONUS, "place duris", "Duris is full."),
        (BONUS, "place rhea", "Rhea is scorched."),
    ],
)
def test_a_move_that_breaks_a_rule_is_told_which(state, text, reason):
    assert why_not(state, text) == reason


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (TURN, "pass", "Not now: recruit a card or play a band."),
        (FLIGHT, "pass", "First choose a kingdom for the Wingfolk's marker."),
        (
            after(position("centaur:rhea elf:duris"), "band centaur:rhea"),
            "draw",
            "First play the Centaur's next band, or pass.",
        ),
        (ELF, "pass", "First choose the cards that the Elf keeps."),
        (BONUS, "pass", "First choose a kingdom for the Merfolk's bonus marker."),
        (TROLL, "pass", "First take a Troll token."),
        (after(position("wizard:rhea"), "band wizard:rhea"), "keep", "First draw the Wizard's cards, or pass."),
        (age_ended(position(hordes=("rhea",))), "draw", "The Age has ended: pillage with the horde, or pass."),
        (age_ended(position(age=2)), "draw", "The game is over."),
    ],
)
def test_a_move_at_the_wrong_time_is_told_what_is_being_asked(state, text, reason):
    assert why_not(state, text) == reason


@pytest.mark.parametrize(
    ("state", "played", "reason"),
    [
        (position(), "halfling:duris", "This leader never places a marker."),
        (position(rhea=(25,)), "elf:duris", "You have no markers left."),
        (position(duris=(1,)), "elf:duris", "The band must outnumber 1 marker in Duris."),
        (position(players=2, duris=(1, 2)), "elf:duris", "The band must outnumber 3 markers in Duris."),
        (conquest(ithys=(1,)), "elf:duris*2", "Duris is out of your reach."),
        (conquest(duris=(5,)), "elf:duris*6", "Duris is full."),
    ],
)
def test_a_band_that_would_place_no_marker_is_told_why(state, played, reason):
    assert str(explain(state, 0, DURIS, marker_obstacle(state, 0, band(played), DURIS))) == reason


def test_text_in_place_of_a_move_is_pointed_to_the_parser():
    with pytest.raises(IllegalMoveError, match="'draw' is not a move: read its text with parse_move"):
        play(TURN, "draw")
