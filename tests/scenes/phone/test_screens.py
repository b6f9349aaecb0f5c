"""A phone's screens: they fit, a finger can hit everything, and every move can be made."""

from itertools import combinations

import pytest
from attrs import evolve

from benchmarks.venue import Handset, pictures_in
from ethnos.hosting.links import WATCH
from ethnos.hosting.messages import Viewport
from ethnos.language import LANGUAGES, speaking
from ethnos.match.match import Match
from ethnos.records.replay import replay
from ethnos.scenes.compact.phone import Tab
from ethnos.scenes.compact.screen import PhoneScreen
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.guest.fitting import TOUCH, fit_viewport
from ethnos.scenes.table.pieces import payment_tag
from ethnos.state.cards import CARDS
from ethnos.state.moves import Band, Keep
from ethnos.state.rules import CONQUEST
from tests.scenes import gallery
from tests.scenes.driver import LONG_NAMES, played, record_of
from tests.scenes.faults import faults_in
from tests.scenes.phone.games import every_question
from tests.scenes.phone.tables import Game, match_of
from tests.scenes.test_who_wins_what import case

PHONES = (Viewport(320, 454, 2), Viewport(390, 844, 3), Viewport(568, 268, 2), Viewport(844, 390, 3))
LAPTOP, TV = Viewport(1366, 768), Viewport(1920, 1080)


def faults_on(handset):
    app, fit = handset.app, fit_viewport(handset.viewport)
    with speaking(handset.showing.language):
        screen = PhoneScreen(PhonePicture(app, app.top, app.visitor.page._phones[app.top], fit.touch), fit)
    for name, _, canvas in screen.painted:
        yield from (f"{name}: {fault}" for fault in faults_in(canvas))
    for pane in screen.frame.panes:
        scale, room = fit.scale * pane.place.w / pane.size[0], pane.size
        for button in pane.buttons:
            if min(button.rect.size) * scale < TOUCH or not button.label:
                yield f"too small, or nameless: {button.name}"
            if min(button.rect.corner) < 0 or button.rect.right > room[0] or button.rect.bottom > room[1]:
                yield f"off its pane: {button.name}"
        yield from (f"overlapping: {a.name}" for a, b in combinations(pane.buttons, 2) if a.rect.overlaps(b.rect))
        if pane.buttons and pane.place.h * fit.scale < TOUCH:
            yield f"no room for a finger in {pane.name}"
    places = [pane.place for pane in screen.frame.panes]
    yield from (f"overlapping panes: {one}" for one, other in combinations(places, 2) if one.overlaps(other))


def situations(language):
    """Each question with a hint and without, a result, a replay, waiting, watching, and each tab of a full table."""
    whole = replay(every_question(LONG_NAMES))
    for moves in {state.question: number for number, state in reversed(list(enumerate(whole.states)))}.values():
        game = Game(match_of(whole.record, moves))
        yield (page := game.join(language=language))
        if page.frame.your_turn:
            page.tap("hint")
            game.settle()
            yield page
    game = Game(match_of(whole.record))
    yield (page := game.join(language=language))
    game.settle()
    yield page
    for names in (("watch",), ("next", "next"), ("last",), (str(Tab.LOG),)):
        page.resize(PHONES[0])
        page.tap(*names)
        yield page
    game = Game(match_of(whole.record, 0))
    page = game.join(1 - game.match.to_move, language=language)
    page.tap("find", "order")
    yield page
    game.pause(1000)
    yield page
    page.tap("ask")
    yield page
    conquest = played(record_of(6, "7", CONQUEST, names=LONG_NAMES), lambda state: state.age == 3 and state.dragons)
    for game in (Game(Match(gallery.worst_case_game())), Game(match_of(conquest))):
        for page in (game.join(language=language), Handset(game, game.table.listing.invite + WATCH, language=language)):
            for tab in Tab:
                page.resize(PHONES[0])
                page.tap(str(tab))
                yield page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_every_button_is_named_and_large_enough(language):
    faults = set()
    for page in situations(language):
        for viewport in PHONES:
            page.resize(viewport)
            faults |= {f"{viewport.width}, {fault}" for fault in faults_on(page)}
    assert sorted(faults) == []


@pytest.mark.parametrize("viewport", [*PHONES, LAPTOP, TV, Viewport(412, 732, 2.625), Viewport(768, 1024, 2)])
def test_the_canvas_fills_the_browser(viewport):
    fit = fit_viewport(viewport)
    assert 0 <= viewport.width - fit.canvas.w * fit.scale < fit.scale + 1e-6
    assert 0 <= viewport.height - fit.canvas.h * fit.scale < fit.scale + 1e-6


@pytest.mark.parametrize("size", [(0, 0), (20_000, 20_000), (20_000, 1), (1, 20_000)])
def test_an_absurd_browser_gets_a_screen_of_a_sane_size(size):
    page = Game(match_of(record_of())).join(viewport=Viewport(*size, 0.1))
    assert "draw" in page.moves
    assert max(max(pane.place.right, pane.place.bottom) for pane in page.frame.panes) <= 1280


@pytest.mark.parametrize("viewport", [PHONES[0], LAPTOP])
def test_the_moves_on_offer_are_the_legal_ones_that_need_no_cards(viewport):
    whole = replay(every_question())
    game = Game(match := match_of(whole.record, 0))
    pages = [game.join(seat, viewport=viewport) for seat in (0, 1)]
    for move in whole.moves:
        mover, other = pages[match.to_move].read_on(), pages[1 - match.to_move].read_on()
        legal = match.view(match.to_move).legal_moves
        expected = {str(each) for each in legal if not (isinstance(each, Band | Keep) and each.cards)}
        assert (set(mover.moves), other.moves) == (expected, [])
        if viewport is not LAPTOP and expected - {"draw", "pass", str(Keep(()))}:
            buttons = {button.name: button for pane in mover.frame.panes for button in pane.buttons}
            assert buttons[mover.frame.keys["a"]].move in expected, "A focuses one of the choices"
        mover.make(move)
    assert match.record.moves == whole.record.moves


def test_the_hand_sorts():
    page = Game(match_of(every_question(), 0)).join()
    by_tribe = page.hand
    page.tap("Sort by kingdom")
    assert by_tribe == sorted(by_tribe) != page.hand == sorted(by_tribe, key=lambda card: card.split(":")[1])


def test_a_newcomer_is_told_how_to_win_and_has_the_rules_at_any_time():
    page = Game(match_of(record_of())).arrive(0)
    for words in ("most Glory", "A band is", "0/1/3/6/10/15", "3 Dragons"):
        assert words in page.text
    page.read_on().tap("Rules")
    assert "The tribes and their powers" in page.text


def test_an_ages_end_brings_its_summary_which_can_be_read_again():
    whole = replay(every_question())
    last = next(number for number, state in enumerate(whole.states) if state.age == 2) - 1
    game = Game(match_of(whole.record, last))
    page = game.join(0)
    game.match.play(game.match.to_move, whole.moves[last])
    assert "The end of Age I " in page.text
    page.tap("Got it", "Glory")
    assert "The end of Age I " not in page.text
    page.tap("Age I")
    assert "The end of Age I " in page.text


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"markers": (1, 0, 0, 0, 0, 0)}, "Clara beats Bruno by having more markers"),
        ({"bands": (Band((CARDS[0],)),)}, "Clara beats Bruno by having the larger bands"),
        ({}, "Bruno and Clara are tied"),
    ],
)
def test_a_result_says_what_broke_a_tie_for_any_place(changes, words):
    whole = replay(played(record_of(3)))
    level = evolve(whole.final.players[1], glory=0, markers=(0,) * 6, bands=())
    final = evolve(whole.final, players=(evolve(level, glory=9), level, evolve(level, **changes)))
    assert words in Game(Match(evolve(whole, states=(*whole.states[:-1], final)))).join(0).text


def test_the_log_turns_back_to_the_first_move():
    page = Game(match_of(played(record_of(), lambda state: state.age == 2))).join()
    page.tap("Log")
    while "Earlier" in page.labels:
        assert "Age I begins" not in page.text
        page.tap("Earlier")
    assert "Age I begins" in page.text


def test_a_phones_sums_are_off_until_its_own_switch_asks_and_then_outlast_a_reload():
    game = Game(Match(case("six-late")))
    page, watcher = game.join(viewport=PHONES[0]), Handset(game, game.table.listing.invite + WATCH)

    def shows_sums(handset):
        handset.tap(str(Tab.MAP))
        return any(picture is payment_tag(10) for picture in pictures_in(handset.frame))

    assert not shows_sums(page)
    page.tap("sums")
    page.reload()
    assert shows_sums(page) and not shows_sums(watcher)
