"""Which rows of a frame are drawn again. `test_window.py` checks the result on a screen."""

import pytest

projector = pytest.importorskip("ethnos.ui.window.projector", reason="needs an OpenGL library", exc_type=ImportError)


@pytest.mark.parametrize(
    ("after", "rows"),
    [(b"aabbccdd", []), (b"Xabbccdd", [0]), (b"aabbccdX", [3]), (b"aabXccXd", [1, 2, 3]), (b"bbaaccdd", [0, 1])],
)
def test_the_rows_from_the_first_change_to_the_last(after, rows):
    assert list(projector.changed_rows(b"aabbccdd", after, height=4)) == rows
