import pytest

from tests.scenes.phone.tables import Friends


@pytest.fixture
def friends():
    return Friends()
