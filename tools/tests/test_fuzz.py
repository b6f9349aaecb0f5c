import pytest

from tools.fuzz import READERS, fuzz


@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_loads_or_gets_one_clear_error(reader, tmp_path):
    tally = fuzz(reader, inputs=20 if reader == "messages" else 80, seed="tests", folder=tmp_path)
    assert tally.loaded and tally.refused
    assert tally.most_memory < 50_000_000
