"""The Age summary and the result."""

from datetime import date
from pathlib import Path

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, set_language
from ethnos.people.cache import save_cache
from ethnos.people.daily import daily_deal
from ethnos.people.trials import trial_of
from ethnos.records.files import read_record
from ethnos.records.record import Handover, Record, Seat
from ethnos.records.replay import replay
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.replay import result as final
from ethnos.scenes.replay.highlights import highlights
from ethnos.state.cards import KINGDOMS
from ethnos.state.messages import EthnosError
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.geometry import SMALLEST_CANVAS
from tests.people.shelf import finished, game, histories, shelve, winning_record
from tests.scenes import gallery
from tests.scenes.driver import CASES, LONG_NAMES
from tests.scenes.faults import faults_on

GAMES = Path(__file__).parents[1] / "data" / "games"


def end_age(driver, whole, age):
    """Sits at the game before the move that ends this Age, and makes it."""
    moves = next(number for number, state in enumerate(whole.states) if len(state.history) == age)
    gallery.sit_at(driver, gallery.cut_short(whole, moves - 1))
    driver.scene.attempt(whole.moves[moves - 1])


def line_of(driver, label):
    """The words on the line that starts with this label, from left to right."""
    texts = driver.app.canvas.texts
    y = next(rect.centre[1] for rect, text in texts if text == label)
    return [text for rect, text in sorted(texts) if rect.centre[1] == y][1:]


def show_result(driver, record):
    driver.app.go.result(replay(record))
    while not driver.scene.news.task.is_done:
        driver.wait()


def test_an_age_summary_names_each_source_and_gives_what_it_paid_in_seat_order(driver):
    whole = gallery.whole_game(6, CLASSIC)
    end_age(driver, whole, 2)
    first, second = whole.final.history[:2]
    for kingdom in KINGDOMS:
        paid = [each.kingdoms[kingdom] for each in second.earnings]
        assert [text for text in line_of(driver, kingdom.label) if text != "+0"] == [f"+{n}" for n in paid if n]
    assert line_of(driver, "Bands") == [f"+{each.bands}" for each in second.earnings]
    assert line_of(driver, "Before") == list(map(str, first.glory))
    assert line_of(driver, "Total") == list(map(str, second.glory))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_summary_for_two_has_room_for_the_widest_name_to_go_first(driver, language):
    set_language(language)
    whole = gallery.whole_game(2, CONQUEST)
    end_age(driver, evolve(whole, record=evolve(whole.record, players=(Seat("W" * 16), Seat("M" * 16)))), 1)
    assert isinstance(driver.scene, AgeSummary)
    assert faults_on(driver, ["summary"]) == []


def test_the_last_ages_summary_gives_the_totals_and_leads_to_the_result(driver):
    whole = gallery.whole_game(2, CONQUEST)
    end_age(driver, whole, 2)
    assert line_of(driver, "Total") == list(map(str, whole.final.glory))
    driver.click("go on")
    assert "wins!" in driver.text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "classic-06-5p",
            [
                "Player 1 won by 7 Glory.",
                "Player 1 came back from 13 Glory behind after Age II.",
                "Largest band: 7 cards, by Player 5.",
                "Age III ended with 9 cards still in Player 5's hand.",
            ],
        ),
        (
            "conquest-06-2p",
            [
                "Player 1 won by 118 Glory.",
                "Althea paid Player 1 22 Glory.",
                "Player 1 ousted 2 markers.",
                "Age II ended with 9 cards still in Player 2's hand.",
            ],
        ),
    ],
)
def test_the_highlights_of_a_game(name, expected):
    assert [line.text for line in highlights(replay(read_record(GAMES / f"{name}.json")))] == expected


def test_scores_in_the_thousands_fit(driver):
    record = read_record(CASES / "extreme-rules.json")
    show_result(driver, finished(evolve(record, moves=(), rules=evolve(record.rules, band_glory=(99,))))[0])
    assert max(driver.scene.view.glory) > 999
    assert faults_on(driver, ["result"]) == []
    view = evolve(driver.scene.view, question=Question.ACTION, winners=())
    driver.app.push(AgeSummary(driver.app, driver.scene.seating, view, view.history[-1]))
    assert line_of(driver, "Total") == list(map(str, view.glory))


def test_the_result_tells_highlights_and_news_and_only_copies_the_seed(driver):
    shelve(record := game("Ana", "Bruno", seed="ambergris"))
    show_result(driver, record)
    assert "Ana won by" in driver.text
    assert "A first win for Ana." in driver.text
    assert "ambergris" not in driver.text
    driver.click("copy seed")
    assert driver.app.platform.paste() == "ambergris"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("helped", [1, 6])
def test_the_result_has_room_for_every_caveat(driver, language, helped):
    set_language(language)
    handovers = tuple(Handover(0, seat, "chaser") for seat in range(helped))
    rules, seats = evolve(CLASSIC, giant_glory=3), tuple(map(Seat, LONG_NAMES))
    shelve(record := finished(Record("1", seats, rules, handovers=handovers, hinted=tuple(range(helped))))[0])
    driver.app.resize(SMALLEST_CANVAS)
    show_result(driver, record)
    assert [line.text in driver.text for line in driver.scene.news.caveats] == [True] * 4
    assert faults_on(driver, ["result"]) == []


def test_a_rematch_passes_over_a_seed_whose_tribes_do_not_fit(driver, monkeypatch):
    record = read_record(CASES / "rematch.json")
    with pytest.raises(EthnosError):
        record.afresh("c").start()
    monkeypatch.setattr(final, "fresh_seed", iter(["c", record.seed]).__next__)
    driver.app.go.game(record)
    driver.click("wizard draw", "go on", "rematch")
    assert driver.app.screens[0].match.record.seed == record.seed


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_daily_deals_result_has_its_par_and_a_line_to_copy(driver, language):
    set_language(language)
    day = date(2027, 3, 1)
    save_cache("par", {day.isoformat(): 123})
    shelve(record := finished(daily_deal(day, Seat(LONG_NAMES[0])))[0])
    show_result(driver, record)
    assert "123" in driver.text
    assert faults_on(driver, ["daily deal"]) == []
    driver.click("share")
    assert "2027-03-01" in driver.app.platform.paste()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_trials_result_ticks_the_goals_that_were_met(driver, language):
    set_language(language)
    won = winning_record(trial_of("trial halls"))
    barely_won = finished(evolve(won, moves=(), id="second try"))[0]
    for record, icon in ((won, "ui/check"), (barely_won, "ui/close")):
        shelve(record)
        show_result(driver, record)
        goals = final.goal_verdicts(replay(record))
        assert [line.icon for line in goals] == ["ui/check", icon]
        assert all(line.text in driver.text for line in goals)
        assert faults_on(driver, ["trial"]) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_result_shows_everyones_new_rating(driver, language):
    set_language(language)
    shelve(record := finished(Record("x", tuple(map(Seat, LONG_NAMES))))[0])
    driver.app.push(final.FinalScene(driver.app, replay(record)))
    while not driver.scene.news.task.is_done:
        driver.wait()
    assert len(histories()) == 6 and faults_on(driver, ["result"]) == []
    assert all(f" {rating} ({rating - 1000:+})" in driver.text for (rating,) in histories().values())
