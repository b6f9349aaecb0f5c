"""The music and sounds as the audio driver is given them."""

import wave
from unittest.mock import Mock, call

import pytest

from ethnos.ui.assets import ASSETS

sound = pytest.importorskip("ethnos.ui.window.sound", reason="needs an OpenGL library", exc_type=ImportError)


def test_a_tunes_first_sample_follows_its_last():
    path = ASSETS / "music" / "title.wav"
    with wave.open(str(path)) as file:
        once = file.readframes(file.getnframes())
    source, played = sound.Loop(path).get_queue_source(), bytearray()
    while len(played) < 2 * len(once):
        played += bytes(source.get_audio_data(30_000).data)
    assert played[: 2 * len(once)] == once * 2


def test_one_tune_fades_into_the_next_and_muting_stops_both_at_once(monkeypatch):
    monkeypatch.setattr(sound, "Player", Mock)
    music = sound.MusicPlayer()

    def volumes_after(fades, tune, volume):
        music.tune, music.volume = tune, volume
        music.update(fades * sound.FADE_SECONDS)
        return {tune: player.volume for tune, player in music.players.items()}

    assert volumes_after(2, "title", 0.5) == {"title": 0.5}
    title = music.players["title"]
    assert volumes_after(0.25, "table", 0.5) == {"title": 0.375, "table": 0.125}
    assert volumes_after(1, "table", 1) == {"table": 1}
    assert title.play.call_count == title.delete.call_count == 1
    assert volumes_after(0.01, "title", 0) == {}


def test_a_sound_or_tune_that_is_cut_short_gives_its_samples_back(monkeypatch):
    voices = [Mock(), Mock(), Mock()]
    monkeypatch.setattr(sound, "Player", Mock(side_effect=voices[:1]))
    monkeypatch.setattr(sound.arcade.Sound, "play", Mock(side_effect=voices[1:]))
    music, sounds = sound.MusicPlayer(), sound.SoundPlayer()
    for volume in (1, 0):
        music.tune, music.volume = "title", volume
        music.update(0.1)
        sounds.play("dragon", 1)
    for voice in voices[:2]:
        assert [each for each in voice.method_calls if each[0] in ("seek", "delete")] == [call.seek(0), call.delete()]
