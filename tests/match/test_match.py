import pytest
from attrs import evolve

from ethnos import IllegalMoveError, legal_moves
from ethnos.match.match import Control, Match
from ethnos.match.starting import branched, new_match
from ethnos.records.files import read_record
from ethnos.records.reader import parse_record
from ethnos.records.record import BranchPoint, Record, Seat
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.scene import CHAPTERS
from ethnos.scenes.learn.tutorial.chapter import laid_out_game, lesson_match
from ethnos.state.moves import DRAW, Take
from ethnos.state.prizes import kingdom_payout, marker_change
from tests.builders import RHEA, after, conquest, move, position

PEOPLE = Record("1", (Seat("Ana"), Seat("Bruno")), first=0)
SOLO = Record("1", (Seat("Ana"), Seat("Wolf", "chaser")))


def match_at(state, record=SOLO):
    return Match(evolve(replay(record), states=(state,)))


def take(match):
    match.play(match.to_move, Take(match.view(None).display[0]))


def refusal(change, *arguments):
    with pytest.raises(IllegalMoveError) as refused:
        change(*arguments)
    return str(refused.value)


def test_a_move_from_the_wrong_seat_or_against_the_rules_changes_nothing():
    match = new_match(PEOPLE)
    before = match.record
    assert refusal(match.play, 1, DRAW) == "It is Ana's turn."
    assert "Not now" in refusal(match.play, 0, move("pillage"))
    assert (match.version, match.rescue()) == (0, before)


def test_every_change_is_saved_and_told():
    match, told = new_match(PEOPLE), []
    match.watchers.append(lambda moved: told.append((moved and moved.seat, read_record(match.path).moves)))
    take(match)
    first = match.record.moves
    match.undo([0])
    assert (told, match.version) == ([(0, first), (None, ())], 2)


def test_a_new_match_has_an_id_and_a_date_and_its_branch_names_it():
    source = new_match(evolve(PEOPLE, moves=("draw", "draw"), challenge="daily 2026-12-25")).record
    branch = new_match(branched(source, 1, [None, "smart"])).record
    assert source.played and source.id not in (None, branch.id)
    assert (branch.branched_from, branch.moves, branch.challenge) == (
        BranchPoint(1, "Ana, Bruno", source.id),
        ("draw",),
        None,
    )


@pytest.mark.parametrize(
    ("known", "reply", "can_undo"),
    [
        ("", "take orc:ithys", True),
        ("dwarf:rhea", "band dwarf:rhea", False),
        ("dwarf:duris", "band dwarf:rhea", False),
        ("dwarf:rhea dwarf:duris", "band dwarf:rhea", True),
        ("", "draw", False),
    ],
)
def test_undo_goes_back_over_a_bots_move_that_showed_nothing_hidden(known, reply, can_undo):
    match = match_at(
        position(
            "troll:rhea", "dwarf:rhea dwarf:duris", players=2, known=("", known), display="orc:ithys", deck="elf:rhea"
        )
    )
    match.play(0, move("band troll:rhea"))
    match.play(0, move("troll 1"))
    match.play(1, move(reply))
    if can_undo:
        match.undo([0])
        match.undo([0])
        assert match.moves == []
    else:
        assert "no going back" in refusal(match.undo, [0])


def test_only_its_player_takes_a_move_back():
    match = new_match(PEOPLE)
    take(match)
    assert refusal(match.undo, [1]) == "Only Ana can take that move back."


def test_the_turns_of_a_resumed_game_are_settled():
    match = new_match(PEOPLE)
    take(match)
    assert "settled" in refusal(Match(replay(match.record)).undo, [0, 1])


def test_a_bots_moves_are_not_undone_by_whoever_takes_its_seat():
    match = new_match(evolve(SOLO, first=1))
    take(match)
    match.hand_over(1, Control.SCREEN)
    assert "settled" in refusal(match.undo, [0, 1])
    assert Match(replay(match.record)).people == (0, 1)


def test_only_bots_are_told_of_taken_cards_at_a_table_that_hides_them():
    match = new_match(evolve(SOLO, first=0, hides_taken_cards=True))
    take(match)
    assert [len(match.view(seat).players[0].known) for seat in (None, 0, 1)] == [0, 0, 1]


@pytest.mark.parametrize("lesson", [*CHAPTERS, *PUZZLES.values()])
def test_a_lessons_crash_report_replays_to_its_table(lesson):
    match = lesson_match(lesson.record() if lesson in CHAPTERS else laid_out_game(lesson.position, lesson.rules))
    match.play(0, legal_moves(match.as_replay().final)[-1])
    assert replay(parse_record(record_text(match.rescue()))).final == match.as_replay().final


@pytest.mark.parametrize(
    "spoilt", ['"age": 99', '"deck": "' + "elf:rhea " * 9 + '"', '"giant_holder": 5', '"rival": 7']
)
def test_a_position_that_no_game_can_have_is_refused(spoilt):
    text = record_text(PEOPLE).replace('"moves"', '"position": {"hand": "", ' + spoilt + '}, "moves"')
    with pytest.raises(ValueError, match="position"):
        parse_record(text)


@pytest.mark.parametrize("markers", [(0, 0, 0), (1, 2, 0), (2, 2, 1), (1, 2, 2), (0, 3, 2)])
def test_a_markers_change_is_what_the_kingdom_then_pays(markers):
    state = conquest("dwarf:rhea*2 dwarf:duris*2", rhea=markers, tokens=(2, 8), age=2)
    gained = kingdom_payout(after(state, "band dwarf:rhea*2 dwarf:duris*2"), RHEA)[0] - kingdom_payout(state, RHEA)[0]
    assert marker_change(state, 0, RHEA).glory == gained
