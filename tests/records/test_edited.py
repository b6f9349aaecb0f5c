import json

import pytest

from ethnos.records.edited import JsonError, as_flag, as_whole_number, parse_json, unfenced

MEANT = {"name": "Ana “Fox” True", "moves": ["draw"], "open": True}


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "Ana “Fox” True", "moves": ["draw",], "open": true,}',
        '// Ana\'s "game\n{"name": "Ana “Fox” True", /* one */ "moves": ["draw"], "open": true}',
        '{\u00a0"name":\u00a0"Ana “Fox” True", "moves": ["draw"], "open": true}',
        '{“name”: "Ana “Fox” True", „moves“: [\u2018draw\u2019], “open": true}',
        "{'name': 'Ana “Fox” True', 'moves': ['draw'], 'open': True}",
        'Here it is:\n```json\n{"name": "Ana “Fox” True", "moves": ["draw"], "open": TRUE}\n```\nHave fun!',
    ],
    ids=["commas", "comments", "spaces", "curly", "python", "fence"],
)
def test_json_as_people_type_or_paste_it_reads_as_meant(text):
    assert parse_json(text) == MEANT


def test_whatever_the_game_can_write_is_read():
    value = {"path": "/home/Jo\udce3o/\\udce3 \U0001f600\n", "note": json.loads("[" * 50 + "]" * 50)}
    assert parse_json(json.dumps(value)) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('```\n// a note\n{"a": [1,],\n"b" 2}\n```', 'line 4, column 5, near .*"b" 2'),
        ('{"moves": [\n"draw",\n"dr', "cut short .* line 3"),
        ("[" * 100_000, "nested too deeply"),
        ('"' + '\\"' * 400_000, "cut short"),
        (" \n", "empty"),
    ],
    ids=["after what is forgiven", "cut", "deep", "flood", "empty"],
)
def test_the_error_points_at_the_fault(text, reason):
    with pytest.raises(JsonError, match=reason):
        parse_json(text)


def test_text_without_a_fence_or_with_only_its_end_is_kept():
    assert unfenced("a = '```'\n") == "a = '```'\n"
    assert unfenced("a = 1\n```\n") == "a = 1\n"


def test_only_values_with_one_meaning_are_converted():
    assert [as_whole_number(value) for value in ("1", " 1 ", 1.0, "1.0", "-2")] == [1, 1, 1, 1, -2]
    assert [as_flag(value) for value in ("True", " yes", 1, "OFF", 0, False)] == [True] * 3 + [False] * 3
    for value in (2.5, "1,000", "1.000", "one", float("inf"), None, [1]):
        assert as_whole_number(value) is value and as_flag(value) is value
    assert as_whole_number(True) is True
