import pytest

from ethnos import parse_move
from ethnos.narration.log import describe
from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.state import events
from ethnos.state.cards import Dragon, Kingdom, parse_card
from ethnos.state.phases import Question
from ethnos.state.results import Decider
from tests.builders import band, cards
from tests.records.samples import FORMAT_1

NAMES = ("Ana", "Bruno", "Carla")
ELF = parse_card("elf:rhea")


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (events.Took(1, ELF), "Bruno takes Rhea Elf."),
        (events.Drew(0, ELF), "Ana draws Rhea Elf."),
        (events.Drew(0, ELF).public(), "Ana draws a card."),
        (events.Kept(0, 1, (ELF,)), "Ana keeps Rhea Elf."),
        (events.Kept(0, 1, (ELF,)).public(), "Ana keeps 1 card."),
        (events.Kept(0, 0, ()), "Ana keeps no cards."),
        (events.BandPlayed(0, parse_move("band elf:rhea")), "Ana plays a lone Rhea Elf."),
        (events.BandPlayed(0, parse_move("band elf:rhea skeleton")), "Ana plays 2 led by Rhea Elf."),
        (events.BandPlayed(0, parse_move("band" + " skeleton" * 10)), "Ana plays 10 Skeletons."),
        (events.Discarded(0, cards("elf:rhea*2 skeleton")), "Ana discards Rhea Elf ×2, Skeleton."),
        (events.Swapped(0, 1, band("fairy:rhea*2"), band("elf:rhea*2")), "Ana swaps for Bruno's 2 led by Rhea Elf."),
        (events.GiantMoved(0, 1), "The Giant token goes to Ana."),
        (events.Declined(0, Question.SWAP), "Ana chooses not to swap."),
        (events.Ousted(0, 2, Kingdom.RHEA), "Ana ousts Carla in Rhea."),
        (events.BannerRaised(Dragon.ASH, Kingdom.ALTHEA), "The Ash banner scorches Althea."),
        (events.BannerRaised(Dragon.FURY, None), "The Fury banner is raised."),
        (events.DragonDrawn(1, Dragon.ASH, 2, False), "Bruno draws Dragon 2!"),
        (events.DragonDrawn(1, Dragon.ASH, 3, True), "Bruno draws the last Dragon!"),
        (events.Declined(0, Question.PILLAGE), "Ana keeps the horde."),
        (events.KingdomScored((4, 0, 2), Kingdom.DURIS), "Duris: Ana +4, Carla +2."),
        (events.GiantScored((0, 2, 0)), "Giant token: Bruno +2."),
        (events.GameEnded((1,), Decider.GLORY), "Bruno wins."),
        (events.GameEnded((1,), Decider.MARKERS), "Bruno wins the tie on markers."),
        (events.GameEnded((0, 2), Decider.SHARED), "Ana, Carla share the win."),
    ],
)
def test_an_event_is_told_in_one_line(event, line):
    assert str(describe(event, NAMES)) == line


def test_a_kingdom_that_pays_nobody_is_not_worth_a_line():
    assert describe(events.KingdomScored((0, 0, 0), Kingdom.DURIS), NAMES) is None


def test_a_name_is_never_read_as_a_placeholder():
    assert str(describe(events.Took(0, ELF), ["{card} %s"])) == "{card} %s takes Rhea Elf."


@pytest.mark.parametrize("name", ["classic", "conquest", "house-rules"])
def test_all_that_changes_the_table_gets_a_short_line(name):
    game = replay(read_record(FORMAT_1 / f"{name}.json"))
    for happened in game.events:
        for event in happened:
            if not isinstance(event, events.Scored | events.Declined | events.Discarded):
                line = describe(event.public(), game.record.names)
                assert line is not None and len(str(line)) <= 45
