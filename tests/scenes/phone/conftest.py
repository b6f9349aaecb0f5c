import pytest

from benchmarks.chromium import chromium
from ethnos.hosting import server
from tests.scenes.phone.processes import HostProcess
from tests.scenes.phone.tables import PhoneTable


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    driver = PhoneTable()
    yield driver
    driver.phones.close()


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def start_host():
    started = []
    yield lambda *arguments, **options: started.append(HostProcess(*arguments, **options)) or started[-1]
    for host in started:
        host.kill()
