"""Every test has its own data folder, speaks English, is silent and listens only on loopback, as do its processes."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from ethnos.language import set_language

settings.register_profile("any speed", deadline=None)
settings.load_profile("any speed")


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Keeps fixtures that outlive a test out of the player's real folder too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ETHNOS_HOME", str(tmp_path_factory.mktemp("shared")))
        patch.setenv("LANGUAGE", "en")
        patch.setenv("ETHNOS_LISTEN", "127.0.0.1")
        patch.setenv("WAKEPY_FAKE_SUCCESS", "1")
        patch.setenv("ALSOFT_DRIVERS", "null")
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home") / "Área de João"
    monkeypatch.setenv("ETHNOS_HOME", str(folder))
    monkeypatch.setattr("ethnos.records.autosave.gettempdir", lambda: folder.parent / "temporary")
    return folder


@pytest.fixture(autouse=True)
def english() -> Iterator[None]:
    set_language("en")
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch: pytest.MonkeyPatch, request: pytest.FixtureRequest) -> None:
    """A lobby deals the same games in every run, unless ETHNOS_TEST_SEED asks for others. A failure prints the seed."""
    seed = os.environ.get("ETHNOS_TEST_SEED", "0")
    dice = Random(seed)
    request.node.add_report_section("setup", "seed", f"ETHNOS_TEST_SEED={seed}")
    monkeypatch.setattr("ethnos.hosting.links.long_seed", lambda: dice.randbytes(8).hex())
