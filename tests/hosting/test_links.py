import sys
from types import SimpleNamespace

import ifaddr
import pytest

from ethnos.hosting.addresses import EVERY_NETWORK, addresses_for_phones, with_port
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


def test_the_home_network_comes_before_vpns_and_containers(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "10.8.0.2",
        "eth1": "169.254.3.3",
        "VirtualBox Host-Only": "192.168.56.1",
        "eth0": "10.0.0.7",
        "Wi-Fi": "192.168.0.12",
        "en0": ("fe80::1", 0, 2),
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses_for_phones(EVERY_NETWORK) == ["192.168.0.12", "10.0.0.7", "192.168.56.1", "172.17.0.1", "10.8.0.2"]
    assert addresses_for_phones("127.0.0.1") == ["127.0.0.1"]
    del adapters[1:]
    assert addresses_for_phones(EVERY_NETWORK) == []


def test_an_ipv6_address_is_bracketed():
    assert (with_port("::1", 80), with_port("10.0.0.7", 80)) == ("[::1]:80", "10.0.0.7:80")
