"""Every test has a data folder of its own and speaks English, in the processes that it starts too."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from ethnos.language import set_language


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home") / "Área de João"
    monkeypatch.setenv("ETHNOS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("LANGUAGE", "en")
    set_language("en")
    yield
    set_language("en")
