import pytest

from tests.scenes.driver import Driver


@pytest.fixture
def driver():
    return Driver()
