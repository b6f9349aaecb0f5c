import json
import os

import pytest
from attrs import evolve
from hypothesis import given, reject
from hypothesis import strategies as st
from PIL import Image

from ethnos.records.disk import FileError, read_text, write_picture
from ethnos.records.files import read_record, write_record
from ethnos.records.reader import parse_record
from ethnos.records.record import Record, RecordError, Seat, checked_seed, tidy_title
from ethnos.state.messages import EthnosError
from ethnos.state.rules import CONQUEST
from tests.records.samples import FINISHED, after, document, full_disk


@pytest.fixture
def path(tmp_path):
    return tmp_path / "partida de sábado.json"


def test_everything_in_a_record_survives_being_saved(path):
    players = (Seat('"Ana" \\', colour="rose"), Seat("龍", "smart"), Seat("%s {x}"))
    rules = evolve(CONQUEST, hand_limit=11, smallest_band=(1, 2, 3, 4, 5, 6))
    record = after(9, players=players, rules=rules, title="Sábado", open_hands=True)
    write_record(path, record)
    assert read_record(path) == record


AWKWARD = ["Ana", "ana", " ", "\n", "\0", "\u0303", "\ud800", "\ufeff", "\u201c", "```", "//", "/*", "\\u", "'", "True"]
TYPED = st.text(max_size=20) | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)


@given(st.lists(TYPED, min_size=2, max_size=3), TYPED, TYPED)
def test_whatever_is_written_can_be_read(tmp_path_factory, names, title, seed):
    path = tmp_path_factory.getbasetemp() / "written.json"
    try:
        record = Record(checked_seed(seed or "1"), tuple(map(Seat, names)), title=tidy_title(title))
    except EthnosError:
        reject()
    write_record(path, record)
    assert read_record(path) == record


def test_a_stored_game_may_seat_one_name_in_two_spellings():
    assert parse_record(document(players=[{"name": "Ana"}, {"name": "ana"}])).names == ("Ana", "ana")


def test_a_record_is_utf8_with_one_move_a_line(path):
    write_record(path, FINISHED)
    lines = path.read_bytes().decode("utf-8").split("\n")
    assert tuple(json.loads(line.rstrip(",")) for line in lines[lines.index('  "moves": [') + 1 : -3]) == FINISHED.moves
    assert any("João" in line for line in lines)


def test_only_the_house_rules_that_differ_are_stored(path):
    write_record(path, after(0, rules=evolve(CONQUEST, ousting=False)))
    stored = json.loads(path.read_bytes())
    assert (stored["rules"], stored["house_rules"]) == ("conquest", {"ousting": False})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_record_reads_the_same_however_an_editor_saved_it(path, encoding):
    path.write_bytes(document().replace("\n", "\r\n").encode(encoding))
    assert read_record(path) == parse_record(document())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be", "cp1252"])
@pytest.mark.parametrize("name", ["Ωmega", "ÀÉÎÕÜ", "d\u2019Arc €", "§¶", "龍", "charset=cp1252 é"])
def test_short_text_with_odd_names_is_not_taken_for_another_encoding(path, encoding, name):
    data = f'{{"me": "{name}"}}'.encode(encoding, errors="replace")
    path.write_bytes(data)
    assert read_text(path, 1000) == data.decode(encoding)


def test_bytes_that_windows_1252_lacks_spoil_only_their_own_character(path):
    path.write_bytes(b'{"me": "Jo\xe3o \x9d"}')
    assert read_text(path, 1000).startswith('{"me": "João ')


def test_a_picture_is_written_whole_or_not_at_all(tmp_path, monkeypatch):
    path = tmp_path / "new folder" / "table.png"
    write_picture(path, Image.new("RGB", (4, 3)))
    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="the disk is full"):
        write_picture(path, Image.new("RGB", (8, 6)))
    assert before.startswith(b"\x89PNG") and path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_file_holds_a_million_bytes_and_no_more(path):
    path.write_bytes(document().encode().ljust(1_000_000))
    assert read_record(path).seed == "42"
    path.write_bytes(document().encode().ljust(1_000_001))
    with pytest.raises(FileError, match="larger than 1000000 bytes"):
        read_record(path)


def test_an_error_names_the_file(path):
    with pytest.raises(FileError, match=r"sábado\.json: there is no such file"):
        read_record(path)
    path.write_text("{}")
    with pytest.raises(RecordError, match=r"^partida de sábado\.json: "):
        read_record(path)


def test_a_failed_write_leaves_the_old_file_and_no_litter(path, monkeypatch):
    write_record(path, after(3))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="the disk is full"):
        write_record(path, after(4))
    assert read_record(path) == after(3)
    assert list(path.parent.iterdir()) == [path]


def test_a_write_waits_for_a_reader_that_holds_the_file_as_on_windows(path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], type(path).replace

    def replace_when_free(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(type(path), "replace", replace_when_free)
    write_record(path, after(3))
    assert read_record(path) == after(3)
