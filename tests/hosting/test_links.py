import sys

import pytest

from ethnos.hosting.links import Links, links_path, load_links, save_links


def test_links_are_kept_for_their_own_game_and_their_owners_eyes(home):
    links = Links(on_phones=[1], port=8420)
    links.of(1).device = "a" * 32
    save_links("../one", links)
    assert load_links("../one") == links
    assert load_links("another") == Links()
    assert links_path("../one").parent == home / "phones"
    assert sys.platform == "win32" or (home / "phones").stat().st_mode & 0o077 == 0


def test_printing_links_shows_no_secret():
    links = Links()
    link = links.of(0)
    link.device = "a" * 32
    assert not any(secret in repr(links) for secret in (link.token, link.code, link.device))
    assert len(link.token) >= 22


@pytest.mark.parametrize("text", ["", "[]", "4", "null", '{"seats": {"x": 1}}', '{"port": "a"}', '{"port": 70000}'])
def test_a_damaged_file_gives_fresh_links(text):
    save_links("game", Links())
    links_path("game").write_text(text)
    assert load_links("game") == Links()


@pytest.mark.parametrize("token", ["null", '""', "7", f'"{"é" * 100}"'])
def test_a_damaged_token_opens_no_seat(token):
    save_links("game", Links())
    links_path("game").write_text(f'{{"seats": {{"0": {{"token": {token}}}}}}}', encoding="utf-8")
    assert load_links("game").seats == {}
