"""A short run of the browsers' monkey, and planted faults that it is there to find."""

import pytest

from ethnos.hosting.table import HostedTable
from ethnos.ui.input_guard import InputGuard
from tools.browser_monkey import run


def test_wild_and_repeated_taps_break_nothing():
    tally = run("tests", moves=150)
    assert (
        min(tally[name] for name in ("repeated taps", "films", "screens: HostedTable watched", "screens: Lobby")) > 10
    )


def test_the_monkey_notices_a_watcher_who_is_shown_a_hand(monkeypatch):
    seat_of = HostedTable.seat_of
    monkeypatch.setattr(HostedTable, "seat_of", lambda table, page: 0 if page.only_watches else seat_of(table, page))
    with pytest.raises(AssertionError, match="no secret card is drawn"):
        run("tests", moves=1000)


def test_the_monkey_notices_a_second_tap_that_moves(monkeypatch):
    monkeypatch.setattr(InputGuard, "wait", lambda *_: 0)
    with pytest.raises(AssertionError, match="makes no move"):
        run("tests", moves=1000)
