import pytest

from ethnos.state import events as e
from ethnos.state.phases import Question
from ethnos.state.results import Decider
from ethnos.state.secrets import touches_the_deck
from tests.builders import ALTHEA, RHEA, age_ended, at_last_dragon, band, cards, conquest, events_of, position

ELF, ORC, ASH, STORM = cards("elf:duris orc:ithys ash storm")


@pytest.mark.parametrize(
    ("leader", "power"),
    [("orc", e.HordeJoined(0, RHEA)), ("giant", e.GiantTaken(0, 2)), ("merfolk", e.TrackAdvanced(0, 0, 1))],
)
def test_a_band_tells_of_its_cards_its_marker_its_power_and_the_discard_in_that_order(leader, power):
    assert events_of(position(f"{leader}:rhea elf:duris"), f"band {leader}:rhea") == (
        e.BandPlayed(0, band(f"{leader}:rhea")),
        e.MarkerPlaced(0, RHEA),
        power,
        e.Discarded(0, (ELF,)),
    )


def test_answers_are_events_too():
    assert events_of(position("troll:rhea"), "band troll:rhea", "troll 1") == (e.TrollTaken(0, 1),)
    assert events_of(position("wizard:rhea"), "band wizard:rhea", "pass") == (e.Declined(0, Question.WIZARD_DRAW),)
    assert events_of(age_ended(position(hordes=("rhea duris", "rhea"))), "pillage") == (e.Pillaged(0, 2, 3),)


def test_conquest_tells_of_ousting_and_of_cards_that_fall_off():
    state = conquest("dwarf:rhea*4 elf:duris", rhea=(0, 2, 3), display="orc:ithys skeleton*5")
    assert events_of(state, "band dwarf:rhea*4")[1:] == (
        e.Ousted(0, 2, RHEA),
        e.MarkerPlaced(0, RHEA),
        e.Discarded(0, (ELF,)),
        e.FellOff((ORC,)),
    )


def test_conquest_tells_of_banners_and_of_the_reshuffle():
    assert events_of(conquest(deck="ash", discards="elf:duris*2"), "draw") == (
        e.DragonDrawn(0, ASH, 1, False),
        e.BannerRaised(ASH, ALTHEA),
        e.Reshuffled(2),
        e.Drew(0, ELF),
    )


def test_an_ages_end_tells_each_step_of_the_scoring():
    state = position(tokens=(4, 8), rhea=(1,), tribes="merfolk", track=(0, 1), bands=("giant:rhea*2",), giant_holder=0)
    dragon, *kingdoms, track, giant, bands, ended, began = events_of(at_last_dragon(state), "draw")
    assert dragon == e.DragonDrawn(0, STORM, 3, True)
    assert [(scored.kingdom, scored.glory[0]) for scored in kingdoms] == list(enumerate((0, 0, 0, 0, 4, 0)))
    assert (track, giant, bands) == (e.TrackScored((0, 1, 0)), e.GiantScored((2, 0, 0)), e.BandsScored((1, 0, 0)))
    assert (ended.result.glory, began) == ((7, 1, 0), e.AgeBegan(2, 2))


def test_absent_tribes_are_not_scored_and_the_last_event_names_the_winner():
    events = events_of(at_last_dragon(position(age=2, glory=(0, 1))), "draw")
    assert not any(isinstance(event, e.TrackScored | e.GiantScored) for event in events)
    assert events[-1] == e.GameEnded((1,), Decider.GLORY)


def test_a_drawn_card_is_seen_by_its_owner_alone():
    (drew,) = events_of(position(deck="elf:duris"), "draw")
    assert (drew.secret_to, drew.seen_by(0).card) == (0, ELF)
    assert drew.public() == drew.seen_by(1) == drew.seen_by(None) == e.Drew(0, None)
    assert drew.public().secret_to is None


def test_of_kept_cards_only_the_number_is_public():
    kept, discarded = events_of(position("elf:rhea elf:duris orc:ithys"), "band elf:rhea", "keep orc:ithys")
    assert (kept.secret_to, kept.seen_by(0).cards) == (0, (ORC,))
    assert kept.public() == kept.seen_by(2) == e.Kept(0, 1, None)
    assert discarded.public() == e.Discarded(0, (ELF,))


def test_a_card_taken_from_the_display_is_public():
    (took,) = events_of(position(display="elf:duris"), "take elf:duris")
    assert (took.secret_to, took.seen_by(1)) == (None, e.Took(0, ELF))


def test_only_drawing_and_dealing_touch_the_deck():
    state = position("orc:rhea elf:duris", display="orc:ithys", deck="elf:rhea", hordes=("rhea",))
    assert not touches_the_deck(events_of(state, "take orc:ithys"))
    assert not touches_the_deck(events_of(state, "band orc:rhea"))
    assert touches_the_deck(events_of(state, "draw"))
    assert touches_the_deck(events_of(at_last_dragon(state), "draw"))
    assert touches_the_deck(events_of(age_ended(state), "pass"))
