"""The message reader, fuzzed: whatever comes, it gives a sound message or `MalformedError`."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ethnos.hosting.messages import Heartbeat, Hello, MalformedError, Tap, Viewport, read_message
from tests.hosting.client import hello

SOUND = {
    hello(link="abc"): Hello(f"{1:032x}", "abc", "en", Viewport(390, 664, 3)),
    '{"type": "viewport", "width": 1, "height": 2, "density": 1.5}': Viewport(1, 2, 1.5),
    '{"type": "tap", "name": "undo", "position": 4, "fields": {"name": "Ana"}}': Tap("undo", 4, {"name": "Ana"}),
    '{"type": "heartbeat"}': Heartbeat(),
}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=3,
)


@st.composite
def altered(draw):
    """A sound message with one value changed, or with a stretch of its text replaced."""
    text = draw(st.sampled_from(list(SOUND)))
    if draw(st.booleans()):
        fields = json.loads(text)
        return json.dumps(fields | {draw(st.sampled_from(list(fields))): draw(VALUES)})
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=4)) + text[start + draw(st.integers(0, 4)) :]


@pytest.mark.parametrize("text", SOUND)
def test_what_the_page_sends_is_read(text):
    assert read_message(text) == SOUND[text]


@settings(max_examples=500, deadline=None)
@given(altered() | st.binary() | VALUES.map(json.dumps))
@example("[" * 1024)
@example('{"type": "viewport", "width": 1, "height": 2, "density": NaN}')
@example('{"type": "viewport", "width": 1e400, "height": 2, "density": 1}')
@example('{"type": "tap", "name": "draw", "position": true, "fields": {}}')
def test_anything_is_read_soundly_or_refused(data):
    try:
        message = read_message(data)
    except MalformedError as error:
        assert str(error) == ""
        return
    viewport = message.viewport if isinstance(message, Hello) else message
    if isinstance(viewport, Viewport):
        assert 0 <= min(viewport.width, viewport.height) <= max(viewport.width, viewport.height) <= 20_000
        assert 0.1 <= viewport.density <= 20
    if isinstance(message, Tap):
        assert type(message.position) is int
        assert {type(text) for text in (message.name, *message.fields.values())} == {str}
