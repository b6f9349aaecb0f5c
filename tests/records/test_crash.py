import os

from ethnos.records.crash import write_report
from ethnos.records.files import read_record
from tests.records.samples import after, full_disk


def an_error():
    try:
        raise KeyError("ação")
    except KeyError as error:
        return error


def test_a_report_holds_the_traceback_and_the_record(home):
    path = write_report(an_error(), after(5))
    report = path.read_text("utf-8")
    assert path.is_relative_to(home)
    assert "in an_error" in report and "KeyError: 'ação'" in report and after(5).moves[-1] in report
    assert read_record(path.with_suffix(".json")) == after(5)


def test_a_report_needs_no_game():
    path = write_report(an_error(), None)
    assert list(path.parent.iterdir()) == [path]


def test_a_report_goes_to_the_temporary_folder_if_it_must(home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert write_report(an_error(), None).parent == tmp_path


def test_a_report_that_can_go_nowhere_raises_nothing(monkeypatch):
    monkeypatch.setattr(os, "fsync", full_disk)
    assert write_report(an_error(), after(5)) is None
