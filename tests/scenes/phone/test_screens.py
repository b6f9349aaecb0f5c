"""A phone's screens: they fit, a finger can hit everything, and every move can be made."""

from itertools import combinations

import pytest
from PIL import Image

from ethnos.hosting.messages import Viewport
from ethnos.language import LANGUAGES, set_language
from ethnos.match.match import Control, Match
from ethnos.records.replay import replay
from ethnos.scenes.phone.blocks import PaneCanvas
from ethnos.scenes.phone.fitting import TOUCH, fit_viewport
from ethnos.scenes.phone.seat import Tab
from ethnos.state.moves import Band, Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CONQUEST
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from tests.scenes import gallery
from tests.scenes.driver import LONG_NAMES, played, record_of
from tests.scenes.faults import faults_in
from tests.scenes.phone.games import every_question
from tests.scenes.phone.handset import Handset, match_on_phones

VIEWPORTS = (Viewport(320, 454, 2), Viewport(390, 844, 3), Viewport(568, 268, 2), Viewport(844, 390, 3))
WIDE = Viewport(1280, 720, 1)


def faults_on(handset):
    screen = handset.screen
    for name, _, canvas in screen.painted:
        yield from (f"{name}: {fault}" for fault in faults_in(canvas))
    for pane in screen.frame.panes:
        scale, room = screen.frame.scale * pane.place.w / pane.size[0], pane.size
        for button in pane.buttons:
            if min(button.rect.size) * scale < TOUCH or not button.label:
                yield f"too small, or nameless: {button.name}"
            if min(button.rect.corner) < 0 or button.rect.right > room[0] or button.rect.bottom > room[1]:
                yield f"off its pane: {button.name}"
        yield from (f"overlapping: {a.name}" for a, b in combinations(pane.buttons, 2) if a.rect.overlaps(b.rect))
        if pane.buttons and pane.place.h * screen.frame.scale < TOUCH:
            yield f"no room for a finger in {pane.name}"
    places = [pane.place for pane in screen.frame.panes]
    yield from (f"overlapping panes: {one}" for one, other in combinations(places, 2) if one.overlaps(other))


def situations():
    """Each question with cards picked and not, a summary, a result, waiting, and every tab of the fullest table."""
    game = replay(every_question(LONG_NAMES))
    for moves in {state.question: number for number, state in reversed(list(enumerate(game.states)))}.values():
        handset = Handset(match_on_phones(game.record, moves))
        yield handset
        if handset.phone.is_to_move:
            handset.tap("hint")
            yield handset
    waiting = Handset(match_on_phones(game.record, 0), 1 - game.states[0].turn)
    waiting.match.connected = [waiting.phone.seat]
    waiting.tap("by kingdom")
    yield waiting
    waiting.tap("offer bot")
    yield waiting
    conquest = played(record_of(6, "7", CONQUEST, names=LONG_NAMES), lambda state: state.age == 3 and state.dragons)
    for match in (Match(gallery.worst_case_game()), match_on_phones(conquest)):
        handset = Handset(match)
        handset.phone.take_seat()
        handset.phone.shows_summary, handset.phone.unfolded = True, {0}
        for tab in Tab:
            handset.phone.open(tab)
            yield handset


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_and_every_button_is_named_and_large_enough(language):
    set_language(language)
    faults = set()
    for handset in situations():
        for handset.viewport in (*VIEWPORTS, WIDE):
            faults |= {f"{handset.viewport.width}, {fault}" for fault in faults_on(handset)}
    assert sorted(faults) == []


@pytest.mark.parametrize("viewport", [*VIEWPORTS, WIDE, Viewport(412, 732, 2.625), Viewport(768, 1024, 2)])
def test_the_canvas_fills_the_browser(viewport):
    fit = fit_viewport(viewport)
    assert 0 <= viewport.width - fit.canvas.w * fit.scale < fit.scale + 1e-6
    assert 0 <= viewport.height - fit.canvas.h * fit.scale < fit.scale + 1e-6


@pytest.mark.parametrize("size", [(0, 0), (20_000, 20_000), (20_000, 1), (1, 20_000)])
def test_an_absurd_browser_gets_a_screen_of_a_sane_size(size):
    handset = Handset(match_on_phones(record_of()), viewport=Viewport(*size, 0.1))
    assert "draw" in handset.moves
    assert max(max(pane.place.right, pane.place.bottom) for pane in handset.screen.frame.panes) <= 1280


@pytest.mark.parametrize("viewport", [VIEWPORTS[0], WIDE])
def test_the_moves_on_offer_are_the_legal_ones_that_need_no_cards(viewport):
    game = replay(every_question())
    match = match_on_phones(game.record, 0)
    handsets = [Handset(match, seat, viewport) for seat in (0, 1)]
    for move in game.moves:
        mover, view = handsets[match.to_move], match.view(match.to_move)
        expected = {str(m) for m in view.legal_moves if not (isinstance(m, Band | Keep) and m.cards)}
        assert (set(mover.moves), handsets[1 - match.to_move].moves) == (expected, [])
        mover.tap(*map(str, move.cards if isinstance(move, Band | Keep) else ()), str(move))
    assert match.record.moves == game.record.moves


def test_a_hint_picks_its_cards_gives_its_reason_and_goes_with_the_position():
    game = replay(every_question())
    moves = next(number for number, state in enumerate(game.states) if state.question is Question.KEEP)
    handset = Handset(match_on_phones(game.record, moves))
    handset.tap("Hint")
    assert "Hint: keep" in handset.text
    hinted = str(handset.phone.session.hint.move)
    assert handset.moves == [hinted]
    handset.tap(hinted)
    assert "Hint:" not in handset.text


@pytest.mark.parametrize("name", ["panel/parchment", "panel/frame", "button/primary"])
@pytest.mark.parametrize("height", [57, 80, 301])
def test_a_panel_in_strips_looks_like_a_whole_one(name, height):
    pane, whole = PaneCanvas((100, height)), Canvas(Image.new("RGB", (100, height), INK))
    for canvas in (pane, whole):
        canvas.panel(name, canvas.rect)
    assert len(pane.sprites) > 1
    assert pane.flattened() == whole.image


def test_the_hand_sorts():
    handset = Handset(match_on_phones(every_question(), 0))
    by_tribe = [button.card for button in handset.buttons if button.card]
    handset.tap("Sort by kingdom")
    by_kingdom = [button.card for button in handset.buttons if button.card]
    assert by_tribe == sorted(by_tribe) != by_kingdom == sorted(by_tribe, key=lambda card: card.split(":")[1])


def test_out_of_turn_a_tap_on_the_display_explains_the_card():
    match = match_on_phones(record_of(first=0))
    handset, card = Handset(match, 1), match.view(None).display[0]
    before = handset.text
    handset.tap(f"about {card}")
    assert len(handset.text) > len(before) + 20
    assert match.moves == []


def test_the_turn_brings_its_tab_back_and_an_ages_end_its_summary():
    game = replay(every_question())
    last = next(number for number, state in enumerate(game.states) if state.age == 2) - 1
    match = match_on_phones(game.record, last)
    handset = Handset(match, 1 - match.to_move)
    handset.tap("Tribes")
    match.play(match.to_move, game.moves[last])
    assert "The end of Age I " in handset.text
    handset.tap("go on")
    assert "The end of Age I " not in handset.text
    handset.tap("Glory")
    assert "The end of Age I " in handset.text


def test_the_log_turns_back_to_the_first_move():
    handset = Handset(match_on_phones(played(record_of(), lambda state: state.age == 2)))
    handset.tap("Log")
    while next(button for button in handset.buttons if button.name == "earlier").enabled:
        assert "Age I begins" not in handset.text
        handset.tap("earlier")
    assert "Age I begins" in handset.text


def test_a_phone_whose_seat_a_bot_plays_offers_no_move():
    match = match_on_phones(record_of(first=0))
    match.hand_over(0, Control.BOT, "chaser")
    handset = Handset(match, 0)
    assert (handset.moves, handset.screen.frame.status) == ([], "A bot is playing for you.")
