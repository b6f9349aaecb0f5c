import ctypes
import multiprocessing
import sys
import time
from types import SimpleNamespace

import pytest

from ethnos.lab.workers import _ignoring_interrupts, results
from ethnos.state.messages import EthnosError
from tests.lab.guests import die


def test_results_come_in_order():
    assert list(results(hex, 20, workers=2)) == list(map(hex, range(20)))


def test_closing_the_results_ends_the_workers_without_finishing_their_jobs():
    before = multiprocessing.active_children()
    naps = results(time.sleep, 10**9, workers=2)
    next(naps)
    naps.close()
    assert set(multiprocessing.active_children()) <= set(before)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(EthnosError, match="worker process died"):
        list(results(die, 2, workers=2))


def test_on_windows_workers_start_while_the_console_ignores_ctrl_c(monkeypatch):
    settings = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda _, ignore: settings.append(ignore))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    with _ignoring_interrupts():
        assert settings == [True]
    assert settings == [True, False]
