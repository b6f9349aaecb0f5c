import json

import pytest
from attrs import evolve, fields

from ethnos.records.settings import Settings, load_settings, save_settings, settings_path

CHANGED = Settings(0, "off", True, "pt-BR", "praia é.jpg", "kingdom", True, (("bands", 2), ("ages", 0)), size="small")


def store(**changes):
    settings_path().unlink(missing_ok=True)
    save_settings(CHANGED)
    settings_path().write_text(json.dumps(json.loads(settings_path().read_bytes()) | changes))


def test_a_new_player_has_the_defaults():
    assert load_settings() == Settings()


def test_the_sums_stay_off_for_an_upgrader_who_never_chose_them(home):
    home.mkdir()
    for earlier in ({"format": 1, "volume": 3}, {"format": 1, "volume": 3, "show_standings": False}):
        settings_path().write_text(json.dumps(earlier))
        assert load_settings() == Settings(volume=3, show_standings=False)


def test_every_setting_survives_being_saved():
    assert save_settings(CHANGED) is None
    assert load_settings() == CHANGED


@pytest.mark.parametrize("key", [attribute.name for attribute in fields(Settings)])
def test_a_damaged_value_falls_back_alone(key):
    for damage in (11, -1, 2.5, "", [[]], {"bands": "two"}, None):
        store(**{key: damage})
        assert load_settings() == evolve(CHANGED, **{key: getattr(Settings(), key)})


@pytest.mark.parametrize("data", [b"", b"[]", b'{"volume": 3', b"\xff\x00\x81", b"[" * 50_000], ids=range(5))
def test_a_damaged_file_gives_the_defaults(data):
    save_settings(CHANGED)
    settings_path().write_bytes(data)
    assert load_settings() == Settings()


def test_settings_from_a_newer_version_are_read_as_far_as_they_are_understood():
    store(format=2, weather="rain")
    assert load_settings() == CHANGED


def test_settings_that_cannot_be_saved_give_a_warning(home):
    home.touch()
    assert "not saved" in str(save_settings(CHANGED))
