"""An order to keep drawing stands until something needs its player, and says what."""

from attrs import evolve

from benchmarks.venue import Handset
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control
from ethnos.match.orders import Stop, largest_band_size
from ethnos.match.starting import new_match
from ethnos.match.worker import Worker
from ethnos.state.cards import Tribe
from ethnos.state.moves import DRAW, Band, Take
from ethnos.state.rules import CLASSIC
from tests.scenes.driver import record_of
from tests.scenes.phone.tables import match_of, second_device

PLAIN = (Tribe.DWARF, Tribe.GIANT, Tribe.HALFLING, Tribe.MINOTAUR, Tribe.ORC)


def at_an_empty_display(seed="1", **rules):
    """Ana is to move."""
    match = match_of(record_of(2, seed, evolve(CLASSIC, **rules), PLAIN, first=0))
    while display := match.view(None).display:
        match.play(match.to_move, Take(display[0]))
    return match


def brunos_order(match, band):
    for seat in (0, 1):
        match.hand_over(seat, Control.PHONE)
    driver = MatchDriver(match, Worker())
    driver.seats[1].order_draws(band)
    return driver, driver.seats[1]


def draw_until_it_stops(driver):
    while driver.seats[1].order:
        driver.match.play(0, DRAW)
        driver.update(0, 0)


def test_it_draws_until_the_band_is_held_and_no_further():
    driver, bruno = brunos_order(match := at_an_empty_display(), 4)
    draw_until_it_stops(driver)
    assert (bruno.order_stop, largest_band_size(bruno.view, 1)) == (Stop.BAND, 4)
    assert largest_band_size(match.view(1, after=len(match.moves) - 1), 1) == 3
    assert len(match.moves) > 6


def test_it_stops_at_a_full_hand():
    driver, bruno = brunos_order(at_an_empty_display(hand_limit=6), 6)
    draw_until_it_stops(driver)
    assert (bruno.order_stop, len(bruno.view.hand)) == (Stop.FULL_HAND, 6)


def test_it_stops_when_a_dragon_wakes():
    driver, bruno = brunos_order(match := at_an_empty_display("5", hand_limit=12, dragons_in_whole_deck=True), 12)
    draw_until_it_stops(driver)
    assert (bruno.order_stop, len(match.view(1).dragons), match.view(1, after=len(match.moves) - 1).dragons) == (
        Stop.DRAGON,
        1,
        (),
    )


def test_it_stops_and_takes_nothing_when_a_card_is_on_offer():
    driver, bruno = brunos_order(match := at_an_empty_display(), 9)
    match.play(0, Band(match.view(0).hand[:1]))
    driver.update(0, 0)
    assert (bruno.order_stop, match.to_move) == (Stop.CARD_ON_OFFER, 1)
    match.play(1, DRAW)
    assert bruno.order_stop is None


def test_it_outlasts_a_restart_and_a_change_of_device_and_so_does_its_reason(friends):
    table = friends.hold(new_match(at_an_empty_display().record))
    bruno = Handset(friends, table.listing.chairs[1].token).read_on()
    bruno.tap("Menu", "Keep drawing…", "A band of 4", "Menu")
    second_device(bruno)
    for _ in range(10):
        friends = friends.again()
        (table,) = friends.tables
        if table.driver.seats[1].order:
            table.match.play(0, DRAW)
            friends.settle()
            assert table.match.to_move == 0
    assert (len(table.match.moves) > 6, table.driver.seats[1].order_stop) == (True, Stop.BAND)
