import pytest

from ethnos.hosting import server
from tests.scenes.phone.table import PhoneTable


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    driver = PhoneTable()
    yield driver
    driver.phones.close()
