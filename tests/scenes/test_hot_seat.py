"""Playing at one screen without opening a hand: held draws, public cards, and the peek corner."""

from random import Random

import pytest

from ethnos.bots import make_bot
from ethnos.language import set_language
from ethnos.match.selection import slots
from ethnos.scenes.replay.result import FinalScene
from ethnos.state.cards import without
from ethnos.state.game import with_player
from ethnos.state.moves import DRAW, Band, Keep
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.builders import at_last_dragon, cards, move, position
from tests.scenes.coaching import SMALLEST, SPOKEN
from tests.scenes.driver import Driver, record_of
from tests.scenes.test_input_guard import run
from tests.scenes.test_privacy import seen, sit_down
from tests.scenes.test_who_wins_what import words_in
from tests.scenes.test_whole_games import ASKING, ASKING_TOO
from tools.monkey.__main__ import RefereedApp
from tools.monkey.late_worker import LateWorker
from tools.monkey.onlooker import sparing_pixels, taking_notes
from tools.monkey.referee import Referee

# A held draw


@pytest.mark.parametrize("toggles", [False, True])
@pytest.mark.parametrize("by_key", [False, True])
def test_holding_what_draws_shows_the_card_in_the_corner(by_key, toggles):
    driver = Driver(animation="normal", peek_toggles=toggles)
    table = sit_down(driver)
    driver.wait()
    driver.app.press("d") if by_key else driver.app.click(driver.place_of("draw"))
    run(driver, 0.2)
    assert (table.match.moves, seen(driver)) == ([DRAW], {"dwarf:rhea"})
    run(driver, 0.2)
    assert seen(driver) == {"dwarf:rhea", "elf:rhea", "giant:rhea"}
    driver.app.release_key("d") if by_key else driver.app.release()
    assert seen(driver) == {"dwarf:rhea"}


def test_holding_a_wizards_draw_shows_its_cards(driver):
    sit_down(driver, position("wizard:rhea", deck="giant:rhea"))
    driver.make(move("band wizard:rhea"))
    driver.wait()
    driver.app.press("space")
    driver.wait()
    assert "giant:rhea" in seen(driver)


def test_a_held_draw_that_ends_the_age_shows_nothing_of_the_next(driver):
    table = sit_down(driver, at_last_dragon(position("elf:rhea", "orc:duris")))
    driver.wait()
    driver.app.press("d")
    driver.wait()
    assert (table.view.age, table.screen.peeking) == (2, None)


# Cards that everyone saw


def holding(public, secret, **more):
    return with_player(position(f"{public} {secret}", "orc:duris", **more), 0, known=cards(public))


@pytest.mark.parametrize("display", ["", "dwarf:rhea dwarf:duris dwarf:ithys giant:duris giant:ithys orc:ithys " * 2])
def test_public_cards_are_played_from_a_hand_that_stays_face_down(driver, display):
    table = sit_down(driver, holding("dwarf:althea dwarf:straton", "elf:rhea", display=display))
    driver.click("hand dwarf:straton 0", "hand dwarf:althea 0")
    assert "Gives away 1 card." in driver.text
    assert "elf:rhea" not in seen(driver)
    driver.click("play band")
    assert table.match.moves == [move("band dwarf:straton dwarf:althea")]


def test_a_band_of_public_cards_looks_the_same_whatever_the_secret_ones_are():
    def picture(secret):
        driver = Driver()
        table = sit_down(driver, holding("centaur:rhea centaur:duris", secret, display="skeleton"))
        driver.press("t")
        assert table.selection.band.size == 2
        return driver.app.frame().tobytes()

    assert picture("skeleton") == picture("centaur:ithys")


# The corner


def outside_the_corner(driver):
    frame, corner = driver.app.frame().copy(), driver.spot("peek").rect.inset(-2)  # with a focus ring
    frame.paste(0, (corner.x, corner.y, corner.right, corner.bottom))
    return frame.tobytes()


def test_a_band_is_picked_previewed_and_played_in_the_corner(driver):
    table = sit_down(driver, position("orc:rhea orc:duris skeleton elf:ithys"))
    driver.app.press("1")
    driver.click("peeked orc:rhea 0", "peeked orc:duris 0", "peeked skeleton 0")
    assert driver.spot("peek").rect.size == (130, 72)
    assert words_in(driver, driver.spot("read on").rect) == ["+1", "Rhea", "1"]
    pages = []
    while not pages or not driver.labels("peeked"):
        driver.click("read on")
        pages += words_in(driver, driver.spot("peek").rect)
    assert "Rhea: in as first" in " ".join(pages) and "Gives away 1 card." in " ".join(pages)
    driver.press("c", "space")
    assert table.match.moves == [move("band orc:duris orc:rhea skeleton")]
    assert not driver.spot("peek")


def test_nothing_outside_the_corner_tells_what_is_done_in_it(driver):
    table = sit_down(driver, position("dwarf:rhea dwarf:duris orc:ithys skeleton", display="elf:rhea"), hinted=(0,))
    driver.app.press("1")
    before = outside_the_corner(driver)
    steps = {
        "Skeleton": lambda: driver.click("peeked skeleton 0", "play band"),
        "+1 Rhea 2": lambda: driver.click("read on", "peeked dwarf:rhea 0"),
        "must share": lambda: driver.click("peeked orc:ithys 0"),
        "+3 ": lambda: driver.press("t"),
        "(best": lambda: driver.press("h"),
    }
    for words, step in steps.items():
        step()
        driver.wait()
        assert words in driver.text
        assert outside_the_corner(driver) == before, words
        for name in ("read on", "by tribe", *driver.labels("peeked")[:1]):
            driver.hover(name)
            assert outside_the_corner(driver) == before, words
    assert table.match.moves == []


def test_picks_and_hints_are_hidden_with_the_corner_and_come_back_with_it(driver):
    sit_down(driver, position("dwarf:rhea dwarf:duris", display="elf:rhea"), hinted=(0,))
    before = driver.app.frame().tobytes()
    driver.app.press("1")
    driver.press("t", "h")
    driver.app.release_key("1")
    driver.wait()
    assert driver.app.frame().tobytes() == before
    driver.app.press("1")
    assert "(best" in driver.text


@pytest.mark.parametrize("by_key", [False, True])
def test_a_tap_on_your_own_turn_leaves_the_corner_open_until_the_next(driver, by_key):
    sit_down(driver)
    for is_open in (True, False):
        driver.press("1") if by_key else driver.click("peek 0")
        driver.wait(5)
        assert ("elf:rhea" in seen(driver)) is is_open


def test_a_held_peek_and_a_rivals_tap_end_with_their_key(driver):
    table = sit_down(driver)
    driver.press("2")
    assert table.screen.peeking is None
    driver.app.press("1")
    driver.wait(0.5)
    driver.app.release_key("1")
    assert table.screen.peeking is None


@pytest.mark.parametrize("keys", ["d", ("a", "enter"), "x", "tx", ("t", "space"), ("escape",)])
def test_a_corner_that_was_left_open_closes_with_the_turn_or_on_request(driver, keys):
    table = sit_down(driver)
    driver.press("1")
    assert table.screen.peeking == 0
    driver.press(*keys)
    assert table.screen.peeking is None


def test_space_does_not_open_the_hand_if_the_peek_was_let_go_a_moment_too_soon(driver):
    table = sit_down(driver)
    driver.app.press("1")
    driver.press("t")
    run(driver, 0.6)
    driver.app.release_key("1")
    run(driver, 0.1)
    driver.app.press("space")
    assert table.screen.opened is None


@pytest.mark.parametrize("language", SPOKEN)
@pytest.mark.parametrize("first", ["centaur", "elf"])
@pytest.mark.parametrize("look", ["1", "space"])
def test_the_most_crowded_controls_fit(language, first, look):
    set_language(language)
    driver = Driver(SMALLEST)
    sit_down(driver, position(f"{first}:rhea {first}:duris troll:ithys troll:duris orc:rhea*6"))
    driver.make(move(f"band {first}:rhea {first}:duris"))
    driver.press("x")
    driver.wait()
    driver.app.press(look)
    name = "peeked" if look == "1" else "hand"
    driver.click(f"{name} troll:ithys 0", f"{name} troll:duris 0")
    spots = driver.app.canvas.spots
    if corner := driver.spot("peek"):
        spots = spots[spots.index(corner) + 1 :]
    room = corner.rect if corner else driver.scene.layout.controls
    places = [spot.rect for spot in spots if spot.action and spot.rect.overlaps(room)]
    assert all(map(room.holds, places)) and not driver.app.canvas.cut
    assert all(sum(map(place.overlaps, places)) == 1 for place in places)


class Table(Driver):
    """Before each input, the secrecy referee checks the frame, and no hand may be open."""

    def __init__(self):
        self.referee = Referee()
        self.app = RefereedApp(LateWorker(Random(1)), self.referee)
        self.app.change_settings(animation="off", peeking_explained=True)
        self.app.go.title()

    def wait(self, seconds=1.05):
        self.referee.check(self.app, self.app.frame())
        assert getattr(self.app.screens[0], "screen", None) is None or self.app.screens[0].screen.opened is None
        super().wait(seconds)

    def play(self, seat, chosen):
        """Returns how it was played."""
        match = self.scene.match
        if isinstance(chosen, Band | Keep):
            is_secret = without(chosen.cards, match.view(None).mover.known)
            is_public = not is_secret and self.scene.screen.peeking is None
            if not is_public:
                self.press(*str(seat + 1) * (self.scene.screen.peeking is None))
            self.click(*(f"{'hand' if is_public else 'peeked'} {card} {copy}" for card, copy in slots(chosen.cards)))
            self.click("play band" if isinstance(chosen, Band) else "keep")
            return "public" if is_public else "corner"
        if chosen == DRAW:
            self.wait()
            self.app.press("d")
            self.wait()
            self.wait()
            self.app.release_key("d")
            return "held"
        self.click(chosen)
        return "click"


@pytest.mark.parametrize(("rules", "tribes"), [(CLASSIC, ASKING), (CONQUEST, ASKING_TOO)], ids=["classic", "conquest"])
def test_a_whole_game_is_played_with_nobody_looking_away(rules, tribes):
    with taking_notes(), sparing_pixels():
        table, bot, ways = Table(), make_bot("chaser", "1"), set()
        match = table.start(record_of(3, "2", rules, tribes)).match
        while (seat := match.to_move) is not None:
            chosen, made = bot.choose(match.view(seat)), len(match.moves)
            ways.add(table.play(seat, chosen))
            assert match.moves[made:] == [chosen]
            if table.spot("go on"):
                table.wait()
                table.click("go on")
    assert isinstance(table.scene, FinalScene)
    assert len(table.referee.finished) == 1
    assert ways == {"public", "corner", "held", "click"}
