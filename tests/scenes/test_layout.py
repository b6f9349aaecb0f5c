"""Nothing overlaps, clips or blurs: on every screen, at every size, in every language."""

from itertools import combinations, product

import pytest
from PIL import Image

from ethnos.language import LANGUAGES, set_language
from ethnos.scenes.launch.window import picture
from ethnos.scenes.table.layout import display_cards, fan, hand_width, table_layout
from ethnos.state.moves import Band
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import SMALLEST_CANVAS, Rect, fit_canvas
from tests.scenes import gallery
from tests.scenes.driver import LONG_NAMES, Driver
from tests.scenes.faults import CANVASES, WINDOWS, faults_in, faults_on


@pytest.fixture(params=LANGUAGES)
def language(request):
    set_language(request.param)


def test_the_check_sees_cut_and_overlapping_text():
    canvas = Canvas(Image.new("RGB", (100, 100)))
    canvas.text("Far too long", Rect(0, 0, 40, 13))
    canvas.text("Over", Rect(5, 5, 40, 13))
    assert [fault.split(":")[0] for fault in faults_in(canvas)] == ["cut short", "overlapping"]


@pytest.mark.parametrize("screens", [gallery.menus, gallery.worst_table])
def test_menus_and_the_worst_table_fit(language, screens):
    driver = Driver()
    assert faults_on(driver, screens(driver)) == []


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
@pytest.mark.parametrize("players", [2, 6])
def test_the_screens_of_a_game_fit(language, players, rules):
    driver = Driver(show_standings=rules is CONQUEST)
    assert faults_on(driver, gallery.games(driver, players, rules)) == []


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_every_preview_fits_its_panel(language, rules):
    driver, game = Driver(SMALLEST_CANVAS), gallery.whole_game(6, rules)
    for moves in range(len(game.moves) // 2, len(game.moves), 5):
        gallery.sit_at(driver, gallery.cut_short(game, moves))
        table = driver.scene
        table.screen.open()
        for band in [move for move in table.view.legal_moves if isinstance(move, Band) and move.size == 1]:
            table.selection.choose(band.cards)
            canvas = Canvas(Image.new("RGB", SMALLEST_CANVAS))
            table.paint_bar(canvas, table.picture())
            assert canvas.texts
            assert canvas.cut == []
            assert min(rect.y for rect, _ in canvas.texts) > table.layout.island.bottom


def test_sixteen_letter_names_are_shown_whole(driver):
    driver.app.resize(SMALLEST_CANVAS)
    gallery.sit_at(driver, gallery.cut_short(gallery.whole_game(6, CLASSIC), -12))
    assert set(LONG_NAMES) <= {text for _, text in driver.app.canvas.texts}


@pytest.mark.parametrize("size", [*CANVASES, (819, 439), (820, 440), (959, 509), (1279, 1000)])
@pytest.mark.parametrize("players", range(2, 7))
def test_the_parts_of_the_table_lie_apart_and_hold_their_pieces(size, players):
    layout = table_layout(size, players)
    parts = [*layout.players, layout.sea, layout.supply, layout.cards, layout.prompt, layout.side]
    parts += [part for part in (layout.log, layout.powers) if part.w and part.h]
    assert all(Rect(0, 0, *size).holds(part) for part in parts)
    assert not any(one.overlaps(other) for one, other in combinations([*parts, layout.controls], 2))
    assert all(layout.sea.holds(part) for part in (layout.island, layout.track))
    for held, piles in product((0, 1, 6, 12), (0, 1, 5, 11, 12, 30, 79)):
        hand, display = layout.cards.cut_right(hand_width(layout.cards, held, piles))
        assert all(hand.holds(card) for card in fan(hand, held))
        assert all(display.holds(card) for card in display_cards(display, piles))


@pytest.mark.parametrize("window", WINDOWS)
def test_every_pixel_of_the_art_is_a_whole_square_of_the_window(driver, window):
    gallery.sit_at(driver, gallery.worst_case_game())
    driver.app.change_settings(exact_pixels=True)
    shown, (size, scale) = picture(driver.app, window), fit_canvas(window, exact=True)
    assert shown.size == window
    assert shown.resize(size, Image.Resampling.BOX).tobytes() == driver.app.frame().tobytes()
    assert scale >= 2
