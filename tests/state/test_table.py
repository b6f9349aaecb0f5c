import pytest
from attrs import evolve

from ethnos import new_game
from ethnos.state.table import changed

START = new_game(2, "42")


def test_changed_is_evolve():
    assert changed(START, age=2, turn=0) == evolve(START, age=2, turn=0) != START


@pytest.mark.parametrize("value", [START, START.mover], ids=["table", "player"])
def test_changed_refuses_a_misspelt_field(value):
    with pytest.raises(TypeError, match="has no field glroy"):
        changed(value, glroy=1)
