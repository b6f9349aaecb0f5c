"""What only Windows does, acted out on any system."""

import errno
import os
from types import SimpleNamespace

import pytest

from ethnos.cli.terminal import is_closed_pipe
from tests.records.samples import FORMAT_1


@pytest.mark.parametrize(("winerror", "is_pipe"), [(None, True), (-2004287484, False)])
def test_an_audio_error_is_not_taken_for_a_closed_pipe(monkeypatch, winerror, is_pipe):
    monkeypatch.setattr("ethnos.cli.terminal.sys", SimpleNamespace(platform="win32"))
    error = OSError(errno.EINVAL, "Invalid argument")
    error.winerror = winerror
    assert is_closed_pipe(error) == is_pipe


def test_a_wildcard_is_expanded_if_it_fits_one_file(ethnos, monkeypatch):
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    assert ethnos("replay", FORMAT_1 / "cla*.json", "--json").status == 0
    assert ethnos("replay", FORMAT_1 / "c*.json", "--json").status == 2
