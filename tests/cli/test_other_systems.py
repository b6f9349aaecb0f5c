"""What only Windows does, acted out on any system."""

import errno
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from ethnos.cli.terminal import is_closed_pipe
from tests.records.samples import FORMAT_1


@pytest.fixture(autouse=True)
def windows(monkeypatch, tmp_path):
    for module in ("paths", "terminal"):
        as_windows = SimpleNamespace(platform="win32", stdout=sys.stdout, stderr=sys.stderr)
        monkeypatch.setattr(f"ethnos.cli.{module}.sys", as_windows)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))


@pytest.mark.parametrize(("winerror", "is_pipe"), [(None, True), (-2004287484, False)])
def test_an_audio_error_is_not_taken_for_a_closed_pipe(winerror, is_pipe):
    error = OSError(errno.EINVAL, "Invalid argument")
    error.winerror = winerror
    assert is_closed_pipe(error) == is_pipe


def test_a_path_may_begin_at_home_and_hold_a_wildcard(ethnos, window, tmp_path):
    shutil.copy(FORMAT_1 / "classic.json", tmp_path / "game [1].json")
    assert ethnos("screenshot", "~/game [1]*", "--out", "~/table.png").status == 0
    assert (tmp_path / "table.png").exists()
    ethnos("--backdrop", "~/sea.jpg")
    assert window[-1] == ("title", Path(tmp_path, "sea.jpg"))


def test_a_wildcard_that_fits_several_files_is_wrong_usage(ethnos):
    assert ethnos("replay", FORMAT_1 / "c*.json", "--json").status == 2


def test_a_seed_is_not_a_path(ethnos, window):
    ethnos("play", "--players", "Ana,Bruno", "--seed", "~/*")
    assert window[0][1].seed == "~/*"
