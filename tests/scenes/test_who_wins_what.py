"""What a still picture of the table says, and the words that explain it."""

import re

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, say, set_language, tr
from ethnos.narration.scores import describe_band
from ethnos.people.facts import scores
from ethnos.people.trials import trials
from ethnos.records.files import read_record
from ethnos.records.record import Seat
from ethnos.records.replay import replay
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.band_preview import preview_lines
from ethnos.scenes.table.goals import progress
from ethnos.scenes.table.names import Peek, PlayedBand, SmallestBand
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag
from ethnos.scenes.table.stacks import tag_centre
from ethnos.state.cards import KINGDOMS, TRIBES
from ethnos.state.moves import Band, Swap
from ethnos.state.phases import Question
from ethnos.state.preview import preview, preview_swap
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.scoring import standings
from ethnos.state.turn import play
from ethnos.state.view import view
from ethnos.ui.font import BODY, lettering
from ethnos.ui.geometry import SMALLEST_CANVAS, Rect
from ethnos.ui.palette import CORAL, GREEN, INK, MIST
from ethnos.ui.sprites import sprite
from tests.builders import PELAGON, after, band, position
from tests.scenes.driver import CASES, Driver, played, record_of
from tests.scenes.gallery import cut_short, sit_at, whole_game

DECK = "elf:rhea*9 ash fury storm"


def case(name):
    return replay(read_record(CASES / f"{name}.json"))


def table_of(game, size=(640, 360), **settings):
    driver = Driver(size, **{"show_standings": True, **settings})
    sit_at(driver, game)
    return driver


def table_at(state, **settings):
    """Seat 0 is a person, and the others are bots."""
    game = replay(record_of(len(state.players), rules=state.rules, bots=["wanderer"] * (len(state.players) - 1)))
    return table_of(evolve(game, states=(state,)), **settings)


def pixels(driver, rect):
    return driver.app.canvas.image.crop((rect.x, rect.y, rect.right, rect.bottom)).convert("RGB")


def tags_in(driver, kingdom):
    """The figure that hangs under each player's stack, read from the pixels."""
    table, tags = driver.scene.shown(), []
    for seat in table.view.seats:
        place = Rect(*tag_centre(table, kingdom, seat), 0, 0).inset(-12, -8)
        insides = ((glory, payment_tag(glory)) for glory in range(30))
        found = (glory for glory, tag in insides if shows(driver, place, tag.crop((2, 1, tag.width - 2, 13))))
        tags.append(next(found, None))
    return tags


def column_of(driver, kingdom, seat):
    """All the room that a stack and its crown may take."""
    foot = driver.scene.layout.marker_place(kingdom, seat)
    return foot._replace(y=foot.y - 44, h=foot.h + 44)


def shows(driver, rect, picture):
    """Whether the picture, or the sprite of that name, lies anywhere in the rectangle."""
    area, picture = pixels(driver, rect), sprite(picture) if isinstance(picture, str) else picture
    places = [(x, y) for x in range(picture.width) for y in range(picture.height)]
    solid = {place: picture.getpixel(place)[:3] for place in places if picture.getpixel(place)[3]}
    return any(
        all(area.getpixel((left + x, top + y)) == colour for (x, y), colour in solid.items())
        for left in range(area.width - picture.width + 1)
        for top in range(area.height - picture.height + 1)
    )


def words_in(driver, rect):
    return [text for place, text in driver.app.canvas.texts if rect.contains(place.centre)]


def tip_of(driver, name):
    return " ".join(line.text for line in driver.spot(name).tip().lines)


def test_a_kingdom_shows_what_it_pays_each_player_and_who_won_a_tie_by_troll():
    driver = table_of(case("six-late"))
    assert tags_in(driver, PELAGON) == [4, None, 10, 4, 4, None]
    tiles = [column_of(driver, PELAGON, seat) for seat in range(6)]
    under_a_crown = sprite(TROLL_BADGE).crop((0, 3, 9, 11))
    assert [shows(driver, tile, under_a_crown) for tile in tiles] == [False, False, True, False, False, False]


@pytest.mark.parametrize(("players", "rules"), [(2, CLASSIC), (3, CONQUEST), (4, CLASSIC), (6, CONQUEST)])
def test_the_table_before_the_last_dragon_shows_the_final_score(players, rules):
    game = whole_game(players, rules)
    last = max(move for move, state in enumerate(game.states) if not state.is_over)
    driver, result = table_of(cut_short(game, last)), game.final.history[-1]
    for kingdom in KINGDOMS:
        assert [tag or 0 for tag in tags_in(driver, kingdom)] == [each.kingdoms[kingdom] for each in result.earnings]
    cups = [shows(driver, panel, "ui/score") for panel in driver.scene.layout.players]
    assert cups == [seat in game.final.winners for seat in range(players)]


def test_a_kingdom_won_for_nothing_differs_from_an_empty_one():
    driver = table_at(position("elf:rhea", pelagon=(2, 1, 0), tokens=(0, 4), deck=DECK))
    assert tags_in(driver, PELAGON) == [0, None, None]
    driver.press("g")
    rows = {name: words_in(driver, driver.spot(("source", f"crest/{name}")).rect) for name in ("pelagon", "rhea")}
    assert "+0" in rows["pelagon"]
    assert "+0" not in rows["rhea"]


def test_g_opens_a_live_score_sheet():
    driver = table_of(case("six-late"))
    driver.press("g")
    assert "If Age III ended now" in driver.text
    assert "Total 58 83 55 51 47 57" in driver.text
    assert "Bruno is ahead by 25 Glory." in driver.text
    assert "Clara: 3 markers, first by Troll token: +10" in tip_of(driver, ("source", "crest/pelagon"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_usual_window_names_the_track_and_says_what_its_signs_mean(language):
    set_language(language)
    driver = table_of(case("six-late"), show_standings=False)
    assert words_in(driver, driver.scene.layout.key) == [tr("won a tie"), tr("tied"), tr("leads"), tr("Merfolk track")]
    driver.press("v")
    assert tr("if the Age ended now") in words_in(driver, driver.scene.layout.key)
    assert driver.app.canvas.cut == []


def test_a_band_that_would_oust_is_called_so():
    driver = table_at(position("elf:rhea", pelagon=(3, 2), rules=CONQUEST, deck=DECK))
    assert shows(driver, driver.spot(SmallestBand(PELAGON)).rect, "ui/oust")
    assert shows(driver, driver.spot(SmallestBand(PELAGON)).rect.inset(0, -6), lettering("oust", MIST, BODY, INK))


def test_the_number_by_a_hand_counts_the_cards_that_everyone_saw_too():
    driver = table_of(case("six-late"))
    assert driver.scene.view.players[0].known
    assert "10" in words_in(driver, driver.scene.layout.players[0])


@pytest.mark.parametrize(("allies", "is_red"), [(40, False), (3, True)])
def test_only_a_real_risk_is_red(allies, is_red):
    driver = table_at(position("elf:rhea", dragons="ash fury", deck=f"orc:rhea*{allies} storm", rules=CONQUEST))
    assert "Risk 0%" not in driver.text
    assert (CORAL in {colour for _, colour in pixels(driver, driver.spot("risk").rect).getcolors()}) is is_red


@pytest.mark.parametrize(("players", "words"), [(2, ["Bruno: key 2"]), (4, ["key 2"]), (6, [])])
def test_a_peek_button_shows_no_bare_number(players, words):
    driver = table_of(replay(record_of(players)), SMALLEST_CANVAS)
    assert words_in(driver, driver.spot(Peek(1)).rect) == words


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("elf:rhea*3", "Rhea Elf leads 3 cards: 3 Glory."),
        ("dwarf:rhea*3", "Rhea Dwarf leads 3 cards + 1 for the Dwarf: 6 Glory."),
        ("elf:rhea*2 skeleton", "Rhea Elf leads 3 cards – 1 Skeleton: 1 Glory."),
        ("skeleton*10", "Skeletons alone score no Glory."),
    ],
)
def test_a_band_names_its_leader_and_shows_its_sum(cards, words):
    assert say(describe_band(CLASSIC, band(cards))) == words


def notes_on(state, move, record):
    seen = view(state, state.turn)
    laid, outcome = (
        (move.band, preview_swap(seen, move)) if isinstance(move, Swap) else (move, preview(seen, state.turn, move))
    )
    return preview_lines(seen, state.turn, laid, outcome, Seating.of(record))


def test_a_marker_is_green_only_if_it_gains_glory():
    game = case("lost-by-fifty")
    marker = notes_on(game.states[274], game.moves[274], game.record)[1]
    assert (marker.text, marker.colour) == ("Pelagon: from fourth to joint third, +0 Glory.", None)
    marker = notes_on(position("elf:rhea", tokens=(4, 6)), band("elf:rhea"), game.record)[1]
    assert (marker.text, marker.colour) == ("Rhea: in as first, +4 Glory.", GREEN)


@pytest.mark.parametrize("tribes", [TRIBES[:6], TRIBES[-7:-1]])
def test_the_figures_of_a_preview_add_up_to_what_the_move_gains(tribes):
    game = replay(played(record_of(4, tribes=tribes), bot="wanderer"))
    bands = [
        (state, move) for state, move in zip(game.states, game.moves, strict=False) if isinstance(move, Band | Swap)
    ]
    assert len(bands) > 30
    for state, move in bands:
        text = " ".join(line.text for line in notes_on(state, move, game.record)).replace("–", "-")
        terms, _, total = text.partition("In all: ")
        figures = [int(a or b) for a, b in re.findall(r"([+-]?\d+) Glory|Worth (\+\d+)", terms)]
        assert sum(figures) == (int(re.match(r"[+-]\d+", total)[0]) if total else figures[0]), text
        later = play(state, move)[0]
        if later.question is not Question.FLIGHT:
            assert sum(figures) == standings(later)[state.turn] - standings(state)[state.turn], text


def test_fairies_are_told_what_a_band_would_do_or_why_they_cannot_take_it():
    rivals = ("", "wingfolk:rhea*2, elf:rhea*3", "fairy:duris")
    driver = table_at(after(position("fairy:rhea*2", bands=rivals, deck=DECK), "band fairy:rhea*2"))
    offer = tip_of(driver, Swap(1, band("wingfolk:rhea*2")))
    assert "A marker in any of 6 kingdoms" in offer
    assert "Your Fairies leave: –1 Glory." in offer
    assert tip_of(driver, PlayedBand(1, 1)) == "This Fairy takes a band of at most 2 cards."
    assert tip_of(driver, PlayedBand(2, 0)) == "A band led by a Fairy cannot be taken."


@pytest.mark.parametrize("trial", trials(), ids=lambda trial: trial.name)
def test_a_trial_shows_its_goals_and_measures_them_as_its_result_does(trial):
    game = replay(played(trial.record(Seat("Ana")), bot="wanderer"))
    reached, score = progress(game.final), scores(game)[0]
    assert all(reached[measure] == getattr(score, measure) for goal in trial.goals for measure in goal)
    for language in LANGUAGES:
        set_language(language)
        driver = table_of(cut_short(game, -1), SMALLEST_CANVAS)
        side = " ".join(words_in(driver, driver.scene.layout.side))
        assert side.count(tr("{goal} Now: {figure}.", goal="", figure="").split()[0]) == sum(map(len, trial.goals))
        assert driver.app.canvas.cut == []
