"""The board as pieces, the sums as a layer over it, and the show that scores it."""

from itertools import permutations

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, set_language
from ethnos.match.selection import slots
from ethnos.people.trials import trial_of
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import games_folder
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.settings import load_settings
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.marks import mark_moves
from ethnos.scenes.table.names import HandCard, SmallestBand
from ethnos.scenes.table.pieces import band_chip, chip_face, crest
from ethnos.scenes.table.stacks import LEADS, TIES, stack_places
from ethnos.state.cards import KINGDOMS, parse_card
from ethnos.state.moves import DRAW
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.canvas import Sprite
from ethnos.ui.font import lettering, numerals
from ethnos.ui.geometry import SMALLEST_CANVAS, Rect
from ethnos.ui.overlay import Overlay
from ethnos.ui.page.canvas import PageCanvas
from ethnos.ui.palette import GOLD, INK, WHITE
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import sprite
from tests.builders import DURIS, PELAGON, RHEA, move, position
from tests.people.shelf import winning_record
from tests.scenes.gallery import cut_short, whole_game
from tests.scenes.test_who_wins_what import DECK, case, column_of, shows, table_at, table_of, tags_in, tip_of, words_in


def markers_seen(driver, kingdom, seat):
    """Counts the rims in the picture, from the ground up."""
    rim, column = sprite(driver.scene.seating.marker(seat)).crop((2, 12, 5, 15)), column_of(driver, kingdom, seat)
    return sum(shows(driver, column._replace(y=column.bottom - 5 - 6 * level, h=3), rim) for level in range(6))


def needs(driver):
    return [kingdom for kingdom in KINGDOMS if driver.spot(SmallestBand(kingdom))]


def cups(driver):
    return [shows(driver, panel, "ui/score") for panel in driver.scene.layout.players]


def test_each_stack_is_as_high_as_its_markers():
    driver = table_of(case("six-late"), show_standings=False)
    for kingdom in KINGDOMS:
        assert tuple(markers_seen(driver, kingdom, seat) for seat in range(6)) == driver.scene.view.markers_in(kingdom)


@pytest.mark.parametrize(
    ("markers", "trolls", "crowns"),
    [
        ((1, 3, 2), (), [None, LEADS, None]),
        ((2, 2, 1), (), [TIES, TIES, None]),
        ((2, 2, 1), ((), (1,)), [None, LEADS, None]),
    ],
)
def test_a_leader_wears_one_crown_and_those_who_tie_another(markers, trolls, crowns):
    driver = table_at(position("troll:rhea", rhea=markers, trolls=trolls, deck=DECK), show_standings=False)
    columns = [column_of(driver, RHEA, seat) for seat in range(3)]
    assert [next((each for each in (LEADS, TIES) if shows(driver, rect, each)), None) for rect in columns] == crowns


@pytest.mark.parametrize("count", [4, 9, 24])
def test_a_tall_stack_bears_its_number_and_stays_in_its_kingdom(count):
    driver = table_at(position("elf:rhea", rhea=(count, count - 1), deck=DECK))
    assert shows(driver, column_of(driver, RHEA, 0), numerals(str(count), WHITE))
    tops = [stack_places(driver.scene.shown(), RHEA, seat)[-1].y for seat in (0, 1)]
    assert driver.scene.layout.kingdom(RHEA).y + 15 < tops[0] < tops[1]


def test_a_marker_lands_on_top_of_its_stack():
    driver = table_at(position("elf:rhea*3", rhea=(2, 1), deck=DECK), animation="normal")
    driver.scene.attempt(move("band elf:rhea*3"))
    driver.wait(0.45)
    flown = Overlay(sprite("map/island"))
    driver.scene.animator.beat.motion(flown, 1)
    landed = next(item for item in flown.sprites if item.picture is sprite("marker/gold"))
    assert (landed.x, landed.y) == stack_places(driver.scene.picture(), RHEA, 0)[2].corner


def test_the_sums_are_off_until_their_switch_or_key_asks_and_are_remembered():
    driver = table_of(case("six-late"), show_standings=False)
    assert (tags_in(driver, PELAGON), needs(driver), any(cups(driver))) == ([None] * 6, [], False)
    assert "=" not in driver.text
    driver.click("sums")
    assert (tags_in(driver, PELAGON), needs(driver)) == ([4, None, 10, 4, 4, None], list(KINGDOMS))
    assert "=83" in driver.text and load_settings().show_standings
    driver.press("v")
    assert not needs(driver) and not load_settings().show_standings


@pytest.mark.parametrize(
    ("cards", "reached"),
    [
        ("elf:rhea elf:duris", [DURIS, RHEA]),
        ("wingfolk:rhea", list(KINGDOMS)),
        ("halfling:rhea", []),
    ],
)
def test_picked_cards_ask_the_kingdoms_that_they_could_reach_for_their_band(cards, reached):
    driver = table_at(position(cards, deck=DECK), show_standings=False)
    assert needs(driver) == []
    driver.press("t")
    assert needs(driver) == reached


@pytest.mark.parametrize(("card", "words"), [("elf:rhea", "band 3+"), ("minotaur:rhea", "band 2+")])
def test_the_band_needed_counts_the_power_of_a_picked_leader(card, words):
    driver = table_at(position(card, rhea=(2,), deck=DECK), show_standings=False)
    driver.press("t")
    assert shows(driver, driver.spot(SmallestBand(RHEA)).rect.inset(0, -6), lettering(words, INK))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_band_needed_covers_the_prizes_of_the_kingdom_beside_it(language):
    set_language(language)
    driver = table_of(cut_short(whole_game(6, CONQUEST), -9))
    for one, other in permutations(KINGDOMS, 2):
        assert not driver.spot(SmallestBand(one)).rect.overlaps(driver.scene.layout.kingdom(other))


@pytest.mark.parametrize("sums", [False, True])
def test_the_last_scoring_goes_kingdom_by_kingdom_and_names_the_winner_at_its_end(sums):
    game = whole_game(4, CLASSIC)
    driver = table_of(cut_short(game, -1), show_standings=sums, animation="normal")
    table, lit, told = driver.scene, [], []
    table.attempt(DRAW)
    while beat := table.animator.beat:
        if beat.paid is not None:
            assert not any(cups(driver)) and "=" not in driver.text and not needs(driver)
            if beat.lit:
                assert tags_in(driver, beat.lit[0]) == [None] * 4
                assert not lit or any(tag is not None for tag in tags_in(driver, lit[-1]))
            lit += beat.lit
            told.append("wins" in driver.text)
        driver.wait(beat.seconds + 0.01)
    assert lit == list(KINGDOMS)
    assert told == [False] * (len(told) - 1) + [True]


def test_a_trials_goals_give_nothing_away_while_it_is_scored():
    driver = table_of(cut_short(replay(winning_record(trial_of("trial halls"))), -1), animation="normal")
    assert "Now:" in driver.text
    table, shown = driver.scene, []
    table.match.play(table.match.to_move, DRAW)
    while beat := table.animator.beat:
        shown += ["Now:" in driver.text] * (beat.paid is not None)
        driver.wait(beat.seconds + 0.01)
    assert shown and not any(shown)


@pytest.mark.parametrize(
    ("better", "worse", "ticked", "crossed"),
    [
        ("dwarf:ithys minotaur:ithys minotaur:ithys", "minotaur:ithys minotaur:ithys minotaur:rhea", [0, 1, 2], [3]),
        ("dwarf:ithys minotaur:ithys", "minotaur:ithys dwarf:ithys", [0], [1]),
    ],
    ids=["other cards", "another leader"],
)
def test_a_review_ticks_the_whole_of_the_better_band(better, worse, ticked, crossed):
    canvas = PageCanvas((200, 20))
    for index, slot in enumerate(slots(move("band dwarf:ithys minotaur:ithys minotaur:ithys minotaur:rhea").cards)):
        canvas.add(Spot(HandCard(*slot), Rect(50 * index, 0, 40, 20)))
    mark_moves(canvas, None, move(f"band {better}"), move(f"band {worse}"))
    marks = [item for item in canvas.drawn if isinstance(item, Sprite)]
    found = [sorted(item.x // 50 for item in marks if item.picture is sprite(i)) for i in ("ui/check", "ui/close")]
    assert found == [ticked, crossed]


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize(
    ("made", "word", "pictures"),
    [
        ("draw", "drew", ["ui/deck"]),
        ("take orc:duris", "took", [chip_face(parse_card("orc:duris"))]),
        ("band elf:rhea*2", "played", [band_chip(parse_card("elf:rhea"), 2), crest(RHEA)]),
    ],
)
def test_a_panel_says_what_its_player_last_did(players, made, word, pictures):
    driver = table_at(position("elf:rhea*2", players=players, display="orc:duris", deck=DECK), show_standings=False)
    driver.app.resize(SMALLEST_CANVAS)
    driver.scene.attempt(move(made))
    panel = driver.scene.layout.players[0]
    said = next(place for place, text in driver.app.canvas.texts if text == word and panel.holds(place))
    note = said._replace(w=said.w + 34).inset(0, -6)
    assert all(shows(driver, note, picture) for picture in pictures)


def test_the_smallest_table_shows_what_bands_pay_by_the_rules_in_force():
    rules = evolve(CLASSIC, band_glory=(0, 1, 3, 6, 10, 47))
    driver = table_at(position("troll:rhea", rules=rules, deck=DECK))
    driver.app.resize(SMALLEST_CANVAS)
    assert all(shows(driver, driver.spot("band glory").rect, numerals(figure, GOLD)) for figure in ("10", "47"))


def test_a_wide_table_adds_the_log_and_the_tribes_powers():
    driver = table_of(case("six-late"))
    assert "never places a marker" not in driver.text and "Fabio draws a card." not in driver.text
    driver.app.change_settings(size="medium")
    driver.app.resize(driver.app.fit((1920, 1080))[0])
    assert "never places a marker" in driver.text and "Fabio draws a card." in driver.text
    assert "…" not in "".join(words_in(driver, driver.scene.layout.powers))


def test_a_person_is_a_knight_unless_they_chose_a_tribe():
    seats = (Seat("Ana"), Seat("Bruno", portrait="dwarf"), Seat("Clara", portrait="knight_blue"))
    path = games_folder() / "faces.json"
    write_record(path, Record("1", seats))
    unasked, *chosen = (face.portrait for face in Seating.of(read_record(path)).faces)
    assert unasked.startswith("portrait/knight_") and chosen == ["portrait/dwarf", "portrait/knight_blue"]


def test_the_cup_of_a_leader_who_is_tied_on_glory_says_why():
    driver = table_at(position("elf:rhea", rhea=(1, 2), glory=(5, 5), deck=DECK))
    assert cups(driver) == [False, True, False]
    assert shows(driver, driver.scene.layout.players[1], "ui/marker")
    why = "Tied on Glory: Bruno has more markers, 2 in all."
    assert words_in(driver, driver.scene.layout.key) == [why]
    assert why in tip_of(driver, "player 1")
    driver.press("g")
    totals = [place for place, text in driver.app.canvas.texts if text == "5" and place.h > 10]
    assert [shows(driver, place._replace(w=30), "ui/score") for place in totals] == [False, True]
